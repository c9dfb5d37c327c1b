#include "app/check/toolchain.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/check/words.def"

enum { COMPILE_SECONDS = 120, COMPILE_MEGABYTES = 4096 };

bool matches(const char *pattern, const char *text, int flags) {
    regex_t regex;
    if (regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB | flags) != 0)
        return false;
    const bool is_match = regexec(&regex, text, 0, NULL, 0) == 0;
    regfree(&regex);
    return is_match;
}

bool run_with(Program *program, const char *const words[MAX_RUN_ARGUMENTS]) {
    memcpy(program->arguments, words, sizeof program->arguments);
    return true;
}

/* The path is absolute, as the tool is to run in another folder. */
static bool find_on_path(const char *name, Path *out) {
    const char *folders = getenv("PATH");
    for (folders = folders ? folders : "/usr/bin:/bin"; *folders; folders += *folders == ':') {
        const int length = (int)strcspn(folders, ":");
        Path folder;
        struct stat found;
        if (realpath(phrase_printf("%.*s", length, folders).text, folder.text)) {
            *out = path_join(folder.text, name);
            if (stat(out->text, &found) == 0 && S_ISREG(found.st_mode) &&
                access(out->text, X_OK) == 0)
                return true;
        }
        folders += length;
    }
    return false;
}

static bool is_cancelled(const void *progress) {
    return progress_cancelled(progress);
}

bool compile(const Program *program, const char *const *arguments, Child *compiler, Error *error) {
    const Launch launch = {arguments, program->workspace.environment,
                           program->workspace.folder.text, .is_harness = true, .keeps_start = true};
    const int cause = child_start(compiler, launch);
    if (cause)
        return give_up(error, E_CANNOT_START, strerror(cause));
    const WaitEnd end = child_wait(
        compiler, (Limits){COMPILE_SECONDS, COMPILE_MEGABYTES, is_cancelled, program->progress});
    child_stop(compiler);
    if (end == WAIT_ABANDONED)
        return give_up(error, E_CANCELLED);
    return end == WAIT_EXITED || refuse(error, E_COMPILER_STOPPED, program->name.text);
}

static bool build_python(Program *program, Error *error) {
    (void)error;
    const char *harness = program->is_for_recording ? "recorder.py" : "harness.py";
    return run_with(program,
                    WORDS(program->tool.text, "-B", "-Xutf8", harness, program->home.text));
}

static bool build_javascript(Program *program, Error *error) {
    (void)error;
    return run_with(program, WORDS(program->tool.text, "harness.cjs", program->home.text));
}

/* Without these, a JVM takes every core, and leaves files in /tmp. */
#define QUIET_JVM                                                                                  \
    "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Djava.io.tmpdir=.", "-Dfile.encoding=UTF-8"

static bool build_java(Program *program, Error *error) {
    enum { SOLUTION_AT_FAULT = 2 }; /* as Build.java exits */
    /* The java that belongs to this javac is sure to have a compiler inside. */
    Path javac;
    if (!realpath(program->tool.text, javac.text))
        javac = program->tool;
    program->tool = path_beside(javac, "java");
    const char *java = program->tool.text;
    if (access(java, X_OK) != 0 && !find_on_path("java", &program->tool))
        return give_up(error, E_NO_TOOL, program->toolchain->name, "java");

    Child compiler = {0};
    if (!compile(program,
                 WORDS(java, QUIET_JVM, "-XX:TieredStopAtLevel=1", "Build.java",
                       program->is_for_recording ? "record" : NULL),
                 &compiler, error))
        return false;
    if (compiler.status == SOLUTION_AT_FAULT)
        return refuse(error, E_DOES_NOT_COMPILE, program->name.text,
                      toolchain_quote(program, compiler.streams[STREAM_OUTPUT].text).text);
    if (compiler.status != 0)
        return give_up(error, E_CANNOT_START,
                       quote_lines(compiler.streams[STREAM_ERRORS].text).text);
    return run_with(program, WORDS(java, QUIET_JVM, "-Xss16m", "-Xms16m", "-Xmx1g",
                                   "-XX:-OmitStackTraceInFastThrow", "-cp", ".", "Harness"));
}

#define JAVA_WATCH                                                                                 \
    "((java.util.function.IntBinaryOperator) java.lang.System.getProperties()"                     \
    ".get(\"quarterturn.watch\")).applyAsInt"

