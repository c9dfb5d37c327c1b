// The address follows the viewer. The history gets an entry only for what Back should leave, such as
// a menu or a lesson.
import { isFramed } from './parts.js';

/** A browser allows only so many changes. After a burst of them, each waits its turn. */
const BURST = 20;
const MILLISECONDS_APART = 500;

let nextTurn = -Infinity;
let pendingChange = 0;
let knownHash = location.hash;

/**
 * The entries that were pushed one on another share a `chain`, and count their `depth` from 0.
 * @returns {{chain: number, depth: number}}
 */
const currentEntry = () => history.state ?? { chain: Math.random(), depth: 0 };
let entry = currentEntry();
let viewerDepth = 0;
let entriesOwed = 0;

export const addressIsNew = () => location.hash !== knownHash;

/** @param {string} hash */
function decoded(hash) {
    try {
        return decodeURIComponent(hash.slice(1)).replaceAll('\0', '%00');
    } catch {
        return hash.slice(1);
    }
}

/** Reading it drops any change that still waits, which would be to an older place. */
export function takeFragment() {
    clearTimeout(pendingChange);
    knownHash = location.hash;
    entry = currentEntry();
    viewerDepth = entriesOwed = 0;
    return decoded(knownHash);
}

/** The fragment that a reload would bring, but for one that the user has just typed. */
export const knownFragment = () => decoded(knownHash);

/** @param {string} fragment */
export function setFragment(fragment) {
    const now = performance.now();
    clearTimeout(pendingChange);
    if (addressIsNew()) return; // the user's new address has yet to be followed
    if (now < nextTurn) {
        pendingChange = setTimeout(setFragment, nextTurn - now, fragment);
        return;
    }
    nextTurn = Math.max(nextTurn, now - BURST * MILLISECONDS_APART) + MILLISECONDS_APART;
    try {
        history.replaceState(history.state, '', `${location.href.split('#')[0]}#${fragment}`);
        knownHash = location.hash;
    } catch {
        // A sandboxed frame may have no address to keep.
    }
}

/** A browser skips the entries of a page that the user has not touched. A frame's are its host's. */
function pushEntries() {
    if (isFramed || addressIsNew() || navigator.userActivation?.hasBeenActive === false) return;
    for (; entriesOwed > 0; entriesOwed--) {
        history.replaceState(entry, '');
        entry = { chain: entry.chain, depth: entry.depth + 1 };
        history.pushState(entry, '');
    }
}

/**
 * An entry stays when its menu is closed in another way, and serves the next.
 * @param {number} depth
 */
export function followDepth(depth) {
    const lacking = Math.max(0, depth - entry.depth);
    entriesOwed = depth > viewerDepth ? lacking : Math.min(entriesOwed, lacking);
    viewerDepth = depth;
    pushEntries();
}

/** Whether the step in the history was Back among the page's own entries, which keeps the viewer. */
export function takeStepBack() {
    const left = entry;
    entry = currentEntry();
    if (entry.chain !== left.chain || entry.depth >= left.depth) return false;
    clearTimeout(pendingChange);
    knownHash = location.hash;
    if (viewerDepth === 0) history.back(); // there is nothing here to leave
    return true;
}
