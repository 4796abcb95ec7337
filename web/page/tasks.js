/* Runs xocert's commands in a worker. A task is all that one action of the visitor's sets off. Tasks
   run one at a time, so no two draw at once. */
/* global part, onClick, tell */
/* exported run, addTask, replaceTasks, fileOfText, showProgress, throwIfStopped */

/**
 * @typedef {{name: string, bytes: Uint8Array}} InputFile
 * @typedef {{status: number, out: string, err: string}} Outcome
 */

const STOPPED = new Error("Stopped, with no result.");
const workerAddress = URL.createObjectURL(new Blob([String(part("worker-source").textContent)], {type: "text/javascript"}));
const moduleBytes = Uint8Array.from(atob(String(part("module").textContent)), byte => byte.charCodeAt(0));

/** @type {Worker | undefined} */
let worker;
/** @type {((reason: Error) => void) | undefined} Ends the command that is running. */
let abandon;
let tasks = Promise.resolve();
/** Tasks are numbered from 1 as they are added. */
let tasksAdded = 0, runningTask = 0, lastStoppedTask = 0;

/** @type {(name: string, text: string) => InputFile} */
const fileOfText = (name, text) => ({name, bytes: new TextEncoder().encode(text)});

/** @returns {void} */
function throwIfStopped() {
    if (runningTask <= lastStoppedTask) {
        throw STOPPED;
    }
}

/**
 * @param {number} share
 * @returns {void}
 */
function showProgress(share) {
    part("progress").setAttribute("value", String(share));
}

/**
 * @param {string[]} words What would follow `xocert` in a shell.
 * @param {InputFile[]} files
 * @returns {Promise<Outcome>}
 */
async function run(words, files = []) {
    throwIfStopped();
    if (!worker) {
        worker = new Worker(workerAddress);
        worker.postMessage({module: moduleBytes});
    }
    const busy = worker;
    part("progress").removeAttribute("value");
    return new Promise((resolve, reject) => {
        const fail = abandon = reason => {
            busy.terminate();
            worker = abandon = undefined;
            reject(reason);
        };
        busy.onerror = event => fail(new Error(`This browser can't run xocert: ${event.message}`));
        busy.onmessage = ({data}) => {
            if (data.outcome) {
                abandon = undefined;
                resolve(data.outcome);
            } else if ("share" in data) {
                showProgress(data.share);
            } else {
                fail(new Error(`There is no result. ${data.failure}`));
            }
        };
        busy.postMessage({words, files});
    });
}

/**
 * @param {boolean} isBusy
 * @returns {void}
 */
function showBusy(isBusy) {
    part("busy").hidden = !isBusy;
    document.getElementsByTagName("main")[0].setAttribute("aria-busy", String(isBusy));
}

/**
 * @param {() => Promise<void>} task Whatever it throws is told to the visitor.
 * @returns {void}
 */
function addTask(task) {
    const number = ++tasksAdded;
    tasks = tasks.then(async () => {
        const delay = window.setTimeout(showBusy, 250, true); /* most end before anybody could notice */
        runningTask = number;
        try {
            throwIfStopped();
            tell("");
            await task();
        } catch (thrown) {
            tell(thrown === STOPPED && number < tasksAdded ? "" : /** @type {Error} */ (thrown).message);
        }
        window.clearTimeout(delay);
        showBusy(false);
    });
}

/** @returns {void} */
function stopTasks() {
    lastStoppedTask = tasksAdded;
    if (abandon) {
        abandon(STOPPED);
    }
}

/**
 * @param {() => Promise<void>} task
 * @returns {void}
 */
function replaceTasks(task) {
    stopTasks();
    addTask(task);
}

onClick("stop", stopTasks);
onClick("dismiss", () => tell(""));
document.addEventListener("keydown", event => {
    if (event.key === "Escape") {
        stopTasks();
        tell("");
    }
});
