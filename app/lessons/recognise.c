/* Whether a file is a lesson, before it is read as one. */
#include "app/lessons/markdown.h"

#include <cmark-gfm.h>
#include <ctype.h>

/* Zeroes are passed over, so that a lesson in UTF-16 is known for one, and is told the cure. */
static bool has_opening_fence(const char *bytes, size_t size) {
    size_t marks = 0;
    size_t letters = 0;
    for (size_t i = 0; i < size && BLOCK_NAME[letters]; i++) {
        const int byte = (unsigned char)bytes[i];
        if (byte == '`' || byte == '~') {
            marks = letters ? 1 : marks + 1;
            letters = 0;
        } else if (marks >= FENCE_LENGTH && tolower(byte) == BLOCK_NAME[letters]) {
            letters++;
        } else if (marks && byte && !(isblank(byte) && !letters)) {
            marks = letters = 0;
        }
    }
    return !BLOCK_NAME[letters];
}

bool text_is_lesson(const char *bytes, size_t size) {
    if (!has_opening_fence(bytes, size))
        return false;
    Error error;
    Lesson text = {.source = markdown_source(bytes, size, &error)};
    /* Whoever reads it as one will say what is wrong. */
    bool has_block = !text.source || !mend_source(&text, true);
    cmark_node *document = markdown_parse(has_block ? "" : text.source);
    cmark_iter *walk = cmark_iter_new(document);
    while (!has_block && cmark_iter_next(walk) != CMARK_EVENT_DONE)
        has_block = is_or_hides_block(cmark_iter_get_node(walk));
    cmark_iter_free(walk);
    cmark_node_free(document);
    lesson_free(&text);
    return has_block;
}

bool text_has_slides(const char *bytes, size_t size) {
    Error error;
    char *source = markdown_source(bytes, size, &error);
    if (!source)
        return memchr(bytes, '#', size); /* and whoever reads it will say what is wrong */
    cmark_node *document = markdown_parse(source);
    cmark_node *node = cmark_node_first_child(document);
    while (node && !is_top_heading(node))
        node = cmark_node_next(node);
    const bool has_heading = node;
    cmark_node_free(document);
    free(source);
    return has_heading;
}
