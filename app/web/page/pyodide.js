// Fetching Python, which is the only request that the page ever makes.
import { act } from './loop.js';
import { page } from './module.js';
import { element } from './parts.js';

/** @typedef {{name: string, size: number, integrity: string}} PinnedFile */

/** @type {{address: string, files: PinnedFile[]}} */
const pyodide = JSON.parse(element('pyodide', HTMLScriptElement).text);

/** As DownloadState, in app/viewer/host.h. */
const Download = { UNASKED: 0, RUNNING: 1, FAILED: 2, ALTERED: 3, DONE: 4 };

/** @type {Record<string, ArrayBuffer> | null} */
let fetched = null;
let fetching = new AbortController();
/** After a failure, the browser's cache may hold what was wrong. */
let hasFailed = false;

/** What came is not the file that was pinned. */
class Altered extends Error {}

/**
 * A fetch with `integrity` shows nothing until all has come, so the hash is checked afterwards.
 * @param {Blob} contents
 * @param {string} integrity
 */
async function verified(contents, integrity) {
    const address = URL.createObjectURL(contents);
    try {
        return await (await fetch(address, { integrity })).arrayBuffer();
    } catch {
        throw new Altered();
    } finally {
        URL.revokeObjectURL(address);
    }
}

/**
 * @param {PinnedFile} file
 * @param {RequestInit} manner
 * @param {(bytes: number) => void} count
 * @returns {Promise<[string, ArrayBuffer]>}
 */
async function fetchPinned({ name, size, integrity }, manner, count) {
    const response = await fetch(pyodide.address + name, manner);
    if (!response.ok || !response.body) throw new Error(name);
    const reader = response.body.getReader();
    const chunks = [];
    for (let left = size, chunk; (chunk = (await reader.read()).value);) {
        if ((left -= chunk.length) < 0) throw new Altered();
        chunks.push(chunk);
        count(chunk.length);
    }
    return [name, await verified(new Blob(chunks), integrity)];
}

/** Each by its name, once all have come. */
export const pythonFiles = () => fetched;

export function tellDownload(state = Download.UNASKED, arrived = 0) {
    page.follow_download(state, new URL(pyodide.address).host, arrived, pyodide.files.reduce((sum, { size }) => sum + size, 0));
}

export function stopDownload() {
    fetching.abort();
    tellDownload();
}

/** @param {() => void} whenFetched */
export async function downloadPython(whenFetched) {
    const { signal } = fetching = new AbortController();
    /** @type {RequestInit} */
    const manner = { signal, cache: hasFailed ? 'reload' : 'default', credentials: 'omit', referrerPolicy: 'no-referrer' };
    let arrived = 0;
    /** @param {number} bytes */
    const count = (bytes) => signal.aborted || tellDownload(Download.RUNNING, arrived += bytes);
    count(0);
    try {
        const files = await Promise.all(pyodide.files.map((file) => fetchPinned(file, manner, count)));
        if (signal.aborted) return;
        fetched = Object.fromEntries(files);
        whenFetched();
        act(() => tellDownload(Download.DONE));
    } catch (error) {
        if (signal.aborted) return;
        hasFailed = true;
        fetching.abort();
        act(() => tellDownload(error instanceof Altered ? Download.ALTERED : Download.FAILED));
    }
}
