// A learner at Check my solution, and a server on this machine that stands in for Pyodide's.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { DESK, exported, fileOf, openTab } from './driver.js';

const here = (path) => new URL(path, import.meta.url);
export const PINNED = JSON.parse(readFileSync(here('../../app/web/pyodide.json')));
export const pyodideFile = (name) => readFileSync(here(`node_modules/pyodide/${name}`));

/**
 * Serves npm's Pyodide under /pyodide/, and a page that looks for it there as /page.html.
 * `spoil(name, bytes)` may change a file, or fail it with null.
 */
export async function startMirror() {
    const mirror = { requests: [], spoil: (_name, bytes) => bytes };
    const server = createServer(({ url }, response) => {
        mirror.requests.push(url);
        const name = PINNED.files.find((file) => url === `/pyodide/${file.name}`)?.name;
        const body = name ? mirror.spoil(name, pyodideFile(name)) : url === '/page.html' ? readFileSync(mirror.page) : null;
        response.writeHead(body ? 200 : 404, { 'Access-Control-Allow-Origin': '*', 'Content-Type': 'text/html' });
        response.end(body);
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    mirror.address = `http://127.0.0.1:${server.address().port}`;
    mirror.page = fileOf('.html',
        readFileSync(exported('.html'), 'utf8').replaceAll(PINNED.address, `${mirror.address}/pyodide/`));
    mirror.close = () => {
        server.closeAllConnections();
        server.close();
    };
    return mirror;
}

/** Runs in each page before its own script, and keeps what the Worker says at the end of a check. */
export function keepOutcomes() {
    const { get, set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, 'onmessage');
    Object.defineProperty(MessagePort.prototype, 'onmessage', {
        get,
        set(listener) {
            set.call(this, listener && ((event) => {
                if (event.data?.outcome) window.outcome = new TextDecoder().decode(event.data.outcome);
                listener(event);
            }));
        },
    });
}

/** As `check --json` has it. */
function reportIn(outcome) {
    const unpack = join(dirname(process.env.QUARTERTURN), 'tests/unpack_report');
    return outcome?.[0] === 'R' ? JSON.parse(execFileSync(unpack, { input: outcome.slice(1) })) : null;
}

/** What a learner can do in a tab or a frame. */
export function learnerIn(frame) {
    const PATIENCE = { timeout: 120000 };
    const button = (name) => frame.getByRole('button', { name, exact: true });
    const learner = {
        button,
        box: frame.getByRole('textbox', { name: 'Your solution' }),
        shows: (text) => frame.getByRole('main').getByText(text).first().waitFor(PATIENCE),
        async open(path) {
            await frame.locator('input[type=file]').setInputFiles(path);
            await frame.waitForFunction(() => !document.querySelector('input[type=file]').value);
        },
        async downloadPython() {
            await button(/^Download Python/).click();
            await button('Cancel').or(button(/^Download Python/)).waitFor({ state: 'detached', ...PATIENCE });
        },
        /** The report, or null if there is no verdict. */
        async check(text) {
            if (text) await learner.box.fill(text);
            await frame.evaluate(() => { window.outcome = null; });
            await button('Check').click();
            const outcome = await frame.waitForFunction(() => window.outcome, null, { polling: 20, ...PATIENCE });
            return reportIn(await outcome.jsonValue());
        },
        async verdict(text, wanted) {
            const report = await learner.check(text);
            assert.equal(report?.verdict, wanted);
            return report;
        },
    };
    return learner;
}

export async function openLearner(browser, address, settings = DESK) {
    const user = await openTab(browser, address, { offline: false, ...settings }, keepOutcomes);
    return { ...user, ...learnerIn(user.tab) };
}
