/* The languages that a solution may be in, and how each is built and run. */
#pragma once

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
    bool (*build)(Program *program, const Progress *progress, Error *error);
    Notation notation;
};

/* NULL if it is in none of them. `path` may be NULL. */
const Toolchain *toolchain_for(const char *path, const char *source);
/* The program's source is in its workspace. */
bool toolchain_build(Program *program, const Progress *progress, Error *error);
/* What a tool said, fit to show, with the user's name for the file in place of the copy's. */
Phrase toolchain_quote(const Program *program, const char *text);
