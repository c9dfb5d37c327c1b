/* Markdown's blocks to the parts of a body. */
#include "app/lessons/prose.h"

#include <cmark-gfm-core-extensions.h>
#include <stdio.h>

#include "app/lessons/words.def"

static void end_part(Gatherer *gatherer) {
    Prose *prose = &gatherer->prose;
    Part part = gatherer->part;
    gatherer->part = (Part){0};
    if (prose->text.length == 0 && (part.kind == PART_TEXT || part.kind == PART_CODE))
        return;
    part.text = prose_take(prose);
    if (part.text && list_push(&gatherer->body, part))
        return;
    prose->reader->lacks_memory = true;
    free(part.text);
    free(part.alignments);
}

static void begin_part(Gatherer *gatherer, PartKind kind) {
    Prose *prose = &gatherer->prose;
    if (kind != PART_TEXT && prose->bullet[0]) /* it has a line of its own, above the part */
        prose_begin_line(prose);
    end_part(gatherer);
    const int depth = min_int(gatherer->list_depth - (kind == PART_OPTION), DEEPEST_LIST);
    gatherer->part = (Part){kind, .depth = depth, .stage = gatherer->stage,
                            .line = prose->reader->line, .is_quoted = gatherer->quote_depth > 0};
    prose->list_depth = kind == PART_TEXT ? depth : 0;
}

/* Whatever an option holds is more of its lines. */
static void begin_block(Gatherer *gatherer, PartKind kind) {
    if (!gatherer->question)
        begin_part(gatherer, kind);
    else if (gatherer->prose.line_ends == 0)
        prose_break_line(&gatherer->prose);
}

typedef enum { BOX_NONE, BOX_EMPTY, BOX_TICKED } CheckBox;

/* cmark-gfm's own task lists are not used: they tick any line that holds an [x], as a[x] does. */
static CheckBox box_of(cmark_node *item) {
    cmark_node *first = cmark_node_first_child(cmark_node_first_child(item));
    const char *text = first && is_node(first, "text") ? cmark_node_get_literal(first) : "";
    if (text[0] != '[' || !text[1] || !strchr(" xX", text[1]) || text[2] != ']' ||
        !strchr(" \t", text[3]))
        return BOX_NONE;
    return text[1] == ' ' ? BOX_EMPTY : BOX_TICKED;
}

static CheckBox take_box(cmark_node *item) {
    const CheckBox box = box_of(item);
    cmark_node *first = cmark_node_first_child(cmark_node_first_child(item));
    if (box != BOX_NONE) {
        const char *rest = cmark_node_get_literal(first) + strlen("[ ]");
        cmark_node_set_literal(first, rest + strspn(rest, " \t")); /* it copies before it frees */
    }
    return box;
}

static bool is_question(cmark_node *list) {
    int counts[BOX_TICKED + 1] = {0};
    for (cmark_node *item = cmark_node_first_child(list); item; item = cmark_node_next(item))
        counts[box_of(item)]++;
    return counts[BOX_NONE] == 0 && counts[BOX_EMPTY] > 0 && counts[BOX_TICKED] == 1;
}

/* Of what stands between two lists of options, the last paragraph and all after it ask the second
 * question. The rest explains the first. */
static void begin_question(Gatherer *gatherer, cmark_node *list) {
    end_part(gatherer);
    gatherer->question = list;
    if (gatherer->stage % 2 == 0)
        return;
    Part *parts = gatherer->body.items;
    for (int i = gatherer->body.count - 1; i >= 0 && parts[i].stage == gatherer->stage; i--) {
        parts[i].stage++;
        if (parts[i].kind == PART_TEXT)
            break;
    }
    gatherer->stage++;
}

static void pass_list(Gatherer *gatherer, cmark_node *list, bool is_entering) {
    if (is_entering && !gatherer->question && is_question(list))
        begin_question(gatherer, list);
    if (!is_entering && list == gatherer->question) {
        end_part(gatherer);
        gatherer->question = NULL;
        gatherer->stage++;
    }
    gatherer->list_depth += is_entering ? 1 : -1;
}

