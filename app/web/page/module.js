// The viewer, as WebAssembly: loading it, calling it, and passing it text.
import { packedBytes } from './parts.js';

/**
 * What module/page.c exports. A bool comes back as 0 or 1.
 * @typedef {object} Page
 * @property {() => number} most_bytes
 * @property {(home: string, title: string, lessons: string, run: string) => number} open
 * @property {(languages: string, isDark: boolean, reducesMotion: boolean) => number} prefer
 * @property {(width: number, height: number, density: number) => void} resize
 * @property {(fragment: string) => number} go_to
 * @property {() => void} advance
 * @property {() => number} idle_seconds
 * @property {() => void} draw
 * @property {() => void} report
 * @property {() => void} respond
 * @property {(isFull: boolean) => void} set_full_screen
 * @property {(key: string, code: string, control: boolean, alt: boolean, shift: boolean,
 *             isRepeat: boolean) => number} key
 * @property {(id: string) => number} focus
 * @property {(id: string) => void} activate
 * @property {(id: string, text: string) => void} edit
 * @property {(position: number) => void} seek
 * @property {(x: number, y: number) => void} point
 * @property {(x: number, y: number) => void} press
 * @property {(x: number, y: number) => void} lift
 * @property {() => void} leave
 * @property {(x: number, y: number) => number} would_drag
 * @property {(x: number, y: number, down: number) => number} would_scroll
 * @property {(x: number, y: number, doublings: number, across: number, down: number) => number} zoom
 * @property {(text: string) => void} paste
 * @property {(bytes: Uint8Array, size: number, name: string) => void} drop
 * @property {(refusal: number) => void} refuse
 */

/** @typedef {Record<string, (...values: unknown[]) => number>} Functions */

/** It is empty until the module is loaded. */
export const page = /** @type {Page} */ ({});
export const Refusal = { PASTE: 0, COPY: 1, FILE: 2 };

const encoder = new TextEncoder();
const decoder = new TextDecoder();
/** @type {WebAssembly.Memory} */
let memory;

/**
 * It is good only until the module next runs, as the memory may grow.
 * @param {number} address
 * @param {number} [size] without it, all the rest
 */
export function bytesAt(address, size) {
    return new Uint8Array(memory.buffer, address, size);
}

/**
 * @param {number} address
 * @param {number} [length] without it, up to a NUL
 */
export function textAt(address, length = bytesAt(address).indexOf(0)) {
    return decoder.decode(bytesAt(address, length));
}

/**
 * Texts and bytes are lent to the module for the call, each with a NUL after it.
 * @param {Functions} functions
 * @param {string} name
 * @param {unknown[]} values
 */
function call(functions, name, values) {
    /** @type {number[]} */
    const loans = [];
    const result = functions[name](...values.map((value) => {
        const bytes = typeof value === 'string' ? encoder.encode(value) : value;
        if (!(bytes instanceof Uint8Array)) return value;
        const address = functions.allocate(bytes.length + 1);
        if (!address) throw new RangeError(name);
        bytesAt(address, bytes.length + 1).fill(0, -1).set(bytes);
        loans.push(address);
        return address;
    }));
    for (const address of loans) functions.release(address);
    return result;
}

/** The C library asks the system for the time, and would for files if it had any. */
function systemCalls() {
    const REAL_TIME = 0;
    const BAD_DESCRIPTOR = 8;
    /** @type {(clock: number, precision: bigint, address: number) => number} */
    const readClock = (clock, _precision, address) => {
        const milliseconds = clock === REAL_TIME ? Date.now() : performance.now();
        new DataView(memory.buffer).setBigUint64(address, BigInt(Math.round(1e6 * milliseconds)), true);
        return 0;
    };
    return new Proxy({}, {
        get: (_all, name) => (name === 'clock_time_get' ? readClock : () => BAD_DESCRIPTOR),
    });
}

/** @param {WebAssembly.ModuleImports} browser what module/browser.h declares */
export async function loadModule(browser) {
    const packed = new Response(packedBytes('module')).body;
    const binary = await new Response(packed?.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
    const { instance } = await WebAssembly.instantiate(binary, { browser, wasi_snapshot_preview1: systemCalls() });
    const functions = /** @type {Functions} */ (instance.exports);
    memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    functions._initialize();
    for (const name of Object.keys(functions))
        Object.assign(page, { [name]: (/** @type {unknown[]} */ ...values) => call(functions, name, values) });
}
