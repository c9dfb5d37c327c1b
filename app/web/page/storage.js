// Small texts that outlast a reload. Where the browser forbids that, they last until then.

/** @type {Map<string, string>} */
const unstored = new Map();

/**
 * In the order of Keeping. Even to name one may throw.
 * @type {(() => Storage)[]}
 */
const STORES = [() => sessionStorage, () => localStorage];

/**
 * All the files of a disk may share one store.
 * @param {string} name
 */
const keyOfStored = (name) => `quarterturn ${location.pathname} ${name}`;

/** @type {(keeping: number, name: string, text: string) => void} */
export function store(keeping, name, text) {
    try {
        STORES[keeping]().setItem(keyOfStored(name), text);
        unstored.delete(name);
    } catch {
        unstored.set(name, text);
    }
}

/** @type {(keeping: number, name: string) => string | null} */
export function fetchStored(keeping, name) {
    try {
        return unstored.get(name) ?? STORES[keeping]().getItem(keyOfStored(name));
    } catch {
        return null;
    }
}
