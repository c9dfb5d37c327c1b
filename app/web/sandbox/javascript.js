// Serves rules.cjs in a Worker. It has only one set of globals, so what a program does to them is
// undone after each case.
import { COPY, Learner, Watch } from '../../check/harness/rules.cjs';

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;

/** The browser's own names go, as a program may well use `name` or `location` undeclared. */
function clearGlobals() {
    for (let owner = globalThis; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
        for (const name of Object.keys(owner)) deleteProperty(owner, name);
    }
}

/** Returns a function that puts the globals, and what programs add methods to, back as they are. */
function rememberGlobals() {
    const kinds = [Object, Function, Array, String, Number, Boolean, BigInt, Map, Set];
    const shared = [globalThis, Math, JSON, ...kinds, ...kinds.map((kind) => kind.prototype)];
    // Or a property that was defined for one case could not be defined for the next.
    const { defineProperty: defineOne } = Object;
    Object.defineProperty = (owner, name, how) =>
        defineOne(owner, name, shared.includes(Object(owner)) ? { ...how, configurable: true } : how);
    Object.defineProperties = (owner, all) => {
        for (const name of ownKeys(all)) Object.defineProperty(owner, name, all[name]);
        return owner;
    };
    const before = shared.map((owner) => new Map(ownKeys(owner).map((name) => [name, getOwnPropertyDescriptor(owner, name)])));
    return () => {
        for (let i = 0; i < shared.length; i++) {
            for (const name of ownKeys(shared[i])) {
                const how = before[i].get(name);
                if (!how) deleteProperty(shared[i], name);
                else if (how.value !== getOwnPropertyDescriptor(shared[i], name)?.value) defineProperty(shared[i], name, how);
            }
        }
    };
}

/**
 * Much as Node prints it, on one line.
 * @param {unknown} value
 * @returns {string}
 */
function printedForm(value, depth = 0) {
    const DEEPEST = 4;
    if (typeof value === 'string' && depth > 0) return `'${value}'`;
    if (typeof value !== 'object' || !value || value instanceof Error) return String(value);
    if (depth > DEEPEST) return '…';
    if (Symbol.iterator in value)
        return `[ ${Array.from(Object(value), (item) => printedForm(item, depth + 1)).join(', ')} ]`;
    return `{ ${Object.entries(value).map(([name, item]) => `${name}: ${printedForm(item, depth + 1)}`).join(', ')} }`;
}

function assertLookalike() {
    /** @type {(holds: unknown, message?: string) => void} */
    const ok = (holds, message = 'AssertionError') => {
        if (!holds) throw new Error(message);
    };
    /** @type {(one: unknown, other: unknown, message?: string) => void} */
    const equal = (one, other, message) => ok(JSON.stringify(one) === JSON.stringify(other), message);
    return Object.assign(ok, { ok, strict: ok, equal, strictEqual: equal, deepEqual: equal, deepStrictEqual: equal });
}

/**
 * As much of Node as solutions and their own tests use, with nothing on standard input.
 * @param {(makeText: () => string) => void} print
 */
function nodeLookalikes(print) {
    const nothing = () => 0;
    /** @param {unknown[]} values */
    const log = (...values) => print(() => `${values.map((value) => printedForm(value)).join(' ')}\n`);
    const stdout = { write: (/** @type {unknown} */ text) => (print(() => String(text)), true) };
    const input = { on: () => input, once: () => input, setEncoding: nothing, resume: nothing, close: nothing };
    const process = {
        stdin: input, stdout, stderr: stdout, argv: ['node', COPY], env: {}, platform: 'linux',
        exit() { throw new Error('process.exit() was called'); },
    };
    const quiet = Object.fromEntries(Object.keys(console).map((name) => [name, nothing]));
    const own = { ...quiet, log, error: log, warn: log, info: log, debug: log, table: log, dir: log };
    return {
        globals: {
            console: own, process, global: globalThis, __dirname: '.', __filename: COPY,
            performance, setTimeout: nothing, structuredClone: structuredClone.bind(globalThis),
        },
        modules: new Map(Object.entries({
            console: own, process, perf_hooks: { performance }, fs: { readFileSync: () => '' },
            readline: { createInterface: () => input }, assert: assertLookalike(),
        })),
    };
}

/** Returns an `eval` whose errors have the learner's lines in their stack, which WebKit's own lack. */
function evaluating() {
    const run = Reflect.get(self, 'importScripts').bind(self);
    return (/** @type {string} */ code) => {
        run(`data:text/javascript,${encodeURIComponent(`globalThis.$value = ${code}\n//# sourceURL=${COPY}`)}`);
        return Reflect.get(globalThis, '$value');
    };
}

/** Returns a function that finds a syntax error, whose line a browser tells only as it reports it. */
function findingSyntaxErrors() {
    const report = reportError.bind(self);
    let reportedLine = 0;
    self.addEventListener('error', (event) => {
        reportedLine = event.lineno;
        event.preventDefault();
    });
    self.addEventListener('unhandledrejection', (event) => event.preventDefault());
    return (/** @type {string} */ source) => {
        try {
            Function(source);
            return '';
        } catch (error) {
            const LINES_BEFORE_BODY = 2;
            report(error);
            const lines = source.split('\n');
            const line = Math.min(reportedLine - LINES_BEFORE_BODY, lines.length);
            return line > 0 ? `${COPY}:${line}\n${lines[line - 1]}\n${error}` : String(error);
        }
    };
}

/**
 * @param {(bytes: Uint8Array) => void} output
 * @returns {import('./worker.js').Interpreter}
 */
export function openJavaScript(output) {
    const utf8 = new TextEncoder();
    let isHeard = false, lastWord = '';
    const { globals, modules } = nodeLookalikes((makeText) => isHeard && output(utf8.encode(makeText())));
    const evaluate = evaluating();
    /** Each is a function that runs the file afresh. @type {Map<string, unknown>} */
    const scripts = new Map();
    /** @type {import('../../check/harness/rules.cjs').Host} */
    const host = {
        evaluate(code) {
            if (!scripts.has(code)) scripts.set(code, evaluate(code));
            return scripts.get(code);
        },
        syntaxError: findingSyntaxErrors(),
        require: (name) => modules.get(name.replace(/^node:/, '')),
    };
    clearGlobals();
    Object.assign(globalThis, globals);
    const putGlobalsBack = rememberGlobals();

    class HeardWatch extends Watch {
        /** @param {number} seconds */
        constructor(seconds) {
            super(seconds, (reply) => {
                lastWord ||= reply;
                throw reply;
            });
        }

        begin() {
            super.begin();
            isHeard = true;
        }
    }

    /** @type {Map<string, Learner>} */
    const learners = new Map();
    return {
        grace: 0,
        reply(code, request) {
            const learner = learners.get(code) ?? new Learner(code, host);
            learners.set(code, learner);
            const [, seconds, grids] = request.match(/^watch (\S+) (.*)/) ?? [];
            lastWord = '';
            const reply = grids ? learner.inspect(grids, new HeardWatch(Number(seconds)))
                : request === 'load' ? learner.ready() : learner.answer(request);
            isHeard = false;
            putGlobalsBack();
            return lastWord || reply;
        },
        lastWords: (error) => `crash ${error}`,
        tidy: () => false,
    };
}
