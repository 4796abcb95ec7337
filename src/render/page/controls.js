/* The buttons, the keys and the address. */
/* global part, game, showPosition, describeMove, followMove */

const slider = /** @type {HTMLInputElement} */ (part("slider"));
const numberBox = /** @type {HTMLInputElement} */ (part("number"));
const speed = /** @type {HTMLSelectElement} */ (part("speed"));
const lastMove = game.moves.length;
let shown = 0;
let timer = 0;

/**
 * @param {number} wanted
 * @returns {void}
 */
function seek(wanted) {
    shown = Math.max(0, Math.min(lastMove, wanted));
    slider.value = numberBox.value = String(shown);
    part("status").textContent = describeMove(shown);
    part("status").classList.toggle("faulty", shown > game.playable);
    /* A button that was really disabled would lose the focus. */
    part("back").setAttribute("aria-disabled", String(shown === 0));
    part("next").setAttribute("aria-disabled", String(shown === lastMove));
    showPosition(shown);
    followMove(shown);
}

/**
 * What follows the number is ignored, since a link may be copied with its sentence's full stop.
 * @returns {number}
 */
function moveInAddress() {
    const found = /^#move=(\d+)/.exec(window.location.hash);
    return found ? Number(found[1]) : game.start;
}

/**
 * Browsers limit how often an address may change, so this waits until the reader lets go.
 * @returns {void}
 */
function keepInAddress() {
    if (!timer && shown !== moveInAddress()) {
        window.history.replaceState(null, "", `#move=${shown}`);
    }
}

/** @returns {void} */
function pause() {
    window.clearInterval(timer);
    timer = 0;
    part("play").textContent = "Play";
}

/**
 * At high speeds a step takes several moves, so that the board is drawn at most 25 times a second.
 * @returns {void}
 */
function play() {
    const moveMilliseconds = 1000 / Number(speed.value);
    const stride = Math.ceil(40 / moveMilliseconds);
    if (shown === lastMove) {
        seek(0);
    }
    part("play").textContent = "Pause";
    timer = window.setInterval(() => {
        seek(shown + stride);
        if (shown === lastMove) {
            pause();
            keepInAddress();
        }
    }, stride * moveMilliseconds);
}

/** @returns {void} */
function togglePlay() {
    (timer ? pause : play)();
}

/**
 * @param {number} move
 * @returns {void}
 */
function stopAt(move) {
    pause();
    seek(move);
}

/**
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function onKey(event) {
    /** @type {Record<string, number>} */
    const moves = {ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: lastMove};
    if (event.altKey || event.ctrlKey || event.metaKey) {
        return;
    }
    if (event.key === " ") {
        event.preventDefault();
        numberBox.blur();
        if (!event.repeat) {
            togglePlay();
        }
    } else if (event.target === numberBox) {
        if (event.key === "Enter") {
            numberBox.blur(); /* which takes the number, and frees the arrow keys */
        }
    } else if (event.key in moves) {
        event.preventDefault();
        stopAt(moves[event.key]);
    }
}

slider.addEventListener("input", () => stopAt(Number(slider.value)));
numberBox.addEventListener("focus", () => {
    pause();
    numberBox.select();
});
numberBox.addEventListener("change", () => {
    stopAt(Number.isInteger(numberBox.valueAsNumber) ? numberBox.valueAsNumber : shown);
});
speed.addEventListener("change", () => {
    if (timer) {
        pause();
        play();
    }
});
part("back").addEventListener("click", () => stopAt(shown - 1));
part("next").addEventListener("click", () => stopAt(shown + 1));
part("play").addEventListener("click", togglePlay);
document.addEventListener("keydown", onKey);
/* A button that has the focus would take the release of Space for a click. Enter still presses it. */
document.addEventListener("keyup", event => event.key === " " && event.preventDefault());
for (const letGo of ["click", "change", "keyup"]) {
    document.addEventListener(letGo, keepInAddress);
}
window.addEventListener("hashchange", () => stopAt(moveInAddress()));

slider.max = numberBox.max = String(lastMove);
part("controls").hidden = part("keys").hidden = false;
seek(moveInAddress());
