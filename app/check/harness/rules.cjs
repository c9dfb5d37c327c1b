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
const MOST_PASSED_OVER = 50;
const READS_INPUT = /stdin|readFile|readline|prompt\(|process\.(?:exit|argv)/;
const TESTS = /\b[sS]olution\b|^\s*(?:describe|test|it|expect|assert)\b/;
const ALIASES = /(?:\bsolution\s*[=:]|module\.exports\s*=)\s*([\w$]+)\s*(?=[;,}\n]|$)/g;
const GAP = String.raw`(?:\s|//[^\n]*\n|/\*(?:[^*]|\*(?!/))*\*/)*`;
const PARAMETERS = String.raw`\((?:[^()]|\([^()]*\))*\)`;
const BLOCK = String.raw`${GAP}\{(?:\s*['"]use strict['"];)?`;
const STRICT = new RegExp(String.raw`^${GAP}['"]use strict['"]`);

/**
 * From the solution's name, or one that it is given as, to where its body begins.
 * @param {string} source
 */
function definitionsIn(source) {
    const aliases = [...source.matchAll(ALIASES)].map((found) => found[1].replace(/\$/g, "\\$"));
    return new RegExp(String.raw`(?<![\w$])(?:${["solution", ...aliases].join("|")})\s*` +
        String.raw`(?:(?:[=:]\s*function[\s\w]*)?${PARAMETERS}${BLOCK}|` +
        String.raw`[=:]\s*(?:${PARAMETERS}|[\w$]+)\s*=>(?:${BLOCK})?)`, "g");
}

/** An error that is no verdict on the solution. `word` starts the reply. */
class NoVerdict extends Error {
    /**
     * @param {string} word
     * @param {unknown} reason
     */
    constructor(word, reason) {
        super(String(reason));
        this.word = word;
        this.reason = reason;
    }
}

/**
 * Editors add imports unasked, and tests use helpers that need not be here. So a missing module is
 * an error only when something of it is called.
 * @param {Host} host
 * @param {string} name
 * @param {Set<string>} missing
 */
function requireLater(host, name, missing) {
    /** @type {unknown} */
    const standIn = new Proxy(function () {
        throw new NoVerdict(`unfit missing ${name}\n`, new Error(`Cannot find module '${name}'`));
    }, { get: () => standIn });
    const found = host.require(name);
    if (!found) missing.add(name);
    return found || standIn;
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
        .replace(/^export\s*\{[^}]*\}/gm, (list) =>
            `exports.solution = ${(list.match(/([\w$]+)\s+as\s+solution\b/) || [])[1]};${list.replace(/.+/g, "")}`)
        .replace(/\bimport\.meta\b/g, `({ url: "file:///${COPY}" })`)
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
    const guarded = source.replace(definitionsIn(source), (head) =>
        head + (head.endsWith("=>") ? "$isLoading() ? undefined :" : "if ($isLoading()) return;"));
    const strictness = STRICT.test(source) ? "'use strict';" : "";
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
 * Cuts a source around the outermost statement that holds a line. The engine is the parser: a cut
 * is between statements if both of its sides compile.
 * @param {string} source
 * @param {number} line
 * @param {Host} host
 */
function cutAround(source, line, host) {
    const lines = source.split("\n").map((text) => `${text}\n`);
    const isCut = (/** @type {number} */ at) =>
        !host.syntaxError(lines.slice(0, at).join("")) && !host.syntaxError(lines.slice(at).join(""));
    let start = line - 1, end = line;
    while (start > 0 && !isCut(start)) start--;
    while (end < lines.length && !isCut(end)) end++;
    return [lines.slice(0, start), lines.slice(start, end), lines.slice(end)].map((part) => part.join(""));
}

/**
 * Of a ReferenceError, in any engine's words; else "".
 * @param {unknown} error
 */
