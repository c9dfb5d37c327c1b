// Where a learner's program runs: a Worker in a frame with no origin and no network.
// sandbox/worker.js is the other side, and nothing that it says is trusted.
import { unpacked } from './parts.js';

/**
 * @typedef {{request: string, reply: string, seconds: number, isSpent: boolean}} Exchange with the learner's program
 * @typedef {{text: string, name: string, known: Exchange[]}} Job
 * @typedef {object} News
 * @property {string} [request] that the program is about to be given,
 * @property {number} [seconds] how long to wait for it, or else how long the reply took
 * @property {number[]} [progress] its stage, and how much of how much is done
 * @property {string} [reply]
 * @property {Uint8Array} [outcome] of the whole check
 * @property {boolean} [isSpent] this Worker is to be asked nothing more
 * @property {boolean} [hasFailed]
 */

export class Sandbox {
    #frame = document.createElement('iframe');
    #pulse = new MessageChannel();
    #line = new MessageChannel();
    #isPulseDue = false;
    /** @type {(news: News) => void} */
    listen = () => {};

    /** @param {Record<string, ArrayBuffer> | null} python its files; without them, it runs JavaScript */
    constructor(python) {
        this.isPython = Boolean(python);
        this.hasFailed = false;
        this.#line.port1.onmessage = ({ data }) => this.#hear(Object(data));
        this.#pulse.port1.onmessage = ({ data }) => {
            this.#isPulseDue = false;
            if (data === 'failed') this.#hear({ hasFailed: true });
        };
        this.#frame.hidden = true;
        this.#frame.setAttribute('sandbox', 'allow-scripts');
        this.#frame.onload = () => this.#frame.contentWindow?.postMessage(
            python ? 'module' : 'classic', '*', [this.#pulse.port2, this.#line.port2]);
        this.opened = this.#open(python).catch(() => this.#hear({ hasFailed: true }));
    }

    /** @param {Record<string, ArrayBuffer> | null} python */
    async #open(python) {
        const [html, module] = await Promise.all([unpacked('sandbox'), unpacked('module')]);
        this.#frame.srcdoc = new TextDecoder().decode(html);
        if (!this.#line.port1.onmessage) return; // it was closed meanwhile
        document.body.append(this.#frame);
        this.#line.port1.postMessage({ module, python });
    }

    /** @param {News} news */
    #hear(news) {
        this.hasFailed ||= Boolean(news.hasFailed);
        this.listen(news);
    }

    /** @param {Job} job */
    async give(job) {
        await this.opened;
        this.#line.port1.postMessage(job);
    }

    /** Whether the frame has answered since this was last asked. One whose process died never does. */
    takePulse() {
        if (this.#isPulseDue) return false;
        this.#pulse.port1.postMessage(null);
        return this.#isPulseDue = true;
    }

    close() {
        this.listen = () => {};
        for (const { port1 } of [this.#line, this.#pulse]) {
            port1.onmessage = null;
            port1.close();
        }
        this.#frame.remove();
    }
}
