/* Shows one certificate or record: the page that `xocert show` writes for it, inside this one. */
/* global part, game, shown, startViewer, stopAt, pause, listenToKeys, whenSettled, wantsCloseUp:writable */
/* global element, optionsOf, speak, run, work, saveWork, noticesOf, offerTakeAway, showCommands, addPlayButton */
/* exported subject, showSubject, clearStage, hasGame, subjectWords, readingWords, shownMoveWords, shownCoordinates, wantsCloseUp */

/**
 * @typedef {object} Row A line of `verify --report json`.
 * @property {string} source
 * @property {number} index
 * @property {string} verdict
 * @property {string} message
 * @property {string} [kind]
 * @property {number} [rows]
 * @property {number} [cols]
 * @property {number} [k]
 * @property {string} [rule]
 * @property {string} [result]
 * @property {boolean} [gravity]
 * @property {number} [line]
 * @property {number} [column]
 * @property {number[][]} [forbidden]
 *
 * @typedef {object} Subject
 * @property {InputFile} file
 * @property {Values} reading The options for it, as in the form for checking.
 * @property {Row} row
 * @property {boolean} isAlone In its file.
 * @property {string[]} steps The commands that led to it.
 */

/** @type {Subject | undefined} */
let subject;

/** @type {() => boolean} Whether there are moves to step through. */
const hasGame = () => Boolean(document.getElementById("controls"));

/** @type {() => string[]} */
const shownMoveWords = () => hasGame() && shown < game.moves.length ? ["--move", String(shown)] : [];

/** @type {(reading: Values) => string} Records have letters unasked, and certificates don't. */
const shownCoordinates = reading => reading.coordinates || (hasGame() && game.colLabels[0] === "a" ? "letters" : "");

/**
 * @param {string} command
 * @param {Subject} about
 * @returns {string[]}
 */
function subjectWords(command, about) {
    const index = about.isAlone ? [] : ["--index", String(about.row.index)];
    return [command, about.file.name, ...index, ...readingWords(about.reading, command)];
}

/**
 * @param {Values} reading
 * @param {string} command
 * @returns {string[]}
 */
function readingWords(reading, command) {
    const names = "from size k rule gravity coordinates origin marks encoding";
    return optionsOf(reading, command === "convert" ? names : `${names} forbidden`);
}

/** @returns {void} */
function clearStage() {
    if (hasGame()) {
        pause();
    }
    subject = undefined;
    part("shown").replaceChildren();
    part("take-away").hidden = part("same").hidden = true;
}

/**
 * The page's words have been escaped by the module. Its script is dropped, since we have the same.
 * @param {string} html
 * @returns {HTMLElement}
 */
function takePage(html) {
    const page = new DOMParser().parseFromString(html, "text/html");
    page.querySelectorAll("script, #keys").forEach(unwanted => unwanted.remove());
    page.querySelectorAll("h1").forEach(title => title.replaceWith(element("h2", {id: "title"}, String(title.textContent))));
    const drawing = page.querySelector("#board"), controls = page.querySelector("#controls");
    const words = element("div", {id: "words"}, ...Array.from(page.body.children));
    if (controls) { /* first, so that they hold still while the verdict changes */
        words.prepend(controls);
        words.append(element("p", {id: "keys"}, element("span", {}, "On the board or its controls, ← and → step, " +
            "Home and End jump, and Space plays or pauses.")));
    }
    return drawing ? element("div", {class: "with-board"}, drawing, words) : words;
}

/**
 * What is too large to draw still has its verdict, and lookups have their text.
 * @param {Subject} about
 * @param {string} why
 * @returns {Promise<HTMLElement>}
 */
async function wordsAlone(about, why) {
    const {verdict, message, kind} = about.row;
    const words = element("div", {id: "words"},
        element("p", {id: "verdict", class: verdict}, element("b", {}, `${verdict}: `), message), ...noticesOf(why, []).slice(0, 1));
    if (kind === "matches") {
        const text = (await run(subjectWords("show", about), [about.file])).out;
        const start = text.slice(0, text.lastIndexOf("\n", 1e6) + 1);
        words.append(element("pre", {}, start, start === text ? "" : "… The page shows no more than this."));
    }
    return words;
}

/**
 * @param {Subject} about
 * @returns {Promise<HTMLElement>}
 */
async function drawSubject(about) {
    const drawn = await run([...subjectWords("show", about), "--format", "html"], [about.file]);
    return drawn.out ? takePage(drawn.out) : wordsAlone(about, drawn.err);
}

/**
 * @param {HTMLElement} area
 * @returns {void}
 */
function startGame(area) {
    if (work.tab !== "play") {
        wantsCloseUp = undefined;
    }
    startViewer();
    stopAt(work.move === undefined ? game.start : work.move);
    part("board").setAttribute("tabindex", "0");
    listenToKeys(area);
    whenSettled(area, () => {
        if (area.isConnected) {
            const move = shown < game.moves.length ? shown : undefined;
            if (move !== work.move) {
                part("copied").hidden = true; /* a link names its move */
            }
            work.move = move;
            saveWork();
            showCommands();
        }
    });
}

/**
 * @param {Subject} about It was verified or rejected.
 * @returns {Promise<void>}
 */
async function showSubject(about) {
    const area = await drawSubject(about).catch(failure => {
        clearStage(); /* or the last picture would pass for this one */
        throw failure;
    });
    const focus = document.activeElement;
    clearStage();
    subject = about;
    part("shown").append(area);
    if (hasGame()) {
        startGame(area);
        addPlayButton(about);
    }
    if (focus && !focus.isConnected && document.getElementById(focus.id)) {
        part(focus.id).focus({preventScroll: true});
    }
    offerTakeAway(about);
    speak(String(part("verdict").textContent));
}
