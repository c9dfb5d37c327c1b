/* What is done to a lesson's text before anything reads it. Every line keeps its number. */
#include "app/lessons/markdown.h"

#include <cmark-gfm.h>
#include <string.h>

#include "app/lessons/words.def"
#include "solver/base/buffer.h"

/* Each mend takes another reading of the whole text. */
enum { MOST_MENDS = 20 };

static const char OPENING[] = "<!--", CLOSING[] = "-->";

/* The end of the line above the next slide's heading, or of the text. */
static const char *end_of_slide(const char *at) {
    at += strcspn(at, "\n");
    while (*at && !starts_with(at, "\n## "))
        at += 1 + strcspn(at + 1, "\n");
    return at;
}

static bool starts_line(const char *source, const char *at) {
    while (at > source && strchr(" \t>", at[-1]))
        at--;
    return at == source || at[-1] == '\n';
}

static bool holds(const char *start, const char *end, const char *piece) {
    while (start < end && !starts_with(start, piece))
        start++;
    return start < end;
}

/* A comment may put whole slides aside. It has run away instead if it starts inside a line, or
 * ends with the closing of a later comment, or with an arrow in a sentence. */
static bool is_closed(const char *source, const char *opening, const char *closing) {
    if (!closing || !holds(opening, closing, "\n## "))
        return closing;
    return starts_line(source, opening) && !holds(opening + 1, closing, OPENING) &&
           is_blank_line(closing + strlen(CLOSING));
}

/* The other way to write a note is to define a link that goes nowhere: [//]: # (a note). */
static bool is_link_to_nowhere(const char *source, const char *at) {
    if (*at != '[' || (at > source && at[-1] != '\n'))
        return false;
    const char *rest = at + strcspn(at, "]\n");
    return starts_with(rest, "]: # ") || starts_with(rest, "]: <> ");
}

static bool follows_opening(const char *source, const char *at) {
    const ptrdiff_t length = (ptrdiff_t)strlen(OPENING);
    return (at - source >= length && starts_with(at - length, OPENING) &&
            (at - source == length || at[-length - 1] != '\\')) ||
           (at > source && is_link_to_nowhere(source, at - 1));
}

/* Leaves the line ends, and no spaces that Markdown would take for a break. */
static void add_gap(Buffer *out, const char *start, const char *end) {
    while (is_blank_line(end) && out->length > 0 && out->at[out->length - 1] == ' ')
        out->at[--out->length] = '\0';
    for (; start < end; start++)
        buffer_add(out, *start == '\n' ? "\n" : "");
}

/* A comment that has run away ends with its slide. What follows it has been misread, so the work
 * stops there, and true asks for another reading. */
static bool drop_comments(Lesson *lesson, const bool *is_marked, bool mends, Buffer *out) {
    const char *source = lesson->source;
    const char *at = source;
    bool has_mended = false;
    for (int line = 1; *at && !has_mended;) {
        const char *end = at;
        if (is_link_to_nowhere(source, at) && is_marked[at - source + 1]) {
            end += strcspn(at, "\n");
        } else if (starts_with(at, OPENING) && is_marked[(size_t)(at - source) + strlen(OPENING)]) {
            const char *closing = strstr(at + strlen("<!"), CLOSING);
            const bool has_run_away = !is_closed(source, at, closing);
            if (has_run_away)
                warn_at(lesson, line, W_OPEN_COMMENT);
            has_mended = has_run_away && mends;
            end = has_mended ? end_of_slide(at)
                  : closing  ? closing + strlen(CLOSING)
                             : strchr(at, 0);
        }
        if (end > at)
            add_gap(out, at, end);
        else
            buffer_add_char(out, *end++);
        for (; at < end; at++)
            line += *at == '\n';
    }
    buffer_add(out, at);
    return has_mended;
}

/* Whether a fence of code has run on: to the end of the text, or over the opening of
 * another fence. A fence of Markdown may hold anything. */
static bool has_run_away(cmark_node *node, const char *marks, const char *last_line) {
    const char *code = cmark_node_get_literal(node);
    const char *info = cmark_node_get_fence_info(node);
    if (is_quarterturn_block(node))
        return false;
    if (!starts_with(last_line + strspn(last_line, " "), marks))
        return true;
    for (const char *line = code; *line; line = line_after(line)) {
        if (starts_with(line, marks) && strcmp(info, "markdown") != 0 && strcmp(info, "md") != 0)
            return true;
    }
    return false;
}

/* Closes the first fence that has run away, on the blank line above the next slide's heading. */
static bool close_fence(Lesson *lesson, bool mends, Buffer *out) {
    enum { LONGEST_FENCE = 20 };
    const char *source = lesson->source;
    const char *rest = source;
    cmark_node *document = markdown_parse(source);
    const char *line = source;
    int number = 1;
    for (cmark_node *node = cmark_node_first_child(document); node && rest == source;
         node = cmark_node_next(node)) {
        int length = 0;
        int indent = 0;
        char mark = 0;
        if (!cmark_node_get_fenced(node, &length, &indent, &mark))
            continue;
        for (; number < cmark_node_get_start_line(node); number++)
            line = line_after(line);
        char marks[LONGEST_FENCE + 1] = "";
        memset(marks, mark, (size_t)min_int(length, LONGEST_FENCE));
        const char *last_line = line;
        for (int i = number; i < cmark_node_get_end_line(node); i++)
            last_line = line_after(last_line);
        if (!has_run_away(node, marks, last_line))
            continue;
        warn_at(lesson, number, W_OPEN_FENCE, marks);
        const char *end = end_of_slide(line);
        if (mends && end < last_line && end[-1] == '\n') {
            buffer_add_bytes(out, source, (size_t)(end - source));
            buffer_add(out, marks);
            rest = end;
        }
    }
    cmark_node_free(document);
    buffer_add(out, rest);
    return rest != source;
}

static bool replace_source(Lesson *lesson, Buffer *text) {
    free(lesson->source);
    lesson->source = buffer_finish(text);
    return lesson->source;
}

bool mend_source(Lesson *lesson, bool mends) {
    bool has_mended = true;
    for (int i = 0; has_mended; i++) {
        const bool may_mend = mends && i < MOST_MENDS;
        bool *is_marked = places_outside_code(lesson->source, follows_opening);
        Buffer text = {.ran_out = !is_marked};
        has_mended = is_marked && drop_comments(lesson, is_marked, may_mend, &text);
        free(is_marked);
        if (!replace_source(lesson, &text))
            return false;
        has_mended = has_mended || close_fence(lesson, may_mend, &text);
        if (text.at && !replace_source(lesson, &text))
            return false;
    }
    return true;
}
