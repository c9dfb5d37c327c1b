/* The words that the reader knows. */
#include "solver/input/vocabulary.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_WORD = 64 };

/* A part that ends in * stands for every part that starts so. */
static const char *const ASIDE_PARTS[] = {
    "dir",    "dirs",      "direc*",    "delta*",  "dx*",       "dy*",     "dr",      "drc",
    "move*",  "offset*",   "neighb*",   "adj*",    "clockwise", "wise",    "expect*", "answer*",
    "ans",    "result*",   "output*",   "want*",   "turns",     "visit*",  "rotat*",  "tmp",
    "temp",   "lookup",    "lut",       "plus",    "cross",     "stencil", "kernel",  "십자*",
    "padded", "expand*",   "방향*",     "기댓값*", "기대*",     "정답*",   "결과*",   "출력*",
    "회전*",  "시계방향*", "시계반대*", NULL};
/* After a noun, these make it a direction: 시계 방향 is "clockwise". */
static const char *const DIRECTION_PARTS[] = {"방향*", "반대*", "wise", NULL};
static const char *const COLLECTION_PARTS[] = {
    "array*", "list*",  "vec*",  "int*", "uint*", "new",    "of",     "as",      "std", "np",
    "numpy",  "seq",    "tuple", "long", "short", "byte",   "char",   "mutable", "c",   "tensor",
    "torch",  "matrix", "java",  "util", "from",  "listof", "aslist", NULL};
static const char *const TOPIC_PARTS[] = {"problem", "puzzle", "cases", "tests", "문제*", NULL};
static const char *const COPYING_PARTS[] = {"copy", "clone", "map", "slice", "tolist", "to", NULL};
static const char *const LOOKING_PARTS[] = {"in", "of", "len", "enumerate", "sizeof", NULL};
static const char *const SOLVER_PARTS[] = {"solution*", "solve*", "sol", NULL};

static const char *const MISSING_VALUES[] = {"nan",       "na",       "null", "none",
                                             "undefined", "infinity", "true", "false"};

static bool part_is_in(const char *part, const char *const *parts) {
    for (; *parts; parts++) {
        if (**parts != *part)
            continue;
        const size_t length = strcspn(*parts, "*");
        if (strncmp(part, *parts, length) == 0 && ((*parts)[length] == '*' || !part[length]))
            return true;
    }
    return false;
}

/* How many parts of a word are listed, and how many there are: myKey_2 has "my" and "key". */
static int count_parts(Token word, const char *const *parts, int *all) {
    int listed = 0;
    *all = 0;
    if (word.kind != TOKEN_WORD || token_length(word) > LONGEST_WORD)
        return 0;
    for (const unsigned char *at = (const unsigned char *)word.start;
         (const char *)at < word.end;) {
        char part[LONGEST_WORD + 1];
        size_t length = 0;
        for (; (const char *)at < word.end && *at != '_' && !isdigit(*at); at++) {
            const bool is_ascii = *at < 0x80;
            if (length > 0 &&
                (is_ascii != (at[-1] < 0x80) || (is_ascii && isupper(*at) && islower(at[-1]))))
                break;
            part[length++] = (char)(is_ascii ? tolower(*at) : *at);
        }
        part[length] = '\0';
        at += length == 0;
        *all += length > 0;
        listed += length > 0 && part_is_in(part, parts);
    }
    return listed;
}

static bool has_part(Token word, const char *const *parts) {
    int all = 0;
    return count_parts(word, parts, &all) > 0;
}

bool is_aside_word(Token word) {
    return has_part(word, ASIDE_PARTS);
}

/* Whatever its letter case: kEy has two parts, but is one word. */
static bool names_kind(Token word, const GridKind *kind) {
    return token_is_word(word, kind->name) || has_part(word, kind->words);
}

const GridKind *word_kind(Token word) {
    const GridKind *named = NULL;
    for (int i = 0; i < PUZZLE_TYPE_COUNT && word.kind == TOKEN_WORD; i++) {
        for (const GridKind *const *kind = PUZZLE_TYPES[i]->grids; *kind; kind++) {
            if (!names_kind(word, *kind))
                continue;
            if (named) /* lockAndKey is neither */
                return NULL;
            named = *kind;
        }
    }
    if (!named || token_is_word(word, named->name))
        return named;
    return is_aside_word(word) || has_part(token_next(word), DIRECTION_PARTS) ? NULL : named;
}

bool is_collection_word(Token word) {
    int all = 0;
    const int listed = count_parts(word, COLLECTION_PARTS, &all);
    return listed > 0 && listed == all;
}

bool is_topic_word(Token word) {
    return has_part(word, TOPIC_PARTS);
}

bool is_solver_word(Token word) {
    return has_part(word, SOLVER_PARTS);
}

bool is_copying_word(Token word) {
    return has_part(word, COPYING_PARTS);
}

bool is_looking_word(Token word) {
    int all = 0;
    return count_parts(word, LOOKING_PARTS, &all) == 1 && all == 1;
}

bool is_missing_value(Token word) {
    for (int i = 0; i < COUNT_OF(MISSING_VALUES); i++) {
        if (token_is_word(word, MISSING_VALUES[i]))
            return true;
    }
    return false;
}

bool is_heading(const char *start, const char *end) {
    int names = 0;
    int others = 0;
    for (Token token = token_first(start, 0); token.start < end; token = token_next(token)) {
        if (word_kind(token))
            names++;
        else if (token_is_mark(token, "=[{"))
            return false;
        else
            others += token.kind == TOKEN_WORD || token.kind == TOKEN_NUMBER;
    }
    return names == 1 && others <= 1;
}

const PuzzleType *type_of_kind(const GridKind *kind) {
    int index = PUZZLE_TYPE_COUNT - 1;
    while (index > 0 && PUZZLE_TYPES[index]->grids[0] != kind &&
           PUZZLE_TYPES[index]->grids[1] != kind)
        index--;
    return PUZZLE_TYPES[index];
}

const GridKind *partner_of_kind(const GridKind *kind) {
    const GridKind *const *grids = type_of_kind(kind)->grids;
    return grids[0] == kind ? grids[1] : grids[0];
}

int count_grids(const PuzzleType *type) {
    return type->grids[1] ? 2 : 1;
}

Phrase list_grid_names(void) {
    Phrase names = {""};
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        for (const GridKind *const *kind = PUZZLE_TYPES[i]->grids; *kind; kind++)
            phrase_join(&names, ", ", (*kind)->name);
    }
    return names;
}
