/* Making elements, and reading and filling forms. Text is only ever set as text. */
/* global part */
/* exported element, formOf, fieldOf, valuesOf, fillForm, titleOf, refuseBadFields, optionsOf, onClick, tell, speak, addPresets, markPreset */

/** @typedef {Record<string, string>} Values Of a form. A box that is ticked has "on". */

/**
 * @param {string} name
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
function element(name, attributes, ...children) {
    const made = document.createElement(name);
    for (const [key, value] of Object.entries(attributes)) {
        made.setAttribute(key, value);
    }
    made.append(...children);
    return made;
}

/** @type {(id: string, listener: () => void) => void} */
const onClick = (id, listener) => part(id).addEventListener("click", () => listener());

/** @type {(tab: string) => HTMLFormElement} */
const formOf = tab => /** @type {HTMLFormElement} */ (part(`${tab}-form`));

/** @type {(tab: string, name: string) => HTMLInputElement} */
const fieldOf = (tab, name) => /** @type {HTMLInputElement} */ (formOf(tab).elements.namedItem(name));

/** @type {(tab: string) => HTMLInputElement[]} */
const fieldsOf = tab => Array.from(formOf(tab).querySelectorAll("[name]"));

/**
 * @param {string} tab
 * @returns {Values}
 */
function valuesOf(tab) {
    return Object.fromEntries(fieldsOf(tab).map(field =>
        [field.name, field.type !== "checkbox" || field.checked ? field.value : ""]));
}

/**
 * @param {string} tab
 * @param {Values} values
 * @returns {void}
 */
function fillForm(tab, values) {
    for (const field of fieldsOf(tab).filter(each => each.name in values)) {
        if (field.type === "checkbox") {
            field.checked = values[field.name] === "on";
        } else if (field.value !== values[field.name]) { /* or the caret would jump */
            field.value = values[field.name];
        }
    }
}

/** @type {(label: Element) => string} */
const titleOf = label => `“${Array.from(label.childNodes).filter(node => node instanceof Text).map(node => node.textContent).join("").trim()}”`;

/**
 * A browser gives a mistyped number as blank, which would mean the default.
 * @param {string} tab
 * @returns {void}
 */
function refuseBadFields(tab) {
    const field = fieldsOf(tab).find(each => !each.checkValidity());
    if (field) {
        throw new Error(`${titleOf(/** @type {Element} */ (field.closest("label")))}: ${field.validationMessage}`);
    }
}

/**
 * A field has the name of its option.
 * @param {Values} values
 * @param {string} names
 * @returns {string[]}
 */
function optionsOf(values, names) {
    const flags = ["gravity", "careful", "forbidden"];
    return names.split(" ").filter(name => values[name])
        .flatMap(name => flags.includes(name) ? [`--${name}`] : [`--${name}`, values[name]]);
}

/**
 * For a screen reader alone.
 * @param {string} text
 * @returns {void}
 */
function speak(text) {
    part("spoken").textContent = text;
}

/**
 * It floats over the page, so the board holds still. An empty text hides it.
 * @param {string} text
 * @returns {void}
 */
function tell(text) {
    part("toast").hidden = !text;
    part("toast-text").textContent = text;
    speak(text);
}

/** @type {Record<string, Values>} Each form takes the fields that it has. */
const PRESETS = {
    "Tic-tac-toe": {rows: "3", cols: "3", size: "3", k: "3", rule: "freestyle", gravity: "", t: "7"},
    "Connect Four": {rows: "6", cols: "7", size: "6x7", k: "4", rule: "freestyle", gravity: "on", t: "21"},
    "Gomoku": {rows: "15", cols: "15", size: "15", k: "5", rule: "freestyle", gravity: "", t: "31"},
    "Renju": {rows: "15", cols: "15", size: "15", k: "5", rule: "renju", gravity: "", t: "33"},
};

/**
 * @param {string} tab
 * @param {(preset: Values) => void} choose
 * @returns {void}
 */
function addPresets(tab, choose) {
    for (const [name, preset] of Object.entries(PRESETS)) {
        const button = element("button", {type: "button", "data-preset": name}, name);
        button.addEventListener("click", () => choose(preset));
        formOf(tab).getElementsByClassName("presets")[0].append(button);
    }
}

/**
 * @param {string} tab
 * @returns {void}
 */
function markPreset(tab) {
    const values = valuesOf(tab);
    for (const button of Array.from(formOf(tab).querySelectorAll("[data-preset]"))) {
        const preset = Object.entries(PRESETS[String(button.getAttribute("data-preset"))]);
        const fits = preset.every(([name, value]) => name === "t" || !(name in values) || values[name] === value);
        button.setAttribute("aria-pressed", String(fits));
    }
}
