// All that module/browser.h asks for, apart from painting.
import { followDepth, setFragment } from './address.js';
import { downloadCanvas } from './canvas.js';
import { showDocument } from './document.js';
import { act } from './loop.js';
import { Refusal, bytesAt, page, textAt } from './module.js';
import { element, filePicker } from './parts.js';
import { fetchStored, store } from './storage.js';

/**
 * In the order of Told.
 * @type {((text: string) => void)[]}
 */
const LISTENERS = [
    (text) => { document.title = text; },
    (text) => { document.documentElement.lang = text; },
    (text) => { element('speech', HTMLElement).textContent = text; },
    showDocument,
    setFragment,
];
/** @type {string[]} */
const lastTold = [];

/** A new viewer tells all afresh. */
export function forgetWhatWasTold() {
    lastTold.length = 0;
}

/**
 * @param {string} name
 * @param {Blob | null} contents
 */
function download(name, contents) {
    const MINUTE = 60000;
    if (!contents) return;
    const href = URL.createObjectURL(contents);
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), MINUTE);
}

/**
 * The old way works in any frame, and the new one on a phone.
 * @param {string} text
 */
async function copyText(text) {
    let isCopied = false;
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
        event.clipboardData?.setData('text/plain', text);
        event.preventDefault();
        isCopied = true;
    };
    document.addEventListener('copy', fill);
    document.execCommand('copy');
    document.removeEventListener('copy', fill);
    if (!isCopied) await navigator.clipboard.writeText(text);
}

async function readClipboard() {
    return navigator.clipboard.readText();
}

export const services = {
    /** @type {(what: number, address: number) => void} */
    tell(what, address) {
        const text = textAt(address);
        if (text !== lastTold[what]) LISTENERS[what](text);
        lastTold[what] = text;
    },

    /** @type {(keeping: number, name: number, text: number) => void} */
    keep: (keeping, name, text) => store(keeping, textAt(name), textAt(text)),

    /** @type {(keeping: number, name: number, out: number, room: number) => number} */
    recall(keeping, name, out, room) {
        const text = fetchStored(keeping, textAt(name));
        const bytes = new TextEncoder().encode(text ?? '');
        if (bytes.length <= room) bytesAt(out, room).set(bytes);
        return text === null ? -1 : bytes.length;
    },

    follow_depth: followDepth,

    ask_for_file: () => filePicker.click(),

    can_fill_screen: () => Boolean(document.fullscreenEnabled),

    /** @type {(isFull: number) => void} */
    fill_screen(isFull) {
        (isFull ? document.documentElement.requestFullscreen() : document.exitFullscreen())
            .catch(() => page.set_full_screen(Boolean(document.fullscreenElement)));
    },

    /** @type {(text: number) => void} */
    copy(text) {
        copyText(textAt(text)).catch(() => act(() => page.refuse(Refusal.COPY)));
    },

    ask_to_paste() {
        readClipboard().then((text) => act(() => page.paste(text)), () => act(() => page.refuse(Refusal.PASTE)));
    },

    /** @type {(name: number, address: number) => void} */
    download_text(name, address) {
        const text = textAt(address);
        download(textAt(name), new Blob([text, text.endsWith('\n') ? '' : '\n'], { type: 'application/octet-stream' }));
    },

    /** @type {(address: number) => void} */
    download_frame(address) {
        const name = textAt(address);
        downloadCanvas.toBlob((png) => download(name, png));
    },
};
