// The viewer, as WebAssembly: loading it, calling it, and passing it text.

/**
 * What the files of module/ export. A bool comes back as 0 or 1.
 * @typedef {object} Page
 * @property {() => number} most_bytes
 * @property {(home: string, title: string, lessons: string, run: string, report: string) => number} open
 * @property {(languages: string, isDark: boolean, reducesMotion: boolean) => number} prefer
 * @property {(width: number, height: number, density: number) => void} resize
 * @property {(fragment: string) => number} go_to
 * @property {(fragment: string) => number} keep_work
 * @property {() => void} go_back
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
 * @property {(pasted: string) => number} is_replaced_by
 * @property {(text: string) => void} paste
 * @property {(bytes: Uint8Array, size: number, name: string) => void} drop
 * @property {(refusal: number) => void} refuse
 * @property {(state: number, server: string, arrived: number, bytes: number) => void} follow_download
 * @property {(stage: number, done: number, total: number) => void} follow_check
 * @property {(outcome: Uint8Array, size: number) => void} end_check
 * @property {(text: string, name: string) => void} run_check
 * @property {(reply: string, seconds: number, isSpent: boolean) => void} take_reply
 * @property {(bytes: Uint8Array, size: number) => void} take_output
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

/** @type {(encoding: number, bytes: number, size: number, out: number) => number} */
function decode(encoding, bytes, size, out) {
    try {
        // As a stream, so that a last character which is cut in half is no fault.
        const text = new TextDecoder(textAt(encoding), { fatal: true, ignoreBOM: true })
            .decode(bytesAt(bytes, size), { stream: true });
        return new TextEncoder().encodeInto(text, bytesAt(out, 3 * size)).written;
    } catch {
        return -1;
    }
}

/**
 * The C library asks the system for the time, and would for files if it had any.
 * @param {() => number} steadyTime
 */
function systemCalls(steadyTime) {
    const REAL_TIME = 0;
    const BAD_DESCRIPTOR = 8;
    /** @type {(clock: number, precision: bigint, address: number) => number} */
    const readClock = (clock, _precision, address) => {
        const milliseconds = clock === REAL_TIME ? Date.now() : steadyTime();
        new DataView(memory.buffer).setBigUint64(address, BigInt(Math.round(1e6 * milliseconds)), true);
        return 0;
    };
    return new Proxy({}, {
        get: (_all, name) => (name === 'clock_time_get' ? readClock : () => BAD_DESCRIPTOR),
    });
}

/**
 * @param {ArrayBuffer} binary
 * @param {WebAssembly.ModuleImports} browser what module/browser.h declares. The page has one part
 *     of that, and the sandbox the other; neither calls what it lacks
 */
export async function loadModule(binary, browser, steadyTime = () => performance.now()) {
    const { instance } = await WebAssembly.instantiate(binary, {
        browser: new Proxy({ decode, ...browser }, { get: (own, name) => Reflect.get(own, name) ?? (() => 0) }),
        wasi_snapshot_preview1: systemCalls(steadyTime),
    });
    const functions = /** @type {Functions} */ (instance.exports);
    memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    functions._initialize();
    for (const name of Object.keys(functions))
        Object.assign(page, { [name]: (/** @type {unknown[]} */ ...values) => call(functions, name, values) });
}
