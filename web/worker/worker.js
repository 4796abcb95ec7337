/* Takes the module in its first message, and then one command in each. */
/* global System, runCommand */

/** @type {WebAssembly.Module} */
let compiled;

/**
 * @param {InputFile[]} files
 * @returns {(size: number) => void} It tells the page what share has been read, ten times a second.
 */
function progressThrough(files) {
    const total = files.reduce((sum, file) => sum + file.bytes.length, 0);
    let read = 0, told = Date.now();
    return size => {
        read += size;
        if (Date.now() - told >= 100) {
            told = Date.now();
            self.postMessage({share: read / total});
        }
    };
}

self.onmessage = ({data}) => {
    if (data.module) {
        compiled = new WebAssembly.Module(data.module);
        return;
    }
    try {
        const system = new System(data.words, data.files, progressThrough(data.files));
        self.postMessage({outcome: runCommand(compiled, system)});
    } catch (thrown) {
        self.postMessage({failure: /** @type {Error} */ (thrown).message});
    }
};
