/* Shows the position at a move. */
/* global part, game */
/* exported startPosition, showPosition, describeMove */

/** @type {Element[][]} */
let layers = [];
let stonesShown = 0, moveExplained = 0;

/**
 * The game is drawn as it ends.
 * @returns {void}
 */
function startPosition() {
    layers = [Array.from(part("stones").children), Array.from(part("numbers").children)];
    stonesShown = game.playable;
    moveExplained = game.moves.length;
}

/**
 * @param {Element} element
 * @param {boolean} visible
 * @returns {void}
 */
function setVisible(element, visible) {
    element.setAttribute("visibility", visible ? "visible" : "hidden");
}

/**
 * @param {number} move
 * @returns {void}
 */
function markLast(move) {
    const marker = part("last");
    const isPlayed = move > 0 && move <= game.playable;
    setVisible(marker, isPlayed);
    if (isPlayed) {
        const [row, col] = game.moves[move - 1];
        marker.setAttribute("x", String(game.left + (col - 1) * game.cell));
        marker.setAttribute("y", String(game.top + (row - 1) * game.cell));
    }
}

/**
 * Shows or hides the marks and the notes that belong to one move.
 * @param {number} move
 * @param {boolean} visible
 * @returns {void}
 */
function setExplained(move, visible) {
    for (const element of Array.from(document.querySelectorAll(`[data-move="${move}"]`))) {
        if (element instanceof HTMLElement) {
            element.hidden = !visible;
        } else {
            setVisible(element, visible);
        }
    }
}

/**
 * Touches only the stones that change, so that a step is cheap on any board.
 * @param {number} move
 * @returns {void}
 */
function showPosition(move) {
    const stones = Math.min(move, game.playable);
    for (const layer of layers) {
        for (const element of layer.slice(Math.min(stones, stonesShown), Math.max(stones, stonesShown))) {
            setVisible(element, stones > stonesShown);
        }
    }
    stonesShown = stones;
    markLast(move);
    setVisible(part("ending"), move === game.moves.length);
    setExplained(moveExplained, false);
    setExplained(move, true);
    moveExplained = move;
    part("board").setAttribute("aria-label", `The board. ${describeMove(move)}`);
}

/**
 * @param {number} move
 * @returns {string}
 */
function describeMove(move) {
    const count = `Move ${move} of ${game.total}`;
    if (move === 0) {
        return count;
    }
    const played = `${count}: ${move % 2 ? "X" : "O"} at ${game.names[move - 1]}`;
    const outcome = move === game.moves.length && game.outcome ? `; ${game.outcome}` : "";
    return move > game.playable ? `${played} is not allowed${outcome}` : played + outcome;
}
