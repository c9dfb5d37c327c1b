// The page, as a user meets it. What is expected comes from the desktop program or the rules.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, describe, test } from 'node:test';
import {
    DESK, PHONE, addressOf, difference, exported, fileOf, follow, launch, pageOf, quarterturn, readPng, soon, tabTests, viewerIn,
} from './driver.js';

const browser = await launch();
after(() => browser.close());
const inTab = tabTests(browser, test);

const START = pageOf();
const BOARD = '[[2,2],[2,0]]';
const MARKUP = '</script><img src=x onerror=alert(1)>"\'&amp; %%HOME%% <!--';

async function download(user, start) {
    const [file] = await Promise.all([user.tab.waitForEvent('download'), start()]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

const hasFragment = (user, pattern) => soon(async () => assert.match(await user.fragment(), pattern));
const lastStep = (...words) => JSON.parse(quarterturn('trace', ...words, '--at', 'end')).step;

function drop(user, name, bytes) {
    return user.tab.evaluate(([fileName, contents]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(contents)], fileName));
        document.querySelector('canvas').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, [name, [...bytes]]);
}

describe('a run', () => {
    const recorded = readFileSync(new URL('../runs/no-undo.json', import.meta.url));
    const run = JSON.parse(recorded);
    const marked = fileOf('.json', JSON.stringify({ ...run, source: `${run.source}# ${MARKUP}\n` }));

    inTab('is in its page, which opens at its clue and keeps its place', pageOf(marked), DESK, async (user) => {
        await user.says(/Line 29 makes board\[3\]\[3\] = 3/);
        assert.ok((await user.tab.locator('body').ariaSnapshot()).includes('onerror=alert(1)'));
        await user.press('Home', 'ArrowRight', 'ArrowRight');
        await user.titled(/no-undo\.py · 2 \/ /);
        await soon(() => assert.match(user.tab.url(), /#method=run&at=2&/));
        await user.tab.reload();
        await user.titled(/no-undo\.py · 2 \/ /);
    });

    inTab('can be dropped on any page, and stays out of its address', START, DESK, async (user) => {
        await drop(user, 'run.json', recorded);
        await user.says(/Line 29 makes/);
        await user.press('End');
        await user.says(/returns False/);
        assert.equal(new URL(user.tab.url()).hash, '');
    });

    const lesson = fileOf('.md', ['# Ours', ...['clue:1', 'end'].map((at) => `## At ${at}\n\`\`\`quarterturn\n${marked} --at ${at}\n\`\`\``)].join('\n'));
    inTab('is in the page of a lesson that shows it', pageOf(lesson), DESK, async (user) => {
        await user.press('End');
        await user.says(/returns False/);
        await user.press('Enter');
        await user.titled(new RegExp(`no-undo\\.py · ${run.steps.length} / `));
    });
});

describe('keys', () => {
    inTab('move as in the window, and the narration is spoken', pageOf('lock'), DESK, async (user) => {
        await user.titled(/^Lock and Key · offsets · 0 \/ 297$/);
        await user.press('ArrowRight', 'ArrowRight', 'ArrowRight');
        await user.titled(/ 3 \/ 297$/);
        await user.says(/clash|fails/);
        await user.press('m', 'End');
        await user.titled(/padded · 713 \/ 713$/);
        await user.press('l');
        await user.titled(/^자물쇠와 열쇠/);
        assert.equal(await user.tab.getAttribute('html', 'lang'), 'ko');
        await user.press('Home', 'Space');
        await user.titled(/ [2-9] \/ 713$/);
        await user.press('Space');
        await user.rests();
    });

    inTab('work in any layout, and leave the browser its own', pageOf('lock'), DESK, async (user) => {
        const send = (key, code, modifiers = 0) => user.devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, modifiers });
        for (const [key, code, method] of [['ㅡ', 'KeyM', 'padded'], ['Process', 'KeyM', 'bitmask'], ['ь', 'KeyM', 'offsets'], ['m', 'Semicolon', 'padded']]) {
            await send(key, code);
            await user.titled(new RegExp(method));
        }
        const isTaken = (init) => user.tab.evaluate((keys) =>
            !document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { ...keys, bubbles: true, cancelable: true })), init);
        for (const init of [{ key: 'F5' }, { key: 'F11' }, { key: 'F1' }, { key: 'l', ctrlKey: true }, { key: 'r', metaKey: true },
            { key: '+', ctrlKey: true }, { key: 'ArrowLeft', altKey: true }, { key: 'd', altKey: true },
            { key: 'C', ctrlKey: true, shiftKey: true }, { key: 'Tab', ctrlKey: true }, { key: 'v', ctrlKey: true }])
            assert.equal(await isTaken(init), false, JSON.stringify(init));
        assert.equal(await isTaken({ key: 's', ctrlKey: true }), true);
    });

    inTab('type into a field, with an input method too', pageOf('lock'), DESK, async (user) => {
        await user.press('g');
        await user.tab.keyboard.type('attempt:7x');
        await user.press('Backspace', '4', 'Enter');
        await user.titled(/ 297 \/ 297$/);
        await user.press('Control+s');
        await user.devtools.send('Input.imeSetComposition', { text: '여', selectionStart: 1, selectionEnd: 1 });
        assert.equal(await user.tab.getByRole('textbox').inputValue(), '여');
        await user.tab.keyboard.insertText('열쇠.json');
        const { name, bytes } = await download(user, () => user.press('Enter'));
        assert.equal(name, '열쇠.json');
        assert.equal(String(bytes), '{"key":[[0,0,0],[1,0,0],[0,1,1]],"lock":[[1,1,1],[1,1,0],[1,0,1]]}\n');
        await user.press('Home');
        await user.titled(/ 0 \/ 297$/);
    });
});

