#include "app/lessons/markdown.h"

#include <cmark-gfm-core-extensions.h>
#include <ctype.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "app/lessons/words.def"
#include "render/lesson/lesson.h"
#include "solver/base/names.h"
#include "solver/input/decode.h"
#include "solver/run/run.h"

enum { DEEPEST_TOP_HEADING = 2 };

static bool names_block(const char *info) {
    return strcspn(info, " \t\n") == strlen(BLOCK_NAME) &&
           strncasecmp(info, BLOCK_NAME, strlen(BLOCK_NAME)) == 0;
}

bool is_node(cmark_node *node, const char *type) {
    return strcmp(cmark_node_get_type_string(node), type) == 0;
}

bool is_block_node(cmark_node *node) {
    return (cmark_node_get_type(node) & CMARK_NODE_TYPE_MASK) == CMARK_NODE_TYPE_BLOCK;
}

bool is_quarterturn_block(cmark_node *node) {
    return cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK &&
           names_block(cmark_node_get_fence_info(node));
}

bool is_misspelt_block(cmark_node *node) {
    const char *info = cmark_node_get_fence_info(node);
    return info && !names_block(info) &&
           name_nearest(phrase_word(info, strcspn(info, " \t")).text,
                        (const char *const[]){BLOCK_NAME}, 1) == 0;
}

bool is_top_heading(cmark_node *node) {
    return cmark_node_get_type(node) == CMARK_NODE_HEADING &&
           cmark_node_get_heading_level(node) <= DEEPEST_TOP_HEADING &&
           cmark_node_get_type(cmark_node_parent(node)) == CMARK_NODE_DOCUMENT;
}

static bool opens_block(const char *line) {
    line += strspn(line, " \t>-+*.)0123456789"); /* the margin of a quote or a list */
    const size_t marks = strspn(line, "`~");
    return marks >= FENCE_LENGTH && names_block(line + marks + strspn(line + marks, " \t"));
}

static bool opens_block_or_slide(const char *line) {
    const char *heading = line + strspn(line, " ");
    const size_t level = strspn(heading, "#");
    return opens_block(line) ||
           (level > 0 && level <= DEEPEST_TOP_HEADING && isspace((unsigned char)heading[level]));
}

static int find_in_html(cmark_node *node, LineTest *is_wanted) {
    const int below = cmark_node_get_type(node) == CMARK_NODE_HTML_BLOCK
                          ? html_find_line(cmark_node_get_literal(node), is_wanted)
                          : 0;
    return below ? cmark_node_get_start_line(node) + below : 0;
}

bool is_or_hides_block(cmark_node *node) {
    return is_quarterturn_block(node) || find_in_html(node, opens_block);
}

int line_lost_in_html(cmark_node *node) {
    return find_in_html(node, opens_block_or_slide);
}

static void make_line_ends_plain(char *text) {
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    const size_t mark = strlen(BYTE_ORDER_MARK);
    char *end = text;
    for (const char *at = text + (strncmp(text, BYTE_ORDER_MARK, mark) ? 0 : mark); *at; at++) {
        if (at[0] != '\r')
            *end++ = *at;
        else if (at[1] != '\n')
            *end++ = '\n';
    }
    *end = '\0';
}

char *markdown_source(const char *bytes, size_t size, Error *error) {
    if (size > MAX_LESSON_BYTES) {
        refuse(error, E_LESSON_TOO_LARGE, MAX_LESSON_BYTES >> 20);
        return NULL;
    }
    char *source = calloc(3 * size + 1, 1);
    if (!source) {
        give_up(error, E_NO_MEMORY);
        return NULL;
    }
    if (convert_to_utf8("UTF-8", bytes, size, source) != (ptrdiff_t)strlen(source)) {
        refuse(error, E_LESSON_NOT_UTF8);
        free(source);
        return NULL;
    }
    make_line_ends_plain(source);
    return source;
}

cmark_node *markdown_parse(const char *source) {
    static const char *const EXTENSIONS[] = {"table", "strikethrough", "autolink"};
    /* The library keeps its extensions, and the characters that they watch for, in globals. */
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE);
    for (int i = 0; i < COUNT_OF(EXTENSIONS); i++)
        cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(EXTENSIONS[i]));
    const size_t skipped = front_matter_length(source);
    for (size_t i = 0; i < skipped; i++) {
        if (source[i] == '\n')
            cmark_parser_feed(parser, "\n", 1);
    }
    cmark_parser_feed(parser, source + skipped, strlen(source + skipped));
    cmark_node *document = cmark_parser_finish(parser);
    cmark_parser_free(parser);
    pthread_mutex_unlock(&lock);
    return document;
}

static const char PLACE_MARK[] = "\xEF\xB7\x90"; /* U+FDD0, which Unicode leaves to programs */

/* The text of a node in which marks are looked for. */
static const char *code_or_address(cmark_node *node, bool wants_address) {
    const char *address = cmark_node_get_url(node);
    if (wants_address)
        return address ? address : "";
    return is_node(node, "code") || is_node(node, "code_block") ? cmark_node_get_literal(node) : "";
}

static bool *find_places(const char *source, PlaceTest *is_wanted, bool wants_address) {
    const size_t length = strlen(source);
    bool *places = calloc(length + 1, sizeof *places);
    Buffer marked = {0};
    for (size_t i = 0; places && i <= length; i++) {
        if (is_wanted(source, source + i)) {
            places[i] = !wants_address;
            buffer_printf(&marked, "%s%zu;", PLACE_MARK, i);
        }
        buffer_add_char(&marked, source[i]);
    }
    if (!places || marked.ran_out) {
        buffer_free(&marked);
        free(places);
        return NULL;
    }
    cmark_node *document = markdown_parse(marked.at);
    cmark_iter *walk = cmark_iter_new(document);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        const char *at = code_or_address(cmark_iter_get_node(walk), wants_address);
        while ((at = strstr(at, PLACE_MARK))) {
            at += strlen(PLACE_MARK);
            const size_t offset = strtoul(at, NULL, 10);
            if (offset <= length && is_wanted(source, source + offset))
                places[offset] = wants_address;
        }
    }
    cmark_iter_free(walk);
    cmark_node_free(document);
    buffer_free(&marked);
    return places;
}

bool *places_outside_code(const char *source, PlaceTest *is_wanted) {
    return find_places(source, is_wanted, false);
}

bool *places_in_addresses(const char *source, PlaceTest *is_wanted) {
    return find_places(source, is_wanted, true);
}

void add_warning(Lesson *lesson, int line, const Blank *blanks, size_t count) {
    if (lesson->warnings.count > MAX_WARNINGS)
        return;
    Warning warning = {.line = line};
    error_set(&warning.what, ERROR_REFUSED, blanks, count);
    int place = 0;
    for (; place < lesson->warnings.count && lesson->warnings.items[place].line <= line; place++) {
        const Warning *other = &lesson->warnings.items[place];
        if (other->line == line &&
            strcmp(other->what.message->text, warning.what.message->text) == 0)
            return;
    }
    if (!list_push(&lesson->warnings, warning))
        return;
    Warning *at = &lesson->warnings.items[place];
    memmove(at + 1, at, (size_t)(lesson->warnings.count - 1 - place) * sizeof *at);
    *at = warning;
}
