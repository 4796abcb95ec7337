/* The buttons and the keys. */
/* global part, game, readGame, startPosition, showPosition, describeMove, startCloseUp, followMove */
/* exported startViewer, listenToKeys, whenSettled */

/** @type {HTMLInputElement} */
let slider;
/** @type {HTMLInputElement} */
let numberBox;
/** @type {HTMLSelectElement} */
let speed;
let lastMove = 0, shown = 0, timer = 0;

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
            slider.dispatchEvent(new Event("change", {bubbles: true}));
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

/**
 * @param {HTMLElement} area
 * @returns {void}
 */
function listenToKeys(area) {
    area.addEventListener("keydown", onKey);
    /* A button that has the focus would take the release of Space for a click. Enter still presses it. */
    area.addEventListener("keyup", event => event.key === " " && event.preventDefault());
}

/**
 * Browsers limit how often an address may change, so this waits until the reader lets go.
 * @param {HTMLElement} area
 * @param {() => void} listener
 * @returns {void}
 */
function whenSettled(area, listener) {
    for (const letGo of ["click", "change", "keyup"]) {
        area.addEventListener(letGo, () => timer || listener());
    }
}

/** @returns {void} */
function listenToControls() {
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
}

/**
 * Takes up the game that is now in the document. Call stopAt next.
 * @returns {void}
 */
function startViewer() {
    readGame();
    startPosition();
    startCloseUp();
    slider = /** @type {HTMLInputElement} */ (part("slider"));
    numberBox = /** @type {HTMLInputElement} */ (part("number"));
    speed = /** @type {HTMLSelectElement} */ (part("speed"));
    lastMove = game.moves.length;
    slider.max = numberBox.max = String(lastMove);
    listenToControls();
    part("controls").hidden = part("keys").hidden = false;
}
