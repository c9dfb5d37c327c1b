// The mouse and the fingers. What would scroll a page that frames this one is left to do so.
import { takeFocus } from './document.js';
import { act } from './loop.js';
import { page } from './module.js';
import { isField, isFramed, viewer } from './parts.js';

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
/** The viewer has had this click already, as a press and a lift. */
let liftedAt = -Infinity;

/**
 * The browser works a field and a link.
 * @param {Event} event
 */
const isBrowsers = ({ target }) => isField(target) || target instanceof HTMLAnchorElement;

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
    if (isField(event.target)) return;
    if (isFramed && !event.ctrlKey && !page.would_scroll(...spotOf(event), event.deltaY)) return;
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
    if (isBrowsers(event) || !(event.target instanceof HTMLElement)) return;
    // What was touched may leave the document, and its events would then reach nothing above it.
    event.target.addEventListener('touchmove', moveTouch, { passive: false });
    event.target.addEventListener('touchend', endTouch);
    event.target.addEventListener('touchcancel', endTouch);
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
 * In a frame, a swipe up or down scrolls wherever it starts, unless the finger rested first, or it is
 * on a long text that has more to show that way.
 * @param {TouchEvent} event
 * @param {{at: Spot, since: number}} start
 */
function decideOnDrag(event, { at, since }) {
    const [across, down] = spotOf(event.touches[0]).map((value, axis) => Math.abs(value - at[axis]));
    if (Math.hypot(across, down) < TAP_SLACK * devicePixelRatio) return;
    const isScroll = isFramed && down > across && event.timeStamp - since < HOLD_MILLISECONDS
        && !page.would_scroll(...at, at[1] - spotOf(event.touches[0])[1]);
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
        if (ended.kind === 'undecided') act(() => page.press(...ended.at));
        act(() => page.lift(...(ended.kind === 'undecided' ? ended.at : spotOf(event.changedTouches[0]))));
        liftedAt = event.timeStamp;
        takeFocus();
    }
    act(page.leave);
}

/** @param {MouseEvent} event */
function pressButton(event) {
    isButtonDown = event.button === 0 && !isBrowsers(event);
    if (!isButtonDown) return;
    event.preventDefault(); // the viewer says where the focus goes
    act(() => page.press(...spotOf(event)));
    takeFocus();
}

/** @param {MouseEvent} event */
function liftButton(event) {
    if (!isButtonDown) return;
    isButtonDown = false;
    liftedAt = event.timeStamp;
    act(() => page.lift(...spotOf(event)));
}

/** @param {MouseEvent} event */
function takeClick({ target, timeStamp }) {
    const SAME_CLICK_MILLISECONDS = 100;
    if (target instanceof HTMLButtonElement && timeStamp - liftedAt > SAME_CLICK_MILLISECONDS)
        act(() => page.activate(target.id));
    liftedAt = -Infinity;
}

export function listenToPointer() {
    viewer.addEventListener('mousedown', pressButton);
    window.addEventListener('mousemove', (event) => act(() => page.point(...spotOf(event))));
    window.addEventListener('mouseup', liftButton);
    viewer.addEventListener('click', takeClick);
    viewer.addEventListener('mouseleave', () => isButtonDown || act(page.leave));
    viewer.addEventListener('wheel', turnWheel, { passive: false });
    viewer.addEventListener('touchstart', startTouch, { passive: false });
}
