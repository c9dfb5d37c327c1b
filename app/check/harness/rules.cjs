// Loads a learner's JavaScript, and asks it about cases. solver/check/runner.h has the protocol.
// This knows nothing of Node, so the page uses it too. It keeps to the syntax of Node 12.
"use strict";

/**
 * @typedef {object} Host
 * @property {(code: string) => any} evaluate runs a script, named COPY, among fresh globals
 * @property {(source: string) => string} syntaxError says where a function's body has one; or ""
 * @property {(name: string) => unknown} require gives a module; undefined if there is none
 */

const COPY = "learner.js";
const SHOWN_FRAMES = 3, LONGEST_MESSAGE = 300;
// Some engines are slow to reach a global of another context, so these come in as parameters.
const BUILT_INS = "Array, Infinity, JSON, Map, Math, Number, Object, Set, String, undefined";
const READS_INPUT = /stdin|readFileSync|readline|process\.exit/;
// From the name of a function, a method or an arrow to where its body begins.
const GAP = String.raw`(?:\s|//[^\n]*\n|/\*.*?\*/)*`;
const PARAMETERS = String.raw`\((?:[^()]|\([^()]*\))*\)`;
const BLOCK = String.raw`${GAP}\{(?:\s*['"]use strict['"];)?`;
const DEFINITIONS = new RegExp(
    String.raw`(?<![\w$])solution\s*(?:(?:[=:]\s*function[\s\w]*)?${PARAMETERS}${BLOCK}|` +
        String.raw`[=:]\s*(?:${PARAMETERS}|[\w$]+)\s*=>(?:${BLOCK})?)`, "g");

/** The file cannot be judged on this machine. */
class Unfit extends Error {}

/**
 * Editors add imports unasked, and tests use helpers that need not be here. So a missing module is
 * an error only when something of it is called.
 * @param {Host} host
 * @param {string} name
 */
