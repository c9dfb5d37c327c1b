/* The solution that a learner is writing. Each puzzle has its own, which is kept as it is typed. */
#pragma once

#include "app/viewer/model/state.h"
#include "solver/source/source.h"

/* Starts as all zeroes, and ends with own_code_free. */
typedef struct {
    int puzzle; /* among PUZZLE_TYPES */
    TextField box;
    unsigned followed_edits;
    bool is_file; /* as it came, so it is no loss to replace it */
    bool has_earlier;

    SourceLanguage language;    /* Python or JavaScript: the text's, or else the last that was */
    const char *other_language; /* the text's, if it is neither; or NULL */
    bool tells_language;        /* a text with a slip in its first line may not */
} OwnCode;

/* That puzzle's, as it was left or else as the judge's template. With NULL, the latest. */
void own_code_open(OwnCode *code, Viewer *viewer, const PuzzleType *type);
void own_code_free(OwnCode *code);
/* Keeps what has been typed since the last call, and returns whether there was any. */
bool own_code_follow(OwnCode *code, Viewer *viewer);

bool own_code_is_template(const OwnCode *code);
void own_code_use_template(OwnCode *code, Viewer *viewer, SourceLanguage language);
/* Takes the code out of a file, a post or a notebook, for the puzzle that it names. What was typed
 * before is kept as the earlier text. `path` may be NULL. */
bool own_code_bring_in(OwnCode *code, Viewer *viewer, const char *bytes, size_t size,
                       const char *path, Error *error);
void own_code_swap_with_earlier(OwnCode *code, Viewer *viewer);
