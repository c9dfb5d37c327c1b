/* What a text is as a whole: bare data, a note or a solution, and of which puzzle. That decides how
 * much evidence a grid in it needs. */
#pragma once

#include "solver/input/token.h"
#include "solver/puzzle/type.h"

enum { MAX_HANDED = 64 };

/* A variable that is handed to solution(…), and what its place in the call makes it. */
typedef struct {
    uint32_t name_hash;
    const GridKind *kind;
} Handed;

typedef struct {
    bool has_words;
    bool is_document; /* prose or code, where most of what looks like a grid is not a puzzle */
    bool has_subject; /* it speaks of one puzzle, or solves one */
    bool defines_solution, calls_solution;
    bool rules_out[PUZZLE_TYPE_COUNT]; /* by speaking of another puzzle */
    Handed handed[MAX_HANDED];
    int handed_count;
} Context;

/* Takes the two layers that split_comments makes. */
Context context_of(const char *code, const char *comments);

bool context_allows(const Context *context, const PuzzleType *type);
/* NULL if the variable is not handed to the solution. */
const GridKind *context_handed_as(const Context *context, Token variable);
