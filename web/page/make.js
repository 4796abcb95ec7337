/* The tab that makes a game, or a proof that there is none. */
/* global fieldOf, optionsOf, onClick, addPresets, run, fileOfText, work, startWork, refresh */
/* global showFindings, showErrors, commandText */
/* exported showMade */

/** @returns {Promise<void>} */
async function showMade() {
    const {rows, cols, k, t, result} = work.values;
    fieldOf("make", "t").disabled = result === "draw";
    const ending = result === "draw" ? ["--result", "draw"] : [t];
    const words = ["generate", rows === cols ? rows : `${rows}x${cols}`, k, ...ending,
        ...optionsOf(work.values, "rule gravity careful seed")];
    const steps = [commandText([...words, "-o", "game.json"])];
    const made = await run(words);
    if (made.status === 0) {
        await showFindings([fileOfText("game.json", made.out)], {}, steps);
    } else {
        showErrors(made, [], steps);
    }
}

/**
 * @param {Values} changes
 * @returns {void}
 */
function makeWith(changes) {
    startWork("make", {values: {...work.values, ...changes}});
    refresh();
}

addPresets("make", preset => makeWith({...preset, result: "win"}));
onClick("another", () => {
    const next = Number(work.values.seed) + 1;
    makeWith({seed: String(Number.isSafeInteger(next) ? next : 1)});
});
