// The mouse and the fingers. What would scroll a page that frames this one is left to do so.
import { takeFocus } from './keyboard.js';
import { act } from './loop.js';
import { page } from './module.js';
import { canvas, isFramed } from './parts.js';

/** @typedef {[x: number, y: number]} Spot in the canvas's pixels */

/** In CSS pixels: how far a finger may slide and still tap. */
const TAP_SLACK = 10;
const HOLD_MILLISECONDS = 250;

/**
 * A finger does nothing until it lifts or moves, as it may have come to scroll.
 * @type {{kind: 'none' | 'drag'} | {kind: 'undecided', at: Spot, since: number} |
 *        {kind: 'pinch', at: Spot, spread: number}}
 */
let gesture = { kind: 'none' };
let isButtonDown = false;

/**
 * @param {MouseEvent | Touch} source
 * @returns {Spot}
 */
function spotOf(source) {
    return [source.clientX * devicePixelRatio, source.clientY * devicePixelRatio];
}

/** @param {WheelEvent} event */
function turnWheel(event) {
    const PIXELS_A_DOUBLING = 400;
    const PINCH_GAIN = 4; // a trackpad's pinch comes as small turns with Ctrl
    const MOST_DOUBLINGS = 0.5;
    if (isFramed && !event.ctrlKey) return;
    const doublings = -event.deltaY / PIXELS_A_DOUBLING * (event.ctrlKey ? PINCH_GAIN : 1);
    const bounded = Math.max(-MOST_DOUBLINGS, Math.min(doublings, MOST_DOUBLINGS));
    if (act(() => page.zoom(...spotOf(event), bounded, 0, 0))) event.preventDefault();
}

/** @param {TouchList} touches */
function pinchOf(touches) {
    const [[x, y], [otherX, otherY]] = [...touches].map(spotOf);
    const at = /** @type {Spot} */ ([(x + otherX) / 2, (y + otherY) / 2]);
    return { kind: /** @type {const} */ ('pinch'), at, spread: Math.max(1, Math.hypot(x - otherX, y - otherY)) };
}

/** @param {TouchEvent} event */
function startTouch(event) {
    if (event.touches.length === 1) {
        gesture = { kind: 'undecided', at: spotOf(event.touches[0]), since: event.timeStamp };
        return;
    }
    // Off the stage, a pinch is the browser's.
    const pinch = pinchOf(event.touches);
    act(page.leave);
    gesture = act(() => page.zoom(...pinch.at, 0, 0, 0)) ? pinch : { kind: 'none' };
    if (gesture === pinch && event.cancelable) event.preventDefault();
}

/**
 * In a frame, a swipe up or down scrolls wherever it starts, unless the finger rested first.
 * @param {TouchEvent} event
 * @param {{at: Spot, since: number}} start
 */
function decideOnDrag(event, { at, since }) {
    const [across, down] = spotOf(event.touches[0]).map((value, axis) => Math.abs(value - at[axis]));
    if (Math.hypot(across, down) < TAP_SLACK * devicePixelRatio) return;
    const isScroll = isFramed && down > across && event.timeStamp - since < HOLD_MILLISECONDS;
    gesture = { kind: !isScroll && event.cancelable && page.would_drag(...at) ? 'drag' : 'none' };
    if (gesture.kind === 'drag') act(() => page.press(...at));
}

/** @param {TouchEvent} event */
function moveTouch(event) {
    if (gesture.kind === 'undecided') decideOnDrag(event, gesture);
    if (gesture.kind === 'drag') {
        act(() => page.point(...spotOf(event.touches[0])));
    } else if (gesture.kind === 'pinch') {
        const { at: [x, y], spread } = gesture;
        const next = gesture = pinchOf(event.touches);
        act(() => page.zoom(x, y, Math.log2(next.spread / spread), next.at[0] - x, next.at[1] - y));
    } else {
        return;
    }
    if (event.cancelable) event.preventDefault();
}

/** @param {TouchEvent} event */
function endTouch(event) {
    const ended = gesture;
    gesture = { kind: 'none' };
    if (event.type === 'touchend' && (ended.kind === 'undecided' || ended.kind === 'drag')) {
        if (event.cancelable) event.preventDefault(); // or it would come again as a click
        takeFocus();
        if (ended.kind === 'undecided') act(() => page.press(...ended.at));
        act(() => page.lift(...(ended.kind === 'undecided' ? ended.at : spotOf(event.changedTouches[0]))));
    }
    act(page.leave);
}

export function listenToPointer() {
    canvas.addEventListener('mousedown', (event) => {
        isButtonDown = event.button === 0;
        if (isButtonDown) act(() => page.press(...spotOf(event)));
    });
    window.addEventListener('mousemove', (event) => act(() => page.point(...spotOf(event))));
    window.addEventListener('mouseup', (event) => {
        if (isButtonDown) act(() => page.lift(...spotOf(event)));
        isButtonDown = false;
    });
    canvas.addEventListener('mouseleave', () => isButtonDown || act(page.leave));
    canvas.addEventListener('wheel', turnWheel, { passive: false });
    canvas.addEventListener('touchstart', startTouch, { passive: false });
    canvas.addEventListener('touchmove', moveTouch, { passive: false });
    canvas.addEventListener('touchend', endTouch);
    canvas.addEventListener('touchcancel', endTouch);
}
