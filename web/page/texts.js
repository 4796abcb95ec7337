/* The text that the visitor pastes, or the files that they pick or drop, for checking or looking up. */
/* global part, fieldOf, onClick, fileOfText, showProgress, throwIfStopped */
/* global work, saveWork, startWork, keepFiles, keptFiles, refresh, clearFindings, clearStage */
/* exported inputFiles, startWithFiles, LONGEST_TYPED */

const INPUT_LIMIT = 64 * 1024 * 1024, MOST_FILES = 50000, READ_AT_ONCE = 200;
/** A longer text would make its box slow, so it is held as a file. */
const LONGEST_TYPED = 100000;
const PASTED = "pasted.txt";

/** @type {Map<string, File[]>} By the id of their work. An edit stops the reading, which must then start again. */
const unread = new Map();

/** @param {string} key */
function holdFiles(key) {
    work.files = key;
    saveWork();
    unread.delete(work.id);
}

/** @returns {Promise<void>} */
async function readPicked() {
    const picked = unread.get(work.id);
    if (picked) {
        clearFindings(); /* so that no old verdict stands for these */
        clearStage();
        const key = await keepFiles(await readFiles(picked));
        throwIfStopped(); /* so this is still the same work */
        holdFiles(key);
    }
}

/** @returns {Promise<InputFile[]>} None if there is no text yet. */
async function inputFiles() {
    const note = part(`${work.tab}-picked`), box = /** @type {HTMLElement} */ (fieldOf(work.tab, "text").parentElement);
    box.hidden = Boolean(work.files) || unread.has(work.id);
    note.hidden = true;
    await readPicked();
    if (!work.files) {
        return work.values.text.trim() ? [fileOfText(PASTED, work.values.text)] : [];
    }
    const files = await keptFiles(work.files);
    note.textContent = files.length > 1 ? `${files.length} files` : `${files[0].name}, ${files[0].bytes.length} bytes`;
    note.hidden = false;
    return files;
}

/**
 * Reports tell files apart by name, and a command would take a leading dash for an option.
 * @param {string[]} names
 * @returns {string[]}
 */
function distinctNames(names) {
    const taken = new Set();
    return names.map((given, i) => {
        let name = given.replace(/^-/, "./-");
        while (taken.has(name)) {
            name += ` (${i + 1})`;
        }
        taken.add(name);
        return name;
    });
}

/**
 * @param {File} file
 * @returns {Promise<Uint8Array>}
 */
function readFile(file) {
    return file.arrayBuffer().then(buffer => new Uint8Array(buffer), () => {
        throw new Error(`Nothing was checked, since ${file.name} can't be read. If it is a folder, pick the files in it.`);
    });
}

/**
 * @param {File[]} picked
 * @returns {Promise<InputFile[]>}
 */
async function readFiles(picked) {
    /** @type {Uint8Array[]} */
    const contents = [];
    let size = 0;
    while (contents.length < picked.length) {
        /* Asking a file's size blocks the page, so that is done a batch at a time too. */
        const batch = picked.slice(contents.length, contents.length + READ_AT_ONCE);
        size += batch.reduce((sum, file) => sum + file.size, 0);
        if (picked.length > MOST_FILES || size > INPUT_LIMIT) {
            throw new Error("Nothing was checked: this page takes up to 64 MiB, in up to 50,000 files. " +
                "The installed program has no such limit.");
        }
        contents.push(...await Promise.all(batch.map(readFile)));
        showProgress(contents.length / picked.length);
        throwIfStopped();
    }
    return distinctNames(picked.map(file => file.name)).map((name, i) => ({name, bytes: contents[i]}));
}

/**
 * Files go to the tab that checks, unless the one that looks up is open. They keep its options.
 * @param {File[]} picked
 * @returns {void}
 */
function startWithFiles(picked) {
    const takesText = "text" in work.values;
    startWork(takesText ? work.tab : "check", {values: takesText ? {...work.values, text: ""} : {}});
    unread.set(work.id, picked);
    refresh();
}

/**
 * @param {ClipboardEvent} event
 * @returns {void}
 */
function divertLongPaste(event) {
    const box = /** @type {HTMLTextAreaElement} */ (event.target);
    const pasted = event.clipboardData ? event.clipboardData.getData("text") : "";
    if (box.value.length + pasted.length > LONGEST_TYPED) {
        event.preventDefault();
        startWithFiles([new File([box.value.slice(0, box.selectionStart), pasted, box.value.slice(box.selectionEnd)], PASTED)]);
    }
}

const picker = /** @type {HTMLInputElement} */ (part("picker"));
picker.addEventListener("change", () => {
    const picked = Array.from(picker.files || []);
    picker.value = ""; /* so that the same file can be picked again, once it is mended */
    if (picked.length > 0) {
        startWithFiles(picked);
    }
});
for (const tab of ["check", "lookup"]) {
    fieldOf(tab, "text").addEventListener("paste", divertLongPaste);
    onClick(`${tab}-pick`, () => {
        picker.multiple = tab === "check";
        picker.click();
    });
    onClick(`${tab}-clear`, () => {
        startWork(tab, {values: {text: ""}});
        refresh();
    });
}
for (const kind of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(kind, event => {
        if (event.dataTransfer && event.dataTransfer.types.includes("Files")) {
            event.preventDefault();
            document.body.classList.toggle("dropping", kind === "dragover");
            if (kind === "drop" && event.dataTransfer.files.length > 0) {
                startWithFiles(Array.from(event.dataTransfer.files));
            }
        }
    });
}