function unsetName(error) {
    const found = String(error).match(/^ReferenceError: (?:(\S+) is not defined|Can't find variable: (\S+))/);
    return found ? found[1] || found[2] : "";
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
        const [word, reason] = error instanceof NoVerdict ? [error.word, error.reason] : ["crash ", error];
        return word + describe(reason).join("\n");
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
        // A module may wait for its input outside any function, and a script may not.
        if (/\bawait\b/.test(source) && host.syntaxError(this.source)) {
            this.source = this.source.replace(/\bawait\b/g, "");
        }
        this.script = wrap(this.source);
        /** @type {Set<string>} */
        this.missing = new Set();
        /** @type {{error: unknown, statement: string, isNoted: boolean}[]} */
        this.passedOver = [];
        this.isSettled = false;
    }

    /**
     * If an error is of a name that a statement passed over would have set: that statement's.
     * @param {unknown} error
     */
    causeOf(error) {
        const name = unsetName(error);
        const earlier = this.passedOver.find(({ statement }) => name && statement.split(/[^\w$]+/).includes(name));
        return earlier ? earlier.error : error;
    }

    /**
     * Takes the statement that failed out of the file, if it only reads input or tries the solution
     * out. Else throws. Returns whether the file has changed.
     * @param {unknown} error
     * @param {boolean} hasCalled whether the solution has refused a call, which may well be why
     */
    passOver(error, hasCalled) {
        const { line } = framesOf(error instanceof NoVerdict ? error.reason : error).pop() || { line: 0 };
        if (!line || this.passedOver.length >= MOST_PASSED_OVER) throw error;
        const [before, statement, after] = cutAround(this.source, line, this.host);
        const definitions = definitionsIn(this.source);
        const cause = this.causeOf(error);
        const isNew = cause === error && !(error instanceof NoVerdict);
        const isTest = TESTS.test(statement) || READS_INPUT.test(statement);
        if (isNew && !isTest && (unsetName(error) || /^TypeError: .* is not a (function|constructor)/.test(String(error)))) {
            throw new NoVerdict("unfit ", error);
        }
        const isAmongTests = hasCalled || this.passedOver.length > 0 ||
            (before.search(definitions) >= 0 && /\bsolution\b/.test(after));
        if (isNew && !isTest && !isAmongTests && !READS_INPUT.test(this.source)) throw error;
        const isNoted = isNew && (!hasCalled || unsetName(error) !== "") && !/process\.exit/.test(String(error));
        this.passedOver.push({ error: cause, statement, isNoted });
        // One that shares a line with the solution has to stay.
        if (statement.search(definitions) >= 0) return false;
        this.source = before + statement.replace(/.+/g, ";") + after;
        this.script = wrap(this.source);
        return true;
    }

    /**
     * @param {Watch} watch
     * @returns {{solution: any, call: (request: string) => unknown}}
     */
    load(watch = new Watch(0, () => {})) {
        /** @type {{exports: any}} */
        const module = { exports: {} };
        /** @type {any[]} */
        let offered = [];
        let isLoading = true, hasCalled = false, run;
        try {
            run = this.host.evaluate(this.script);
        } catch (error) {
            throw new NoVerdict("broken ", error);
        }
        try {
            run((/** @type {string} */ name) => requireLater(this.host, name, this.missing),
                module, module.exports, () => isLoading && (hasCalled = true),
                (/** @type {any[]} */ ...all) => { offered = all; }, watch)();
        } catch (error) {
            if (!this.isSettled && this.passOver(error, hasCalled)) return this.load(watch);
        }
        this.isSettled = true;
        isLoading = false;
        const [getFunction, getOwner, parse] = offered;
        const owner = ifDeclared(getOwner);
        const solution = [ifDeclared(getFunction), ifDeclared(() => owner.solution.bind(owner)),
            ifDeclared(() => module.exports.solution), module.exports]
            .find((found) => typeof found === "function");
        return { solution, call: (request) => solution(...parse(gridsAsJson(request))) };
    }

    listNotes() {
        const passed = this.passedOver.filter(({ isNoted }) => isNoted).slice(0, 1).map(({ error }) =>
            `passed ${COPY}:${framesOf(error).slice(-1)[0].line}: ${describe(error)[0]}`);
        return this.missing.size > 0 ? [`missing ${[...this.missing].join(", ")}`, ...passed] : passed;
    }

    /** The first reply. A function may be given fewer arguments than it names. */
    ready() {
        const syntaxError = this.host.syntaxError(this.source);
        return syntaxError ? `unfit ${syntaxError}` : replyOf(() => {
            const { solution } = this.load();
            const [last] = this.passedOver.slice(-1);
            if (!solution && last && last.statement.search(/\bsolution\s*=/) >= 0) {
                throw last.error instanceof NoVerdict ? last.error : new NoVerdict("unfit ", last.error);
            }
            const counts = !solution ? "" : ["12", "1 2", "2 1"][Math.min(solution.length, 2)];
            return [`ready ${counts}`, ...this.listNotes()].join("\n");
        });
    }

    /** @param {string} request */
    answer(request) {
        return replyOf(() => {
            try {
                return `value ${spell(this.load().call(request))}`;
            } catch (error) {
                throw this.causeOf(error);
            }
        });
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
