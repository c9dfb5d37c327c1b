// Python, by Pyodide. in_process.py does the asking.

/* global PYTHON_FILES -- assemble.py puts them in */

const SIGALRM = 14, MEGABYTE = 1 << 20;
/** A heap never shrinks, so one that has grown past this is given back with its Worker. */
const MOST_IDLE_BYTES = 256 * MEGABYTE;

/**
 * Pyodide reads item 0 of its interrupt buffer every few microseconds, and takes it for a signal.
 * With a getter there, it can be stopped on time with no second thread.
 */
class Alarm {
    #reads = 0;
    #left = Infinity;
    #lastLook = 0;

    /** @param {number} seconds */
    set(seconds) {
        this.#left = 1000 * seconds;
        this.#lastLook = performance.now();
    }

    get 0() {
        const READS_PER_LOOK = 64, LONGEST_CHARGE = 1000; // a longer gap is a page that was frozen
        if (++this.#reads % READS_PER_LOOK !== 0) return 0;
        const time = performance.now();
        this.#left -= Math.min(time - this.#lastLook, LONGEST_CHARGE);
        this.#lastLook = time;
        return this.#left < 0 ? SIGALRM : 0;
    }

    set 0(_cleared) {}
}

/**
 * @param {Record<string, ArrayBuffer>} files
 * @returns {Promise<any>}
 */
async function startPyodide(files) {
    // WebKit loads no blob: script for a Worker that has no origin.
    const load = (/** @type {string} */ name) => import(`data:text/javascript,${encodeURIComponent(
        `${new TextDecoder().decode(files[name])}\n//# sourceURL=${name}`)}`);
    self.fetch = async (address) => new Response(files[String(address).replace(/.*\//, '')],
        { headers: { 'Content-Type': 'application/wasm' } });
    const [{ loadPyodide }, { default: createPyodideModule }] =
        await Promise.all([load('pyodide.mjs'), load('pyodide.asm.mjs')]);
    return loadPyodide({ indexURL: 'file:///', createPyodideModule, jsglobals: {}, stdin: () => null });
}

/**
 * @param {Record<string, ArrayBuffer>} files
 * @param {(bytes: Uint8Array) => void} output
 * @returns {Promise<import('./worker.js').Interpreter>}
 */
export async function openPython(files, output) {
    const pyodide = await startPyodide(files);
    const alarm = new Alarm();
    let mostBytes = Infinity, heapBytes = 0, isHeard = false;

    // Python takes a heap that will not grow for a MemoryError.
    const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
        const PAGE_BYTES = 1 << 16;
        heapBytes = this.buffer.byteLength + pages * PAGE_BYTES;
        if (heapBytes > mostBytes) throw new RangeError();
        return grow.call(this, pages);
    };
    const stream = {
        /** @param {Uint8Array} bytes */
        write(bytes) {
            if (isHeard) output(bytes);
            return bytes.length;
        },
    };
    pyodide.setStdout(stream);
    pyodide.setStderr(stream);
    // Pyodide would tell the console of its own end, which here is a program's and no fault.
    console.error = console.warn = () => {};
    for (const [name, text] of Object.entries(PYTHON_FILES)) pyodide.FS.writeFile(name, text);
    const session = pyodide.pyimport('in_process').Session(
        (/** @type {number} */ seconds) => alarm.set(seconds), (/** @type {boolean} */ is) => { isHeard = is; });
    pyodide.setInterruptBuffer(alarm);

    return {
        grace: 2,
        reply(code, request, seconds, megabytes) {
            mostBytes = megabytes * MEGABYTE;
            return session.reply(code, request, seconds);
        },
        lastWords: (error) => (Number.isInteger(error?.status) ? `exit ${error.status}` : `crash ${error}`),
        tidy() {
            try {
                session.tidy();
                return heapBytes < MOST_IDLE_BYTES;
            } catch {
                return false;
            }
        },
    };
}
