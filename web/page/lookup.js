/* The tab that answers Pseudolosovia's queries. */
/* global part, element, run, fileOfText, work, inputFiles, showFindings, showErrors, clearFindings, clearStage, commandText */
/* exported showLookups */

/** @returns {Promise<void>} */
async function showLookups() {
    const files = await inputFiles();
    if (files.length > 1) {
        throw new Error(`Lookups take one input, and these are ${files.length} files.`);
    }
    if (files.length === 0) {
        clearFindings();
        clearStage();
        return;
    }
    const words = ["match", files[0].name], certify = [...words, "--format", "json"];
    const steps = [...work.files ? [] : ["# with the text saved as pasted.txt"], commandText(words)];
    const answers = await run(words, files);
    const certified = answers.status === 0 ? await run(certify, files) : answers;
    if (certified.status === 0 && certified.out) {
        await showFindings([fileOfText("lookups.json", certified.out)], {}, [...steps, `${commandText(certify)} > lookups.json`]);
    } else {
        showErrors(certified, files, steps);
    }
    if (answers.status === 0) {
        part("notices").prepend(element("h2", {}, "The answers, a line for each test"),
            element("pre", {id: "answers", tabindex: "0", role: "group", "aria-label": "Answers"}, answers.out));
    }
}
