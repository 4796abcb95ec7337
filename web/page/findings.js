/* What `xocert verify` found: its summary, its errors and warnings, and the list of its verdicts. */
/* global part, element, fieldOf, onClick, speak, run, addTask, work, saveWork */
/* global showSubject, clearStage, readingWords, commandText, showSteps, askAbout */
/* exported showFindings, clearFindings, showErrors, noticesOf, rowsOf */

const ROWS_ON_A_PAGE = 50, MOST_NOTICES = 20, EXCERPT = 40;

/** @type {{files: InputFile[], reading: Values, steps: string[], rows: Row[]}} */
let found = {files: [], reading: {}, steps: [], rows: []};
let firstListed = 0;

/** @type {(text: string) => string[]} */
const linesOf = text => text.split("\n").filter(line => line);

/** @type {(outcome: Outcome) => Row[]} */
const rowsOf = outcome => linesOf(outcome.out).map(line => JSON.parse(line));

/** @type {(row: Row) => boolean} */
const fails = row => row.verdict !== "verified";

/** @type {() => HTMLInputElement} */
const failingBox = () => /** @type {HTMLInputElement} */ (part("only-failing"));

/**
 * The text round a fault. A packed file or another encoding has none, since the place is in its decoded text.
 * @param {InputFile} file
 * @param {number} line
 * @param {number} column Counts characters, of which some take two places in a string.
 * @returns {HTMLElement[]}
 */
function excerptOf(file, line, column) {
    const text = new TextDecoder().decode(file.bytes), lineEnd = /\r\n?|\n|$/g;
    let start = 0;
    for (let i = 1; i < line && lineEnd.exec(text); i++) {
        start = lineEnd.lastIndex;
    }
    const end = (lineEnd.exec(text) || {index: text.length}).index;
    const after = (/** @type {number} */ place) => place + (Number(text.codePointAt(place)) > 0xFFFF ? 2 : 1);
    let at = start;
    for (let i = 1; i < column && at < end; i++) {
        at = after(at);
    }
    if (/[\0\uFFFD]/.test(text.slice(0, after(at)))) {
        return [];
    }
    const before = (at - start > EXCERPT ? "…" : "") + text.slice(Math.max(start, at - EXCERPT), at);
    const rest = text.slice(after(at), Math.min(end, at + EXCERPT)) + (end - at > EXCERPT ? "…" : "");
    const excerpt = element("pre", {class: "excerpt"}, before, element("mark", {}, at < end ? text.slice(at, after(at)) : " "), rest);
    return work.files ? [excerpt] : [excerpt, placeButton(at, after(at))];
}

/**
 * @param {number} from
 * @param {number} to
 * @returns {HTMLElement}
 */
function placeButton(from, to) {
    const button = element("button", {type: "button", class: "to-place"}, "Go there in the text");
    button.addEventListener("click", () => {
        const box = fieldOf(work.tab, "text");
        box.setSelectionRange(from, from); /* a browser scrolls to the caret on focus, and not to a selection */
        box.focus();
        box.setSelectionRange(from, to);
    });
    return button;
}

/**
 * @param {string} err A command's standard error, whose errors and warnings start with the program's name.
 * @param {InputFile[]} files
 * @returns {HTMLElement[]}
 */
function noticesOf(err, files) {
    const lines = linesOf(err).filter(line => line.startsWith("xocert: "))
        .map(line => line.slice("xocert: ".length).replace(/ \(see 'xocert \w+ --help'\)$/, ""));
    const rest = lines.slice(MOST_NOTICES);
    const more = element("details", {class: "notice"}, element("summary", {}, `And ${rest.length} more errors or warnings`),
        element("pre", {}, rest.join("\n")));
    return lines.slice(0, MOST_NOTICES).flatMap(line => {
        const place = /^(.*?):(\d+):(\d+): /.exec(line), file = place && files.find(each => each.name === place[1]);
        return [element("p", {class: "notice"}, line), ...place && file ? excerptOf(file, Number(place[2]), Number(place[3])) : []];
    }).concat(rest.length > 0 ? [more] : []);
}

/** @returns {void} */
function clearFindings() {
    found = {files: [], reading: {}, steps: [], rows: []};
    part("summary").hidden = part("listing").hidden = true;
    part("notices").replaceChildren();
    askAbout("");
}

/**
 * In place of any result.
 * @param {Outcome} outcome
 * @param {InputFile[]} files
 * @param {string[]} steps
 * @returns {void}
 */
function showErrors(outcome, files, steps) {
    clearFindings();
    clearStage();
    part("notices").append(...noticesOf(outcome.err, files));
    showSteps(steps);
}

/**
 * @param {number} number
 * @returns {HTMLElement}
 */
