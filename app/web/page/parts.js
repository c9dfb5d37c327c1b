// The page's elements, and the files that are packed in it.

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function element(id, kind) {
    const found = document.getElementById(id);
    if (found instanceof kind) return found;
    throw new TypeError(id);
}

export const canvas = element('screen', HTMLCanvasElement);
export const viewer = element('viewer', HTMLElement);
export const layer = element('layer', HTMLElement);
export const filePicker = element('picker', HTMLInputElement);
export const isFramed = window.self !== window.top;

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLElement & {value: string, select: () => void}}
 */
export function isField(target) {
    return target instanceof HTMLElement && target.classList.contains('field');
}

/** @param {string} base64 */
export function fromBase64(base64) {
    const letters = atob(base64);
    const bytes = new Uint8Array(letters.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
    return bytes;
}

/** @param {string} id */
export const packedBytes = (id) => fromBase64(element(id, HTMLScriptElement).text);

/**
 * A last group that is short stands for as many fewer bytes.
 * @param {string} text as assemble.py writes it
 */
function fromBase85(text) {
    const FIRST = '('.charCodeAt(0), LEFT_OUT = '<'.charCodeAt(0);
    const digits = text.padEnd(5 * Math.ceil(text.length / 5), '}');
    const bytes = new DataView(new ArrayBuffer(digits.length / 5 * 4));
    for (let i = 0, group = 0; i < digits.length; i++) {
        const code = digits.charCodeAt(i);
        group = (i % 5 === 0 ? 0 : 85 * group) + code - FIRST - Number(code > LEFT_OUT);
        if (i % 5 === 4) bytes.setUint32((i - 4) / 5 * 4, group);
    }
    return bytes.buffer.slice(0, bytes.byteLength - (digits.length - text.length));
}

/** @param {string} id of one that is compressed */
export function unpacked(id) {
    const packed = new Response(fromBase85(element(id, HTMLScriptElement).text)).body;
    return new Response(packed?.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}
