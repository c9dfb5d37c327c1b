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

/** @param {string} id of one that is also compressed */
export function unpacked(id) {
    const packed = new Response(packedBytes(id)).body;
    return new Response(packed?.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}
