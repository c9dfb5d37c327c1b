#include "solver/base/names.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "solver/base/basics.h"

enum { LONGEST_NAME = 40 };

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Insertions, deletions, replacements and swaps of neighbours each count as one slip. */
static int count_slips(const char *a, const char *b) {
    const int rows = (int)strnlen(a, LONGEST_NAME);
    const int cols = (int)strnlen(b, LONGEST_NAME);
    int slips[LONGEST_NAME + 1][LONGEST_NAME + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= cols; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            int least = slips[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]);
            least = min_int(least, min_int(slips[i - 1][j], slips[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                least = min_int(least, slips[i - 2][j - 2] + 1);
            slips[i][j] = least;
        }
    }
    return slips[rows][cols];
}

int name_nearest(const char *typed, const char *const *names, int count) {
    const size_t length = strnlen(typed, LONGEST_NAME);
    int nearest = -1;
    int fewest = 2 * (2 + (int)length / 4);
    for (int i = 0; i < count; i++) {
        /* The start of a name counts as less than one slip. */
        int slips = 2 * count_slips(typed, names[i]);
        if (length >= 3 && strncmp(typed, names[i], length) == 0)
            slips = min_int(slips, 1);
        if (slips < fewest) {
            fewest = slips;
            nearest = i;
        }
    }
    return nearest;
}

int name_find(const char *name, const char *const *names, int count, const Wording *noun,
              Error *error) {
    for (int i = 0; i < count; i++) {
        if (strcmp(name, names[i]) == 0)
            return i;
    }
    Phrase choices = {""};
    for (int i = 0; i < count; i++)
        phrase_join(&choices, ", ", names[i]);
    const Phrase typed = phrase_excerpt(name, LONGEST_NAME);
    const int nearest = name_nearest(name, names, count);
    if (nearest < 0)
        refuse(error, E_UNKNOWN_NAME, noun, typed.text, choices.text);
    else
        refuse(error, E_MISTYPED_NAME, noun, typed.text, choices.text, names[nearest]);
    return -1;
}

bool parse_integer(const char *text, int64_t *out) {
    if (!isdigit((unsigned char)text[text[0] == '-']))
        return false;
    char *end = NULL;
    *out = strtoll(text, &end, 10);
    return *end == '\0';
}
