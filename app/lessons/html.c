#include "app/lessons/markdown.h"

#include <string.h>
#include <strings.h>

#include "solver/base/basics.h"

static bool begins_with(const char *text, const char *prefix) {
    return strncasecmp(text, prefix, strlen(prefix)) == 0;
}

/* What ends the code that starts here, or NULL if none does. */
static const char *closer_of(const char *at) {
    static const struct {
        const char *opener, *closer;
    } PAIRS[] = {{"<pre", "</pre>"},
                 {"<script", "</script>"},
                 {"<style", "</style>"},
                 {"\n```", "\n```"},
                 {"\n~~~", "\n~~~"}};
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        if (begins_with(at, PAIRS[i].opener))
            return PAIRS[i].closer;
    }
    return NULL;
}

int html_find_line(const char *html, LineTest *is_wanted) {
    const char *closer = NULL;
    int line = 0;
    for (const char *at = html; *at; at++) {
        line += *at == '\n';
        if (closer)
            closer = begins_with(at, closer) ? NULL : closer;
        else if (*at == '\n' && is_wanted(at + 1))
            return line;
        else
            closer = closer_of(at);
    }
    return 0;
}
