/* Sums in a teacher's sentences: TeX between dollars, and products with stars. */
#include "app/lessons/prose.h"

#include <cmark-gfm.h>
#include <ctype.h>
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

/* The stars that this node took from each side of a formula's part; NULL if it is anything else. */
static const char *stars_of_product(cmark_node *node) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type != CMARK_NODE_EMPH && type != CMARK_NODE_STRONG)
        return NULL;
    const uint32_t before = last_character(cmark_node_previous(node));
    if (!can_end_factor(before))
        return NULL;
    return type == CMARK_NODE_EMPH ? "*" : is_power(before, node) ? "**" : NULL;
}

static cmark_node *text_node(const char *text) {
    cmark_node *node = cmark_node_new(CMARK_NODE_TEXT);
    cmark_node_set_literal(node, text);
    return node;
}

void keep_stars_of_products(cmark_node *document) {
    cmark_iter *walk = cmark_iter_new(document);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(walk);
        const bool is_leaving = cmark_iter_get_event_type(walk) == CMARK_EVENT_EXIT;
        const char *stars = is_leaving ? stars_of_product(node) : NULL;
        if (!stars)
            continue;
        cmark_node_insert_before(node, text_node(stars));
        while (cmark_node_first_child(node))
            cmark_node_insert_before(node, cmark_node_first_child(node));
        cmark_node_insert_before(node, text_node(stars));
        cmark_node_free(node);
    }
    cmark_iter_free(walk);
    cmark_consolidate_text_nodes(document);
}

/* As on GitHub, the dollars hug a formula, so that "$5 and $10" is none. */
Formula find_formula(const char *text) {
    for (const char *start = text; (start = strchr(start, '$'));) {
        const size_t dollars = start[1] == '$' ? 2 : 1;
        const char *first = start + dollars;
        const char *last = first + strcspn(first, "$");
        const bool is_hugged = *first != ' ' && last[-1] != ' ';
        if (last > first && strspn(last, "$") >= dollars && (is_hugged || dollars == 2) &&
            !isalnum((unsigned char)last[dollars]))
            return (Formula){start, last + dollars};
        start = first;
    }
    return (Formula){0};
}

/* Moves past an exponent, such as 2 or {10}. */
static bool spell_exponent(const char **at, Buffer *out) {
    static const char LETTERS[] = "0123456789nmki";
    static const char *const RAISED[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶",
                                         "⁷", "⁸", "⁹", "ⁿ", "ᵐ", "ᵏ", "ⁱ"};
    const bool has_braces = **at == '{';
    *at += has_braces;
    const size_t length = strspn(*at, LETTERS);
    if (length == 0 || (has_braces && (*at)[length] != '}'))
        return false;
    for (const char *end = *at + (has_braces ? length : 1); *at < end; ++*at)
        buffer_add(out, RAISED[strchr(LETTERS, **at) - LETTERS]);
    *at += has_braces;
    return true;
}

static bool spell_command(const char **at, Buffer *out) {
    static const char *const SIGNS[][2] = {
        {"times", "×"}, {"cdot", "·"}, {"le", "≤"}, {"leq", "≤"},   {"ge", "≥"},    {"geq", "≥"},
        {"ne", "≠"},    {"neq", "≠"},  {"to", "→"}, {"log", "log"}, {"bmod", "mod"}};
    const size_t length = strspn(*at, "abcdefghijklmnopqrstuvwxyz");
    const Phrase name = phrase_word(*at, length);
    *at += length;
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        if (strcmp(name.text, SIGNS[i][0]) == 0) {
            buffer_add(out, SIGNS[i][1]);
            return true;
        }
    }
    return false;
}

bool spell_formula(Formula formula, Buffer *out) {
    bool is_simple = true;
    for (const char *at = formula.start + strspn(formula.start, "$ "); is_simple && *at != '$';) {
        const char sign = *at++;
        if (sign == '^')
            is_simple = spell_exponent(&at, out);
        else if (sign == '\\')
            is_simple = spell_command(&at, out);
        else if (strchr("_{}", sign))
            is_simple = false;
        else
            buffer_add_char(out, sign);
    }
    return is_simple;
}
