// The real elements that lie over the canvas, as module/document.c describes them.
import { isField, layer } from './parts.js';

/** @typedef {[tag: string, attributes: Record<string, string>, contents: string | Description[]]} Description */

/**
 * What each element was last told, so that only a change is passed on.
 * @type {WeakMap<Element, Record<string, string>>}
 */
const lastAttributes = new WeakMap();
/** @type {WeakMap<Element, string>} */
const lastChildren = new WeakMap();
let lastFocused = 'main';
/** Each is set while one side moves the focus, so that the other does not answer. */
let isUpdating = false;
let isFollowing = false;

/** @param {() => void} tell the module where the browser has put the focus */
export function followFocus(tell) {
    if (isUpdating) return;
    isFollowing = true;
    tell();
    isFollowing = false;
}

/**
 * The policy allows a style only through the element's own object.
 * @param {HTMLElement} node
 * @param {Record<string, string>} attributes
 */
function setAttributes(node, attributes) {
    const known = lastAttributes.get(node) ?? {};
    for (const name of Object.keys(known))
        if (!(name in attributes)) node.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes)) {
        if (known[name] === value) continue;
        if (name === 'style') node.style.cssText = value;
        else node.setAttribute(name, value);
    }
    if (node.dataset.ink) node.style.color = node.dataset.ink;
    if (node.dataset.code) node.style.backgroundImage = `url("data:image/svg+xml,${encodeURIComponent(node.dataset.code)}")`;
    lastAttributes.set(node, attributes);
}

/**
 * @param {HTMLElement} node
 * @param {string} text
 */
function setText(node, text) {
    if (node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) {
        if (node.value !== text) node.value = text;
    } else if (node.firstElementChild || node.textContent !== text) {
        node.textContent = text;
        lastChildren.delete(node);
    }
}

/**
 * An element that is still wanted stays, so that neither the focus nor a reader loses its place.
 * @param {Element} parent
 * @param {Description[]} wanted
 */
function setChildren(parent, wanted) {
    const json = JSON.stringify(wanted);
    if (lastChildren.get(parent) === json) return;
    lastChildren.set(parent, json);
    /** @type {(tag: string, id: string | undefined, index: number) => string} */
    const keyOf = (tag, id, index) => `${tag} ${id || index}`;
    const keys = wanted.map(([tag, { id }], index) => keyOf(tag, id, index));
    if (!parent.firstElementChild) parent.replaceChildren();
    const kept = new Map([...parent.children].map((node, index) => [keyOf(node.localName, node.id, index), node]));
    for (const [key, node] of kept)
        if (!keys.includes(key)) node.remove();
    wanted.forEach(([tag, attributes, contents], index) => {
        const node = /** @type {HTMLElement} */ (kept.get(keys[index]) ?? document.createElement(tag));
        setAttributes(node, attributes);
        if (typeof contents === 'string') setText(node, contents);
        else setChildren(node, contents);
        if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
    });
}

/** With no control to have it, the focus rests on the dialog or on the main part. */
function focusedElement() {
    return /** @type {HTMLElement} */ (layer.querySelector('[data-focused]') ?? layer.querySelector(':scope > [tabindex]'));
}

export function takeFocus() {
    const wasUpdating = isUpdating;
    isUpdating = true;
    focusedElement().focus({ preventScroll: true });
    isUpdating = wasUpdating;
}

/** @param {string} json */
export function showDocument(json) {
    const hadFocus = layer.contains(document.activeElement);
    isUpdating = true;
    setChildren(layer, JSON.parse(json));
    const focused = focusedElement();
    const isLost = hadFocus && !layer.contains(document.activeElement);
    const hasMoved = focused.id !== lastFocused && document.hasFocus();
    if (!isFollowing && (isLost || hasMoved)) takeFocus();
    if (isField(focused) && 'selected' in focused.dataset) focused.select();
    lastFocused = focused.id;
    isUpdating = false;
}