function requireLater(host, name) {
    /** @type {unknown} */
    const missing = new Proxy(function () { throw new Unfit(`Cannot find module '${name}'`); },
        { get: () => missing });
    return host.require(name) || missing;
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
 * and may leave its answer in a global. Every line stays where it was.
 * @param {string} source
 */
function wrap(source) {
    const guarded = source.replace(DEFINITIONS, (head) =>
        head + (head.endsWith("=>") ? "$isLoading() ? undefined :" : "if ($isLoading()) return;"));
    const strictness = /^\s*['"]use strict['"]/.test(source) ? "'use strict';" : "";
    return `((${BUILT_INS}) => (require, module, exports, $isLoading, $offer, $watch) => () => {` +
        `${strictness}$offer(() => solution, () => new Solution(), JSON.parse);${guarded}\n})(${BUILT_INS})`;
}

/**
 * The learner's own lines that led to an error, the innermost first.
 * @param {any} error
 */
function framesOf(error) {
    const frames = String(error && error.stack).matchAll(/^(?:\s+at (?:(.*) \()?|(.*)@).*learner\.js:(\d+):/gm);
    return [...frames].map((frame) => ({ name: frame[1] || frame[2], line: Number(frame[3]) }));
}

/** @param {unknown} error */
function describe(error) {
    const frames = framesOf(error).slice(0, SHOWN_FRAMES).map(({ name, line }) =>
        name ? `    at ${name} (${COPY}:${line})` : `    at ${COPY}:${line}`);
    return [String(error).replace(/\s+/g, " ").slice(0, LONGEST_MESSAGE), ...frames];
}

/** @param {any} value */
function spell(value) {
    if (typeof value === "string") return JSON.stringify(value);
    if (Object(value) !== value) return String(value);
    if (!Array.isArray(value)) return `<${(value.constructor || Object).name}>`;
    return `[${value.map((item) => (Array.isArray(item) ? "[…]" : String(item))).join(", ")}]`;
}

/**
 * Whether an error in loading came from the file's own tests: it reads input, or the line that
 * failed lies between the solution and a use of it.
 * @param {string} source
 * @param {unknown} error
 */
function isOfOwnTests(source, error) {
    const { line } = framesOf(error).pop() || { line: 1 };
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

/** @param {string} request */
function gridsAsJson(request) {
    const numbers = request.trim().split(" ").map(Number);
    const grids = [];
    while (numbers.length > 0) {
        const [size] = numbers.splice(0, 1);
        grids.push(Array.from({ length: size }, () => numbers.splice(0, size)));
    }
    return JSON.stringify(grids);
}

/** @param {() => string} work */
function replyOf(work) {
    try {
        return work();
    } catch (error) {
        return `${error instanceof Unfit ? "unfit" : "crash"} ${describe(error).join("\n")}`;
    }
}

/** What the probes of solver/source/probes.c call. When the time is up, `stop` is given the reply. */
class Watch {
    /**
     * @param {number} seconds
     * @param {(reply: string) => void} stop
     */
    constructor(seconds, stop) {
        this.milliseconds = 1000 * seconds;
        this.stop = stop;
        this.deadline = Infinity;
        /** @type {{first: number, last: number, entered: number}[]} */
        this.loops = [];
    }

    begin() {
        this.deadline = Date.now() + this.milliseconds;
    }

    /**
     * @param {number} first
     * @param {number} last
     */
    enter(first, last) {
        return this.loops.push({ first, last, entered: Date.now() }) - 1;
    }

    /**
     * A generator that is dropped never leaves its loop, so what lies deeper goes too.
     * @param {number} depth
     */
    leave(depth) {
        this.loops.splice(depth);
    }

    /** @param {number} line */
    tick(line) {
        if (Date.now() < this.deadline) return;
        const neverLeft = this.loops.filter((loop) => loop.entered < this.deadline - this.milliseconds / 2);
        const { first, last } = neverLeft.pop() || { first: 0, last: 0 };
        this.stop(`seen ${line} ${first} ${last}`);
    }
}

/** A file. It is run afresh for each case, so that none sees what another left behind. */
class Learner {
    /**
     * @param {string} source
     * @param {Host} host
     */
    constructor(source, host) {
        this.host = host;
        this.source = withoutModules(source);
        this.script = wrap(this.source);
    }

    /**
     * @param {Watch} watch
     * @returns {{solution: any, call: (request: string) => unknown, passedOver: unknown}}
     */
    load(watch = new Watch(0, () => {})) {
        /** @type {{exports: any}} */
        const module = { exports: {} };
        /** @type {any[]} */
        let offered = [];
        /** @type {unknown} */
        let passedOver;
        let isLoading = true, hasCalled = false;
        try {
            this.host.evaluate(this.script)((/** @type {string} */ name) => requireLater(this.host, name),
                module, module.exports, () => isLoading && (hasCalled = true),
                (/** @type {any[]} */ ...all) => { offered = all; }, watch)();
        } catch (error) {
            if (!hasCalled && !isOfOwnTests(this.source, error)) throw error;
            passedOver = error;
        }
        isLoading = false;
        const [getFunction, getOwner, parse] = offered;
        const owner = ifDeclared(getOwner);
        const solution = [ifDeclared(getFunction), ifDeclared(() => owner.solution.bind(owner)),
            ifDeclared(() => module.exports.solution), module.exports]
            .find((found) => typeof found === "function");
        const call = (/** @type {string} */ request) => {
            try {
                return solution(...parse(gridsAsJson(request)));
            } catch (error) {
                // What stopped the loading has left the later constants unset.
                throw passedOver && /before initialization/.test(String(error)) ? passedOver : error;
            }
        };
        return { solution, call, passedOver };
    }

    /** The first reply. */
    ready() {
        const syntaxError = this.host.syntaxError(this.source);
        return syntaxError ? `unfit ${syntaxError}` : replyOf(() => {
            const { solution, passedOver } = this.load();
            if (!solution && passedOver && this.source.search(DEFINITIONS) >= 0) {
                return `unfit ${describe(passedOver).join("\n")}`;
            }
            return `ready ${solution ? solution.length || "12" : ""}`;
        });
    }

    /** @param {string} request */
    answer(request) {
        return replyOf(() => `value ${spell(this.load().call(request))}`);
    }

    /**
     * What the solution prints is what comes after `watch.begin`.
     * @param {string} request
     * @param {Watch} watch
     */
    inspect(request, watch) {
        try {
            const { call } = this.load(watch);
            watch.begin();
            call(request);
            return "seen 0 0 0";
        } catch (error) {
            const [{ line } = { line: 0 }] = framesOf(error);
            return [`seen ${line} 0 0`, ...describe(error).reverse()].join("\n");
        }
    }
}

module.exports = { COPY, Learner, Watch };
