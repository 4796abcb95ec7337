/* The tab for playing. It keeps a list of moves, and adds one only if the verifier accepts the longer list. */
/* global part, game, shown, stopAt, board, addShape, pointOf, watchCell, drawView, isCloseUp, wholeCell */
/* global element, onClick, addPresets, speak, tell, run, addTask, fileOfText, work, saveWork, startWork, refresh */
/* global showSubject, hasGame, shownCoordinates, readingWords, rowsOf, showErrors, clearFindings, commandText, quoted */
/* exported showPlayed, addPlayButton */

/** A tap on a smaller cell than this, in pixels, opens the close-up. */
const LEAST_PLAYABLE_CELL = 16;

/** Where the keys would put a stone. */
let cursor = [0, 0];

/** @type {() => Values} */
function playReading() {
    const {rows, cols, k, rule, gravity, coordinates} = work.values;
    return {from: "moves", size: `${rows}x${cols}`, k, rule, gravity, coordinates};
}

/** @type {(moves: number[][]) => string} Under gravity we give only the column, and xocert drops the stone. */
const moveList = moves => JSON.stringify(work.values.gravity ? moves.map(move => move[1]) : moves);

/**
 * @param {number[][][]} games
 * @param {Values} reading
 * @returns {Promise<Outcome>}
 */
function referee(games, reading) {
    const file = fileOfText("moves.txt", games.map(moveList).join("\n"));
    return run(["verify", file.name, ...readingWords(reading, "verify"), "--report", "json"], [file]);
}

/**
 * Each reason is the verdict on the game in which X plays there.
 * @param {number[][]} moves
 * @param {number[][]} cells
 * @returns {Promise<HTMLElement>}
 */
async function explainFouls(moves, cells) {
    const verdicts = rowsOf(await referee(cells.map(cell => [...moves, cell]), playReading()));
    const reasons = verdicts.map(row => element("li", {}, row.message.replace(/^.*?(?=X fouls)| \(\w+ rule, as asked\)$/g, "")));
    return element("section", {id: "fouls"}, element("h2", {}, `If X plays move ${moves.length + 1} on a forbidden cell`),
        element("ul", {}, ...reasons), element("p", {}, `Play there after move ${moves.length} to see the foul drawn, and then undo it.`));
}

/** @returns {Promise<void>} */
async function showPlayed() {
    const moves = work.moves || [], list = moveList(moves);
    const reading = {...playReading(), forbidden: moves.length % 2 === 0 ? "on" : ""};
    const outcome = await referee([moves], reading), [row] = rowsOf(outcome);
    part("undo").setAttribute("aria-disabled", String(moves.length === 0));
    if (outcome.status !== 0) {
        showErrors({...outcome, err: row ? `xocert: ${row.message}` : outcome.err}, [], []);
        return;
    }
    const cells = row.result === "unfinished" && row.forbidden || [];
    reading.forbidden = cells.length > 0 ? "on" : "";
    const fouls = cells.length > 0 ? [await explainFouls(moves, cells)] : [];
    const steps = [`echo ${quoted(list)} > moves.txt`, commandText(["verify", "moves.txt", ...readingWords(reading, "verify")])];
    const hadFocus = Boolean(board) && document.activeElement === board;
    await showSubject({file: fileOfText("moves.txt", list), reading, row, isAlone: true, steps});
    clearFindings();
    if (!hasGame()) {
        throw new Error("This board is too large to play on: the limit is 40,000 cells.");
    }
    if (row.result === "unfinished") {
        game.outcome = `${moves.length % 2 ? "O" : "X"} to move`;
        stopAt(shown);
    }
    part("notes").after(...fouls);
    const news = row.result === "unfinished" ? fouls.map(section => section.innerText) : [row.message];
    speak([part("status").textContent, ...news].join(". "));
    takeMoves(hadFocus);
}

/**
 * A move from an earlier position starts a new game, so that the old one is still behind the Back button.
 * @param {number[]} cell
 * @returns {Promise<void>}
 */
async function tryMove(cell) {
    if (work.tab !== "play" || !hasGame()) {
        return;
    }
    const moves = [...game.moves.slice(0, shown), cell], isBranch = shown < game.moves.length;
    const outcome = await referee([moves], playReading());
    if (outcome.status !== 0) {
        tell(`Not allowed: ${rowsOf(outcome).map(row => row.message).join() || outcome.err}`);
        return;
    }
    if (isBranch) {
        startWork("play", {values: work.values});
    }
    Object.assign(work, {moves, move: undefined});
    saveWork();
    await showPlayed();
}

