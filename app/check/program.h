/* A solution that is ready to run: read, copied beside its language's harness, and compiled. The
 * user's own file and folder are only ever read. */
#pragma once

#include "app/check/check.h"
#include "app/check/child.h"
#include "app/check/workspace.h"
#include "solver/source/probes.h"

typedef struct Toolchain Toolchain;

enum { MAX_RUN_ARGUMENTS = 32 };

/* How a C++ program came to compile. */
typedef struct {
    int standard;
    const char *leniency; /* the flag that forgives a missing return; or NULL */
} CppBuild;

/* It points into itself, and so is never copied. */
typedef struct {
    const Toolchain *toolchain; /* NULL for a command */
    char *source;               /* as UTF-8; NULL for a command */
    Phrase name;                /* of the user's file, for messages */
    Path home;                  /* its folder, where its own imports lie */
    Workspace workspace;
    Path tool; /* the compiler or the interpreter */
    const char *arguments[MAX_RUN_ARGUMENTS];
    Phrase missing_return; /* in the compiler's words, if it warns of one */
    CppBuild cpp;
    bool is_for_watching, is_for_recording;
    const Progress *progress;
} Program;

/* `out` starts as all zeroes. Whatever this says, the caller calls program_close. */
bool program_open(const CheckRequest *request, const Progress *progress, Program *out,
                  Error *error);
/* The same solution in a workspace of its own, built to be watched. `probes` may be NULL. */
bool program_open_for_watching(const Program *program, const Probes *probes, Program *out);
/* The same, built to be recorded. */
bool program_open_for_recording(const Program *program, Program *out);
void program_close(Program *program);

Launch program_launch(const Program *program);
Notation program_notation(const Program *program);
