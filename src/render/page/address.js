/* Starts the page that `show` writes, and keeps the move in its address. */
/* global game, shown, startViewer, stopAt, listenToKeys, whenSettled */

/**
 * What follows the number is ignored, since a link may be copied with its sentence's full stop.
 * @returns {number}
 */
function moveInAddress() {
    const found = /^#move=(\d+)/.exec(window.location.hash);
    return found ? Number(found[1]) : game.start;
}

startViewer();
stopAt(moveInAddress());
listenToKeys(document.documentElement);
whenSettled(document.documentElement, () => {
    if (shown !== moveInAddress()) {
        window.history.replaceState(null, "", `#move=${shown}`);
    }
});
window.addEventListener("hashchange", () => stopAt(moveInAddress()));
