/* The commands and their options, as one table that the parser and the help both read. */
#pragma once

#include "solver/base/error.h"
#include "solver/base/path.h"
#include "solver/base/phrase.h"

typedef enum {
    COMMAND_VIEW,
    COMMAND_SOLVE,
    COMMAND_TRACE,
    COMMAND_EXPORT,
    COMMAND_RANDOM,
    COMMAND_EXAMPLES,
    COMMAND_LESSONS,
    COMMAND_CODE,
    COMMAND_CHECK,
    COMMAND_RECORD,
    COMMAND_COUNT
} Command;

extern const char *const COMMAND_NAMES[COMMAND_COUNT];

typedef enum {
    OPTION_OUTPUT,
    OPTION_METHOD,
    OPTION_COMPARE,
    OPTION_CASE,
    OPTION_JSON,
    OPTION_AT,
    OPTION_FROM,
    OPTION_TO,
    OPTION_EVERY,
    OPTION_SHEET,
    OPTION_SIZE,
    OPTION_LAYOUT,
    OPTION_THEME,
    OPTION_TRANSPARENT,
    OPTION_TITLE,
    OPTION_DIGITS,
    OPTION_FIT,
    OPTION_TEXT_SCALE,
    OPTION_CODE,
    OPTION_DIAGRAM,
    OPTION_SLIDE,
    OPTION_ASK,
    OPTION_WORKSHEET,
    OPTION_TWEEN,
    OPTION_HOLD,
    OPTION_FPS,
    OPTION_MAX_FRAMES,
    OPTION_FORCE,
    OPTION_N,
    OPTION_M,
    OPTION_SEED,
    OPTION_HOW_MANY,
    OPTION_UNSOLVABLE,
    OPTION_TRICKY,
    OPTION_RUN,
    OPTION_PUZZLE,
    OPTION_CASES,
    OPTION_TIMEOUT,
    OPTION_VIEW,
    OPTION_LANG,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} OptionName;

typedef struct {
    const char *name;
    const char *value; /* what the help calls it; NULL for a switch */
    unsigned commands; /* a bit for each that takes it */
    Wording help;
    const char *alias; /* or NULL */
} Option;

extern const Option OPTIONS[OPTION_COUNT];

/* Editors and blogs turn hyphens, quotes and spaces into characters that only look like them.
 * False if the word holds one, with an error that names it and says what to type. */
bool check_lookalikes(const char *word, Error *error);
/* What follows the hyphens and dashes that the word starts with. */
const char *after_dashes(const char *word);
