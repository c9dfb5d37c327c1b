#include "app/check/toolchain.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/check/words.def"

enum { COMPILE_SECONDS = 120, COMPILE_MEGABYTES = 4096 };

#define WORDS(...) ((const char *const[MAX_RUN_ARGUMENTS]){__VA_ARGS__})
#define SPACE "[[:space:]]"

static bool matches(const char *pattern, const char *text, int flags) {
    regex_t regex;
    if (regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB | flags) != 0)
        return false;
    const bool is_match = regexec(&regex, text, 0, NULL, 0) == 0;
    regfree(&regex);
    return is_match;
}

static bool run_with(Program *program, const char *const words[MAX_RUN_ARGUMENTS]) {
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

/* Whether the compiler ran to its end. Its status and its words are then in `compiler`. */
static bool compile(const Program *program, const char *const *arguments, const Progress *progress,
                    Child *compiler, Error *error) {
    const Launch launch = {arguments, program->workspace.environment,
                           program->workspace.folder.text, .is_harness = true, .keeps_start = true};
    const int cause = child_start(compiler, launch);
    if (cause)
        return give_up(error, E_CANNOT_START, strerror(cause));
    const WaitEnd end =
        child_wait(compiler, (Limits){COMPILE_SECONDS, COMPILE_MEGABYTES, is_cancelled, progress});
    child_stop(compiler);
    if (end == WAIT_ABANDONED)
        return give_up(error, E_CANCELLED);
    return end == WAIT_EXITED || refuse(error, E_COMPILER_STOPPED, program->name.text);
}

static bool build_python(Program *program, const Progress *progress, Error *error) {
    (void)progress, (void)error;
    return run_with(program,
                    WORDS(program->tool.text, "-B", "-Xutf8", "harness.py", program->home.text));
}

static bool build_javascript(Program *program, const Progress *progress, Error *error) {
    (void)progress, (void)error;
    return run_with(program, WORDS(program->tool.text, "harness.cjs", program->home.text));
}

/* Without these, a JVM takes every core, and leaves files in /tmp. */
#define QUIET_JVM                                                                                  \
    "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Djava.io.tmpdir=.", "-Dfile.encoding=UTF-8"

static bool build_java(Program *program, const Progress *progress, Error *error) {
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
    if (!compile(program, WORDS(java, QUIET_JVM, "-XX:TieredStopAtLevel=1", "Build.java"), progress,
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

/* From the start of the first line that holds `part`; or NULL. */
static const char *line_with(const char *text, const char *part) {
    const char *found = strstr(text, part);
    while (found && found > text && found[-1] != '\n')
        found--;
    return found;
}

/* An error deep in a library's template is traced to the user's line before it is stated. */
static Phrase quote_cpp_errors(const Program *program, const char *text) {
    const char *first = line_with(text, "error");
    if (!first || strncmp(first, program->toolchain->copy, strlen(program->toolchain->copy)) != 0) {
        const char *cause = line_with(text, "required from here");
        first = cause ? cause : text;
    }
    return toolchain_quote(program, first);
}

/* Every standard but the first is a second chance, and comes with the usual headers. */
static const char *const STANDARDS[] = {"-std=gnu++17", "-std=gnu++20", "-std=gnu++14"};

/* With a `leniency`, it is not optimised. */
static bool compile_cpp(const Program *program, int standard, const char *leniency,
                        const Progress *progress, Child *compiler, Error *error) {
    /* Only Visual C++ takes such a main, unless it has another name. */
    const bool has_void_main =
        matches("^" SPACE "*void" SPACE "+main" SPACE "*\\(", program->source, REG_NEWLINE);
    return compile(program,
                   WORDS(program->tool.text, STANDARDS[standard], leniency ? "-O0" : "-O2",
                         standard ? "-DUSUAL_HEADERS" : "-UUSUAL_HEADERS",
                         has_void_main ? "-Dmain=void_main" : "-Umain", "-Wreturn-type", "-pthread",
                         "-iquote", program->home.text, "-include", "harness.hpp",
                         program->toolchain->copy, "harness.cpp", "-o", "learner", leniency),
                   progress, compiler, error);
}

/* Compilers make a crash or an endless loop of a missing return, unless they are told not to. Each
 * has its own word for that, and refuses the others at once. */
static bool forgive_missing_return(Program *program, int standard, const Progress *progress,
                                   Child *compiler, Error *error) {
    static const char *const LENIENCIES[] = {"-fno-strict-return", "-fno-unreachable-traps", "-O0"};
    const char *warning = line_with(compiler->streams[STREAM_ERRORS].text, "[-Wreturn-type");
    if (!warning)
        return true;
    program->missing_return =
        toolchain_quote(program, phrase_word(warning, strcspn(warning, "\n")).text);
    for (int i = 0; i < COUNT_OF(LENIENCIES) && (i == 0 || compiler->status != 0); i++) {
        if (!compile_cpp(program, standard, LENIENCIES[i], progress, compiler, error))
            return false;
    }
    return true;
}

/* The judge's C++ has changed over the years, and its headers include more than ours may. */
static bool build_cpp(Program *program, const Progress *progress, Error *error) {
    Child compiler = {0};
    const char *said = compiler.streams[STREAM_ERRORS].text;
    Phrase errors = {""};
    for (int i = 0; i < COUNT_OF(STANDARDS); i++) {
        if (!compile_cpp(program, i, NULL, progress, &compiler, error) ||
            (compiler.status == 0 &&
             !forgive_missing_return(program, i, progress, &compiler, error)))
            return false;
        if (compiler.status == 0)
            return run_with(program, WORDS("./learner"));
        if (i == 0)
            errors = quote_cpp_errors(program, said);
    }
    /* A brace that is never closed is blamed on the harness, so the file is tried without it. */
    if ((strstr(errors.text, "QUARTERTURN") || strstr(errors.text, "quarterturn")) &&
        workspace_write(&program->workspace, program->toolchain->copy, program->source, "",
                        error) &&
        compile(program,
                WORDS(program->tool.text, STANDARDS[0], "-fsyntax-only", "-iquote",
                      program->home.text, program->toolchain->copy),
                progress, &compiler, error) &&
        compiler.status != 0)
        errors = quote_cpp_errors(program, said);
    return refuse(error, E_DOES_NOT_COMPILE, program->name.text, errors.text);
}

static const Toolchain TOOLCHAINS[] = {
    {.name = "Python",
     .extensions = "\\.py[3w]?$",
     .signature = "^" SPACE "*(def" SPACE "+solution" SPACE
                  "*\\(([^)]|\n)*\\)[^:\n]*:|solution" SPACE "*=" SPACE "*lambda)",
     .copy = "learner.py",
     .ending = "",
     .tools = {"python3", "python"},
     .build = build_python,
     .notation = {"", "[]", ""}},
    {.name = "Java",
     .extensions = "\\.java$",
     .signature = "solution" SPACE "*\\(" SPACE "*(final" SPACE "+)?int[[:alnum:]_ ]*\\[" SPACE
                  "*][[:alnum:]_ ]*\\[",
     .copy = "Learner.java",
     .ending = "",
     .tools = {"javac"},
     .build = build_java,
     .notation = {"int[][] ", "{}", ";"}},
    {.name = "C++",
     .extensions = "\\.(cpp|cc|cxx|c\\+\\+)$",
     .signature = "^" SPACE "*using" SPACE "+namespace" SPACE "+std|std::vector",
     .copy = "learner.cpp",
     .ending = "\n\nQUARTERTURN_SERVE\n",
     .tools = {"c++", "g++", "clang++"},
     .build = build_cpp,
     .notation = {"vector<vector<int>> ", "{}", ";"}},
    {.name = "JavaScript",
     .extensions = "\\.[cm]?js$",
     .signature = "function" SPACE "+solution" SPACE "*\\(" SPACE "*[^$ ]|(const|let|var)" SPACE
                  "+solution" SPACE "*=",
     .copy = "learner.js",
     .ending = "",
     .tools = {"node", "nodejs"},
     .build = build_javascript,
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

bool toolchain_build(Program *program, const Progress *progress, Error *error) {
    const Toolchain *toolchain = program->toolchain;
    for (const char *const *tool = toolchain->tools; *tool; tool++) {
        if (find_on_path(*tool, &program->tool))
            return toolchain->build(program, progress, error);
    }
    return give_up(error, E_NO_TOOL, toolchain->name, toolchain->tools[0]);
}

Phrase toolchain_quote(const Program *program, const char *text) {
    Phrase renamed = {""};
    for (const char *found;
         program->toolchain && (found = strstr(text, program->toolchain->copy));) {
        phrase_append(&renamed, phrase_printf("%.*s", (int)(found - text), text).text);
        phrase_append(&renamed, program->name.text);
        text = found + strlen(program->toolchain->copy);
    }
    phrase_append(&renamed, text);
    return quote_lines(renamed.text);
}
