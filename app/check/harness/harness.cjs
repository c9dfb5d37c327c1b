// Serves rules.cjs under Node, with a new context for each case.
"use strict";
const { Console } = require("console");
const fs = require("fs");
const { createRequire } = require("module");
const path = require("path");
const { Writable } = require("stream");
const vm = require("vm");
const { COPY, Learner, Watch } = require("./rules.cjs");

const OUTPUT = 1, REQUESTS = 3, REPLIES = 4, LONGEST_REQUEST = 1 << 16;
// Without this, a loop over an undeclared variable takes a hundred times as long.
const PLAIN_GLOBALS = (Reflect.get(vm, "constants") || {}).DONT_CONTEXTIFY;

const learnersRequire = createRequire(path.join(process.argv[2], COPY));
let isHeard = false;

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

/** @type {Map<string, vm.Script>} */
const scripts = new Map();

/** @type {import("./rules.cjs").Host} */
const host = {
    evaluate(code) {
        const context = Object.assign(vm.createContext(PLAIN_GLOBALS), {
            console: learnersConsole, process: learnersProcess, __dirname: ".", __filename: COPY,
            Buffer, performance, setTimeout: () => 0, structuredClone: globalThis.structuredClone,
        });
        vm.runInContext("globalThis.global = globalThis", context);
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
            return String(/** @type {Error} */ (error).stack).split("\n    at ")[0];
        }
    },

    require(name) {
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
    }

    begin() {
        super.begin();
        isHeard = true;
    }
}

function main() {
    const learner = new Learner(fs.readFileSync(COPY, "utf8"), host);
    say(learner.ready());
    const bytes = Buffer.alloc(LONGEST_REQUEST);
    for (let size; (size = fs.readSync(REQUESTS, bytes, 0, bytes.length, null)) > 0;) {
        const request = bytes.toString("utf8", 0, size);
        const [, seconds, grids] = request.match(/^watch (\S+) (.*)/) || [];
        say(grids ? learner.inspect(grids, new ProcessWatch(Number(seconds))) : learner.answer(request));
    }
}

main();
