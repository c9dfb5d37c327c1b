#include "app/lessons/markdown.h"

#include <cmark-gfm.h>
#include <stdlib.h>
#include <string.h>

static bool is_line_edge(cmark_node *node) {
    const cmark_node_type type = cmark_node_get_type(node);
    return !node || type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK;
}

/* A line such as | --- | :-: |, below another. */
static bool is_rule(cmark_node *node) {
    const char *text =
        cmark_node_get_type(node) == CMARK_NODE_TEXT ? cmark_node_get_literal(node) : "";
    cmark_node *before = cmark_node_previous(node);
    return !text[strspn(text, "|-: \t")] && strchr(text, '|') && strchr(text, '-') &&
           is_line_edge(before) && !is_line_edge(cmark_node_previous(before)) &&
           is_line_edge(cmark_node_next(node));
}

/* Without memory, the pipes stay. */
static void trim_pipes(cmark_node *node) {
    const char *start = cmark_node_get_literal(node);
    if (is_line_edge(cmark_node_previous(node)) && *start == '|')
        start += 1 + strspn(start + 1, " \t");
    size_t length = strlen(start);
    if (is_line_edge(cmark_node_next(node)) && length > 0 && start[length - 1] == '|') {
        length--;
        while (length > 0 && start[length - 1] == ' ')
            length--;
    }
    char *trimmed = strndup(start, length);
    if (trimmed)
        cmark_node_set_literal(node, trimmed);
    free(trimmed);
}

/* Returns the node that now stands in its place. */
static cmark_node *harden(cmark_node *soft) {
    cmark_node *hard = cmark_node_new(CMARK_NODE_LINEBREAK);
    cmark_node_replace(soft, hard);
    cmark_node_free(soft);
    return hard;
}

void break_table_into_rows(cmark_node *paragraph) {
    cmark_node *rule = cmark_node_first_child(paragraph);
    while (rule && !is_rule(rule))
        rule = cmark_node_next(rule);
    if (!rule)
        return;
    cmark_node_free(cmark_node_previous(rule));
    cmark_node *node = cmark_node_previous(rule);
    cmark_node_free(rule);
    while (!is_line_edge(node) && cmark_node_previous(node))
        node = cmark_node_previous(node);
    for (; node; node = cmark_node_next(node)) {
        if (cmark_node_get_type(node) == CMARK_NODE_SOFTBREAK)
            node = harden(node);
        else if (cmark_node_get_type(node) == CMARK_NODE_TEXT)
            trim_pipes(node);
    }
}
