#include "solver/source/blocks.h"

#include <stdio.h>
#include <string.h>

#include "solver/source/probes.h"

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

static const char *past_indent(const char *line) {
    return line + strspn(line, " \t");
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* The run of ` or ~ that a line starts with, if it is long enough to be a fence; else 0. */
static size_t fence_length(const char *line) {
    const size_t length = strspn(line, *line == '~' ? "~" : "`");
    return length >= 3 && line[length + strcspn(line + length, "`\n")] != '`' ? length : 0;
}

static bool closes(const char *opening, const char *line) {
    if (*opening == '{')
        return starts_with(line, "{% endhighlight");
    return *line == *opening && fence_length(line) >= fence_length(opening);
}

/* A block in a list is indented as a whole. */
static void add_unindented(Buffer *code, const char *start, const char *end) {
    size_t indent = SIZE_MAX;
    for (const char *line = start; line < end; line = next_line(line)) {
        if (!strchr("\r\n", *past_indent(line)) && (size_t)(past_indent(line) - line) < indent)
            indent = (size_t)(past_indent(line) - line);
    }
    for (const char *line = start; line < end; line = next_line(line)) {
        const char *kept =
            (size_t)(past_indent(line) - line) < indent ? past_indent(line) : line + indent;
        buffer_add_bytes(code, kept, (size_t)(next_line(line) - kept));
    }
}

/* Markdown's fences, and Jekyll's. The library that reads lessons is not in the page. */
static bool read_fences(const char *text, CodeBlocks *out) {
    int number = 1;
    for (const char *line = text; *line; line = next_line(line), number++) {
        const char *opening = past_indent(line);
        if (!fence_length(opening) && !starts_with(opening, "{% highlight"))
            continue;
        CodeBlock block = {.place = ++number};
        const char *tag = past_indent(opening + fence_length(opening));
        snprintf(block.tag, sizeof block.tag, "%.*s", (int)strcspn(tag, "\r\n"), tag);
        for (line = next_line(line); *line && !closes(opening, past_indent(line)); number++)
            line = next_line(line);
        add_unindented(&block.code, next_line(opening), line);
        if (!list_push(&out->list, block)) {
            buffer_free(&block.code);
            return false;
        }
    }
    return true;
}

/* A line that starts with % or ! is for Jupyter, and is no Python. */
static bool read_cells(const Notebook *notebook, CodeBlocks *out) {
    for (int i = 0; i < notebook->cells.count; i++) {
        const NotebookCell *cell = &notebook->cells.items[i];
        if (!cell->is_code)
            continue;
        if (!list_push(&out->list, (CodeBlock){.place = i + 1}))
            return false;
        for (const char *line = buffer_text(&cell->source); *line; line = next_line(line)) {
            Buffer *code = &out->list.items[out->list.count - 1].code;
            buffer_add_bytes(code, line, strchr("%!", *line) ? 0 : strcspn(line, "\n"));
            buffer_add_char(code, '\n');
        }
    }
    return true;
}

bool code_blocks_read(const char *text, CodeBlocks *out, Error *error) {
    Notebook notebook;
    *out = (CodeBlocks){0};
    if (!notebook_read(text, &notebook, error))
        return false;
    out->are_cells = notebook.cells.count > 0;
    const bool is_read = out->are_cells ? read_cells(&notebook, out) : read_fences(text, out);
    notebook_free(&notebook);
    return is_read || give_up(error, E_NO_MEMORY);
}

void code_blocks_free(CodeBlocks *blocks) {
    for (int i = 0; i < blocks->list.count; i++)
        buffer_free(&blocks->list.items[i].code);
    free(blocks->list.items);
}

/* A set of names is a text with a space on each side of each. A member's name is left out. */
static void add_names(Buffer *names, const char *text, const char *end) {
    for (const char *start = text; text < end && *text != '#' && !starts_with(text, "// ");) {
        const size_t length = word_length(text);
        if (length > 0 && (text == start || text[-1] != '.'))
            buffer_printf(names, " %.*s ", (int)length, text);
        text += length ? length : 1;
    }
}

static bool has_name(const Buffer *names, const char *name) {
    return strstr(buffer_text(names),
                  phrase_printf(" %s ", phrase_word(name, word_length(name)).text).text);
}

/* Of a line with no indent. */
static void add_defined(Buffer *names, const char *line) {
    const char *second = past_indent(line + word_length(line));
    const char *sign = line + strcspn(line, "=(.+-*<>!:\n");
    const bool is_declaration = second > line + word_length(line) && *second != '=';
    if (starts_with(line, "import ") || starts_with(line, "from "))
        add_names(names, second, next_line(line));
    else if (starts_with(line, "def ") || starts_with(line, "class ") ||
             starts_with(line, "function "))
        add_names(names, second, second + word_length(second));
    else if (sign[0] == '=' && sign[1] != '=' &&
             (is_declaration || sign < line + strcspn(line, "[")))
        add_names(names, is_declaration ? second : line, sign);
}

/* Parameters and loops' variables too, at any depth. */
static void add_bound(Buffer *names, const char *line) {
    const char *end = next_line(line);
    add_defined(names, past_indent(line));
    for (const char *at = line; at < end; at += word_length(at) ? word_length(at) : 1) {
        const char *in = starts_with(at, "for ") ? strstr(at, " in ") : NULL;
        if (starts_with(at, "def ") || starts_with(at, "function") || starts_with(at, "lambda"))
            add_names(names, at, at + strcspn(at, ":{\n"));
        else if (in && in < end)
            add_names(names, at, in);
    }
}

static bool is_needed(const CodeBlock *block, const Buffer *used, const Buffer *bound) {
    Buffer defined = {0};
    for (const char *line = buffer_text(&block->code); *line; line = next_line(line)) {
        if (line == past_indent(line))
            add_defined(&defined, line);
    }
    bool is_wanted = strstr(buffer_text(&block->code), " import *");
    for (const char *name = buffer_text(&defined); *name; name += word_length(name + 1) + 2)
        is_wanted |= has_name(used, name + 1) && !has_name(bound, name + 1);
    buffer_free(&defined);
    return is_wanted;
}

void take_needed_blocks(CodeBlocks *blocks, int solution, int end) {
    CodeBlock *all = blocks->list.items;
    Buffer used = {0}, bound = {0};
    for (CodeBlock *taken = &all[solution]; taken;) {
        taken->is_taken = true;
        for (const char *line = buffer_text(&taken->code); *line; line = next_line(line)) {
            add_names(&used, line, next_line(line));
            add_bound(&bound, line);
        }
        taken = NULL;
        for (int i = 1; i < end && !taken; i++) {
            CodeBlock *block = &all[i <= solution ? solution - i : i];
            if (!block->is_taken && strcmp(block->tag, all[solution].tag) == 0 &&
                is_needed(block, &used, &bound))
                taken = block;
        }
    }
    buffer_free(&used);
    buffer_free(&bound);
}
