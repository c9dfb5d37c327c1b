#include "app/lessons/markdown.h"

#include <cmark-gfm.h>
#include <string.h>

#include "app/input.h"
#include "render/picture/styled.h"
#include "solver/base/basics.h"
#include "solver/base/utf8.h"

enum { DEEPEST_LIST = 4, NEW_LINE = 1, NEW_PARAGRAPH = 2 };

static void put(Prose *prose, const char *bytes, size_t count) {
    for (size_t i = 0; i < count; i++)
        prose->lacks_memory |= !list_push(&prose->bytes, bytes[i]);
}

static void set_pen(Prose *prose, const char *mark) {
    if (*mark != (prose->pen ? prose->pen : STYLE_PLAIN[0]))
        put(prose, mark, 1);
    prose->pen = *mark;
}

static void ask_for(Prose *prose, int line_ends) {
    if (!prose->has_bullet && prose->bytes.count > 0)
        prose->line_ends = max_int(prose->line_ends, prose->list_depth ? NEW_LINE : line_ends);
}

/* In a list, a line that has no bullet of its own has an empty one. */
static void begin_line(Prose *prose, const char *bullet) {
    set_pen(prose, STYLE_PLAIN);
    for (; prose->line_ends > 0; prose->line_ends--)
        put(prose, "\n", 1);
    for (int i = 0; i < min_int(prose->list_depth, DEEPEST_LIST); i++)
        put(prose, STYLE_ITEM, 1);
    if (prose->list_depth > 0) {
        put(prose, bullet, strlen(bullet));
        put(prose, " ", 1);
    }
}

static bool is_control(uint32_t character) {
    return character < ' ' || (character >= 0x7F && character < 0xA0);
}

static void add_character(Prose *prose, const char *bytes, size_t count, bool is_code) {
    if (prose->line_ends > 0)
        begin_line(prose, "");
    if (prose->bold_depth > 0)
        set_pen(prose, is_code ? STYLE_BOLD_CODE : STYLE_BOLD);
    else
        set_pen(prose, is_code ? STYLE_CODE : STYLE_PLAIN);
    put(prose, bytes, count);
    prose->characters++;
    prose->has_bullet = false;
}

static void add_span(Prose *prose, const char *first, const char *end, bool is_code) {
    enum { TAB_WIDTH = 4 };
    char *written = strndup(first, (size_t)(end - first));
    char *drawable = written ? drawable_text(written) : NULL;
    prose->lacks_memory |= !drawable;
    for (const char *text = drawable; text && *text;) {
        const char *start = text;
        const uint32_t character = utf8_next(&text);
        if (character == '\n')
            ask_for(prose, prose->line_ends ? NEW_PARAGRAPH : NEW_LINE);
        for (int i = 0; character == '\t' && i < (is_code ? TAB_WIDTH : 1); i++)
            add_character(prose, " ", 1, is_code);
        if (!is_control(character))
            add_character(prose, start, (size_t)(text - start), is_code);
    }
    free(drawable);
    free(written);
}

static void add_words(Prose *prose, const char *text, bool is_code) {
    add_span(prose, text, text + strlen(text), is_code);
}

static void add_item(Prose *prose, cmark_node *list) {
    const int number = cmark_node_get_list_start(list);
    const bool is_numbered = cmark_node_get_list_type(list) == CMARK_ORDERED_LIST;
    cmark_node_set_list_start(list, number + 1);
    prose->has_bullet = false;
    ask_for(prose, NEW_LINE);
    begin_line(prose, is_numbered ? phrase_printf("%d.", number).text : "•");
    prose->has_bullet = true;
}

void prose_add(Prose *prose, cmark_node *node, bool is_entering) {
    const cmark_node_type type = cmark_node_get_type(node);
    const int change = is_entering ? 1 : -1;
    const char *stars = stars_of_product(node);
    if (stars) {
        add_words(prose, stars, false);
        return;
    }
    if ((type & CMARK_NODE_TYPE_MASK) == CMARK_NODE_TYPE_BLOCK && type != CMARK_NODE_ITEM &&
        is_entering)
        ask_for(prose, NEW_PARAGRAPH);
    switch (type) {
    case CMARK_NODE_LIST:
        prose->list_depth += change;
        prose->has_bullet = false;
        break;
    case CMARK_NODE_ITEM:
        if (is_entering)
            add_item(prose, cmark_node_parent(node));
        break;
    case CMARK_NODE_PARAGRAPH:
        if (is_entering)
            break_table_into_rows(node);
        break;
    case CMARK_NODE_HEADING:
        prose->bold_depth += is_top_heading(node) ? 0 : change;
        break;
    case CMARK_NODE_STRONG:
        prose->bold_depth += change;
        break;
    case CMARK_NODE_TEXT:
    case CMARK_NODE_CODE:
    case CMARK_NODE_CODE_BLOCK:
        add_words(prose, cmark_node_get_literal(node), type != CMARK_NODE_TEXT);
        break;
    case CMARK_NODE_HTML_BLOCK:
    case CMARK_NODE_HTML_INLINE:
        add_words(prose, cmark_node_get_literal(node) + strspn(cmark_node_get_literal(node), " "),
                  false);
        break;
    case CMARK_NODE_SOFTBREAK:
        add_words(prose, " ", false);
        break;
    case CMARK_NODE_LINEBREAK:
        ask_for(prose, NEW_LINE);
        break;
    default: /* emphasis, links, pictures and quotes give their words alone */
        break;
    }
}

char *prose_take(Prose *prose) {
    set_pen(prose, STYLE_PLAIN);
    put(prose, "", 1);
    char *text = prose->bytes.items;
    if (prose->lacks_memory) {
        free(text);
        text = NULL;
    }
    *prose = (Prose){0};
    return text;
}
