// When the module runs. A page with nothing to do asks for no frame and sets no timer.
import { page } from './module.js';

/** In seconds. What is due sooner waits for the next frame, and not for a timer. */
const FRAME = 1 / 60;

const slices = new MessageChannel();
let isSliceDue = false;
let frameRequest = 0;
let timer = 0;

/** During a long search that is left to the slices, so that a key need not wait for one more. */
function catchUp() {
    if (!isSliceDue) page.advance();
}

function askForFrame() {
    frameRequest ||= requestAnimationFrame(() => {
        frameRequest = 0;
        catchUp();
        page.draw();
        page.report();
        plan();
    });
}

function plan() {
    const patience = page.patience();
    clearTimeout(timer);
    if (patience === 0 && !isSliceDue) slices.port2.postMessage(null);
    isSliceDue ||= patience === 0;
    if (patience <= FRAME) askForFrame();
    else if (Number.isFinite(patience)) timer = setTimeout(askForFrame, 1000 * patience);
}

// A message lets waiting events go first, and unlike a timer it is not held back.
slices.port1.onmessage = () => {
    isSliceDue = false;
    act(() => {});
};

/**
 * Every event reaches the module through here.
 * @template Result
 * @param {() => Result} deed
 */
export function act(deed) {
    catchUp();
    const result = deed();
    page.report();
    askForFrame();
    plan();
    return result;
}
