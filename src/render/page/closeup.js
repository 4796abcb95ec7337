/* A close-up of a board whose cells would be too small. It follows the move. */
/* global part, game */
/* exported startCloseUp, followMove, watchCell */

/** Sizes on the screen, in CSS pixels. */
const LEAST_CELL = 12, RULER_FONT = 11;
let closeCell = 0, rulerBreadth = 0;

/** @type {SVGSVGElement} */
let board;
/** @type {Element} */
let rulers;
let wholeWidth = 0, wholeHeight = 0;
/** @type {boolean | undefined} Until the reader chooses, the size of the cells does. */
let wantsCloseUp;
/** The point to keep in view, and the middle of the view, in the picture's units. */
let watched = {x: 0, y: 0}, middle = watched;

/**
 * @param {Element} parent
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @returns {Element}
 */
function addShape(parent, name, attributes) {
    const shape = document.createElementNS(parent.namespaceURI, name);
    for (const [key, value] of Object.entries(attributes)) {
        shape.setAttribute(key, String(value));
    }
    return parent.appendChild(shape);
}

/** @returns {number} A cell's side on the screen, when the whole board is shown. */
function wholeCell() {
    const box = board.getBoundingClientRect();
    return game.cell * Math.min(box.width / wholeWidth, box.height / wholeHeight);
}

/** @returns {boolean} */
function isCloseUp() {
    return wholeCell() < closeCell && (wantsCloseUp === undefined ? wholeCell() < LEAST_CELL : wantsCloseUp);
}

/**
 * Where a view starts along one axis. It goes no further past the picture than its ruler needs.
 * @param {number} centre
 * @param {number} length
 * @param {number} whole
 * @param {number} ruler
 * @returns {number}
 */
function viewStart(centre, length, whole, ruler) {
    if (length >= whole + ruler) {
        return (whole - length - ruler) / 2;
    }
    return Math.max(-ruler, Math.min(whole - length, centre - (length + ruler) / 2));
}

/**
 * The picture's own coordinates may be out of view, so the close-up has its own along two edges.
 * @param {{x: number, y: number, width: number, height: number}} view
 * @param {number} pixel in the picture's units
 * @returns {void}
 */
function drawRulers(view, pixel) {
    /* They stand a cell clear of the grid if a move may be marked there. */
    const clear = (rulerBreadth + 2) * pixel + (game.moves.length > game.playable ? game.cell * 1.3 : 0);
    const x = Math.max(view.x, game.left - clear), y = Math.max(view.y, game.top - clear);
    const breadth = rulerBreadth * pixel, drop = 4 * pixel;
    rulers.setAttribute("font-size", String(RULER_FONT * pixel));
    addShape(rulers, "rect", {x: view.x, y: view.y, width: view.width, height: y + breadth - view.y, fill: "#fff"});
    addShape(rulers, "rect", {x: view.x, y: view.y, width: x + breadth - view.x, height: view.height, fill: "#fff"});
    for (let col = 1; col <= game.cols; col++) {
        const at = game.left + (col - 0.5) * game.cell;
        if (at > x + breadth && at < view.x + view.width) {
            addShape(rulers, "text", {x: at, y: y + breadth - drop}).textContent = game.colLabels[col - 1];
        }
    }
    for (let row = 1; row <= game.rows; row++) {
        const at = game.top + (row - 0.5) * game.cell;
        if (at > y + breadth && at < view.y + view.height) {
            addShape(rulers, "text", {x: x + breadth / 2, y: at + drop}).textContent = game.rowLabels[row - 1];
        }
    }
}

/** @returns {void} */
function drawView() {
    part("view").hidden = wholeCell() >= closeCell;
    part("view").textContent = isCloseUp() ? "Whole" : "Close-up";
    rulers.textContent = "";
    board.classList.toggle("close", isCloseUp());
    if (!isCloseUp()) {
        board.setAttribute("viewBox", `0 0 ${wholeWidth} ${wholeHeight}`);
        return;
    }
    const box = board.getBoundingClientRect(), pixel = game.cell / closeCell;
    const width = box.width * pixel, height = box.height * pixel;
    /* The view holds still while play stays near its middle, so that the eye can follow. */
    if (Math.abs(watched.x - middle.x) > width / 4 || Math.abs(watched.y - middle.y) > height / 4) {
        middle = watched;
    }
    const x = viewStart(middle.x, width, wholeWidth, rulerBreadth * pixel);
    const y = viewStart(middle.y, height, wholeHeight, rulerBreadth * pixel);
    board.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    drawRulers({x, y, width, height}, pixel);
}

/**
 * @param {number[]} cell
 * @returns {void}
 */
function watchCell([row, col]) {
    watched = {
        x: game.left + (Math.max(0, Math.min(game.cols + 1, col)) - 0.5) * game.cell,
        y: game.top + (Math.max(0, Math.min(game.rows + 1, row)) - 0.5) * game.cell,
    };
}

/**
 * @param {number} move
 * @returns {void}
 */
function followMove(move) {
    watchCell(game.moves[Math.max(move, 1) - 1] || [game.rows / 2, game.cols / 2]);
    if (move === game.moves.length) {
        const cell = part("ending").querySelector('[data-mark^="at fault"], [data-mark="forbidden block"]');
        if (cell instanceof SVGGraphicsElement) {
            const box = cell.getBBox();
            watched = {x: box.x + box.width / 2, y: box.y + box.height / 2};
        }
        middle = watched; /* so that the line has room on either side */
    }
    drawView();
}

/**
 * @param {MouseEvent} event
 * @returns {DOMPoint} In the picture's units.
 */
function pointOf(event) {
    const toScreen = /** @type {DOMMatrix} */ (board.getScreenCTM());
    return new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen.inverse());
}

/**
 * @param {MouseEvent} event
 * @returns {void}
 */
function lookCloser(event) {
    if (isCloseUp() || wholeCell() < closeCell * 0.6) {
        watched = middle = pointOf(event);
        wantsCloseUp = true;
        drawView();
    }
}

/** @returns {void} */
function startCloseUp() {
    closeCell = part("numbers").children.length > 0 ? 44 : 26; /* larger if it has a number to be read */
    rulerBreadth = Math.max(24, 3 + 7 * game.rowLabels[game.rows - 1].length);
    board = /** @type {SVGSVGElement} */ (document.querySelector("#board"));
    ({width: wholeWidth, height: wholeHeight} = board.viewBox.baseVal);
    rulers = addShape(board, "g", {id: "rulers", "text-anchor": "middle", fill: "#555"});
    middle = {x: wholeWidth / 2, y: wholeHeight / 2};
    part("view").addEventListener("click", () => {
        wantsCloseUp = !isCloseUp();
        drawView();
    });
    board.addEventListener("click", lookCloser);
}

window.addEventListener("resize", () => board && board.isConnected && drawView());
