// The page's checks, held against the desktop's on the same programs, and on ones that misbehave.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { after, before, describe, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { addressOf, launch } from './driver.js';
import { openLearner, startMirror } from './learner.js';

const browser = await launch();
const mirror = await startMirror();
after(() => browser.close().then(mirror.close));

const PROGRAMS = fileURLToPath(new URL('../check/programs/', import.meta.url));
const inFolder = (folder) => readdirSync(PROGRAMS + folder).map((name) => `${folder}/${name}`);
const SLOW = ['endless', 'every-state'].map((name) => `wrong/${name}.py`);
const WITH_CLUES = ['shared-rows', 'shallow-copy', 'negative-index', 'mirror-for-turn', 'no-undo'].map((name) => `runs/${name}.py`);
const SAMPLES = [...inFolder('wrong'), ...WITH_CLUES, ...inFolder('right'), 'untidy/arrow.js', 'clocks.js']
    .filter((path) => !/\.(java|cpp)$|pool\.py$/.test(path) && !SLOW.includes(path));
const isJavaScript = (path) => /js$/.test(path);

/** Null if it gives no verdict. */
function onDesktop(path) {
    return new Promise((resolve) => execFile(process.env.QUARTERTURN, ['check', path, '--json'],
        { env: { ...process.env, LC_ALL: 'C.UTF-8' } }, (_error, output) => resolve(output ? JSON.parse(output) : null)));
}

function essence(report) {
    const { verdict, input, mistake, map, failed, tried, clues } = report ?? {};
    return verdict === 'slow' ? { verdict }
        : { verdict, input, mistake, map, failed, tried, clues: clues?.map(({ kind, line }) => [kind, line]) };
}

/** Its tests share a tab, so each also shows that the one before left the page fit to check. */
function inOneTab(name, needsPython, addTests) {
    describe(name, { concurrency: 1 }, () => {
        const user = {};
        before(async () => {
            Object.assign(user, await openLearner(browser, `${addressOf(mirror.page)}#check`));
            if (needsPython) await user.downloadPython();
        });
        after(() => user.close());
        addTests(user);
        test('none of that was an error of the page', () =>
            assert.deepEqual(user.faults.filter((fault) => !/^blob:|\/pyodide\//.test(fault)), []));
    });
}

function testSamples(user, paths) {
    for (const path of paths) {
        test(`${path} gets the desktop's report`, async () => {
            await user.open(PROGRAMS + path);
            const [report, wanted] = await Promise.all([user.check(), onDesktop(PROGRAMS + path)]);
            assert.deepEqual(essence(report), essence(wanted));
            assert.equal(report?.verdict === 'passed', !/^(wrong|runs)/.test(path));
            if (path === 'wrong/prints.py') assert.equal(report.printed, wanted.printed);
            await user.shows(report ? report.findings?.[0] ?? /^Passed/ : 'There is no verdict.');
        });
    }
}

const python = (...lines) => `def solution(clockHands):\n${lines.map((line) => `    ${line}\n`).join('')}`;

describe('checks', { concurrency: 2 }, () => {
    inOneTab('of the Python samples', true, (user) => {
        testSamples(user, SAMPLES.filter((path) => !isJavaScript(path)));

        test('what needs a module that Pyodide lacks gets no verdict', async () => {
            await user.open(`${PROGRAMS}right/pool.py`);
            assert.equal(await user.check(), null);
            await user.says(/module multiprocessing, which.*desktop/s);
            assert.equal(await user.check(`import numpy as np\n${python('return int(np.sum(clockHands))')}`), null);
            await user.says(/module numpy, which.*desktop/s);
            assert.equal(await user.check(python('import threading', 'threading.Thread().start()')), null);
            await user.says(/module threading, which.*desktop/s);
        });

        test('a slip in the first line is a syntax error', async () => {
            assert.equal(await user.check('def solution(key, lock)\n    return True\n'), null);
            await user.shows(/SyntaxError/);
        });

        test('no case sees another, and no check sees the one before', async () => {
            const counting = `import math\nmath.pi = 3\nseen = []\n${python('seen.append(1)', 'return -len(seen)')}`;
            assert.equal((await user.verdict(counting, 'wrong')).got, -1);
            assert.equal((await user.verdict(python('import math', 'return -int(math.pi * 100)'), 'wrong')).got, -314);
        });
    });

    inOneTab('of Python that misbehaves', true, (user) => {
        test('deep recursion crashes at its line, with the limit raised too', async () => {
            const endless = python('return solution(clockHands)');
            assert.equal((await user.verdict(endless, 'crashed')).line, 2);
            assert.equal((await user.verdict(`import sys\nsys.setrecursionlimit(20000)\n${endless}`, 'crashed')).line, 4);
        });

        test('recursion that fills the browser\'s own stack crashes', () =>
            user.verdict(`import functools\n@functools.cache\ndef f(n): return f(n + 1)\n${python('return f(0) if clockHands[0] == [0, 3, 3, 0] else None')}`, 'crashed'));

        test('exhausted memory is named', async () => {
            await user.verdict(python('rows = []', 'while True: rows.append(bytearray(1 << 27))'), 'crashed');
            await user.says(/memory/);
        });

        test('endless prints are stopped and shown', async () => {
            assert.match((await user.verdict(python('while True: print("again")'), 'slow')).printed, /^again\nagain\n/);
        });

        for (const path of SLOW) {
            test(`${path} is too slow, as on the desktop`, async () => {
                await user.open(PROGRAMS + path);
                await user.verdict('', 'slow');
                if (path === 'wrong/endless.py') await user.shows(/lines 3 to 5/);
            });
        }
    });

    inOneTab('of JavaScript', false, (user) => {
        testSamples(user, SAMPLES.filter(isJavaScript));

        test('an endless loop that prints is named, and so is deep recursion', async () => {
            const report = await user.verdict('function solution(clockHands) {\n  for (;;) {\n    console.log("again", [1, 2]);\n  }\n}', 'slow');
            assert.match(report.printed, /^again \[ 1, 2 ]\n/);
            await user.shows(/lines 2 to 4/);
            assert.match((await user.verdict('function solution(clockHands) { return solution(clockHands); }', 'crashed')).message, /RangeError/);
        });

        test('a syntax error is given with its line', async () => {
            assert.equal(await user.check('function solution(key, lock) {\n\n  let x = = 1;\n}'), null);
            await user.shows(/solution:3/);
        });

        test('no case sees the globals or the methods that another left', async () => {
            const { got } = await user.verdict(`Object.defineProperty(Array.prototype, 'last', { get() { return 1; } });
                Array.prototype.count = (Array.prototype.count ?? 0) + 1;
                function solution(clockHands) { location = typeof location === 'number' ? 100 : 10; return -(location + [].count + [].last); }`, 'wrong');
            assert.equal(got, -12);
        });
    });
});
