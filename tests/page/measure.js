// measure.js CHASE-PAGE SEARCH-PAGE, for tests/bench/page.c.
// Each line of input is a key and a count, and is answered with the median milliseconds of that many
// frames. Then come the longest wait for a key, and the frames asked for while paused.
import assert from 'node:assert/strict';
import { createInterface } from 'node:readline';
import { addressOf, launch, openTab } from './driver.js';

const [chase, search] = process.argv.slice(2);
const FULL_HD = { viewport: { width: 1920, height: 1080 } };

/** Runs in the page. Reading a pixel makes the browser finish its painting. */
function medianFrame([key, count]) {
    const context = document.querySelector('canvas').getContext('2d');
    const { requestAnimationFrame } = window;
    let draw;
    window.requestAnimationFrame = (callback) => {
        draw = callback;
        return 1;
    };
    const times = Array.from({ length: count }, () => {
        const start = performance.now();
        document.dispatchEvent(new KeyboardEvent('keydown', { key }));
        draw();
        context.getImageData(0, 0, 1, 1);
        return performance.now() - start;
    });
    window.requestAnimationFrame = requestAnimationFrame;
    requestAnimationFrame(draw); // the last frame may have asked for another
    return times.sort((a, b) => a - b)[count >> 1];
}

/** The browser is left at rest, so that it does not slow whoever is timed next. */
async function timeFrames(user, [key, count]) {
    const median = await user.tab.evaluate(medianFrame, [key, Number(count)]);
    await user.rests();
    return median;
}

async function framesWhilePaused(user) {
    await user.press('Space', 'Space');
    await user.rests();
    const before = await user.tab.evaluate(() => window.seen.frames);
    await user.tab.waitForTimeout(3000);
    return await user.tab.evaluate(() => window.seen.frames) - before;
}

/** From the key's arrival at the browser to the end of the frame that shows it. */
async function longestWait(user) {
    await user.tab.evaluate(() => {
        window.waits = [];
        window.addEventListener('keydown', ({ timeStamp }) =>
            requestAnimationFrame(() => window.waits.push(performance.now() - timeStamp)));
    });
    while ((await user.tab.title()).endsWith('…')) {
        await user.press('ArrowRight');
        await user.tab.waitForTimeout(50);
    }
    const waits = await user.tab.evaluate(() => window.waits);
    assert.ok(waits.length >= 5, 'keys were pressed during the search');
    return Math.max(...waits);
}

const browser = await launch();
const watcher = await openTab(browser, addressOf(chase), FULL_HD);
await watcher.ready();
await watcher.rests();
for await (const line of createInterface({ input: process.stdin }))
    console.log(await timeFrames(watcher, line.split(' ')));
const idle = await framesWhilePaused(watcher);
await watcher.close();
const searcher = await openTab(browser, addressOf(search), FULL_HD);
await searcher.ready();
console.log(await longestWait(searcher), idle);
await browser.close();
