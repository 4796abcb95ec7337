/* Runs one command of the module. Its operating system is these few calls: it has arguments, files to
   read, and standard output and error. Standard input is empty. */
/* exported System, runCommand */
"use strict";

/**
 * @typedef {{name: string, bytes: Uint8Array}} InputFile
 * @typedef {{status: number, out: string, err: string}} Outcome
 */

const OUTPUT_LIMIT = 64 * 1024 * 1024;
const OK = 0, BAD_DESCRIPTOR = 8, NO_SUCH_FILE = 44, NO_SUCH_CALL = 52;
const FOLDER = 3, FIRST_FILE = 4;
const EXIT = Symbol("exit");

/** @type {(path: string) => string} */
const plainName = path => path.replace(/^\.\//, "");

class System {
    /**
     * @param {string[]} words
     * @param {InputFile[]} files
     * @param {(size: number) => void} onRead
     */
    constructor(words, files, onRead) {
        const encoder = new TextEncoder();
        this.words = ["xocert", ...words].map(word => encoder.encode(`${word}\0`));
        this.files = new Map(files.map(file => [plainName(file.name), file.bytes]));
        this.onRead = onRead;
        /** @type {(Uint8Array | undefined)[]} What is left to read, by descriptor. */
        this.unread = [new Uint8Array(0), undefined, undefined, undefined];
        this.streams = [0, 1, 2].map(() => ({decoder: new TextDecoder(), text: ""}));
        this.names = new TextDecoder("utf-8", {ignoreBOM: true});
        this.written = 0;
        this.status = 0;
        this.memory = new WebAssembly.Memory({initial: 0});
    }

    /** @type {(at: number, size: number) => Uint8Array} */
    bytes(at, size) {
        return new Uint8Array(this.memory.buffer, at, size);
    }

    /** @type {(at: number, value: number) => number} */
    give(at, value) {
        new Uint32Array(this.memory.buffer, at, 1)[0] = value;
        return OK;
    }

    /** @type {(list: number, count: number) => Uint8Array[]} */
    buffers(list, count) {
        const pairs = new Uint32Array(this.memory.buffer, list, 2 * count);
        return Array.from({length: count}, (_, i) => this.bytes(pairs[2 * i], pairs[2 * i + 1]));
    }

    /** @type {(count: number, size: number) => number} */
    args_sizes_get(count, size) {
        this.give(count, this.words.length);
        return this.give(size, this.words.reduce((sum, word) => sum + word.length, 0));
    }

    /** @type {(list: number, text: number) => number} */
    args_get(list, text) {
        this.words.forEach((word, i) => {
            this.give(list + 4 * i, text);
            this.bytes(text, word.length).set(word);
            text += word.length;
        });
        return OK;
    }

    /** @type {(count: number, size: number) => number} */
    environ_sizes_get(count, size) {
        this.give(count, 0);
        return this.give(size, 0);
    }

    /** @type {(descriptor: number, about: number) => number} The one folder has an empty name. */
    fd_prestat_get(descriptor, about) {
        return descriptor === FOLDER ? this.blank(about, 8) : BAD_DESCRIPTOR;
    }

    /** @type {() => number} */
    fd_prestat_dir_name() {
        return OK;
    }

    /** @type {(descriptor: number, about: number) => number} Nothing is a terminal. */
    fd_fdstat_get(descriptor, about) {
        return this.blank(about, 24);
    }

    /** @type {(descriptor: number, place: number) => number} xocert asks only to tell a file from a pipe. */
    fd_tell(descriptor, place) {
        return this.blank(place, 8);
    }

    /** @type {(at: number, size: number) => number} */
    blank(at, size) {
        this.bytes(at, size).fill(0);
        return OK;
    }

    /** @type {(...values: number[]) => number} */
    path_open(...values) {
        const [name, size, result] = [values[2], values[3], values[8]];
        const file = this.files.get(plainName(this.names.decode(this.bytes(name, size))));
        return file ? this.give(result, this.unread.push(file) - 1) : NO_SUCH_FILE;
    }

    /** @type {(descriptor: number) => number} */
    fd_close(descriptor) {
        return descriptor >= FIRST_FILE ? OK : BAD_DESCRIPTOR;
    }

    /** @type {(descriptor: number, list: number, count: number, result: number) => number} */
    fd_read(descriptor, list, count, result) {
        const rest = this.unread[descriptor], [room] = this.buffers(list, count);
        if (!rest) {
            return BAD_DESCRIPTOR;
        }
        const taken = rest.subarray(0, room.length);
        room.set(taken);
        this.unread[descriptor] = rest.subarray(taken.length);
        this.onRead(taken.length);
        return this.give(result, taken.length);
    }

    /** @type {(descriptor: number, list: number, count: number, result: number) => number} */
    fd_write(descriptor, list, count, result) {
        const stream = this.streams[descriptor], before = this.written;
        for (const bytes of this.buffers(list, count)) {
            stream.text += stream.decoder.decode(bytes, {stream: true});
            this.written += bytes.length;
        }
        if (this.written > OUTPUT_LIMIT) {
            throw new Error("The results are past this page's limit of 64 MiB. The installed program has no such limit.");
        }
        return this.give(result, this.written - before);
    }

    /** @type {(status: number) => never} */
    proc_exit(status) {
        this.status = status;
        throw EXIT;
    }
}

/**
 * Each command gets fresh memory. A trap is thrown, so it can never pass for a result.
 * @param {WebAssembly.Module} module
 * @param {System} system
 * @returns {Outcome}
 */
function runCommand(module, system) {
    /** @type {Record<string, Function>} */
    const calls = {};
    for (const {name} of WebAssembly.Module.imports(module)) {
        calls[name] = name in system ? Reflect.get(system, name).bind(system) : () => NO_SUCH_CALL;
    }
    const {memory, _start} = new WebAssembly.Instance(module, {wasi_snapshot_preview1: calls}).exports;
    system.memory = /** @type {WebAssembly.Memory} */ (memory);
    try {
        /** @type {Function} */ (_start)();
    } catch (thrown) {
        if (thrown !== EXIT) {
            throw thrown;
        }
    }
    return {status: system.status, out: system.streams[1].text, err: system.streams[2].text};
}
