// The address follows the viewer, and adds nothing to the browser's history.

/** A browser allows only so many changes. After a burst of them, each waits its turn. */
const BURST = 20;
const MILLISECONDS_APART = 500;

let nextTurn = -Infinity;
let pendingChange = 0;
let knownHash = location.hash;

/** Reading it drops any change that still waits, which would be to an older place. */
export function takeFragment() {
    clearTimeout(pendingChange);
    knownHash = location.hash;
    const fragment = knownHash.slice(1);
    try {
        return decodeURIComponent(fragment).replaceAll('\0', '%00');
    } catch {
        return fragment;
    }
}

/** @param {string} fragment */
export function setFragment(fragment) {
    const now = performance.now();
    clearTimeout(pendingChange);
    if (location.hash !== knownHash) return; // the user's new address has yet to be followed
    if (now < nextTurn) {
        pendingChange = setTimeout(setFragment, nextTurn - now, fragment);
        return;
    }
    nextTurn = Math.max(nextTurn, now - BURST * MILLISECONDS_APART) + MILLISECONDS_APART;
    try {
        history.replaceState(null, '', `${location.href.split('#')[0]}#${fragment}`);
        knownHash = location.hash;
    } catch {
        // A sandboxed frame may have no address to keep.
    }
}
