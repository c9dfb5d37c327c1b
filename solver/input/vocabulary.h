/* The words that the reader knows, in any letter case and as parts of longer names. */
#pragma once

#include "solver/input/token.h"
#include "solver/puzzle/type.h"

/* The grid that a word names, or NULL. */
const GridKind *word_kind(Token word);
/* dirs, expected, 결과…: the names of what is not a puzzle. */
bool is_aside_word(Token word);
/* problem, cases, 문제…: with these, a grid's name stands for its whole puzzle. */
bool is_topic_word(Token word);
/* arrayOf, new, int, vector…: the words with which languages build a list. */
bool is_collection_word(Token word);
/* solution, solve… */
bool is_solver_word(Token word);
/* After a variable's dot: it gives the variable's values again, as `clone` does. */
bool is_copying_word(Token word);
/* Before a variable: it only looks at its parts, as `in` and `len` do. */
bool is_looking_word(Token word);
/* NaN, null, None…: what a program prints where a number is missing. */
bool is_missing_value(Token word);
/* Whether a text is a puzzle's name and little else. */
bool is_heading(const char *start, const char *end);

const PuzzleType *type_of_kind(const GridKind *kind);
/* The other grid of its puzzle, or NULL if it stands alone. */
const GridKind *partner_of_kind(const GridKind *kind);
int count_grids(const PuzzleType *type);
/* Every grid's name in the saved form, as a list for messages. */
Phrase list_grid_names(void);
