// Runs the solution's file in a new context for each case, so that none sees what another left
// behind. app/check/reply.h has the protocol.
"use strict";
const { Console } = require("console");
const fs = require("fs");
const { createRequire } = require("module");
const path = require("path");
const { Writable } = require("stream");
const util = require("util");
const vm = require("vm");

const COPY = "learner.js";
const OUTPUT = 1, REQUESTS = 3, REPLIES = 4;
const BUFFER_SIZE = 1 << 16, SHOWN_FRAMES = 3, LONGEST_MESSAGE = 300;
// Without this, a loop over an undeclared variable takes a hundred times as long.
const PLAIN_GLOBALS = Reflect.get(vm, "constants")?.DONT_CONTEXTIFY;
// A Node that lacks it is as slow to reach every global, so these come in as parameters.
const BUILT_INS = "Array, Infinity, JSON, Map, Math, Number, Object, Set, String, undefined";

const learnersRequire = createRequire(path.join(process.argv[2], COPY));
let printed = "";

/** @param {unknown} text */
function print(text) {
    printed += text;
    if (printed.length > BUFFER_SIZE) {
        fs.writeSync(OUTPUT, printed);
        printed = "";
    }
    return true;
}

const output = Object.assign(new Writable(), { write: print });
const learnersConsole = new Console({ stdout: output, ignoreErrors: false, colorMode: false });
const learnersProcess = Object.create(process, {
    stdout: { value: output },
    exit: { value: () => { throw new Error("process.exit() was called"); } },
});

/**
 * Makes a script of a module, and keeps every line where it was.
 * @param {string} source
 */
function withoutModules(source) {
    return source
        .replace(/^#!/, "//")
        .replace(/^export\s*\{[^}\n]*\}/gm, "")
        .replace(/^export[ \t]+(default[ \t]+)?/gm, "")
        .replace(/^import\s+(?:\*\s+as\s+)?(.+?)\s+from\s+(['"].+?['"])/gm, "const $1 = require($2)");
}

/**
 * The file's own calls of its solution go through $olution, which skips them while it loads: they
 * may be slow, and may leave their answer in a global.
 * @param {string} source
 */
function compile(source) {
    const calls = /(?<![\w$.]|function\s+)solution(?=\s*\((?![\w\s,]*\)\s*\{))/g;
    const strictness = /^\s*['"]use strict['"]/.test(source) ? "'use strict';" : "";
    return new vm.Script(
        `((${BUILT_INS}) => (require, module, exports, $olution, $offer) => (() => {${strictness}` +
            "$offer(() => solution, () => new Solution());\n" +
            `${source.replace(calls, "$$olution")}\n})())(${BUILT_INS})`,
        { filename: COPY, lineOffset: -1 });
}

/**
 * What a function gives, or undefined if it names what the file never declared.
 * @param {() => any} get
 */
function ifDeclared(get) {
    try {
        return get();
    } catch {
        return undefined;
    }
}

/**
 * @param {vm.Script} script
 * @param {boolean} readsInput
 * @returns {{solution: any, parse: (json: string) => unknown[]}}
 */
function load(script, readsInput) {
    const context = Object.assign(vm.createContext(PLAIN_GLOBALS), {
        console: learnersConsole, process: learnersProcess, __dirname: ".", __filename: COPY,
        Buffer, performance, setTimeout: () => 0, structuredClone: globalThis.structuredClone,
    });
    const [parse, run] = [vm.runInContext("globalThis.global = globalThis; JSON.parse", context),
        script.runInContext(context)];
    /** @type {{exports: any}} */
    const module = { exports: {} };
    /** @type {(() => any)[]} */
    let getters = [];
    let isLoading = true, isTryingOut = readsInput;
    /** @param {unknown[]} grids */
    const call = (...grids) => {
        isTryingOut = true;
        return isLoading ? undefined : getters[0]()(...grids);
    };
    for (const name of Object.keys(learnersRequire.cache)) {
        delete learnersRequire.cache[name];
    }
    try {
        run(learnersRequire, module, module.exports, call,
            (/** @type {(() => any)[]} */ ...offered) => { getters = offered; });
    } catch (error) {
        if (!isTryingOut) throw error;
    }
    isLoading = false;
    const owner = ifDeclared(getters[1]);
    const candidates = [ifDeclared(getters[0]), owner?.solution?.bind(owner),
        module.exports?.solution, module.exports];
    return { solution: candidates.find((found) => typeof found === "function"), parse };
}

/**
 * The error, and the first of the learner's own lines that led to it.
 * @param {any} error
 */
function describe(error) {
    const frames = String(error?.stack).split("\n").filter((line) => /^\s+at .*learner\.js:/.test(line));
    return [String(error).slice(0, LONGEST_MESSAGE), ...frames.slice(0, SHOWN_FRAMES)].join("\n");
}

/** @param {string} request */
function gridsAsJson(request) {
    const numbers = request.split(" ").map(Number);
    const grids = [];
    while (numbers.length > 0) {
        const [size] = numbers.splice(0, 1);
        grids.push(Array.from({ length: size }, () => numbers.splice(0, size)));
    }
    return JSON.stringify(grids);
}

/** @param {() => string} work */
function say(work) {
    let reply;
    try {
        reply = work();
    } catch (error) {
        reply = `crash ${describe(error)}`;
    }
    fs.writeSync(REPLIES, `${reply.replace(/\0/g, " ")}\0`);
}

function main() {
    const source = withoutModules(fs.readFileSync(COPY, "utf8"));
    try {
        vm.compileFunction(source, [], { filename: COPY });
    } catch (error) {
        say(() => `unfit ${String(/** @type {Error} */ (error).stack).split("\n    at ")[0]}`);
        return;
    }
    const script = compile(source);
    const readsInput = /stdin|readFileSync|readline|process\.exit/.test(source);
    say(() => {
        const { solution } = load(script, readsInput);
        return `ready ${solution ? solution.length || "12" : ""}`;
    });
    const bytes = Buffer.alloc(BUFFER_SIZE);
    for (let size; (size = fs.readSync(REQUESTS, bytes, 0, bytes.length, null)) > 0;) {
        const json = gridsAsJson(bytes.toString("utf8", 0, size).trim());
        say(() => {
            const { solution, parse } = load(script, readsInput);
            const value = solution(...parse(json));
            return `value ${typeof value === "bigint" ? value : util.inspect(value)}`;
        });
    }
}

main();
