/* A command line, read and checked as far as it can be without its puzzle. */
#pragma once

#include "app/cli/syntax.h"
#include "render/export/request.h"

/* What was not given is NULL, 0 or false. */
typedef struct {
    Command command;
    Language language;
    const char *input, *second_operand;
    const char *const *words; /* as they were given, for a command with more operands than that */
    int word_count, operand_count;
    const char *method, *compare;
    int64_t case_number;   /* from 1 */
    ExportRequest request; /* `trace` reads its steps, `view` its look too, and `check` its path */
    Phrase title;          /* the request's look points here, even in a copy */

    Recipe recipe; /* these are `random`'s */
    uint64_t seed;
    int64_t count;

    const char *run; /* and these `check`'s */
    const PuzzleType *puzzle;
    double timeout;
    int cases;

    bool names_command, wants_help, wants_version;
    bool sets_theme, sets_layout, sets_language, has_seed;
    bool json, is_tricky, opens_view;
} Options;

/* `words` leaves out the program's name, and must outlive `out`. Even on an error, the language is
 * set. */
bool options_parse(int count, const char *const *words, Options *out, Error *error);

typedef struct {
    OptionName option;
    bool is_given;
} OptionUse;

/* The name of the first that was given, or NULL. */
const char *first_given(const OptionUse *uses, int count);
