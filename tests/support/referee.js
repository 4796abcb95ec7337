/* A freestyle referee, for the manual's example to test. */
/* eslint-env node */
"use strict";

class Referee {
    /** @param {number} rows @param {number} cols @param {number} k */
    constructor(rows, cols, k) {
        this.board = Array.from({length: rows}, () => Array(cols).fill("."));
        this.k = k;
        this.free = rows * cols;
        this.player = "X";
        this.result = "";
    }

    /** @param {number} row @param {number} col */
    at(row, col) {
        return (this.board[row] || [])[col];
    }

    /** @param {number} row @param {number} col @param {number} down @param {number} right */
    beyond(row, col, down, right) {
        let run = 0;
        while (this.at(row + (run + 1) * down, col + (run + 1) * right) === this.player)
            run++;
        return run;
    }

    /** @param {number} row @param {number} col */
    play(row, col) {
        if (this.result || this.at(row, col) !== ".")
            throw new RangeError("illegal move");
        this.board[row][col] = this.player;
        const wins = [[0, 1], [1, 0], [1, 1], [1, -1]].some(([down, right]) =>
            this.beyond(row, col, down, right) + 1 + this.beyond(row, col, -down, -right) >= this.k);
        this.result = wins ? this.player : --this.free === 0 ? "draw" : "";
        this.player = this.player === "X" ? "O" : "X";
        return this.result;
    }
}

module.exports = {Referee};
