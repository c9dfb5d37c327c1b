#include "app/lessons/markdown.h"

#include <cmark-gfm.h>
#include <string.h>
#include <utf8proc.h>

#include "solver/base/utf8.h"

/* 0 unless the node is words or code. */
static uint32_t last_character(cmark_node *node) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type != CMARK_NODE_TEXT && type != CMARK_NODE_CODE)
        return 0;
    const char *text = cmark_node_get_literal(node);
    const char *last = text + utf8_back(text, strlen(text));
    return utf8_next(&last);
}

static bool can_end_factor(uint32_t character) {
    const char *category = utf8proc_category_string((utf8proc_int32_t)character);
    return category[0] == 'L' || category[0] == 'N' || character == ')' || character == ']';
}

/* Korean sets bold inside its words, so a power has ASCII on both sides of its stars. */
static bool is_power(uint32_t base, cmark_node *strong) {
    cmark_node *exponent = cmark_node_first_child(strong);
    return base < 0x80 && cmark_node_get_type(exponent) == CMARK_NODE_TEXT &&
           (unsigned char)cmark_node_get_literal(exponent)[0] < 0x80;
}

const char *stars_of_product(cmark_node *node) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type != CMARK_NODE_EMPH && type != CMARK_NODE_STRONG)
        return NULL;
    const uint32_t before = last_character(cmark_node_previous(node));
    if (!can_end_factor(before))
        return NULL;
    return type == CMARK_NODE_EMPH ? "*" : is_power(before, node) ? "**" : NULL;
}
