// Runs a whole check, in the page's own module: module/worker.c asks, and a language answers.
// page/sandbox.js is the other side.
import { bytesAt, loadModule, page, textAt } from '../page/module.js';
import { openJavaScript } from './javascript.js';
import { openPython } from './python.js';

/**
 * @typedef {import('../page/sandbox.js').Exchange} Exchange
 * @typedef {object} Interpreter
 * @property {(code: string, request: string, seconds: number, megabytes: number) => string} reply
 *     throws if it can be asked nothing more
 * @property {(error: any) => string} lastWords the reply, when it has thrown
 * @property {number} grace in seconds: past a limit, it ends a program by itself within this
 * @property {() => boolean} tidy after a check; false if it is not fit for another
 */

/** Ends the check in this Worker, from inside the module. */
class Spent extends Error {}

/** A replay is instant, but it must use up the check's own deadlines as the first time did. */
let replayedMilliseconds = 0, startingMilliseconds = 0;
const now = performance.now.bind(performance);

/**
 * Takes out what an earlier Worker was told. What streams its output is asked again if it can be.
 * @param {Exchange[]} known
 * @param {string} request
 * @param {boolean} hasOutput
 */
function recall(known, request, hasOutput) {
    const index = known.findIndex((each) => each.request === request && (each.isSpent || !hasOutput));
    const exchange = index < 0 ? null : known.splice(index, 1)[0];
    replayedMilliseconds += 1000 * (exchange?.seconds ?? 0) + (exchange?.isSpent ? startingMilliseconds : 0);
    return exchange;
}

/**
 * @param {MessagePort} line
 * @param {{module: ArrayBuffer, python: Record<string, ArrayBuffer> | null}} parts
 * @returns {Promise<(job: import('../page/sandbox.js').Job) => void>}
 */
async function start(line, { module, python }) {
    /** @type {(news: import('../page/sandbox.js').News) => void} */
    const tell = line.postMessage.bind(line);
    /** @param {Uint8Array} bytes */
    const output = (bytes) => page.take_output(bytes, bytes.length);
    const interpreter = python ? await openPython(python, output) : openJavaScript(output);
    /** @type {Exchange[]} */
    let known = [];

    /** @type {(code: string, request: string, limit: number, megabytes: number) => Exchange} */
    function ask(code, request, limit, megabytes) {
        const before = now();
        let reply, isSpent = false;
        try {
            reply = interpreter.reply(code, request, limit, megabytes);
        } catch (error) {
            reply = interpreter.lastWords(error);
            isSpent = true;
        }
        const exchange = { request, reply, seconds: (now() - before) / 1000, isSpent };
        tell(exchange);
        if (isSpent) throw new Spent();
        return exchange;
    }

    const browser = {
        /** @type {(...values: number[]) => void} */
        ask_program(code, address, hasOutput, limit, megabytes) {
            const request = textAt(address);
            let exchange = recall(known, request, Boolean(hasOutput));
            if (!exchange) {
                tell({ request, seconds: limit + interpreter.grace });
                exchange = ask(textAt(code), request, limit, megabytes);
            }
            page.take_reply(exchange.reply, exchange.seconds, exchange.isSpent);
        },
        /** @type {(...progress: number[]) => void} */
        tell_progress: (...progress) => tell({ progress }),
        /** @type {(address: number, size: number) => void} */
        tell_outcome: (address, size) => tell({ outcome: bytesAt(address, size).slice(), isSpent: !interpreter.tidy() }),
    };
    await loadModule(module, browser, () => now() + replayedMilliseconds);
    startingMilliseconds = now();
    return (job) => {
        known = job.known;
        page.run_check(job.text, job.name);
    };
}

self.onmessage = ({ ports: [line] }) => {
    /** @type {ReturnType<typeof start> | undefined} */
    let started;
    line.onmessage = async ({ data }) => {
        try {
            if (started) (await started)(data);
            else await (started = start(line, data));
        } catch (error) {
            if (!(error instanceof Spent)) line.postMessage({ hasFailed: true });
        }
    };
};
