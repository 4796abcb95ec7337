/* Saving and copying what is on the stage, and the commands that do the same. */
/* global part, element, onClick, tell, run, addTask, subject, subjectWords, shownMoveWords, noticesOf, linkTo */
/* global typing, refresh, shownCoordinates, LINKED */
/* exported offerTakeAway, showCommands, showSteps, commandText, quoted */

/** @type {string[]} The command of the last thing taken away, if any. */
let lastTaken = [];

/** @type {(word: string) => string} For a POSIX shell. */
const quoted = word => /^[\w.,/-]+$/.test(word) ? word : `'${word.replace(/'/g, "'\\''")}'`;

/** @type {(words: string[]) => string} */
const commandText = words => ["xocert", ...words].map(quoted).join(" ");

/**
 * @param {string[]} steps
 * @returns {void}
 */
function showSteps(steps) {
    part("same").hidden = false;
    part("commands").textContent = steps.join("\n");
}

/** @returns {void} */
function showCommands() {
    if (subject) {
        const show = commandText([...subjectWords("show", subject), ...shownMoveWords(), "-o", "picture.html"]);
        showSteps([...subject.steps, show, ...lastTaken]);
    }
}

/**
 * @param {Subject} about
 * @returns {void}
 */
function offerTakeAway(about) {
    const holds = about.row.verdict === "verified"; /* xocert converts nothing else */
    part("save-json").hidden = !holds;
    part("save-sgf").hidden = part("copy-moves").hidden = !holds || about.row.kind !== "game";
    part("save-linked").hidden = about.file.name !== LINKED;
    part("take-away").hidden = false;
    part("copied").hidden = true;
    lastTaken = [];
    showCommands();
}

/**
 * @param {Subject} about
 * @param {string[]} words
 * @param {string[]} output
 * @returns {Promise<{text: string, notes: string}>} The notes say what the format dropped.
 */
async function take(about, words, output) {
    const outcome = await run(words, [about.file]);
    const notes = noticesOf(outcome.err, []).map(notice => notice.textContent).join("; ");
    if (!outcome.out) {
        throw new Error(notes);
    }
    lastTaken = [commandText([...words, ...output])];
    showCommands();
    return {text: outcome.out, notes};
}

/** @type {(about: Subject, format: string) => string[]} */
const convertWords = (about, format) => [...subjectWords("convert", about), "--to", format];

/**
 * @param {string} name
 * @param {string | Uint8Array} content
 * @returns {void}
 */
function download(name, content) {
    const address = URL.createObjectURL(new Blob([content], {type: "application/octet-stream"}));
    element("a", {href: address, download: name}).click();
    window.setTimeout(URL.revokeObjectURL, 60000, address);
}

/**
 * @param {Subject} about
 * @param {string[]} words
 * @param {string} usualName
 * @returns {Promise<void>}
 */
async function save(about, words, usualName) {
    const name = usualName === about.file.name ? `new-${usualName}` : usualName; /* xocert won't overwrite its input */
    const {text, notes} = await take(about, words, ["-o", name]);
    download(name, text);
    tell(notes);
}

/**
 * The text is shown too, since a browser may refuse the clipboard.
 * @param {string} text
 * @param {string} notes
 * @returns {Promise<void>}
 */
async function copy(text, notes) {
    const box = /** @type {HTMLInputElement} */ (part("copied"));
    Object.assign(box, {hidden: false, value: text});
    try {
        await navigator.clipboard.writeText(text);
        tell(`Copied. ${notes}`);
    } catch (refusal) {
        box.select();
        tell(`The text is selected, for you to copy. ${notes}`);
    }
}

/**
 * The link must give the same verdict. So it holds the file itself, unless the game can be converted out of many.
 * A board isn't converted, since the order that was found for it would pass for the real one.
 * @param {Subject} about
 * @returns {Promise<void>}
 */
async function copyLink(about) {
    const [, move] = shownMoveWords(), {from, origin, forbidden} = about.reading, coordinates = shownCoordinates(about.reading);
    /** @type {Values} */
    const place = move ? {move} : {};
    let link = "";
    if (about.isAlone || about.row.verdict !== "verified" || from === "board") {
        link = await linkTo(about.file.bytes, about.reading, about.isAlone ? place : {index: String(about.row.index), ...place});
    } else {
        const {text} = await take(about, convertWords(about, "json"), []);
        link = await linkTo(new TextEncoder().encode(text), {coordinates, origin: coordinates === "index" ? origin : "", forbidden}, place);
    }
    await copy(link, location.protocol === "file:" ? "The link names this file, so it opens only on this computer." : "");
}

/** @type {Record<string, (about: Subject) => Promise<void>>} By the id of the button. */
const TAKINGS = {
    "save-json": about => save(about, convertWords(about, "json"), "certificate.json"),
    "save-sgf": about => save(about, convertWords(about, "sgf"), "record.sgf"),
    "save-svg": about => save(about, [...subjectWords("show", about), ...shownMoveWords(), "--format", "svg"], "picture.svg"),
    "save-linked": async about => download(LINKED, about.file.bytes),
    "copy-moves": about => take(about, convertWords(about, "moves"), []).then(({text, notes}) => copy(text.trim(), notes)),
    "copy-link": copyLink,
};
for (const [id, taking] of Object.entries(TAKINGS)) {
    onClick(id, () => {
        if (typing) { /* the stage is about to change */
            refresh();
        }
        addTask(async () => subject && taking(subject));
    });
}
