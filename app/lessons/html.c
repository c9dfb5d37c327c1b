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

Tag known_tag(const char *html, size_t *length) {
    static const struct {
        const char *text;
        Tag tag;
    } TAGS[] = {{"<br>", TAG_BREAK},
                {"<br/>", TAG_BREAK},
                {"<br />", TAG_BREAK},
                {"<details>", TAG_DETAILS},
                {"<details open>", TAG_DETAILS},
                {"</details>", TAG_CLOSING},
                {"<summary>", TAG_SUMMARY},
                {"</summary>", TAG_CLOSING}};
    for (int i = 0; i < COUNT_OF(TAGS); i++) {
        *length = strlen(TAGS[i].text);
        if (begins_with(html, TAGS[i].text))
            return TAGS[i].tag;
    }
    return TAG_OTHER;
}

bool is_safe_link(const char *address) {
    return begins_with(address, "http://") || begins_with(address, "https://") ||
           begins_with(address, "mailto:");
}
