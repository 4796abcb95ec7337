/* What page_game.c says about the game. */
/* exported part, game */
"use strict";

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function part(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

const gameData = part("game").dataset;
const game = {
    rows: Number(gameData.rows),
    cols: Number(gameData.cols),
    /** The grid's corner and a cell's side, in the picture's units. */
    left: Number(gameData.left),
    top: Number(gameData.top),
    cell: Number(gameData.cell),
    /** The row and column of each move that can be shown. The last may be illegal. */
    moves: String(gameData.moves).split(" ").map(move => move.split(",").map(Number)),
    /** What each of those cells is called, and the labels of the rows and columns. */
    names: String(gameData.names).split(" "),
    rowLabels: String(gameData.rowLabels).split(" "),
    colLabels: String(gameData.colLabels).split(" "),
    /** How many moves put a stone on the board. */
    playable: Number(gameData.playable),
    /** How many the certificate lists. */
    total: Number(gameData.total),
    /** How the game ended, for the last caption, or "". */
    outcome: String(gameData.outcome),
    start: Number(gameData.start),
};