describe('the mouse', () => {
    inTab('clicks, drags the timeline and zooms', START, DESK, async (user) => {
        const { mouse } = user.tab;
        await mouse.click(...await user.find('Learn'));
        await hasFragment(user, /^lesson=clocks&slide=1&lang=en$/);
        await follow(user, 'example=lock');
        await mouse.click(...await user.find('padded'));
        await user.titled(/padded · 0 /);
        const [, buttons] = await user.find('Answer');
        await mouse.move(100, buttons - 27);
        await mouse.down();
        await mouse.move(1439, 300, { steps: 3 });
        await mouse.up();
        await user.titled(/713 \/ 713$/);
        await mouse.move(500, 300);
        await mouse.wheel(0, -200);
        await user.find('Fit');
    });
});

describe('bringing and keeping', () => {
    inTab('paste, copy and drop', pageOf('lock'), { ...DESK, permissions: ['clipboard-read', 'clipboard-write'] }, async (user) => {
        await user.tab.evaluate((text) => navigator.clipboard.writeText(text), '2 2\r\n2 0\r\n');
        await user.press('Control+v');
        await user.titled(/^Clock Hands · chase · 0 \/ 96$/);
        await user.press('Control+c');
        assert.equal(await user.tab.evaluate(() => navigator.clipboard.readText()), `{"clockHands":${BOARD}}`);

        for (const name of ['judge-output-cp949.txt', 'notepad-utf16.txt']) {
            const path = new URL(`../input/samples/good/${name}`, import.meta.url).pathname;
            await follow(user, 'start');
            await drop(user, name, readFileSync(path));
            await user.titled(new RegExp(` 0 / ${lastStep(path)}$`));
        }
        await drop(user, 'mine.md', Buffer.from(quarterturn('lessons', 'lock')));
        await user.says(/quarterturn export mine\.md -o lesson\.html/);
        await drop(user, 'picture.png', [0x89, 0x50, 0, 1, 2]);
        await user.says(/not text/);
    });

    const WIDE = { viewport: { width: 1920, height: 1080 } };
    inTab('the picture is the PNG, within a tolerance', START, WIDE, async (user) => {
        for (const [example, method, at, lang, theme] of [
            ['clocks-lesson', 'chase', '657', 'ko', 'light'], ['lock', 'padded', '400', 'en', 'dark']]) {
            await follow(user, `example=${example}&method=${method}&at=${at}&theme=${theme}&lang=${lang}`);
            await user.rests();
            const { name, bytes } = await download(user, () => user.press('s'));
            const desktop = (step) => readPng(exported('.png', example, '--method', method, '--at', step,
                '--lang', lang, '--theme', theme, '--layout', 'full'));
            const same = difference(readPng(bytes), desktop(at));
            const next = difference(readPng(bytes), desktop(String(Number(at) + 1)));
            assert.equal(name, `quarterturn-${method}-${at}.png`);
            assert.ok(same.mean < 0.005 && same.far < 0.0005 && next.far > 2 * same.far, JSON.stringify({ same, next }));
        }
    });

    inTab('painting only what changed leaves nothing behind', pageOf('clocks-lesson', '--at', '650'), DESK, async (user) => {
        for (const keys of [['ArrowRight', 'PageDown', 'ArrowDown'], ['?', 'Escape', 'k', 'Tab', 'Tab'], ['m', 'c', 'a']]) {
            for (const key of keys) {
                await user.press(key);
                await user.tab.evaluate(() => new Promise(requestAnimationFrame));
            }
            await user.rests();
            const patched = await user.picture();
            await user.texts();
            const gap = difference(patched, await user.picture());
            assert.ok(gap.far === 0 && gap.mean < 1e-4, JSON.stringify(gap));
        }
    });
});

