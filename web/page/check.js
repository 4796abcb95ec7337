/* The tab that checks the visitor's games. */
/* global part, element, formOf, fieldOf, titleOf, onClick, addPresets, work, saveWork, startWork, keepFiles, refresh, showWork */
/* global showFindings, clearFindings, clearStage, inputFiles, readingWords, readLink, LINKED, LINKED_FIELDS, LONGEST_TYPED */
/* exported showChecked, askAbout, openLink */

const EXAMPLE = `(;GM[4]SZ[15]RU[Renju]GN[A win]RE[B+]
;B[hh];W[hg];B[ig];W[gi];B[ih];W[gh];B[jh];W[gg];B[if];W[gf];B[gj];W[fg];B[kh];W[eg];B[lh])
(;GM[4]SZ[15]RU[Renju]GN[Play goes on after a foul]
;B[gh];W[ff];B[ih];W[jf];B[hi];W[fj];B[hg];W[jj];B[hh];W[kk])
(;GM[4]SZ[15]GN[A slip of the pen]
;B[hh];W[h8])
`;

/** @returns {Promise<void>} */
async function showChecked() {
    const files = await inputFiles();
    if (readingWords({...work.values, from: ""}, "verify").length > 0) { /* no option applies unseen */
        part("unsaid").setAttribute("open", "");
    }
    if (files.length > 0) {
        await showFindings(files, work.values, work.files ? [] : ["# with the text saved as pasted.txt"]);
    } else {
        clearFindings();
        clearStage();
        part("shown").append(element("p", {id: "invitation"}, "Paste a game, or drop files anywhere on this page. " +
            "Each game is replayed move by move, and drawn here with its verdict."));
    }
}

/**
 * A message names the options that would help, and each has a field of that name.
 * @param {string} message
 * @returns {void}
 */
function askAbout(message) {
    const named = new Set(Array.from(message.matchAll(/(^|[\s('])--([a-z]+)/g), option => option[2]));
    if (/--from \w+ needs/.test(message)) {
        named.delete("from");
    }
    const labels = Array.from(named).filter(name => work.tab === "check" && LINKED_FIELDS.includes(name))
        .map(name => /** @type {HTMLElement} */ (fieldOf("check", name).closest("label")));
    formOf("check").querySelectorAll("label").forEach(label => label.classList.toggle("asked", labels.includes(label)));
    part("question").hidden = labels.length === 0;
    part("question").textContent = `The text alone isn't enough. Please set ${labels.map(titleOf).join(" or ")}, below.`;
    if (labels.some(label => part("unsaid").contains(label))) {
        part("unsaid").setAttribute("open", "");
    }
}

/**
 * @param {string} fragment
 * @returns {Promise<void>}
 */
async function openLink(fragment) {
    const {bytes, values, row, move} = await readLink(fragment);
    const text = new TextDecoder("utf-8", {ignoreBOM: true}).decode(bytes);
    const fitsBox = text.length <= LONGEST_TYPED && !/[\r\uFFFD\uFEFF]/.test(text); /* which would change these */
    const files = fitsBox ? undefined : await keepFiles([{name: LINKED, bytes}]);
    startWork("check", {values: {...values, text: fitsBox ? text : ""}, files, row, move}, "replaceState");
    await showWork();
}

addPresets("check", ({size, k, rule, gravity}) => {
    Object.assign(work, {values: {...work.values, size, k, rule, gravity}, row: undefined, move: undefined});
    saveWork();
    refresh();
});
onClick("example", () => {
    startWork("check", {values: {text: EXAMPLE}});
    refresh();
});