static void begin_item(Gatherer *gatherer, cmark_node *item) {
    static const char *const BULLETS[] = {"•", "☐", "☑"};
    Prose *prose = &gatherer->prose;
    cmark_node *list = cmark_node_parent(item);
    const CheckBox box = take_box(item);
    if (list == gatherer->question) {
        begin_part(gatherer, PART_OPTION);
        gatherer->part.is_right = box == BOX_TICKED;
    }
    if (gatherer->question)
        return;
    begin_part(gatherer, PART_TEXT);
    const int number = cmark_node_get_list_start(list);
    cmark_node_set_list_start(list, number + 1);
    if (box == BOX_NONE && cmark_node_get_list_type(list) == CMARK_ORDERED_LIST)
        snprintf(prose->bullet, sizeof prose->bullet, "%d.", number);
    else
        snprintf(prose->bullet, sizeof prose->bullet, "%s", BULLETS[box]);
}

static void add_code(Gatherer *gatherer, cmark_node *node) {
    Reader *reader = gatherer->prose.reader;
    const char *info = cmark_node_get_fence_info(node);
    if (strcmp(info, "math") == 0 || strcmp(info, "mermaid") == 0)
        warn_at(reader->lesson, reader->line, W_UNDRAWN_FENCE, info);
    begin_block(gatherer, PART_CODE);
    reader->line += cmark_node_get_fenced(node, &(int){0}, &(int){0}, &(char){0});
    prose_add_code(&gatherer->prose, cmark_node_get_literal(node), gatherer->question ? "" : info);
}

static void begin_table(Gatherer *gatherer, cmark_node *table) {
    begin_block(gatherer, PART_TABLE);
    if (gatherer->question)
        return;
    const size_t columns = cmark_gfm_extensions_get_table_columns(table);
    const uint8_t *sides = cmark_gfm_extensions_get_table_alignments(table);
    char *alignments = gatherer->part.alignments = calloc(columns + 1, 1);
    gatherer->prose.reader->lacks_memory |= !alignments;
    for (size_t i = 0; alignments && i < columns; i++)
        alignments[i] = (char)(sides[i] ? sides[i] : 'l');
}

/* A picture parts its paragraph in two. The spaces between pictures are no text. */
static void pass_words(Gatherer *gatherer, cmark_node *node, bool is_entering) {
    Prose *prose = &gatherer->prose;
    const bool is_space = is_node(node, "softbreak") ||
                          (is_node(node, "text") && is_blank_line(cmark_node_get_literal(node)));
    if (node == gatherer->picture) {
        gatherer->picture = NULL;
        begin_part(gatherer, PART_TEXT);
    } else if (is_entering && is_node(node, "image") && gatherer->part.kind == PART_TEXT) {
        const Image *image = read_picture(prose->reader, node, true);
        if (!image)
            return;
        begin_part(gatherer, PART_PICTURE);
        gatherer->part.image = image;
        gatherer->picture = node;
    } else if (is_space && prose->text.length == 0) {
        prose->reader->line += is_node(node, "softbreak");
    } else {
        prose_add(prose, node, is_entering);
    }
}

void gather(Gatherer *gatherer, cmark_node *node, bool is_entering) {
    Prose *prose = &gatherer->prose;
    const int change = is_entering ? 1 : -1;
    if (!is_block_node(node)) {
        pass_words(gatherer, node, is_entering);
    } else if (is_node(node, "list")) {
        pass_list(gatherer, node, is_entering);
    } else if (is_node(node, "block_quote")) {
        gatherer->quote_depth += change;
    } else if (is_node(node, "table_cell") && !is_entering) {
        if (gatherer->question)
            prose_break_line(prose);
        else
            prose_end_cell(prose);
    } else if (!is_entering) {
        prose->bold -= is_node(node, "heading");
    } else if (is_node(node, "item")) {
        begin_item(gatherer, node);
    } else if (is_node(node, "code_block")) {
        add_code(gatherer, node);
    } else if (is_node(node, "table")) {
        begin_table(gatherer, node);
    } else if (is_node(node, "html_block")) {
        begin_block(gatherer, PART_TEXT);
        prose_add_html(prose, cmark_node_get_literal(node));
    } else if (is_node(node, "paragraph") || is_node(node, "heading")) {
        begin_block(gatherer, PART_TEXT);
        prose->bold += is_node(node, "heading");
    }
}

Body gatherer_take(Gatherer *gatherer) {
    end_part(gatherer);
    const Body body = gatherer->body;
    *gatherer = (Gatherer){.prose.reader = gatherer->prose.reader};
    return body;
}
