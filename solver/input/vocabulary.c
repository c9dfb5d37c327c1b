/* The words that the reader knows. */
#include "solver/input/vocabulary.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_WORD = 64 };

/* A part that ends in * stands for every part that starts so. */
static const char *const KEY_PARTS[] = {"key",     "keys",  "keyarr*", "keymap",
                                        "keygrid", "열쇠*", "키",      NULL};
static const char *const LOCK_PARTS[] = {"lock",     "locks",   "lockarr*", "lockmap",
                                         "lockgrid", "자물쇠*", NULL};
static const char *const CLOCK_PARTS[] = {"clock*", "hands", "시계*", "시곗*", NULL};
static const char *const ASIDE_PARTS[] = {
    "dir",     "dirs",  "direc*",  "delta*",  "dx*",     "dy*",       "dr",
    "drc",     "move*", "offset*", "neighb*", "adj*",    "clockwise", "expect*",
    "answer*", "ans",   "result*", "output*", "want*",   "turns",     "visit*",
    "rotat*",  "tmp",   "temp",    "padded",  "expand*", "방향*",     "기댓값*",
    "기대*",   "정답*", "결과*",   "출력*",   NULL};
static const char *const COLLECTION_PARTS[] = {
    "array*", "list*",  "vec*",  "int*", "uint*", "new",    "of",     "as",      "std", "np",
    "numpy",  "seq",    "tuple", "long", "short", "byte",   "char",   "mutable", "c",   "tensor",
    "torch",  "matrix", "java",  "util", "from",  "listof", "aslist", NULL};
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

/* Whatever its letter case: kEy has two parts, but is one word. */
static bool is_or_has_part(Token word, const char *const *parts) {
    return token_is_word(word, parts[0]) || has_part(word, parts);
}

Role word_role(Token word) {
    if (has_part(word, ASIDE_PARTS) || token_is_word(word, "d"))
        return ROLE_ASIDE;
    if (token_is_word(word, "clock") || token_is_word(word, "clockhands") ||
        has_part(word, CLOCK_PARTS))
        return ROLE_CLOCKS;
    const bool is_key = is_or_has_part(word, KEY_PARTS);
    if (is_key == is_or_has_part(word, LOCK_PARTS))
        return ROLE_UNNAMED;
    return is_key ? ROLE_KEY : ROLE_LOCK;
}

bool is_puzzle_name(Token word) {
    return word.kind == TOKEN_WORD && role_is_named(word_role(word));
}

bool is_collection_word(Token word) {
    int all = 0;
    const int listed = count_parts(word, COLLECTION_PARTS, &all);
    return listed > 0 && listed == all;
}

bool is_solver_word(Token word) {
    return has_part(word, SOLVER_PARTS);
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
        if (is_puzzle_name(token))
            names++;
        else if (token_is_mark(token, "=[{"))
            return false;
        else
            others += token.kind == TOKEN_WORD || token.kind == TOKEN_NUMBER;
    }
    return names == 1 && others <= 1;
}
