// The page as a document: to a screen reader, to the keyboard, to the history and through a reload.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { after, describe, test } from 'node:test';
import { DESK, PHONE, addressOf, exported, fileOf, follow, launch, pageOf, quarterturn, soon, tabTests, viewerIn } from './driver.js';
import { buttonsThatAnswer, listen } from './listener.js';

const browser = await launch();
after(() => browser.close());
const inTab = tabTests(browser, test);

const START = pageOf();
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const STILL = { ...DESK, reducedMotion: 'reduce' };

const button = (user, name) => user.tab.getByRole('button', { name, exact: true }).first();
/** As a screen reader does: a click with no pointer. */
const activate = (user, name) => button(user, name).dispatchEvent('click');
const focused = (user) => user.tab.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
const hasFragment = (user, pattern) => soon(async () => assert.match(await user.fragment(), pattern));

async function reload(user) {
    await user.tab.reload();
    await user.ready();
}

describe('a screen reader', () => {
    inTab('can answer every question of every built-in lesson', START, STILL, async (user) => {
        for (const line of quarterturn('lessons', '--json').trim().split('\n')) {
            const { name, slides } = JSON.parse(line);
            let answered = 0;
            await follow(user, `lesson=${name}&slide=1`);
            for (let slide = 1; slide < slides; slide++) {
                await user.titled(new RegExp(` ${slide} / `));
                await soon(async () => assert.notEqual((await listen(user)).words.split(' ')[0], '…'));
                if (await button(user, 'Show me').count() > 0) {
                    for (const label of buttonsThatAnswer(await listen(user))) await activate(user, label);
                    await soon(async () => assert.match((await listen(user)).heading, /^Right!/, `${name}, slide ${slide}`));
                    answered++;
                }
                await activate(user, 'Next');
            }
            assert.equal(answered, quarterturn('lessons', name).split('--ask').length - 1);
        }
    });

    const SCREENS = [['start'], ['example=lock&at=60&code=python'], ['example=clocks-lesson&at=657', 'Menu'],
        ['example=clocks-algebra&method=algebra&compare=chase&at=9&lang=ko'], ['lesson=lock&slide=3'], ['lesson=clocks&slide=3', 'Show me'],
        ['example=lock', 'Menu', 'Edit the puzzle'], ['start', 'Your own puzzle'], ['check']];
    for (const [size, settings] of Object.entries({ desk: STILL, phone: { ...PHONE, reducedMotion: 'reduce' } })) {
        inTab(`meets nothing that axe calls serious, at a ${size}`, START, settings, async (user) => {
            await user.tab.evaluate(AXE);
            for (const [fragment, ...labels] of size === 'desk' ? SCREENS : SCREENS.slice(0, 3)) {
                await follow(user, `${fragment}&theme=dark`);
                for (const label of labels) await activate(user, label);
                const { violations, passes } = await user.tab.evaluate(() => window.axe.run({ preload: false }));
                assert.ok(passes.some(({ id }) => id === 'button-name'));
                assert.deepEqual(violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))
                    .map(({ id, nodes }) => `${fragment}: ${id}: ${nodes[0].html}`), []);
            }
        });
    }

    const RUN = exported('.html', new URL('../fuzz/corpus/run/every-op.json', import.meta.url).pathname, '--at', 'end');
    inTab("finds a name on each of a run's lines", addressOf(RUN), STILL, async (user) => {
        const { buttons } = await listen(user);
        assert.ok(buttons.some((name) => /^1 \S/.test(name)) && buttons.every((name) => name));
    });

    inTab('finds the code, its lit line and the timeline', pageOf('lock', '--at', '60'), STILL, async (user) => {
        assert.match(await user.tab.locator('pre').textContent(), /^ {4}for col in/m);
        assert.match(await user.tab.getByRole('mark').textContent(), /if filled == holes/);
        await user.tab.getByRole('slider', { name: 'Timeline' }).fill('297');
        await user.titled(/ 297 \/ 297$/);
    });
});

