// A learner who cannot see the page: it knows the two puzzles' rules, and reads nothing but the
// browser's accessibility tree.
import assert from 'node:assert/strict';

const numbersIn = (text) => [...text.matchAll(/−?\d+/g)].map(([digits]) => Number(digits.replace('−', '-')));
const mod4 = (number) => ((number % 4) + 4) % 4;
const turned = (grid) => grid.map((_, row) => grid.map((line) => line[row]).reverse());
const cellsOf = (grid) => grid.flatMap((line, row) => line.map((text, col) => ({ text, row, col })));

/** What the main part says: its words, its buttons, and each table by its name, without its headers. */
export async function listen(user) {
    const { nodes } = await user.devtools.send('Accessibility.getFullAXTree');
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const within = (node, role) => (node.childIds ?? []).map((id) => byId.get(id))
        .flatMap((child) => (child.role?.value === role && !child.ignored ? [child] : within(child, role)));
    const main = within(nodes[0], 'main')[0];
    const nameOf = (node) => node.name.value.replace(/^Row \d+, col \d+:? ?/, '');
    const tables = within(main, 'table').map((table) => ({
        name: table.name.value,
        rows: within(table, 'row').map((row) => within(row, 'cell').map(nameOf)).filter((row) => row.some((text) => text)),
    }));
    return {
        heading: within(main, 'heading')[0].name.value,
        words: within(main, 'paragraph').flatMap((node) => within(node, 'StaticText')).map((node) => node.name.value).join(' '),
        buttons: within(main, 'button').map((node) => node.name.value),
        table: (name) => tables.find((table) => table.name.startsWith(name)),
    };
}

const valuesOf = ({ rows }) => rows.map((row) => row.map((text) => numbersIn(text)[0]));
const markedIn = ({ rows }) => cellsOf(rows).filter(({ text }) => text.includes('marked'));
const cellButton = (row, col) => new RegExp(`^Row ${row}, col ${col}\\b`);
const times = (count, name) => Array(Math.max(0, count)).fill(name);

/** The first of each kind, row by row, where a lock's cell is not as it must be. */
function faultAt(key, lock, top, left) {
    const faults = cellsOf(lock).map(({ text: own, row, col }) => {
        const over = key[row - top]?.[col - left];
        return over === own ? ['gap', 'clash'][own] : over === undefined && own === 0 ? 'unfilled' : null;
    });
    return faults.find((fault) => fault && fault !== 'unfilled') ?? faults.find((fault) => fault) ?? 'opens';
}

function layKey({ table }) {
    const lock = valuesOf(table('The lock'));
    const [, fromRow, fromCol] = numbersIn(table('The key').name);
    for (let turns = 0, key = valuesOf(table('The key')); turns < 4; turns++, key = turned(key)) {
        for (let row = 1 - key.length; row < lock.length; row++) {
            for (let col = 1 - key.length; col < lock.length; col++) {
                if (faultAt(key, lock, row, col) === 'opens')
                    return [...times(turns, 'Turn'), ...times(fromRow - row, 'Up'), ...times(row - fromRow, 'Down'), ...times(col - fromCol, 'Right'), 'Check'];
            }
        }
    }
    return assert.fail('nothing opens the lock');
}

/** Each gives the buttons to press, for the question whose words it knows. */
const QUESTIONS = [
    [/Turn and move the key/, layKey],
    [/Where does the marked cell go/, ({ table }) => {
        const [{ row, col }] = markedIn(table('The key'));
        return [cellButton(col, table('The key').rows.length - 1 - row)];
    }],
    [/which lock cell is under/, ({ heading }) => {
        const [top, left, row, col] = numbersIn(heading);
        return [cellButton(top + row, left + col)];
    }],
    [/Does this placement open/, ({ table }) =>
        [faultAt(valuesOf(table('The key')), valuesOf(table('The lock')), ...numbersIn(table('The key').name).slice(1))]],
    [/how many offsets/, ({ table, words }) => {
        const size = table('The key').rows.length;
        const [height, width] = numbersIn(words);
        return [String((size - height + 1) * (size - width + 1))];
    }],
    [/which four bits/, ({ table, heading }) => {
        const [shift, row] = numbersIn(heading);
        return [table('The lock').rows.map((_, col) => valuesOf(table('The key'))[row][col - shift] ?? 0).join('')];
    }],
    [/marked row first go wrong/, ({ table }) => {
        const { row, col } = markedIn(table('The lock')).find(({ text }) => text.startsWith('0') !== text.includes('under a bump'));
        return [cellButton(row, col)];
    }],
    [/Which hands move/, ({ table }) => {
        const [centre] = markedIn(table('The clocks'));
        return [...cellsOf(table('The clocks').rows)
            .filter(({ row, col }) => Math.abs(row - centre.row) + Math.abs(col - centre.col) <= 1)
            .map(({ row, col }) => cellButton(row, col)), 'Check'];
    }],
    [/How many times must clock/, ({ table, heading }) => {
        const [row, col] = numbersIn(heading);
        return [String(mod4(-valuesOf(table('The clocks'))[row - 1][col]))];
    }],
    [/Solved, or stuck/, ({ table }) => [valuesOf(table('The clocks')).flat().some((hand) => hand) ? 'Stuck' : 'Solved']],
    [/Which top row comes next/, ({ table }) => {
        const tried = table('Numbers').rows.find(([name]) => name === 'just tried').slice(1);
        const next = (parseInt(tried.join(''), 4) + 1).toString(4).padStart(tried.length, '0');
        return [`[${[...next].join(', ')}]`];
    }],
    [/Which number is missing/, ({ table }) => {
        const [, lastRow, error, difference] = table('Numbers').rows;
        const col = difference.indexOf('?');
        return [String(mod4(lastRow[col] - error[col]))];
    }],
    [/new right side/, ({ table }) => {
        const [equation, subtracted] = table('Equations').rows;
        return [String(mod4(equation.at(-1) - subtracted.at(-1)))];
    }],
];

export function buttonsThatAnswer(heard) {
    const known = QUESTIONS.find(([words]) => words.test(`${heard.heading} ${heard.words}`));
    assert.ok(known, `there is a way to answer '${heard.heading}'`);
    return known[1](heard);
}
