/* Keeps the visitor's work over a reload and the Back button. Each tab has a piece of work. An action
   that would destroy something starts a new piece, and each entry of the history names its piece. */
/* global part, valuesOf */
/* exported work, saveWork, startWork, resumeWork, resumeEntry, keepFiles, keptFiles, rememberBlankForms */

/**
 * @typedef {object} Work
 * @property {string} id
 * @property {string} tab
 * @property {Values} values
 * @property {string} [files] Their key in the database.
 * @property {number[][]} [moves] Those played.
 * @property {number} [row] The result that is open, from 0.
 * @property {number} [move] The move that is shown, if not the last.
 * @property {boolean} [onlyFailing]
 */

const FILES_KEPT_FOR = 7 * 24 * 3600 * 1000;

/** @type {Work} */
let work;
/** @type {Record<string, Values>} */
const blankForms = {};
/** @type {Map<string, string>} All that is stored, so that the page goes on if the browser refuses to store it. */
const stored = new Map();
/** @type {{key: string, files: InputFile[]}} */
let latestFiles = {key: "", files: []};

/** @type {() => string} These sort by their age. */
const newKey = () => `${Date.now()}-${Math.random()}`;

/** @type {(tabs: string[]) => void} */
const rememberBlankForms = tabs => tabs.forEach(tab => blankForms[tab] = valuesOf(tab));

/**
 * The warning stays, since the work that wasn't stored stays behind the Back button.
 * @param {unknown} cause
 * @returns {void}
 */
function warnOfLoss(cause) {
    part("unsaved").textContent = `A reload would lose work, since the browser won't store it (${/** @type {Error} */ (cause).name}).`;
    part("unsaved").hidden = false;
}

/**
 * @param {string} key
 * @returns {string | null}
 */
function recall(key) {
    try {
        return stored.get(key) || sessionStorage.getItem(`xocert ${key}`);
    } catch (refusal) {
        return null; /* saveWork tells of it */
    }
}

/** @returns {void} */
function saveWork() {
    const entries = [[work.id, JSON.stringify(work)], [work.tab, work.id]];
    entries.forEach(([key, text]) => stored.set(key, text));
    try {
        entries.forEach(([key, text]) => sessionStorage.setItem(`xocert ${key}`, text));
    } catch (refusal) {
        warnOfLoss(refusal);
    }
}

/**
 * @param {Work} next
 * @param {"pushState" | "replaceState"} how
 * @returns {void}
 */
function enterWork(next, how) {
    work = next;
    saveWork();
    history[how](work.id, "", location.href.replace(/#.*/, ""));
}

/**
 * @param {string} tab
 * @param {Partial<Work>} start Its values go over those of the blank form.
 * @param {"pushState" | "replaceState"} how
 * @returns {void}
 */
function startWork(tab, start, how = "pushState") {
    enterWork({...start, id: newKey(), tab, values: {...blankForms[tab], ...start.values}}, how);
}

/**
 * @param {string} tab
 * @returns {void}
 */
function resumeWork(tab) {
    const text = recall(String(recall(tab)));
    if (text) {
        enterWork(JSON.parse(text), "pushState");
    } else {
        startWork(tab, {});
    }
}

/** @returns {void} */
function resumeEntry() {
    const text = recall(String(history.state));
    if (text) {
        enterWork(JSON.parse(text), "replaceState");
    } else {
        startWork("make", {}, "replaceState");
    }
}

/**
 * Files are too large for the session's storage.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<InputFile[] | undefined>}
 */
function askDatabase(mode, ask) {
    return new Promise((resolve, reject) => {
        const opening = indexedDB.open("xocert", 1);
        opening.onupgradeneeded = () => opening.result.createObjectStore("files");
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
            const transaction = opening.result.transaction("files", mode);
            const request = ask(transaction.objectStore("files"));
            transaction.oncomplete = () => resolve(request.result);
            transaction.onabort = () => reject(transaction.error);
            opening.result.close();
        };
    });
}

/**
 * @param {InputFile[]} files
 * @returns {Promise<string>} Their key.
 */
async function keepFiles(files) {
    const key = newKey();
    latestFiles = {key, files};
    await askDatabase("readwrite", store => {
        store.delete(IDBKeyRange.upperBound(String(Date.now() - FILES_KEPT_FOR)));
        return store.put(files, key);
    }).catch(warnOfLoss);
    return key;
}

/**
 * @param {string} key
 * @returns {Promise<InputFile[]>}
 */
async function keptFiles(key) {
    const files = latestFiles.key === key ? latestFiles.files : await askDatabase("readonly", store => store.get(key));
    if (!files) {
        throw new Error("The browser no longer holds those files. Please pick them again.");
    }
    return files;
}
