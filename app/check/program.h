/* A solution that is ready to run: read, copied beside its language's harness, and compiled. The
 * user's own file and folder are only ever read. */
#pragma once

#include "app/check/check.h"
#include "app/check/child.h"
#include "app/check/workspace.h"
#include "solver/source/source.h"

typedef struct Toolchain Toolchain;

/* How a C++ program came to compile. */
typedef struct {
    int standard;
    const char *leniency; /* the flag that forgives a missing return; or NULL */
} CppBuild;

/* It points into itself, and so is never copied. */
typedef struct {
    const Toolchain *toolchain; /* NULL for a command */
    Source source;              /* all zeroes for a command */
    Path home;                  /* its folder, where its own imports lie */
    Workspace workspace;
    Path tool; /* the compiler or the interpreter */
    const char *arguments[MAX_RUN_ARGUMENTS];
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
/* All of a Runner that tells of the program, and none of its functions. Its notes are empty. */
Runner program_describe(const Program *program, const CheckRequest *request, Progress *progress);

static inline const LanguageFacts *program_language(const Program *program) {
    assert(program->toolchain);
    return &LANGUAGE_FACTS[program->source.language];
}
