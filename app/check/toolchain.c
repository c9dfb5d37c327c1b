#include "app/check/toolchain.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/check/words.def"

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
        return give_up(error, E_NO_TOOL, program_language(program)->name, "java");

    Child compiler = {0};
    if (!compile(program,
                 WORDS(java, QUIET_JVM, "-XX:TieredStopAtLevel=1", "Build.java",
                       program->is_for_recording ? "record" : NULL),
                 &compiler, error))
        return false;
    if (compiler.status == SOLUTION_AT_FAULT)
        return refuse(error, E_DOES_NOT_COMPILE, program->source.name.text,
                      source_quote(&program->source, compiler.streams[STREAM_OUTPUT].text).text);
    if (compiler.status != 0)
        return give_up(error, E_CANNOT_START,
                       quote_lines(compiler.streams[STREAM_ERRORS].text).text);
    return run_with(program, WORDS(java, QUIET_JVM, "-Xss16m", "-Xms16m", "-Xmx1g",
                                   "-XX:-OmitStackTraceInFastThrow", "-cp", ".", "Harness"));
}

const Toolchain TOOLCHAINS[SOURCE_LANGUAGE_COUNT] = {
    [SOURCE_PYTHON] = {"",
                       {"python3", "python"},
                       build_python,
                       "--version",
                       "3.8",
                       .installer = "python3 -m pip install",
                       .recorded_as = "python"},
    [SOURCE_JAVA] = {"", {"javac"}, build_java, "-version", "11", .recorded_as = "java"},
    [SOURCE_CPP] = {"\n\n#include \"ending.hpp\"\n",
                    {"c++", "g++", "clang++"},
                    build_cpp,
                    .has_sanitizers = true},
    [SOURCE_JAVASCRIPT] =
        {"", {"node", "nodejs"}, build_javascript, "--version", "14", .installer = "npm install"},
};

bool toolchain_build(Program *program, Error *error) {
    const Toolchain *toolchain = program->toolchain;
    const char *language = program_language(program)->name;
    if (program->is_for_recording && !toolchain->recorded_as)
        return refuse(error, E_CANNOT_RECORD, program->source.name.text, language);
    for (const char *const *tool = toolchain->tools; *tool; tool++) {
        if (find_on_path(*tool, &program->tool))
            return toolchain->build(program, error);
    }
    program->tool = (Path){""};
    return give_up(error, E_NO_TOOL, language, toolchain->tools[0]);
}

/* Only the first two parts count. */
static long version_rank(const char *version) {
    char *rest = NULL;
    const long major = strtol(version, &rest, 10);
    return 1000 * min_int64(major, 1000) +
           (*rest == '.' ? min_int64(strtol(rest + 1, NULL, 10), 999) : 0);
}

/* It is asked only now, so that a check which works does not wait for it. */
void toolchain_blame_age(const Program *program, Error *error) {
    const Toolchain *toolchain = program->toolchain;
    Child tool = {0};
    if (error->kind != ERROR_FAILED || !program->tool.text[0] || !toolchain->version_flag ||
        !compile(program, WORDS(program->tool.text, toolchain->version_flag), &tool, &(Error){0}) ||
        tool.status != 0)
        return;
    const char *said =
        tool.streams[tool.streams[STREAM_OUTPUT].length ? STREAM_OUTPUT : STREAM_ERRORS].text;
    const char *version = strstr(said, "version \"") ? strstr(said, "version \"") : said;
    version += strcspn(version, "0123456789");
    if (*version && version_rank(version) < version_rank(toolchain->least_version))
        give_up(error, E_TOO_OLD, program_language(program)->name, toolchain->least_version,
                quote_path(program->tool.text).text,
                phrase_word(version, strspn(version, "0123456789.")).text);
}