static const Probes JAVA_PROBES = {"{" JAVA_WATCH "(@); try {",
                                   "} finally {" JAVA_WATCH "(0, 0);}}", "", "", false};
static const Probes CPP_PROBES = {"{::quarterturn::Loop quarterturn_loop(@);", "}", "", "", false};
static const Probes JAVASCRIPT_PROBES = {"{const $depth = $watch.enter(@); try {",
                                         "} finally {$watch.leave($depth);}}", "{$watch.tick(@);",
                                         "}", true};

static const Toolchain TOOLCHAINS[] = {
    {.name = "Python",
     .extensions = "\\.py[3w]?$",
     .signature = "^" SPACE "*(def" SPACE "+solution" SPACE
                  "*\\(([^)]|\n)*\\)[^:\n]*:|solution" SPACE "*=" SPACE "*lambda)",
     .copy = "learner.py",
     .ending = "",
     .tools = {"python3", "python"},
     .build = build_python,
     .recorded_as = "python",
     .notation = {"", "[]", ""}},
    {.name = "Java",
     .extensions = "\\.java$",
     .signature = "solution" SPACE "*\\(" SPACE "*(final" SPACE "+)?int[[:alnum:]_ ]*\\[" SPACE
                  "*][[:alnum:]_ ]*\\[",
     .copy = "Learner.java",
     .ending = "",
     .tools = {"javac"},
     .build = build_java,
     .recorded_as = "java",
     .probes = &JAVA_PROBES,
     .notation = {"int[][] ", "{}", ";"}},
    {.name = "C++",
     .extensions = "\\.(cpp|cc|cxx|c\\+\\+)$",
     .signature = "^" SPACE "*using" SPACE "+namespace" SPACE "+std|std::vector",
     .copy = "learner.cpp",
     .ending = "\n\n#include \"ending.hpp\"\n",
     .tools = {"c++", "g++", "clang++"},
     .build = build_cpp,
     .probes = &CPP_PROBES,
     .has_sanitizers = true,
     .notation = {"vector<vector<int>> ", "{}", ";"}},
    {.name = "JavaScript",
     .extensions = "\\.[cm]?js$",
     .signature = "function" SPACE "+solution" SPACE "*\\(" SPACE "*[^$ ]|(const|let|var)" SPACE
                  "+solution" SPACE "*=",
     .copy = "learner.js",
     .ending = "",
     .tools = {"node", "nodejs"},
     .build = build_javascript,
     .probes = &JAVASCRIPT_PROBES,
     .notation = {"const ", "[]", ";"}},
};

const Toolchain *toolchain_for(const char *path, const char *source) {
    for (int i = 0; path && i < COUNT_OF(TOOLCHAINS); i++) {
        if (matches(TOOLCHAINS[i].extensions, path, REG_ICASE))
            return &TOOLCHAINS[i];
    }
    for (int i = 0; i < COUNT_OF(TOOLCHAINS); i++) {
        if (matches(TOOLCHAINS[i].signature, source, REG_NEWLINE))
            return &TOOLCHAINS[i];
    }
    return NULL;
}

bool toolchain_build(Program *program, Error *error) {
    const Toolchain *toolchain = program->toolchain;
    if (program->is_for_recording && !toolchain->recorded_as)
        return refuse(error, E_CANNOT_RECORD, program->name.text, toolchain->name);
    for (const char *const *tool = toolchain->tools; *tool; tool++) {
        if (find_on_path(*tool, &program->tool))
            return toolchain->build(program, error);
    }
    return give_up(error, E_NO_TOOL, toolchain->name, toolchain->tools[0]);
}

void toolchain_rename(const Program *program, const char *text, Buffer *out) {
    for (const char *found;
         program->toolchain && (found = strstr(text, program->toolchain->copy));) {
        buffer_add_bytes(out, text, (size_t)(found - text));
        buffer_add(out, program->name.text);
        text = found + strlen(program->toolchain->copy);
    }
    buffer_add(out, text);
}

Phrase toolchain_quote(const Program *program, const char *text) {
    Buffer renamed = {0};
    toolchain_rename(program, text, &renamed);
    const Phrase lines = quote_lines(buffer_text(&renamed));
    buffer_free(&renamed);
    return lines;
}
