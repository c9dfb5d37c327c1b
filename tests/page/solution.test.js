// Check my solution, as a learner meets it: the box, the download, and what a program can reach.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { after, describe, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { DESK, PHONE, addressOf, fileOf, launch, pageOf, quarterturn, soon } from './driver.js';
import { PINNED, learnerIn, openLearner, pyodideFile, startMirror } from './learner.js';

const browser = await launch();
const mirror = await startMirror();
after(() => browser.close().then(mirror.close));

const program = (path) => fileURLToPath(new URL(`../check/programs/${path}`, import.meta.url));
const START = pageOf();
const OFFLINE = { ...DESK, offline: true };
const RIGHT = readFileSync(program('lock.js'), 'utf8');
const ALWAYS_TRUE = 'function solution(key, lock) {\n    return true;\n}\n';
const ENDLESS = 'function solution(key, lock) {\n    for (;;);\n}\n';
const holds = (user, text) => soon(async () => assert.equal(await user.box.inputValue(), text));

/** Offline, it must also end with no error and no request. */
function inTab(name, address, settings, steps) {
    test(name, async () => {
        const user = await openLearner(browser, address, settings);
        try {
            await steps(user);
            if (settings.offline) assert.deepEqual(user.faults, []);
        } finally {
            await user.close();
        }
    });
}

describe('the box', () => {
    inTab('is reached from a lesson and the start page, with the judge\'s template', `${START}#lesson=clocks&slide=16`, OFFLINE, async (user) => {
        await user.button('Check my solution').click();
        await holds(user, 'def solution(clockHands):\n    answer = 0\n    return answer\n');
        await user.button('← Lesson').click();
        await user.titled(/16 \/ 16/);
        await user.tab.goto(`${START}#start`);
        await user.button('Check my solution').click();
        await user.button('Lock and Key').click();
        await user.button('Start in JavaScript').click();
        await holds(user, 'function solution(key, lock) {\n    var answer = true;\n    return answer;\n}\n');
    });

    inTab('indents with Tab, takes Korean, and lets the keyboard out', `${START}#check`, OFFLINE, async (user) => {
        await user.box.fill('a\nb');
        await user.press('Control+a', 'Tab', 'Control+End', 'Shift+Tab', 'Tab');
        for (const text of ['ㅎ', '하', '한'])
            await user.devtools.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
        await user.devtools.send('Input.insertText', { text: '한' });
        await holds(user, '    a\nb    한');
        await user.press('Escape');
        await soon(async () => assert.equal(await user.tab.evaluate(() => document.activeElement.textContent), 'Check'));
        await user.press('Tab');
        assert.equal(await user.tab.evaluate(() => document.activeElement.textContent), 'Open a file');
    });

    inTab('keeps its text through a reload and under a file, and out of the link', `${START}#check`, OFFLINE, async (user) => {
        await user.box.fill(ENDLESS);
        await user.tab.reload();
        await holds(user, ENDLESS);
        for (const path of ['lock.js', 'lock.java']) await user.open(program(path));
        await user.button('Check').click();
        await user.shows(/^Java needs the desktop program, as/);
        await user.button('Earlier text').click();
        await holds(user, ENDLESS);
        assert.match(await user.fragment(), /^check(&lang=en)?$/);
    });

    inTab('takes a whole solution in place of the template, and runs nothing unasked', `${START}#check`,
        { ...OFFLINE, permissions: ['clipboard-read', 'clipboard-write'] }, async (user) => {
            await user.box.click();
            await user.tab.evaluate((text) => navigator.clipboard.writeText(text), ALWAYS_TRUE);
            await user.press('Control+v');
            await holds(user, ALWAYS_TRUE);
            await user.tab.goto(`${START}#start`);
            await user.titled(/Start page/);
            await user.tab.evaluate((text) => {
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([text], 'mine.js'));
                document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
            }, ENDLESS);
            await holds(user, ENDLESS);
            await user.rests();
            assert.equal(user.tab.frames().length, 1);
        });
});

