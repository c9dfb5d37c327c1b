// Starts the viewer, and keeps it in step with the browser's size, settings and address.
import { addressIsNew, knownFragment, takeFragment, takeStepBack } from './address.js';
import { forgetWhatWasTold, services } from './browser.js';
import { loadFonts, loadImages, painting } from './canvas.js';
import { checking } from './checking.js';
import { listenToEditor } from './editor.js';
import { listenToKeyboard } from './keyboard.js';
import { act } from './loop.js';
import { loadModule, page } from './module.js';
import { canvas, element, unpacked, viewer } from './parts.js';
import { listenToPointer } from './pointer.js';
import { tellDownload } from './pyodide.js';

const darkScheme = matchMedia('(prefers-color-scheme: dark)');
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

function showFailure() {
    viewer.hidden = true;
    element('failure', HTMLElement).hidden = false;
}

function passPreferences() {
    return page.prefer(navigator.languages.join().toLowerCase(), darkScheme.matches, reducedMotion.matches);
}

/** One pixel of the canvas is one of the screen, whatever the ratio. */
function fitWindow() {
    const { clientWidth, clientHeight } = document.documentElement;
    const [width, height] = [clientWidth, clientHeight].map((side) => Math.round(side * devicePixelRatio));
    canvas.style.width = `${width / devicePixelRatio}px`;
    canvas.style.height = `${height / devicePixelRatio}px`;
    page.resize(width, height, devicePixelRatio);
}

/** It draws at once, so that the old picture is never seen stretched. */
function refit() {
    act(fitWindow);
    page.draw();
}

/** A move to another screen changes the ratio, and not the size. */
function watchPixelRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
        refit();
        watchPixelRatio();
    }, { once: true });
}

const keepWork = () => page.keep_work(knownFragment());

function followAddress() {
    keepWork();
    if (!page.go_to(takeFragment())) throw new RangeError(location.hash);
    forgetWhatWasTold();
    act(page.draw);
}

function followHistory() {
    if (!takeStepBack()) return;
    forgetWhatWasTold();
    act(page.go_back);
}

async function start() {
    const browser = { ...painting, ...services, ...checking };
    await Promise.all([unpacked('module').then((binary) => loadModule(binary, browser)), loadFonts(), loadImages()]);
    const { home = '', title = '' } = document.body.dataset;
    const [lessons, run, report] = ['lessons', 'run', 'report'].map((id) => element(id, HTMLScriptElement).text);
    if (!page.open(home, title, lessons, run, report) || !passPreferences())
        throw new RangeError(home);
    tellDownload();
    fitWindow();
    followAddress();
    viewer.hidden = false;

    listenToKeyboard();
    listenToEditor();
    listenToPointer();
    watchPixelRatio();
    window.addEventListener('resize', refit);
    window.addEventListener('hashchange', () => addressIsNew() && followAddress());
    window.addEventListener('popstate', followHistory);
    window.addEventListener('beforeunload', (event) => keepWork() && event.preventDefault());
    window.addEventListener('pagehide', keepWork);
    document.addEventListener('visibilitychange', keepWork);
    canvas.addEventListener('contextrestored', refit);
    document.addEventListener('fullscreenchange', () => page.set_full_screen(Boolean(document.fullscreenElement)));
    for (const setting of [darkScheme, reducedMotion])
        setting.addEventListener('change', () => act(passPreferences));
}

window.addEventListener('error', (event) => event.error instanceof WebAssembly.RuntimeError && showFailure());
start().catch((error) => {
    showFailure();
    throw error;
});
