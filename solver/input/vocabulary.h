/* The words that the reader knows, in any letter case and as parts of longer names. */
#pragma once

#include "solver/input/found.h"

/* A puzzle's name, ROLE_ASIDE, or ROLE_UNNAMED for any other word. */
Role word_role(Token word);
/* key, lock, clockHands, 열쇠… */
bool is_puzzle_name(Token word);
/* arrayOf, new, int, vector…: the words with which languages build a list. */
bool is_collection_word(Token word);
/* solution, solve… */
bool is_solver_word(Token word);
/* NaN, null, None…: what a program prints where a number is missing. */
bool is_missing_value(Token word);
/* Whether a text is a puzzle's name and little else. */
bool is_heading(const char *start, const char *end);

static inline bool role_is_named(Role role) {
    return role == ROLE_KEY || role == ROLE_LOCK || role == ROLE_CLOCKS;
}
