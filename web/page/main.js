/* Starts the page, and keeps what it shows in step with the work. */
/* global part, element, formOf, valuesOf, fillForm, refuseBadFields, markPreset, onClick, replaceTasks */
/* global work, saveWork, startWork, resumeWork, resumeEntry, rememberBlankForms, clearStage, clearFindings */
/* global hasLink, openLink, showMade, showChecked, showPlayed, showLookups */

/** @type {Record<string, () => Promise<void>>} */
const TABS = {make: showMade, check: showChecked, play: showPlayed, lookup: showLookups};
const TYPING_PAUSE = 400;
let typing = 0;

/** @returns {void} */
function showForm() {
    for (const tab of Object.keys(TABS)) {
        formOf(tab).hidden = tab !== work.tab;
        part(`tab-${tab}`).setAttribute("aria-current", String(tab === work.tab));
    }
    fillForm(work.tab, work.values);
    markPreset(work.tab);
}

/**
 * If it fails or is stopped, no earlier result may stand for this one.
 * @returns {Promise<void>}
 */
async function showWork() {
    showForm();
    try {
        refuseBadFields(work.tab);
        await TABS[work.tab]();
    } catch (failure) {
        clearFindings();
        clearStage();
        throw failure;
    }
}

/** @returns {void} */
function refresh() {
    window.clearTimeout(typing);
    typing = 0;
    showForm();
    replaceTasks(showWork);
}

/**
 * Moves belong to their board, so another board is a new game.
 * @param {Event} event
 * @returns {void}
 */
function onEdit(event) {
    const values = valuesOf(work.tab);
    replaceTasks(async () => undefined); /* they are about the old values */
    if (work.moves && work.moves.length > 0) {
        startWork(work.tab, {values});
    }
    Object.assign(work, {values, row: undefined, move: undefined});
    saveWork();
    window.clearTimeout(typing);
    typing = window.setTimeout(refresh, event instanceof InputEvent ? TYPING_PAUSE : 0);
}

/** @returns {void} */
function followAddress() {
    if (hasLink()) {
        const fragment = location.hash.slice(1);
        startWork("check", {}, "replaceState");
        showForm();
        replaceTasks(() => showWork().then(() => openLink(fragment)));
    } else {
        resumeEntry();
        refresh();
    }
}

for (const list of Array.from(document.getElementsByClassName("rules"))) {
    list.append(...["freestyle", "exact", "renju", "caro", "exact-caro"].map(rule => element("option", {}, rule)));
}
for (const details of Array.from(document.getElementsByClassName("wide-open"))) {
    details.toggleAttribute("open", window.matchMedia("(min-width: 760px)").matches);
}
for (const tab of Object.keys(TABS)) {
    onClick(`tab-${tab}`, () => {
        if (tab !== work.tab) {
            resumeWork(tab);
            refresh();
        }
    });
    formOf(tab).addEventListener("input", onEdit);
    formOf(tab).addEventListener("submit", event => {
        event.preventDefault();
        refresh();
    });
}
rememberBlankForms(Object.keys(TABS));
window.addEventListener("popstate", followAddress);
followAddress();
