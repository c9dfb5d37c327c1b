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
const READS_INPUT = /stdin|readFileSync|readline|process\.exit/;
// From the name of a function, a method or an arrow to where its body begins.
const GAP = String.raw`(?:\s|//[^\n]*\n|/\*.*?\*/)*`;
const PARAMETERS = String.raw`\((?:[^()]|\([^()]*\))*\)`;
const BLOCK = String.raw`${GAP}\{(?:\s*['"]use strict['"];)?`;
const DEFINITIONS = new RegExp(
    String.raw`(?<![\w$])solution\s*(?:(?:[=:]\s*function[\s\w]*)?${PARAMETERS}${BLOCK}|` +
        String.raw`[=:]\s*(?:${PARAMETERS}|[\w$]+)\s*=>(?:${BLOCK})?)`, "g");

const learnersRequire = createRequire(path.join(process.argv[2], COPY));
let printed = "";

/** The file cannot be judged on this machine. */
class Unfit extends Error {}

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
 * Editors add imports unasked, and tests use helpers that need not be here. So a missing module is
 * an error only when something of it is called.
 * @param {string} name
 */
function requireLater(name) {
    try {
        return learnersRequire(name);
    } catch (error) {
        const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
        if (code !== "MODULE_NOT_FOUND") throw error;
        /** @type {unknown} */
        const missing = new Proxy(function () { throw new Unfit(message.split("\n")[0]); },
            { get: () => missing });
        return missing;
    }
}

/**
 * Makes a script of a module, and keeps every line where it was.
 * @param {string} source
 */
function withoutModules(source) {
    /** @type {(whole: string, names: string, from: string) => string} */
    const asRequire = (_, names, from) => `const ${names.replace(/\*\s*as\s/, "")
        .replace(/\bas\b/g, ":").replace(/^(\s*[\w$]+)\s*,/, `$1 = require(${from}),`)} = require(${from})`;
    return source
        .replace(/^#!/, "//")
        .replace(/^export\s*\{[^}]*\}/gm, (list) => list.replace(/.+/g, ""))
        .replace(/^export[ \t]+(default[ \t]+)?/gm, "")
        .replace(/^import[ \t]*(['"].+?['"])/gm, "require($1)")
        .replace(/^import\b([\w$\s{},*]+?)\bfrom[ \t]*(['"].+?['"])/gm, asRequire);
}

/**
 * The solution returns at once while the file loads, however it is called: such a call may be slow,
 * and may leave its answer in a global.
 * @param {string} source
 */
function compile(source) {
    const guarded = source.replace(DEFINITIONS, (head) =>
        head + (head.endsWith("=>") ? "$isLoading() ? undefined :" : "if ($isLoading()) return;"));
    const strictness = /^\s*['"]use strict['"]/.test(source) ? "'use strict';" : "";
    return new vm.Script(
        `((${BUILT_INS}) => (require, module, exports, $isLoading, $offer) => () => {${strictness}` +
            `$offer(() => solution, () => new Solution());\n${guarded}\n})(${BUILT_INS})`,
        { filename: COPY, lineOffset: -1 });
}

/**
 * Whether an error in loading came from the file's own tests: it reads input, or the line that
 * failed lies between the solution and a use of it.
 * @param {string} source
 * @param {unknown} error
 */
function isOfOwnTests(source, error) {
    const line = Number(framesOf(error).pop()?.match(/:(\d+):\d+\)?$/)?.[1] ?? 1);
    const lines = source.split("\n");
    const [before, after] = [lines.splice(0, line - 1).join("\n"), lines.join("\n")];
    return READS_INPUT.test(source) || (before.search(DEFINITIONS) >= 0 && /\bsolution\b/.test(after));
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
 * @param {string} source
 * @returns {{solution: any, parse: (json: string) => unknown[], passedOver: unknown}}
 */
function load(script, source) {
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
    let isLoading = true, hasCalled = false, passedOver;
    for (const name of Object.keys(learnersRequire.cache)) {
        delete learnersRequire.cache[name];
    }
    try {
        run(requireLater, module, module.exports, () => isLoading && (hasCalled = true),
            (/** @type {(() => any)[]} */ ...offered) => { getters = offered; })();
    } catch (error) {
        if (!hasCalled && !isOfOwnTests(source, error)) throw error;
        passedOver = error;
    }
    isLoading = false;
    const owner = ifDeclared(getters[1]);
    const candidates = [ifDeclared(getters[0]), owner?.solution?.bind(owner),
        module.exports?.solution, module.exports];
    return { solution: candidates.find((found) => typeof found === "function"), parse, passedOver };
}

/** @param {any} error */
function framesOf(error) {
    return String(error?.stack).split("\n").filter((line) => /^\s+at .*learner\.js:/.test(line));
}

/**
 * The error, and the first of the learner's own lines that led to it.
 * @param {unknown} error
 */
function describe(error) {
    return [String(error).slice(0, LONGEST_MESSAGE), ...framesOf(error).slice(0, SHOWN_FRAMES)].join("\n");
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
        reply = `${error instanceof Unfit ? "unfit" : "crash"} ${describe(error)}`;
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
    say(() => {
        const { solution, passedOver } = load(script, source);
        if (!solution && passedOver && source.search(DEFINITIONS) >= 0) return `unfit ${describe(passedOver)}`;
        return `ready ${solution ? solution.length || "12" : ""}`;
    });
    const bytes = Buffer.alloc(BUFFER_SIZE);
    for (let size; (size = fs.readSync(REQUESTS, bytes, 0, bytes.length, null)) > 0;) {
        const json = gridsAsJson(bytes.toString("utf8", 0, size).trim());
        say(() => {
            const { solution, parse, passedOver } = load(script, source);
            try {
                const value = solution(...parse(json));
                return `value ${typeof value === "bigint" ? value : util.inspect(value)}`;
            } catch (error) {
                // What stopped the loading has left the later constants unset.
                throw passedOver && /before initialization/.test(String(error)) ? passedOver : error;
            }
        });
    }
}

main();
