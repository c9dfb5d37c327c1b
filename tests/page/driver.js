// Exports pages and opens them in a real Chromium, offline and from file://.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve as absolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';

// Beside the program, since a Chromium that is a snap cannot read the shared temporary folder.
const folder = mkdtempSync(join(dirname(absolute(process.env.QUARTERTURN ?? process.argv[2])), 'page-tests-'));
const browsersEnvironment = { ...process.env };
process.env.TMPDIR = folder; // for the profile and the downloads
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
let fileCount = 0;

export const DESK = { viewport: { width: 1440, height: 810 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export function quarterturn(...words) {
    return execFileSync(process.env.QUARTERTURN, words,
        { encoding: 'utf8', stdio: 'pipe', env: { ...process.env, LC_ALL: 'C.UTF-8' } });
}

export function fileOf(ending, contents) {
    const path = join(folder, `${++fileCount}${ending}`);
    writeFileSync(path, contents);
    return path;
}

export function exported(ending, ...words) {
    const path = join(folder, `${++fileCount}${ending}`);
    quarterturn('export', ...words, '-o', path);
    return path;
}

export const addressOf = (path) => pathToFileURL(path).href;
export const pageOf = (...words) => addressOf(exported('.html', ...words));
export const readPng = (source) => PNG.sync.read(typeof source === 'string' ? readFileSync(source) : source);

/** The mean over every channel, and the share of the pixels that are plainly another colour. */
export function difference(one, other) {
    assert.deepEqual([one.width, one.height], [other.width, other.height]);
    let sum = 0;
    let far = 0;
    for (let i = 0; i < one.data.length; i += 4) {
        const gap = [0, 1, 2].reduce((all, channel) => all + Math.abs(one.data[i + channel] - other.data[i + channel]), 0) / 765;
        sum += gap;
        far += gap > 0.4;
    }
    return { mean: sum / (one.width * one.height), far: far / (one.width * one.height) };
}

export function launch() {
    return chromium.launch({
        executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
        env: browsersEnvironment,
        args: ['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
            '--disable-component-update', '--disable-sync', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost'],
    });
}

/** Runs in each page before its own script, and counts the frames that it asks for. */
function spy() {
    const seen = window.seen = { frames: 0 };
    const { requestAnimationFrame } = window;
    window.requestAnimationFrame = (callback) => {
        seen.frames++;
        return requestAnimationFrame(callback);
    };
}

/** Runs in the page. A resize has everything painted afresh. */
function paintedTexts() {
    const texts = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y, room) {
        const size = parseFloat(this.font.replace('bold', '')) / devicePixelRatio;
        texts.push({ text, size, x: (x + room / 2) / devicePixelRatio, y: y / devicePixelRatio - size / 3 });
        fillText.call(this, text, x, y, room);
    };
    window.dispatchEvent(new Event('resize'));
    CanvasRenderingContext2D.prototype.fillText = fillText;
    return texts;
}

/** Tries again until the check passes, as the page works in its own time. */
export async function soon(check) {
    const deadline = Date.now() + 30000;
    for (;;) {
        try {
            return await check();
        } catch (error) {
            if (Date.now() > deadline) throw error;
            await new Promise((resolve) => setTimeout(resolve, 25));
        }
    }
}

/** What a user sees of one viewer, in a tab or in a frame. */
export function viewerIn(frame) {
    const viewer = {
        ready: () => frame.waitForSelector('canvas', { state: 'visible' }),
        speech: () => frame.locator('[aria-live]').first().textContent(),
        titled: (pattern) => soon(async () => assert.match(await frame.title(), pattern)),
        says: (pattern) => soon(async () => assert.match(await viewer.speech(), pattern)),
        texts: () => frame.evaluate(paintedTexts),
        find: (label) => soon(async () => {
            const found = (await viewer.texts()).findLast(({ text }) => text.trim() === label);
            assert.ok(found, `'${label}' is on the screen`);
            return [found.x, found.y];
        }),
        /** Until no frame has been asked for in a while. */
        rests: () => soon(async () => assert.ok(await frame.evaluate(async () => {
            const before = window.seen.frames;
            await new Promise((resolve) => setTimeout(resolve, 200));
            return window.seen.frames === before;
        }))),
        picture: async () => readPng(Buffer.from(
            await frame.evaluate(() => document.querySelector('canvas').toDataURL().split(',')[1]), 'base64')),
    };
    return viewer;
}

/** `faults` gathers every error, broken policy, dialog and request, and `warnings` those on leaving. */
export async function openTab(browser, address, settings = DESK, otherSpy = null) {
    const context = await browser.newContext({ offline: true, locale: 'en-US', ...settings });
    await context.addInitScript(spy);
    if (otherSpy) await context.addInitScript(otherSpy);
    const tab = await context.newPage();
    const faults = [];
    tab.on('pageerror', (error) => faults.push(error.message));
    tab.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    const warnings = [];
    tab.on('dialog', (dialog) => (dialog.type() === 'beforeunload'
        ? warnings.push(dialog.type()) && dialog.accept() : faults.push(dialog.message()) && dialog.dismiss()));
    tab.on('request', (request) => request.isNavigationRequest() || faults.push(request.url()));
    await tab.goto(address);
    const devtools = await context.newCDPSession(tab);
    return {
        ...viewerIn(tab), tab, faults, warnings, devtools,
        close: () => context.close(),
        fragment: () => tab.evaluate(() => location.hash.slice(1)),
        async press(...keys) {
            for (const key of keys) await tab.keyboard.press(key);
        },
        /** Each path is a finger's first and last point. Its clock is its own, whatever the load. */
        async swipe(...paths) {
            const STEPS = 6;
            const at = (part) => paths.map(([from, to]) => from.map((start, axis) => start + (to[axis] - start) * part));
            let timestamp = Date.now() / 1000;
            const touch = (type, ...points) => devtools.send('Input.dispatchTouchEvent',
                { type, timestamp: timestamp += 0.03, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
            await touch('touchStart', ...at(0));
            for (let step = 1; step <= STEPS; step++) await touch('touchMove', ...at(step / STEPS));
            await touch('touchEnd');
        },
    };
}

/** The page tells its title and its narration in the frame after a change. */
const nextFrame = (user) => user.tab.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));

/** Makes tests that each have a tab of their own, and must end with no error and no request. */
export function tabTests(browser, test) {
    return (name, address, settings, steps) => test(name, async () => {
        const user = await openTab(browser, address, settings);
        try {
            if (!settings.isHost) {
                await user.ready();
                await nextFrame(user);
            }
            await steps(user);
            assert.deepEqual(user.faults, []);
        } finally {
            await user.close();
        }
    });
}

export async function follow(user, fragment) {
    await user.tab.evaluate((hash) => new Promise((resolve) => {
        window.addEventListener('hashchange', resolve, { once: true });
        location.hash = hash;
    }), fragment);
    await nextFrame(user);
}
