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
export const field = element('field', HTMLInputElement);
export const isFramed = window.self !== window.top;

/** @param {string} id */
export function packedBytes(id) {
    const letters = atob(element(id, HTMLScriptElement).text);
    const bytes = new Uint8Array(letters.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
    return bytes;
}
