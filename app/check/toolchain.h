/* How a solution in each language is built and run. */
#pragma once

#include "app/check/program.h"

enum { MAX_TOOL_NAMES = 4 };

struct Toolchain {
    const char *ending;                /* is added to the solution's copy */
    const char *tools[MAX_TOOL_NAMES]; /* the first of these on PATH is used */
    /* Compiles if it must, and sets the program's arguments. */
    bool (*build)(Program *program, Error *error);
    const char *version_flag, *least_version; /* NULL if any will do */
    const char *installer;                    /* the command that installs a module; or NULL */
    const char *recorded_as; /* its name in a run's file; NULL if it has no recorder */
    bool has_sanitizers;     /* which alone can tell a line */
};

extern const Toolchain TOOLCHAINS[SOURCE_LANGUAGE_COUNT];

/* The program's source is in its workspace. */
bool toolchain_build(Program *program, Error *error);
/* If the work failed and the tool is too old for its harness, makes `error` say that instead. */
void toolchain_blame_age(const Program *program, Error *error);

/* The rest is for those who build. */
#define WORDS(...) ((const char *const[MAX_RUN_ARGUMENTS]){__VA_ARGS__})

/* The path is absolute, as the tool is to run in another folder. */
bool find_on_path(const char *name, Path *out);
/* Sets the program's arguments. Always true. */
bool run_with(Program *program, const char *const words[MAX_RUN_ARGUMENTS]);
/* Whether the compiler ran to its end. Its status and its words are then in `compiler`. */
bool compile(const Program *program, const char *const *arguments, Child *compiler, Error *error);

bool build_cpp(Program *program, Error *error);
/* Takes a line and a complaint from what a watched program wrote to standard error. */
void read_sanitizers(const char *report, bool has_timed_out, ResultKind kind, Inspection *out);
