// Serves rules.cjs under Node, with a new context for each case.
"use strict";
const { Console } = require("console");
const fs = require("fs");
const { createRequire } = require("module");
const path = require("path");
const { performance } = require("perf_hooks");
const { Writable } = require("stream");
const v8 = require("v8");
const vm = require("vm");
const { COPY, Learner, Watch } = require("./rules.cjs");

const OUTPUT = 1, REQUESTS = 3, REPLIES = 4, LONGEST_REQUEST = 1 << 16, DEEPEST_STACK = 50;
const FIRST_WITH_QUESTION_DOT = 14;
// Without this, a loop over an undeclared variable takes a hundred times as long.
const PLAIN_GLOBALS = (Reflect.get(vm, "constants") || {}).DONT_CONTEXTIFY;

const learnersRequire = createRequire(path.join(process.argv[2], COPY));
let isWatched = false, isHeard = false;

/** @param {unknown} text */
function print(text) {
    if (isHeard) fs.writeSync(OUTPUT, String(text));
    return true;
}

const output = Object.assign(new Writable(), { write: print });
const learnersConsole = new Console({ stdout: output, ignoreErrors: false, colorMode: false });
const learnersProcess = Object.create(process, {
    stdout: { value: output },
    stderr: { value: output },
    exit: { value: () => { throw new Error("process.exit() was called"); } },
});

// Formatting what nobody reads would only slow a case down.
const silentConsole = Object.fromEntries(Object.keys(console).map((name) => [name, () => {}]));

/**
 * Node's own clone is made of Node's own Array and Object, which lack what the learner has added.
 * @param {unknown} value
 * @param {vm.Context} context
 */
function cloneInto(value, context) {
    const clone = v8.deserialize(v8.serialize(value));
    const parts = new Set([clone]);
    for (const part of parts) {
        if (Object(part) !== part) continue;
        const inner = part instanceof Map || part instanceof Set ? [...part].flat() : Object.values(part);
        inner.forEach((item) => typeof item === "object" && parts.add(item));
        Object.setPrototypeOf(part, (context.global[part.constructor.name] || part.constructor).prototype);
    }
    return clone;
}

// What Node adds to the language. Some of it is slow to load, so each waits until it is wanted.
const languageGlobals = vm.runInNewContext("Object.getOwnPropertyNames(globalThis)");
/** @type {PropertyDescriptorMap} */
const nodeGlobals = {};
for (const name of Object.getOwnPropertyNames(globalThis).filter((own) => !languageGlobals.includes(own))) {
    nodeGlobals[name] = {
        configurable: true,
        get: () => Reflect.get(globalThis, name),
        set(value) { Object.defineProperty(this, name, { value, writable: true }); },
    };
}
delete nodeGlobals.global;

/** @type {Map<string, vm.Script>} */
const scripts = new Map();

/** @type {import("./rules.cjs").Host} */
const host = {
    evaluate(code) {
        const context = vm.createContext(PLAIN_GLOBALS);
        Object.assign(Object.defineProperties(context, nodeGlobals), {
            console: isWatched ? learnersConsole : silentConsole, process: learnersProcess,
            __dirname: ".", __filename: COPY, performance,
            structuredClone: (/** @type {unknown} */ value) => cloneInto(value, context),
        });
        vm.runInContext(`globalThis.global = globalThis; Error.stackTraceLimit = ${DEEPEST_STACK}`, context);
        for (const name of Object.keys(learnersRequire.cache)) {
            delete learnersRequire.cache[name];
        }
        const script = scripts.get(code) || new vm.Script(code, { filename: COPY });
        scripts.set(code, script);
        return script.runInContext(context);
    },

    syntaxError(source) {
        try {
            vm.compileFunction(source, [], { filename: COPY });
            return "";
        } catch (error) {
            if (parseInt(process.versions.node) < FIRST_WITH_QUESTION_DOT && /\?[.?]/.test(source)) throw error;
            return String(/** @type {Error} */ (error).stack).split("\n    at ")[0];
        }
    },

    require(name) {
        // Node's own stdout, once touched, no longer waits for a full pipe.
        if (/^(node:)?process$/.test(name)) return learnersProcess;
        try {
            return learnersRequire(name);
        } catch (error) {
            if (/** @type {NodeJS.ErrnoException} */ (error).code !== "MODULE_NOT_FOUND") throw error;
            return undefined;
        }
    },
};

/** @param {string} reply */
function say(reply) {
    fs.writeSync(REPLIES, `${reply.replace(/\0/g, " ")}\0`);
}

/** Lets prints through. */
class ProcessWatch extends Watch {
    /** @param {number} seconds */
    constructor(seconds) {
        super(seconds, (reply) => {
            say(reply);
            process.exit(0);
        });
        isWatched = true;
    }

    begin() {
        super.begin();
        isHeard = true;
    }
}

function main() {
    const learner = new Learner(fs.readFileSync(COPY, "utf8"), host);
    Error.stackTraceLimit = DEEPEST_STACK;
    fs.writeSync(REPLIES, "\n");
    say(learner.ready());
    const bytes = Buffer.alloc(LONGEST_REQUEST);
    for (let size; (size = fs.readSync(REQUESTS, bytes, 0, bytes.length, null)) > 0;) {
        const request = bytes.toString("utf8", 0, size);
        const [, seconds, grids] = request.match(/^watch (\S+) (.*)/) || [];
        say(grids ? learner.inspect(grids, new ProcessWatch(Number(seconds))) : learner.answer(request));
    }
}

try {
    main();
} catch (error) {
    say(`broken ${error}`);
}