describe('the answers', () => {
    inTab('are those of the desktop, for every method', START, DESK, async (user) => {
        const cases = [
            ...['offsets', 'padded', 'bitmask'].flatMap((method) => [[method, 'lock', '--n', '9', '--m', '5'], [method, 'lock', '--unsolvable']]),
            ['chase', 'clocks', '--n', '9'], ['chase', 'clocks', '--unsolvable'], ['algebra', 'clocks', '--n', '19'], ['algebra', 'clocks', '--n', '25']];
        for (const [method, ...recipe] of cases) {
            const puzzle = quarterturn('random', ...recipe, '--seed', '5');
            const grids = Object.entries(JSON.parse(puzzle)).map(([name, rows]) => `${name}=${rows.map((row) => row.join('')).join('.')}`);
            const at = recipe.includes('--unsolvable') ? 'end' : 'answer';
            const { step, total } = JSON.parse(quarterturn('trace', puzzle, '--method', method, '--at', at).trim().split('\n').at(-1));
            await follow(user, `${grids.join('&')}&method=${method}&at=${at}`);
            await user.titled(new RegExp(`${method} · ${step} / ${lastStep(puzzle, '--method', method)}$`));
            if (at === 'answer' && total) await user.says(new RegExp(`\\b${total.toLocaleString('en')}\\b`));
        }
    });
});

