#include "app/export/export.h"

#include <ctype.h>
#include <string.h>

#include "app/lessons/markdown.h"
#include "solver/base/buffer.h"

static bool is_in_tag(const char *source, const char *at) {
    if (at == source || at[-1] != '<')
        return false;
    if (starts_with(at, "http://") || starts_with(at, "https://"))
        return at[strcspn(at, "<> \t\n")] != '>';
    return *at && (isalpha((unsigned char)*at) || strchr("/!?", *at));
}

char *escape_html_tags(const char *source) {
    bool *is_tag = places_outside_code(source, is_in_tag);
    Buffer *out = &(Buffer){.ran_out = !is_tag};
    bool is_escaped = false; /* by a backslash, which would now fall on the "&" */
    for (size_t i = 0; is_tag && source[i]; i++) {
        const bool is_backslash = source[i] == '\\' && !is_escaped;
        if (is_tag[i + 1])
            buffer_add(out, "&lt;");
        else if (!(is_backslash && source[i + 1] && is_tag[i + 2]))
            buffer_add_char(out, source[i]);
        is_escaped = is_backslash;
    }
    free(is_tag);
    return buffer_finish(out);
}