/** @returns {Promise<void>} */
async function undo() {
    if (work.tab === "play") {
        Object.assign(work, {moves: (work.moves || []).slice(0, -1), move: undefined});
        saveWork();
        await showPlayed();
    }
}

/**
 * @param {number[]} cell
 * @returns {void}
 */
function moveCursor([row, col]) {
    cursor = [Math.max(1, Math.min(game.rows, row)), Math.max(1, Math.min(game.cols, col))];
    part("cursor").setAttribute("x", String(game.left + (cursor[1] - 1) * game.cell));
    part("cursor").setAttribute("y", String(game.top + (cursor[0] - 1) * game.cell));
}

/** @returns {void} */
function describeCursor() {
    const [row, col] = cursor, move = game.moves.slice(0, shown).findIndex(cell => cell[0] === row && cell[1] === col) + 1;
    const stone = move ? `${move % 2 ? "X" : "O"}, move ${move}` : "free";
    speak(`Column ${game.colLabels[col - 1]}, row ${game.rowLabels[row - 1]}: ${stone}`);
}

/**
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function onBoardKey(event) {
    /** @type {Record<string, number[]>} */
    const steps = {ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1]};
    const [row, col] = cursor, step = steps[event.key], isPlain = !(event.altKey || event.ctrlKey || event.metaKey);
    if (isPlain && step) {
        moveCursor([row + step[0], col + step[1]]);
        watchCell(cursor);
        drawView();
        describeCursor();
    } else if (isPlain && (event.key === "Enter" || event.key === " ")) {
        addTask(() => tryMove([row, col]));
    } else if (isPlain ? event.key === "Backspace" : event.key === "z") {
        addTask(undo);
    } else {
        return;
    }
    event.preventDefault();
    event.stopPropagation();
}

/**
 * @param {MouseEvent} event
 * @returns {void}
 */
function onBoardClick(event) {
    const {x, y} = pointOf(event), isOnRuler = /** @type {Element} */ (event.target).closest("#rulers");
    const row = Math.ceil((y - game.top) / game.cell), col = Math.ceil((x - game.left) / game.cell);
    if (!isOnRuler && (isCloseUp() || wholeCell() >= LEAST_PLAYABLE_CELL)) {
        event.stopImmediatePropagation();
        if (row >= 1 && row <= game.rows && col >= 1 && col <= game.cols) {
            moveCursor([row, col]);
            addTask(() => tryMove([row, col]));
        }
    }
}

/**
 * @param {boolean} hadFocus
 * @returns {void}
 */
function takeMoves(hadFocus) {
    board.classList.add("playable");
    board.setAttribute("role", "application");
    board.setAttribute("aria-describedby", "keys");
    addShape(board, "rect", {id: "cursor", width: game.cell, height: game.cell, fill: "none", stroke: "#222",
        "stroke-width": 3, "stroke-dasharray": "6 3"});
    moveCursor(hadFocus ? cursor : game.moves[game.moves.length - 1] || [Math.ceil(game.rows / 2), Math.ceil(game.cols / 2)]);
    board.addEventListener("keydown", onBoardKey);
    board.addEventListener("click", onBoardClick, {capture: true});
    part("keys").replaceChildren("Tap or click a cell to play there. X moves first. ", element("span", {},
        "On the board, the arrow keys choose a cell, Enter or Space plays it, and Backspace undoes a move."));
}

/**
 * @param {Subject} about
 * @returns {void}
 */
function addPlayButton({row, reading}) {
    if (work.tab === "play") {
        return;
    }
    part("verdict").after(element("button", {type: "button", id: "play-on"}, "Play on from this move"));
    onClick("play-on", () => {
        const coordinates = game.colLabels[0] === "a" ? shownCoordinates(reading) : "";
        const values = {rows: String(row.rows), cols: String(row.cols), k: String(row.k), rule: row.rule || "freestyle",
            gravity: row.gravity ? "on" : "", coordinates};
        startWork("play", {values, moves: game.moves.slice(0, Math.min(shown, game.playable))});
        refresh();
        addTask(async () => board.focus());
    });
}

/**
 * @param {Values} values
 * @returns {void}
 */
function startPlaying(values) {
    startWork("play", {values});
    refresh();
}

addPresets("play", preset => startPlaying({...preset, coordinates: preset.k === "5" ? "letters" : ""}));
onClick("restart", () => startPlaying(work.values));
onClick("undo", () => addTask(undo));