function listItem(number) {
    const row = found.rows[number];
    const name = found.files.length > 1 ? row.source + (row.index > 1 ? ` #${row.index}` : "") : `#${row.index}`;
    const button = element("button", {type: "button", "data-row": String(number), "aria-current": String(number === work.row)},
        element("bdi", {}, name), " ", element("b", {class: row.verdict}, row.verdict), " ", element("small", {}, row.message));
    button.addEventListener("click", () => addTask(async () => {
        if (found.rows[number] !== row) { /* a new check has ended since the click */
            return;
        }
        Object.assign(work, {row: number, move: undefined});
        saveWork();
        part("rows").querySelectorAll("button").forEach(each => each.setAttribute("aria-current", String(each === button)));
        await openRow(row);
        part("shown").scrollIntoView({block: "nearest"});
    }));
    return element("li", {}, button);
}

/**
 * @param {number} [first] Without it, the list turns to the row that is open.
 * @returns {void}
 */
function listRows(first) {
    const listed = Array.from(found.rows.keys()).filter(number => !work.onlyFailing || fails(found.rows[number]));
    const wanted = first === undefined ? listed.indexOf(Number(work.row)) : first;
    firstListed = Math.floor(Math.max(0, Math.min(wanted, listed.length - 1)) / ROWS_ON_A_PAGE) * ROWS_ON_A_PAGE;
    const page = listed.slice(firstListed, firstListed + ROWS_ON_A_PAGE), end = firstListed + page.length;
    part("rows").replaceChildren(...page.length ? page.map(listItem) : [element("li", {}, "None is rejected or malformed.")]);
    part("range").textContent = `${firstListed + 1} to ${end} of ${listed.length}`;
    part("earlier").setAttribute("aria-disabled", String(firstListed === 0));
    part("later").setAttribute("aria-disabled", String(end === listed.length));
    part("paging").hidden = listed.length <= ROWS_ON_A_PAGE;
    part("listing").hidden = found.rows.length < 2;
    const open = part("rows").querySelector('[aria-current="true"]');
    part("rows").scrollTop = open instanceof HTMLElement ? open.offsetTop - part("rows").offsetTop - 4 : 0;
    failingBox().checked = Boolean(work.onlyFailing);
}

/**
 * @param {Row} row
 * @returns {Promise<void>}
 */
async function openRow(row) {
    const file = /** @type {InputFile} */ (found.files.find(each => each.name === row.source));
    const isAlone = found.rows.filter(each => each.source === row.source).length === 1;
    askAbout(row.verdict === "malformed" ? row.message : "");
    if (row.verdict !== "malformed") {
        await showSubject({file, reading: found.reading, row, isAlone, steps: found.steps});
        return;
    }
    clearStage();
    const place = row.line ? `Line ${row.line}, column ${row.column}: ` : "";
    part("shown").append(element("p", {id: "verdict", class: "rejected"}, element("b", {}, "Malformed: "), place + row.message),
        ...row.line ? excerptOf(file, row.line, Number(row.column)) : []);
    showSteps(found.steps);
    speak(String(part("verdict").textContent));
}

/**
 * Checks the files, and opens the row that was open before, or else the first that fails.
 * @param {InputFile[]} files
 * @param {Values} reading
 * @param {string[]} earlierSteps
 * @returns {Promise<void>}
 */
async function showFindings(files, reading, earlierSteps) {
    const names = files.map(file => file.name), options = readingWords(reading, "verify");
    const outcome = await run(["verify", ...names, ...options, "--report", "json"], files);
    const steps = [...earlierSteps, commandText(["verify", ...names.length > 5 ? ["FILE..."] : names, ...options])];
    const rows = rowsOf(outcome);
    if (rows.length === 0) {
        showErrors(outcome, files, steps);
        askAbout(outcome.err);
        return;
    }
    found = {files, reading, steps, rows};
    part("summary").textContent = linesOf(outcome.err).filter(line => !line.startsWith("xocert: ")).join(" ");
    part("summary").classList.toggle("held", outcome.status === 0);
    part("summary").hidden = rows.length === 1 && files.length === 1 && work.tab !== "check";
    part("notices").replaceChildren(...noticesOf(outcome.err, files));
    if (!rows[Number(work.row)]) {
        work.row = Math.max(0, rows.findIndex(fails));
    }
    listRows();
    await openRow(rows[Number(work.row)]);
}

onClick("earlier", () => listRows(firstListed - ROWS_ON_A_PAGE));
onClick("later", () => listRows(firstListed + ROWS_ON_A_PAGE));
failingBox().addEventListener("change", () => {
    work.onlyFailing = failingBox().checked;
    saveWork();
    listRows();
});