describe('a check', () => {
    inTab('of JavaScript needs no network, stops at once, and passes once mended', `${START}#check`, OFFLINE, async (user) => {
        await user.box.fill(ENDLESS);
        await user.button('Check').click();
        await user.shows(/^Case \d+ of/);
        await user.button('Stop').click();
        await user.shows('Stopped.');
        assert.equal(user.tab.frames().length, 1);
        await user.verdict(RIGHT, 'passed');
    });

    inTab('that took the tab with it is explained after the reload', `${START}#check`, OFFLINE, async (user) => {
        await user.box.fill(ENDLESS);
        await user.button('Check').click();
        await user.button('Stop').waitFor();
        await user.tab.reload();
        await user.shows(/filled the browser's memory/);
        await holds(user, ENDLESS);
    });

    inTab('on a phone shows one side at a time', `${START}#check`, { ...PHONE, offline: true }, async (user) => {
        await user.verdict(ALWAYS_TRUE, 'wrong');
        await user.shows('Your program returns true.');
        await user.button('Code').tap();
        await holds(user, ALWAYS_TRUE);
    });

    const host = fileOf('.html', `<iframe sandbox="allow-scripts" src="${addressOf(mirror.page)}#check" width="1300" height="700"></iframe>`);
    inTab('works in a sandboxed frame, Python too', addressOf(host), DESK, async (user) => {
        const framed = learnerIn(user.tab.frames()[1]);
        await framed.downloadPython();
        await framed.verdict('', 'wrong');
    });

    inTab('gives a program no origin, no storage and no way to a server', `${mirror.address}/page.html#check`, DESK, async (user) => {
        await user.downloadPython();
        await user.verdict('', 'wrong');
        mirror.requests.length = 0;
        // Even the folder that the page itself may fetch from is closed to it.
        const address = `${mirror.address}/pyodide/pyodide.mjs`;
        const { printed } = await user.verdict(`function solution(key, lock) {
            const request = new XMLHttpRequest();
            request.open('GET', '${address}', false);
            try { request.send(); } catch (error) { console.log(error.name); }
            eval('import("${address}")');
            console.log(typeof document, typeof localStorage, typeof indexedDB, URL.createObjectURL(new Blob()).split('/')[0]);
        }`, 'wrong');
        assert.equal(printed, 'NetworkError\nundefined undefined undefined blob:null\n');
        assert.deepEqual(mirror.requests, []);
    });
});

describe('Python', () => {
    test('is pinned to the files of npm\'s package', () => {
        assert.ok(PINNED.address.endsWith(`/pyodide@${JSON.parse(pyodideFile('package.json')).version}/`));
        for (const { name, size, integrity } of PINNED.files)
            assert.deepEqual([size, integrity], [pyodideFile(name).length, `sha256-${createHash('sha256').update(pyodideFile(name)).digest('base64')}`]);
    });

    inTab('is offered with its size and its server, and not fetched unasked', `${START}#check`, OFFLINE, async (user) => {
        await user.button(`Download Python (Pyodide, 13.5 MB from ${new URL(PINNED.address).host})`).waitFor();
        await user.button('Check').click();
        await user.shows('Download Python first.');
    });

    inTab('that fails or is altered can be fetched again, and then a run is watched', `${mirror.address}/page.html#check`, DESK, async (user) => {
        await user.open(program('runs/shared-rows.py'));
        await user.button('Check').click();
        const altered = (bytes) => Buffer.concat([Buffer.from('#'), bytes.subarray(1)]);
        for (const [spoil, said] of [[() => null, /download from .* failed/], [altered, /does not match its hash/]]) {
            mirror.spoil = (name, bytes) => (name === 'python_stdlib.zip' ? spoil(bytes) : bytes);
            await user.button(/^Download Python/).click();
            await user.shows(said);
            assert.equal(user.tab.frames().length, 1);
        }
        mirror.spoil = (_name, bytes) => bytes;
        await user.downloadPython();
        await user.shows(/^Line 6 changes res\[0] and res\[1] at once/);
        await user.button('Watch your run').click();
        await user.says(/res\[0]/);
        assert.match(await user.fragment(), /^check(&lang=en)?$/);
        await user.button('Report').click();
        await user.box.waitFor();
    });
});

describe('a report that the desktop exported', () => {
    const page = fileOf('.html', '');
    const source = `${readFileSync(program('runs/shared-rows.py'), 'utf8')}# </script><img src=x onerror=alert(1)> %%HOME%%\n`;
    assert.throws(() => quarterturn('check', fileOf('.py', source), '-o', page), { status: 3 });

    inTab('opens with its source and its run', addressOf(page), OFFLINE, async (user) => {
        await user.shows(/^Line 6 changes res\[0] and res\[1] at once/);
        await user.shows(/onerror=alert/);
        await user.button('Watch your run').click();
        await user.says(/res\[0]/);
    });
});