describe('a link', () => {
    inTab('holds the step through a reload, and adds no history', pageOf('clocks-lesson'), DESK, async (user) => {
        const entries = await user.tab.evaluate(() => history.length);
        await user.press('c', ...Array(40).fill('ArrowRight'), 'b', 'l');
        await hasFragment(user, /^clockHands=2112\.3223\.1303\.1200&marks=40&marked=chase&method=chase&compare=algebra&at=40&lang=ko$/);
        const title = await user.tab.title();
        await user.tab.reload();
        await user.ready();
        await soon(async () => assert.equal(await user.tab.title(), title));
        await user.press('Home', ']');
        await user.titled(/ 40 \//);
        assert.equal(await user.tab.evaluate(() => history.length), entries);
    });

    inTab('that is new is not overwritten by the place that it leaves', pageOf('clocks-lesson'), DESK, async (user) => {
        await user.rests();
        await user.tab.evaluate(() => {
            const { requestAnimationFrame } = window;
            let draw;
            window.requestAnimationFrame = (callback) => {
                draw = callback;
                return 1;
            };
            document.dispatchEvent(new KeyboardEvent('keydown', { key: 'End' }));
            window.requestAnimationFrame = requestAnimationFrame;
            location.hash = 'example=lock&at=7';
            draw();
        });
        await user.titled(/ 7 \/ 297$/);
    });

    inTab('holds an edited puzzle, a slide and its search', pageOf(BOARD), DESK, async (user) => {
        await user.press('e', '+', 'Escape');
        await hasFragment(user, /^clockHands=220\.200\.000&/);
        await follow(user, 'lesson=clocks&slide=2');
        await user.press('End', 'Home', 'ArrowRight', 'ArrowRight');
        await hasFragment(user, /^lesson=clocks&slide=[23]&lang=en$/);
        await follow(user, 'example=clocks-lesson&at=9&lesson=clocks&slide=4');
        await user.titled(/ 9 \/ 4608$/);
        await user.press('ArrowRight');
        await hasFragment(user, /at=10&lesson=clocks&slide=4/);
        await user.press('r');
        await hasFragment(user, /practice=on/);
        await user.tab.reload();
        await user.titled(/practice/);
        await user.press('r', 'Escape');
        await user.titled(/ 4 \/ \d+$/);
    });

    inTab('that is broken gets a message and the start page', pageOf('lock'), DESK, async (user) => {
        for (const fragment of ['%E0%A4%A', encodeURIComponent(MARKUP), 'example=lokc', 'key=01.1&lock=1', 'example=lock&at=298',
            'example=lock&method=chase', 'lesson=own', 'lesson=lock&slide=999', 'example=lock%00', `clockHands=${'1'.repeat(200000)}`]) {
            await follow(user, fragment);
            await user.says(/^This link is broken/);
            await user.titled(/Start page$/);
            await follow(user, 'at=7');
            await user.titled(/ 7 \/ 297$/);
        }
    });
});

describe('a lesson', () => {
    const lesson = fileOf('.md', `# 수업 \`${MARKUP}\`\n\n## Привет 漢字\n\`\`\`quarterturn\nlock --at 5\n\`\`\`\n\`${MARKUP}\`\n\n`
        + '## How often?\n```quarterturn\nclocks-lesson --at 657 --ask\n```\n');
    inTab("keeps the teacher's words as text, and asks", pageOf(lesson), DESK, async (user) => {
        assert.equal(await user.tab.title(), `수업 ${MARKUP} · 1 / 2`);
        assert.ok((await user.speech()).includes(MARKUP));
        await user.find('Привет 漢字');
        await user.press('PageDown');
        await user.says(/How often\?/);
        const question = await user.speech();
        await user.press('3');
        await soon(async () => assert.notEqual(await user.speech(), question));
        await user.tab.reload();
        await user.titled(/ 2 \/ 2$/);
    });

    inTab('and a title stay text', pageOf('lock', '--title', MARKUP, '--at', 'answer'), DESK, async (user) => {
        assert.equal(await user.tab.title(), `${MARKUP} · 297 / 297`);
        await follow(user, 'example=clocks');
        await user.titled(/^Clock Hands/);
    });

    inTab('that is built in is there in both languages', START, DESK, async (user) => {
        for (const lang of ['en', 'ko']) {
            for (const line of quarterturn('lessons', '--json', '--lang', lang).trim().split('\n')) {
                const { name, title, slides } = JSON.parse(line);
                await follow(user, `lesson=${name}&slide=${slides}&lang=${lang}`);
                assert.equal(await user.tab.title(), `${title} · ${slides} / ${slides}`);
            }
        }
    });
});

describe("the browser's settings", () => {
    const KOREAN_NIGHT = { ...DESK, locale: 'ko-KR', colorScheme: 'dark', reducedMotion: 'reduce' };
    const isDark = async (user) => (await user.picture()).data[0] < 128;
    inTab('are followed', START, KOREAN_NIGHT, async (user) => {
        await user.titled(/시작 화면$/);
        assert.ok(await isDark(user));
        await user.rests();
        await user.tab.emulateMedia({ colorScheme: 'light' });
        await soon(async () => assert.ok(!await isDark(user)));
        await follow(user, 'example=lock&at=3');
        await user.rests();
        const before = await user.tab.evaluate(() => window.seen.frames);
        await user.press('ArrowRight');
        await user.rests();
        assert.ok(await user.tab.evaluate(() => window.seen.frames) - before <= 2, 'a step has no motion');
    });

    inTab('give way to the options', pageOf('lock', '--lang', 'en', '--theme', 'light'), KOREAN_NIGHT, async (user) => {
        await user.titled(/^Lock and Key/);
        assert.ok(!await isDark(user));
    });

    inTab('may forbid scripts, and the page then says so', START, { ...DESK, javaScriptEnabled: false, isHost: true }, async (user) => {
        assert.ok(await user.tab.locator('noscript p[lang=ko]').isVisible());
    });
});

describe('a phone', () => {
    inTab('taps, drags and pinches, and is sharp', START, { ...PHONE, deviceScaleFactor: 2.625 }, async (user) => {
        const tap = async (label) => user.tab.touchscreen.tap(...await user.find(label));
        assert.deepEqual(await user.tab.evaluate(() => ['width', 'height'].map((side) => document.querySelector('canvas')[side])), [1024, 2216]);
        await tap('Clock Hands');
        await tap('Learn');
        await tap('Next');
        await user.titled(/ 2 \/ \d+$/);

        await follow(user, 'example=clocks-lesson&at=657');
        for (const pane of ['Map', 'Code', 'Board']) {
            await tap(pane);
            assert.deepEqual((await user.texts()).filter(({ size }) => size < 13.99), []);
        }
        const [, panes] = await user.find('Board');
        await user.swipe([[100, panes + 42], [389, panes + 42]]);
        await user.titled(/ 4608 \/ 4608$/);
        await user.swipe([[170, 200], [100, 200]], [[220, 200], [290, 200]]);
        await user.press('?');
        assert.ok((await user.texts()).some(({ text }) => text.startsWith('Undo the zoom')));
        assert.equal(await user.tab.evaluate(() => visualViewport.scale), 1);
    });
});

describe('a frame', () => {
    const source = readFileSync(exported('.html', 'lock', '--at', '60'), 'utf8');
    const hostOf = (attributes) => addressOf(fileOf('.html', `<!doctype html><meta name="viewport" content="width=device-width">
        <body style="margin:0;height:5000px"><button id="before">before</button>
        <iframe ${attributes} style="display:block;width:100%;height:760px;border:0"></iframe><button id="after">after</button>`));
    const FRAMES = {
        plain: `src="${addressOf(fileOf('.html', source))}"`,
        sandboxed: `sandbox="allow-scripts" srcdoc="${source.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`,
    };
    const scrolled = (user) => user.tab.evaluate(() => scrollY);
    async function framedViewer(user) {
        const viewer = viewerIn(user.tab.frames()[1]);
        await viewer.ready();
        return viewer;
    }

    for (const [kind, attributes] of Object.entries(FRAMES)) {
        inTab(`that is ${kind} traps neither Tab nor the wheel`, hostOf(attributes), { ...DESK, isHost: true }, async (user) => {
            const viewer = await framedViewer(user);
            const focused = () => user.tab.evaluate(() => document.activeElement.id || document.activeElement.tagName);
            assert.equal(await focused(), 'BODY');
            await user.press('Tab', 'Tab');
            await soon(async () => assert.equal(await focused(), 'IFRAME'));
            await user.press('ArrowRight', 'g');
            await viewer.titled(/ 61 \/ 297$/);
            for (const [key, end] of [['Tab', 'after'], ['Shift+Tab', 'before']]) {
                await soon(async () => {
                    await user.press(key);
                    await user.tab.waitForTimeout(50);
                    assert.equal(await focused(), end);
                });
            }
            await user.tab.mouse.click(...(await viewer.find('Cancel')).map((value, axis) => value + 21 * axis));
            await user.tab.mouse.move(500, 300);
            await user.tab.mouse.wheel(0, 200);
            await soon(async () => assert.ok(await scrolled(user) > 100));
        });
    }

    inTab('on a phone scrolls with a swipe, even from the key', hostOf(FRAMES.plain), { ...PHONE, isHost: true }, async (user) => {
        const viewer = await framedViewer(user);
        const [topLabel] = (await viewer.texts()).filter(({ text }) => text === '1').sort((a, b) => a.y - b.y);
        const KEY = [topLabel.x, topLabel.y + 90];
        await user.swipe([KEY, [KEY[0] - 110, KEY[1]]]);
        await soon(async () => assert.doesNotMatch(await user.tab.frames()[1].title(), / 60 \//));
        assert.equal(await scrolled(user), 0);
        await user.tab.frames()[1].evaluate(() => { location.hash = 'at=60'; });
        await viewer.titled(/ 60 \/ 297$/);
        await user.swipe([KEY, [KEY[0], KEY[1] - 150]]);
        await soon(async () => assert.ok(await scrolled(user) > 50));
        await viewer.titled(/ 60 \/ 297$/);
    });
});

describe("a teacher's lesson", () => {
    const address = pageOf(new URL('../lessons/class/class.md', import.meta.url).pathname);

    inTab('has its language, its link and its picture', address, DESK, async (user) => {
        await user.titled(/0 \/ 8/);
        await user.press('ArrowRight');
        const link = user.tab.getByRole('link', { name: '프로그래머스 60059' });
        assert.match(await link.getAttribute('href'), /^https:.*60059$/);
        await user.tab.getByRole('button', { name: '다음' }).click();
        const box = await user.tab.getByRole('img', { name: '지난 시간 칠판 사진' }).boundingBox();
        const { data, width } = await user.picture();
        const at = 4 * (Math.round(box.y + box.height / 2) * width + Math.round(box.x + 10));
        assert.ok(data[at + 1] > data[at] + 10 && data[at + 1] < 100, 'the board is dark green');
        const added = await user.tab.evaluate(() => [...document.fonts].filter(({ family }) => family.includes('more-')).length);
        assert.equal(added, 3);
    });

    inTab('keeps the answer to its own question until the reply', `${address}#slide=6`, PHONE, async (user) => {
        await user.says(/1: 36/);
        assert.doesNotMatch(await user.tab.locator('#viewer').ariaSnapshot(), /4 × 6/);
        await user.tab.getByRole('button', { name: '64' }).tap();
        await user.says(/오답. 정답은 144[^]*4 × 6 × 6/);
    });
});