describe('the focus', () => {
    inTab('goes in the order of the page, and Space presses what has it', START, STILL, async (user) => {
        const stops = [];
        for (let i = 0; i < 7; i++) {
            await user.press('Tab');
            stops.push(await focused(user));
        }
        assert.deepEqual(stops, ['Start page', 'Menu', 'Learn', 'Watch', 'Practise', 'Then learn the faster way: bitmask', 'Learn']);
        await user.press('Space');
        await user.titled(/^Clock Hands · 1 \//);

        await follow(user, 'lesson=clocks&slide=7');
        await button(user, '1').focus();
        await user.press('Space');
        await user.says(/^Right!/);
        assert.equal(await focused(user), 'Next');
        await button(user, 'Menu').focus();
        await user.press('Enter', 'Tab');
        assert.equal(await focused(user), 'Close');
        await user.press('Escape');
        assert.equal(await focused(user), 'Menu');
    });

    inTab('is not needed for a double click or tap to be harmless', `${START}#lesson=clocks&slide=2`, PHONE, async (user) => {
        await button(user, 'Next').tap();
        await button(user, 'Next').tap({ force: true });
        await button(user, /^Row 0, col 0/).tap();
        await button(user, 'Check').dblclick();
        await user.says(/^Not quite/);
        await user.titled(/ 3 \/ \d+$/);
    });
});

describe("a user's work", () => {
    inTab('outlasts a reload in both tabs, and closing warns', pageOf('lock'), STILL, async (user) => {
        await user.press('e', '+', 'Escape', 'ArrowRight', 'b');
        await hasFragment(user, /marks=1/);
        const edited = await user.fragment();
        await button(user, 'Clock Hands').click();
        await hasFragment(user, /^example=clocks/);
        await reload(user);
        assert.deepEqual(user.warnings, ['beforeunload']);
        await button(user, 'Lock and Key').click();
        await soon(async () => assert.equal(await user.fragment(), edited));
        await user.press('o', 'Enter');
        await user.says(/^Save your changes/);
    });

    inTab('in practice is the same puzzle, question and score after a reload', pageOf('clocks-lesson'), STILL, async (user) => {
        await user.press('r', 'a', 'n', 'a', 'Space');
        await hasFragment(user, /^clockHands=.*practice=on&asked=1/);
        await user.rests();
        const question = await listen(user);
        await user.press('a');
        await reload(user);
        await user.titled(/0 of 3 right$/);
        await soon(async () => assert.equal((await listen(user)).heading, question.heading));
        await user.press('a', 'Space');
        await user.titled(/0 of 3 right$/);
        assert.deepEqual(user.warnings, []);
    });

    inTab('in a lesson is left by Back one thing at a time, and found again', START, STILL, async (user) => {
        await button(user, 'Learn').click();
        await user.press('PageDown', '?');
        await user.tab.getByRole('dialog').waitFor();
        await user.tab.evaluate(() => history.back());
        await user.tab.getByRole('main').waitFor();
        await user.titled(/ 2 \/ \d+$/);
        await user.tab.evaluate(() => history.back());
        await user.titled(/Start page$/);
        await hasFragment(user, /^start/);
        const later = await user.tab.context().newPage();
        await later.goto(START);
        await later.getByRole('button', { name: 'Learn', exact: true }).first().click();
        await viewerIn(later).titled(/^Lock and Key · 2 \//);
    });

    inTab('is shared with its grain, its tree and its banner', `${START}#example=clocks-lesson&at=649`, STILL, async (user) => {
        await user.press('h', 'ArrowDown', 'ArrowDown');
        await hasFragment(user, /diagram=tree&at=657&every=row/);
        await reload(user);
        await user.says(/^Row 1 turns \[0, 0, 0, 1\]/);
        await follow(user, 'example=mistake-one-turn');
        await user.press('b');
        await hasFragment(user, /^example=mistake-one-turn&marks=/);
        await follow(user, `${await user.fragment()}&utm_source=x)`);
        await user.tab.getByText(/^Wrong answer/).waitFor();
    });
});

describe('a phone alone', () => {
    inTab('takes a typed puzzle and a file, and shows its speed', START, { ...PHONE, viewport: { width: 640, height: 360 } }, async (user) => {
        await button(user, 'Clock Hands').tap();
        await activate(user, 'Menu');
        await activate(user, 'Practise from here');
        await user.titled(/^Clock Hands · chase · practice/);
        await user.press('i');
        await button(user, 'Your own puzzle').tap();
        await user.tab.getByRole('textbox', { name: 'Your own puzzle' }).fill('2 2\n2 0');
        await activate(user, 'Show it');
        await user.titled(/ 0 \/ 96$/);
        await button(user, '2/s').tap();
        await button(user, '4/s').waitFor();
        assert.ok((await user.tab.getByRole('slider').boundingBox()).width > 120);

        await user.press('Control+o');
        assert.equal(await user.tab.getByRole('textbox').inputValue(), '2 2\n2 0');
        const [picker] = await Promise.all([user.tab.waitForEvent('filechooser'), button(user, 'Open a file').tap()]);
        await picker.setFiles(fileOf('.txt', '[[1]] [[0]]'));
        await user.titled(/^Lock and Key/);
    });

    const HOST = addressOf(fileOf('.html', `<!doctype html><body style="margin:0;height:3000px">
        <iframe src="${pageOf('lock', '--code', 'cpp')}" style="width:1000px;height:600px;border:0"></iframe>`));
    inTab('or a wheel scrolls long code in a frame, and then the post', HOST, { ...DESK, isHost: true }, async (user) => {
        const viewer = viewerIn(user.tab.frames()[1]);
        await viewer.ready();
        const before = await viewer.texts();
        await user.tab.mouse.move(800, 200);
        await user.tab.mouse.wheel(0, 200);
        await soon(async () => assert.notDeepEqual(await viewer.texts(), before));
        assert.equal(await user.tab.evaluate(() => scrollY), 0);
        await soon(async () => {
            await user.tab.mouse.wheel(0, 200);
            assert.ok(await user.tab.evaluate(() => scrollY) > 0);
        });
    });
});

describe('the ready-made page', () => {
    inTab('opens on the start page, plays, and follows a link', new URL('../../docs/quarterturn.html', import.meta.url).href, DESK, async (user) => {
        await user.titled(/Start page$/);
        await user.find('Learn');
        await user.press('Space');
        await user.titled(/^Lock and Key · offsets · [2-9] \/ 297$/);
        await follow(user, 'example=clocks-lesson&at=657');
        await user.says(/\(1, 3\)/);
        await follow(user, 'lesson=lock&slide=2&lang=ko');
        await user.titled(/^자물쇠와 열쇠 · 2 \//);
    });
});
