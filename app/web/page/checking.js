// Runs a check in a sandbox, and watches over it. A program that hangs can only be stopped with its
// Worker. A new Worker is then given every reply so far, and so soon gets back to the same place.
import { act } from './loop.js';
import { page, textAt } from './module.js';
import { downloadPython, pythonFiles, stopDownload } from './pyodide.js';
import { Sandbox } from './sandbox.js';

/** In seconds. A frame that is silent for so long has lost its process, which a full heap does. */
const TICK = 0.25, DEADLY_SILENCE = 4;

/** It outlives a check while it holds a started Python. @type {Sandbox | null} */
let sandbox = null;
/** @type {(import('./sandbox.js').Job & {isPython: boolean}) | null} */
let job = null;
/** @type {{request: string, limit: number, waited: number} | null} */
let awaited = null;
let silence = 0, watchdog = 0;

/** @param {boolean} isPython */
function renewSandbox(isPython) {
    sandbox?.close();
    return sandbox = new Sandbox(isPython ? pythonFiles() : null);
}

/** So that it has started by the time that it is wanted. */
function warmPython() {
    if (!job) renewSandbox(true);
}

/** @param {Sandbox} chosen */
function runIn(chosen) {
    awaited = null;
    silence = 0;
    chosen.listen = hear;
    if (job) chosen.give(job);
}

/** @param {boolean} keepsSandbox */
function endJob(keepsSandbox) {
    const wasPython = job?.isPython;
    job = awaited = null;
    clearInterval(watchdog);
    if (keepsSandbox && sandbox) {
        sandbox.listen = () => {};
    } else if (wasPython) {
        warmPython();
    } else {
        sandbox?.close();
        sandbox = null;
    }
}

/** @param {Uint8Array} outcome empty if there is none */
function conclude(outcome, keepsSandbox = false) {
    endJob(keepsSandbox);
    act(() => page.end_check(outcome, outcome.length));
}

/**
 * @param {string} reply
 * @param {number} seconds
 * @param {boolean} isSpent
 */
function note(reply, seconds, isSpent) {
    if (!job || !awaited) return;
    job.known.push({ request: awaited.request, reply, seconds, isSpent });
    awaited = null;
    if (isSpent) runIn(renewSandbox(job.isPython));
}

/** @param {import('./sandbox.js').News} news */
function hear({ request, seconds, progress, reply, outcome, isSpent, hasFailed }) {
    if (Array.isArray(progress)) {
        page.follow_check(Number(progress[0]), Number(progress[1]), Number(progress[2]));
    } else if (typeof reply === 'string') {
        note(reply, Number(seconds) || 0, Boolean(isSpent));
    } else if (typeof request === 'string') {
        awaited = { request, limit: Number(seconds) || 0, waited: 0 };
    } else if (outcome instanceof Uint8Array) {
        conclude(outcome, !isSpent);
    } else if (hasFailed) {
        conclude(new Uint8Array());
    }
}

/** It counts ticks and not the clock, so that a laptop's sleep is charged to no program. */
function watch() {
    if (!awaited || !sandbox) return;
    awaited.waited += TICK;
    silence = sandbox.takePulse() ? 0 : silence + TICK;
    if (silence >= DEADLY_SILENCE) note('memory', awaited.waited, true);
    else if (silence === 0 && awaited.waited > awaited.limit) note('slow', awaited.limit, true);
}

export const checking = {
    /** @type {(text: number, name: number, isPython: number) => void} */
    start_check(text, name, isPython) {
        job = { text: textAt(text), name: textAt(name), known: [], isPython: Boolean(isPython) };
        runIn(isPython && sandbox?.isPython && !sandbox.hasFailed ? sandbox : renewSandbox(job.isPython));
        watchdog = setInterval(watch, 1000 * TICK);
    },

    stop_check: () => endJob(false),
    download_python: () => downloadPython(warmPython),
    stop_download: stopDownload,
};
