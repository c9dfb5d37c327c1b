#include "app/lessons/block.h"

#include <string.h>

#include "app/lessons/words.def"

static const char SPACES[] = " \t\n";

/* Editors do not show spaces after the backslash that continues a line, so they are forgiven. */
static char *skip_gap(char *at) {
    for (;;) {
        at += strspn(at, SPACES);
        if (*at == '#')
            at += strcspn(at, "\n");
        else if (*at == '\\' && at[1 + strspn(at + 1, " \t")] == '\n')
            at++;
        else
            return at;
    }
}

static bool is_escape(const char *at, char quote) {
    return at[0] == '\\' && at[1] && (!quote || (quote == '"' && strchr("\"\\$`\n", at[1])));
}

/* Returns where the next gap starts, or NULL on an error. */
static char *unquote_word(char *word, Error *error) {
    char *at = word;
    char quote = '\0';
    for (; *at && (quote || !strchr(SPACES, *at)); at++) {
        if (is_escape(at, quote)) {
            if (*++at != '\n')
                *word++ = *at;
        } else if (*at == quote) {
            quote = '\0';
        } else if (!quote && (*at == '\'' || *at == '"')) {
            quote = *at;
        } else {
            *word++ = *at;
        }
    }
    if (quote) {
        refuse(error, E_OPEN_QUOTE, quote == '"' ? "\"" : "'");
        return NULL;
    }
    at += *at != '\0';
    *word = '\0';
    return at;
}

bool split_shell_words(char *text, Words *words, Error *error) {
    for (char *at = skip_gap(text); *at; at = skip_gap(at)) {
        if (!list_push(words, at))
            return give_up(error, E_NO_MEMORY);
        at = unquote_word(at, error);
        if (!at)
            return false;
    }
    return true;
}
