// When the module runs. A page with nothing to do asks for no frame and sets no timer.
import { page } from './module.js';

/** In seconds. What is due sooner waits for the next frame, and not for a timer. */
const FRAME = 1 / 60;

const slices = new MessageChannel();
let isSliceDue = false;
/** A search waits while an event's frame is due, so that the two never compete for a core. */
let isAnswerDue = false;
let isSliceHeld = false;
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
        page.respond();
        if (isSliceHeld) slices.port2.postMessage(null);
        isAnswerDue = isSliceHeld = false;
        plan();
    });
}

function plan() {
    const idleSeconds = page.idle_seconds();
    clearTimeout(timer);
    if (idleSeconds === 0 && !isSliceDue) slices.port2.postMessage(null);
    isSliceDue ||= idleSeconds === 0;
    if (idleSeconds <= FRAME) askForFrame();
    else if (Number.isFinite(idleSeconds)) timer = setTimeout(askForFrame, 1000 * idleSeconds);
}

// A message lets waiting events go first, and unlike a timer it is not held back.
slices.port1.onmessage = () => {
    isSliceHeld = isAnswerDue;
    if (isSliceHeld) return;
    isSliceDue = false;
    act(() => {});
    isAnswerDue = false;
};

/**
 * Every event reaches the module through here.
 * @template Result
 * @param {() => Result} deed
 */
export function act(deed) {
    catchUp();
    const result = deed();
    isAnswerDue = !document.hidden;
    page.respond();
    askForFrame();
    plan();
    return result;
}
