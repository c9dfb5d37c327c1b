/* A command line, read and checked as far as it can be without its puzzle. */
#pragma once

#include "app/cli/syntax.h"
#include "render/export/request.h"

typedef struct {
    Command command;
    bool names_command, wants_help, wants_version;
    Language language;

    const char *input;            /* or NULL */
    const char *second_operand;   /* or NULL */
    const char *method, *compare; /* or NULL */
    int64_t case_number;          /* from 1; 0 if it was not given */
    bool json;
    ExportRequest request; /* `trace` reads its steps, and `view` its look too */
    bool sets_theme, sets_language, sets_layout;

    Recipe recipe;
    bool has_seed;
    uint64_t seed;
    int64_t count; /* 0 if it was not given */
    bool is_tricky;

    /* For `check`. Its -o is the request's path. */
    const char *run;          /* or NULL */
    const PuzzleType *puzzle; /* or NULL */
    int cases;                /* 0 if it was not given */
    double timeout;
    bool opens_view;
} Options;

/* `words` leaves out the program's name, and must outlive `out`. Even on an error, the language is
 * set. */
bool options_parse(int count, const char *const *words, Options *out, Error *error);
