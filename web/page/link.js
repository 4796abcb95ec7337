/* A link holds a text to check, its options, and the game and move to open. All of it is in the
   fragment, which a browser sends to no server. */
/* global fieldOf */
/* exported linkTo, readLink, hasLink, LINKED */

const LINK_LIMIT = 32000;
/** The name of a link's text, if it can't go in the box. */
const LINKED = "linked";
const LINKED_FIELDS = ["from", "size", "k", "rule", "gravity", "coordinates", "origin", "marks", "encoding", "forbidden"];

/** @type {() => boolean} */
const hasLink = () => new URLSearchParams(location.hash.slice(1)).has("game");

/**
 * @param {Uint8Array} bytes
 * @param {"CompressionStream" | "DecompressionStream"} filter
 * @returns {Promise<Uint8Array>}
 */
async function throughZlib(bytes, filter) {
    const stream = /** @type {ReadableStream} */ (new Response(bytes).body).pipeThrough(new (Reflect.get(window, filter))("deflate"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * @param {Uint8Array} bytes
 * @param {Values} reading
 * @param {Values} place
 * @returns {Promise<string>}
 */
async function linkTo(bytes, reading, place) {
    const packed = await throughZlib(bytes, "CompressionStream");
    if (packed.length * 4 / 3 > LINK_LIMIT) {
        throw new Error("This is too much for a link, which holds 32,000 characters. A board or a rejected game can be " +
            "linked only with its whole file.");
    }
    const text = btoa(String.fromCharCode(...packed)).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
    const options = LINKED_FIELDS.filter(name => reading[name]).map(name => [name, reading[name]]);
    /* The text comes last and has a checksum, so a link that is cut short is never taken for a whole one. */
    const fragment = new URLSearchParams([...options, ...Object.entries(place), ["game", text]]);
    return `${location.href.replace(/#.*/, "")}#${fragment}`;
}

/**
 * @param {string} name
 * @param {string} value
 * @returns {boolean} Whether the form can show it. If not, the game would be judged under an option that nobody sees.
 */
function fitsField(name, value) {
    const trial = /** @type {HTMLInputElement} */ (fieldOf("check", name).cloneNode(true));
    trial.value = value;
    return trial.value === value && !value.includes("\0") && (trial.type !== "checkbox" || value === "on");
}

/**
 * No link within the limit unpacks to more than the page's limit on input.
 * @param {string} fragment
 * @returns {Promise<{bytes: Uint8Array, values: Values, row?: number, move?: number}>}
 */
async function readLink(fragment) {
    const {game: text, index, move, ...values} = Object.fromEntries(new URLSearchParams(fragment));
    const refuse = (/** @type {string} */ why) => new Error(`This link can't be opened: ${why}.`);
    const misfit = Object.keys(values).find(name => !LINKED_FIELDS.includes(name) || !fitsField(name, values[name]));
    if (misfit !== undefined || !/^[1-9]\d*$/.test(index || "1") || !/^\d*$/.test(move || "")) {
        throw refuse(`its ${misfit === undefined ? "index or move" : `"${misfit}"`} is not one that this page knows`);
    }
    if (text.length > LINK_LIMIT) {
        throw refuse("its game is past the limit of 32,000 characters");
    }
    try {
        /* A link may be copied with its sentence's full stop. */
        const packed = atob(text.replace(/[.,)]+$/, "").replace(/-/g, "+").replace(/_/g, "/"));
        const bytes = await throughZlib(Uint8Array.from(packed, byte => byte.charCodeAt(0)), "DecompressionStream");
        return {bytes, values, row: index ? Number(index) - 1 : undefined, move: move ? Number(move) : undefined};
    } catch (damage) {
        throw refuse("its game is damaged or cut short");
    }
}
