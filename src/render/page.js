"use strict";

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function part(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

const slider = /** @type {HTMLInputElement} */ (part("slider"));
const cells = String(slider.dataset.cells).split(" ");
const layers = [Array.from(part("stones").children), Array.from(part("numbers").children)];
let shown = cells.length;
let timer = 0;

/**
 * @param {Element} element
 * @param {boolean} visible
 * @returns {void}
 */
function setVisible(element, visible) {
    element.setAttribute("visibility", visible ? "visible" : "hidden");
}

/**
 * The marker is drawn on the final move, and slides from there.
 * @param {number} move
 * @returns {void}
 */
function markLast(move) {
    const marker = part("last");
    setVisible(marker, move > 0);
    if (move > 0) {
        const side = Number(marker.getAttribute("width"));
        const [row, col] = cells[move - 1].split(",").map(Number);
        const [endRow, endCol] = cells[cells.length - 1].split(",").map(Number);
        marker.setAttribute("transform", `translate(${(col - endCol) * side} ${(row - endRow) * side})`);
    }
}

/**
 * Touches only the stones that change, so that a step is cheap on any board.
 * @param {number} wanted
 * @returns {void}
 */
function seek(wanted) {
    const move = Math.max(0, Math.min(cells.length, wanted));
    for (const layer of layers) {
        for (const element of layer.slice(Math.min(move, shown), Math.max(move, shown))) {
            setVisible(element, move > shown);
        }
    }
    shown = move;
    slider.value = String(move);
    markLast(move);
    setVisible(part("ending"), move === cells.length);
    const detail = move > 0 ? `: ${move % 2 ? "X" : "O"} at (${cells[move - 1]})` : "";
    part("status").textContent = `Move ${move} of ${cells.length}${detail}`;
}

/** @returns {void} */
function pause() {
    window.clearInterval(timer);
    timer = 0;
    part("play").textContent = "Play";
}

/**
 * A long game plays faster, so that none takes much more than half a minute.
 * @returns {void}
 */
function play() {
    const moveMilliseconds = Math.min(500, 30000 / cells.length);
    const stride = Math.ceil(40 / moveMilliseconds);
    if (shown === cells.length) {
        seek(0);
    }
    part("play").textContent = "Pause";
    timer = window.setInterval(() => {
        seek(shown + stride);
        if (shown === cells.length) {
            pause();
        }
    }, stride * moveMilliseconds);
}

/** @returns {void} */
function togglePlay() {
    (timer ? pause : play)();
}

/**
 * @param {number} move
 * @returns {void}
 */
function stopAt(move) {
    pause();
    seek(move);
}

/**
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function onKey(event) {
    /** @type {Record<string, number>} */
    const moves = {ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: cells.length};
    if (event.altKey || event.ctrlKey || event.metaKey) {
        return;
    }
    if (event.key in moves) {
        event.preventDefault();
        stopAt(moves[event.key]);
    } else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) {
        event.preventDefault();
        togglePlay();
    }
}

slider.addEventListener("input", () => stopAt(Number(slider.value)));
part("back").addEventListener("click", () => stopAt(shown - 1));
part("next").addEventListener("click", () => stopAt(shown + 1));
part("play").addEventListener("click", togglePlay);
document.addEventListener("keydown", onKey);
part("controls").hidden = false;
seek(Number(slider.value));
