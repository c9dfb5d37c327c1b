/* The languages that a solution may be in, and how each is built and run. */
#pragma once

#include <regex.h>

#include "app/check/program.h"

enum { MAX_TOOL_NAMES = 4 };

struct Toolchain {
    const char *name;
    const char *extensions;            /* a regular expression for the file's name */
    const char *signature;             /* and one for its text, if the name tells nothing */
    const char *copy;                  /* the name under which the harness finds the solution */
    const char *ending;                /* is added to the copy */
    const char *tools[MAX_TOOL_NAMES]; /* the first of these on PATH is used */
    /* Compiles if it must, and sets the program's arguments. */
    bool (*build)(Program *program, Error *error);
    const char *recorded_as; /* its name in a run's file; NULL if it has no recorder */
    const Probes *probes;    /* NULL if its harness watches loops by itself */
    bool has_sanitizers;     /* which alone can tell a line */
    Notation notation;
};

/* NULL if it is in none of them. `path` may be NULL. */
const Toolchain *toolchain_for(const char *path, const char *source);
/* The program's source is in its workspace. */
bool toolchain_build(Program *program, Error *error);
/* Adds what a tool said, with the user's name for the file in place of the copy's. */
void toolchain_rename(const Program *program, const char *text, Buffer *out);
/* The first lines of the same, fit to show. */
Phrase toolchain_quote(const Program *program, const char *text);

/* The rest is for those who build. */
#define WORDS(...) ((const char *const[MAX_RUN_ARGUMENTS]){__VA_ARGS__})
#define SPACE "[[:space:]]"

bool matches(const char *pattern, const char *text, int flags);
/* Sets the program's arguments. Always true. */
bool run_with(Program *program, const char *const words[MAX_RUN_ARGUMENTS]);
/* Whether the compiler ran to its end. Its status and its words are then in `compiler`. */
bool compile(const Program *program, const char *const *arguments, Child *compiler, Error *error);

bool build_cpp(Program *program, Error *error);
/* Takes a line and a complaint from what a watched program wrote to standard error. */
void read_sanitizers(const char *report, bool has_timed_out, ResultKind kind, Inspection *out);
