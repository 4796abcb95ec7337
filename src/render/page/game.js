/* What page_game.c says about the game. */
/* exported part, game, readGame */
"use strict";

/**
 * @typedef {object} Game
 * @property {number} rows
 * @property {number} cols
 * @property {number} left The grid's corner, in the picture's units.
 * @property {number} top
 * @property {number} cell A cell's side, in the same units.
 * @property {number[][]} moves The row and column of each move that can be shown. The last may be illegal.
 * @property {string[]} names What each of those cells is called.
 * @property {string[]} rowLabels
 * @property {string[]} colLabels
 * @property {number} playable How many moves put a stone on the board.
 * @property {number} total How many the certificate lists.
 * @property {string} outcome How the game ended, for the last caption, or "".
 * @property {number} start
 */

/** @type {Game} */
let game;

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function part(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @returns {void} */
function readGame() {
    const data = part("game").dataset;
    const words = (/** @type {string | undefined} */ text) => text ? text.split(" ") : [];
    game = {
        rows: Number(data.rows),
        cols: Number(data.cols),
        left: Number(data.left),
        top: Number(data.top),
        cell: Number(data.cell),
        moves: words(data.moves).map(move => move.split(",").map(Number)),
        names: words(data.names),
        rowLabels: words(data.rowLabels),
        colLabels: words(data.colLabels),
        playable: Number(data.playable),
        total: Number(data.total),
        outcome: String(data.outcome),
        start: Number(data.start),
    };
}
