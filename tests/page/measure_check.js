// For tests/bench/page.c. Prints the longest wait for a key during a check, and then for each slip
// its name and the medians of the ratio, the page's milliseconds and the desktop's.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { addressOf, launch } from './driver.js';
import { openLearner, startMirror } from './learner.js';

const ROUNDS = 5, KEYS = 60;
const program = (path) => fileURLToPath(new URL(`../check/programs/${path}`, import.meta.url));
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** From the press on Check to the frame that has the report's buttons. */
async function timePage(user) {
    await user.tab.evaluate(() => {
        window.timed = new Promise((resolve) => window.addEventListener('mousedown', ({ timeStamp }) => {
            const look = () => (window.outcome && document.body.innerText.includes('Copy the case')
                ? resolve(performance.now() - timeStamp) : setTimeout(look, 5));
            look();
        }, { once: true }));
    });
    const report = await user.check();
    return [await user.tab.evaluate(() => window.timed), report];
}

function timeDesktop(path) {
    const start = performance.now();
    const { stdout } = spawnSync(process.env.QUARTERTURN, ['check', path, '--json']);
    return [performance.now() - start, JSON.parse(stdout)];
}

async function race(user, path) {
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
        await user.open(path);
        await user.rests();
        const [page, report] = await timePage(user);
        await user.rests();
        const [desktop, wanted] = timeDesktop(path);
        assert.deepEqual(report.input, wanted.input);
        rounds.push([page / desktop, page, desktop]);
    }
    return [basename(path), ...[0, 1, 2].map((column) => median(rounds.map((round) => round[column])))].join(' ');
}

/** Typing into the box, from each key's arrival to the end of the next frame. */
async function longestWait(user) {
    await user.open(program('clocks.py'));
    await user.button('Check').click();
    await user.box.click();
    await user.tab.evaluate(() => {
        window.waits = [];
        window.addEventListener('keydown', ({ timeStamp }) =>
            requestAnimationFrame(() => setTimeout(() => window.waits.push(performance.now() - timeStamp))));
    });
    await user.tab.keyboard.type('#'.repeat(KEYS), { delay: 50 });
    await user.button('Stop').click(); // so the check was still running
    return Math.max(...await user.tab.evaluate(() => window.waits));
}

const browser = await launch();
const mirror = await startMirror();
const user = await openLearner(browser, `${addressOf(mirror.page)}#check`);
await user.downloadPython();
await user.check(); // by the end of which Python has started
const races = [];
for (const path of ['wrong/columns-short.py', 'runs/shared-rows.py', 'wrong/no-modulo.py'])
    races.push(await race(user, program(path)));
console.log([await longestWait(user), ...races].join('\n'));
await browser.close();
mirror.close();
