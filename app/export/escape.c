/* cmark does not say exactly where a span of code lies. So each doubtful "<" is replaced by a mark
 * that holds its offset, and the marks that turn up in code are the ones to leave alone. */
#include "app/export/export.h"

#include <cmark-gfm.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/lessons/markdown.h"
#include "solver/base/buffer.h"

#define MARK "\xFF" /* which no UTF-8 holds */

static bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* `last_comment_end` is the source's last "-->", or NULL. */
static bool may_open_tag(const char *at, const char *last_comment_end) {
    if (starts_with(at, "<!--"))
        return !last_comment_end || last_comment_end < at;
    if (starts_with(at, "<http://") || starts_with(at, "<https://"))
        return at[1 + strcspn(at + 1, "<> \t\n")] != '>';
    return at[0] == '<' && at[1] && (isalpha((unsigned char)at[1]) || strchr("/!?", at[1]));
}

static void find_doubtful(const char *source, bool *is_tag) {
    const char *last_comment_end = NULL;
    for (const char *at = source; *at; at++)
        last_comment_end = starts_with(at, "-->") ? at : last_comment_end;
    for (size_t i = 0; source[i]; i++)
        is_tag[i] = may_open_tag(source + i, last_comment_end);
}

/* The caller frees it. With no `escape`, each tag gets its mark. */
static char *rewrite(const char *source, const bool *is_tag, const char *escape) {
    Buffer *out = &(Buffer){0};
    bool is_escaped = false; /* by a backslash, which would now fall on the "&" */
    for (size_t i = 0; source[i]; i++) {
        const bool is_backslash = source[i] == '\\' && !is_escaped;
        if (is_tag[i] && !escape)
            buffer_printf(out, MARK "%zu;", i);
        else if (is_tag[i])
            buffer_add(out, escape);
        else if (!(escape && is_backslash && is_tag[i + 1]))
            buffer_add_char(out, source[i]);
        is_escaped = is_backslash;
    }
    return buffer_finish(out);
}

static void clear_those_in_code(const char *marked, bool *is_tag) {
    cmark_node *document = markdown_parse(marked);
    cmark_iter *walk = cmark_iter_new(document);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(walk);
        const cmark_node_type type = cmark_node_get_type(node);
        if (type != CMARK_NODE_CODE && type != CMARK_NODE_CODE_BLOCK)
            continue;
        for (const char *at = cmark_node_get_literal(node); (at = strchr(at, MARK[0]));)
            is_tag[strtoul(++at, NULL, 10)] = false;
    }
    cmark_iter_free(walk);
    cmark_node_free(document);
}

char *escape_html_tags(const char *source) {
    bool *is_tag = calloc(strlen(source) + 1, sizeof *is_tag);
    if (!is_tag)
        return NULL;
    find_doubtful(source, is_tag);
    char *marked = rewrite(source, is_tag, NULL);
    if (marked)
        clear_those_in_code(marked, is_tag);
    char *escaped = marked ? rewrite(source, is_tag, "&lt;") : NULL;
    free(marked);
    free(is_tag);
    return escaped;
}
