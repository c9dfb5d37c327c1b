#include "render/scene/code/rows.h"

#include <string.h>

#include "solver/base/utf8.h"

/* Where the columns are few, a level takes half of its indent. A broken line hangs by more than a
 * level, so that its rest does not look like its body. */
enum { NARROW_INDENT = INDENT / 2, HANG = NARROW_INDENT + 2, FIRST_WIDE_CHARACTER = 0x1100 };

static int next_columns(const char **cursor) {
    return utf8_next(cursor) < FIRST_WIDE_CHARACTER ? 1 : 2;
}

int count_columns(const char *start, const char *end) {
    int columns = 0;
    while (start < end)
        columns += next_columns(&start);
    return columns;
}

const char *end_within_columns(const char *text, int columns) {
    for (const char *cursor = text; *cursor && (columns -= next_columns(&cursor)) >= 0;)
        text = cursor;
    return text;
}

/* A line that is aligned under a bracket of the one above keeps its distance from that one. */
static int indent_of(const CodeText *source, int index, int level) {
    const int own = source->lines[index].indent;
    const int above = index > 0 ? source->lines[index - 1].indent : 0;
    const bool is_aligned = own > above + INDENT && source->lines[index - 1].text[0];
    return is_aligned ? above * level / INDENT + own - above : own * level / INDENT;
}

static int columns_with(const CodeText *source, int level) {
    int most = 0;
    for (int i = 0; i < source->count; i++) {
        const char *text = source->lines[i].text;
        most = max_int(most, indent_of(source, i, level) + count_columns(text, strchr(text, '\0')));
    }
    return most;
}

int source_columns(const CodeText *source) {
    return columns_with(source, NARROW_INDENT);
}

const char *code_row_end(const char *text, int columns) {
    const char *limit = end_within_columns(text, max_int(columns, 2));
    if (!*limit)
        return limit;
    const char *comment = strstr(text, "  ");
    if (comment && comment <= limit)
        return comment;
    const char *best = limit;
    int depth = 0, least = INT16_MAX;
    for (const char *cursor = text; cursor <= limit; cursor++) {
        depth += (*cursor == '(' || *cursor == '[') - (*cursor == ')' || *cursor == ']');
        if (*cursor != ' ')
            continue;
        /* One early in the row is only better than none. */
        const bool is_early = 3 * (cursor - text) < limit - text;
        const int cost = is_early ? INT16_MAX : 2 * depth - !!strchr(",;:", cursor[-1]);
        if (cost <= least) {
            least = cost;
            best = cursor;
        }
    }
    return best;
}

void set_rows(const CodeText *source, int columns, CodeRows *out) {
    const int level = columns_with(source, INDENT) <= columns ? INDENT : NARROW_INDENT;
    out->count = 0;
    for (int i = 0; i < source->count; i++) {
        const int first_indent = min_int(indent_of(source, i, level), columns / 3);
        const char *text = source->lines[i].text;
        int indent =
            count_columns(text, strchr(text, '\0')) + indent_of(source, i, level) <= columns
                ? indent_of(source, i, level)
                : first_indent;
        for (; out->count < MAX_CODE_ROWS; indent = first_indent + HANG) {
            const char *end = code_row_end(text, columns - indent);
            out->at[out->count++] = (CodeRow){i, indent, text, end};
            text = end + strspn(end, " ");
            if (!*text)
                break;
        }
    }
}

/* The rows that the attempts light, or else those that the other steps light, are split at their
 * widest gap until those on the lit line's side fit. So the code stands still while a loop runs. */
int scroll_rows(const CodeText *source, const CodeRows *rows, int shown, int lit) {
    int tagged[MAX_CODE_ROWS];
    int count = 0;
    for (int i = 0; lit >= 0 && i < rows->count; i++) {
        const CodeLine *line = &source->lines[rows->at[i].line];
        if (line->tags && line->repeats == source->lines[lit].repeats)
            tagged[count++] = i;
    }
    if (count == 0)
        return 0;
    int first = 0, last = count - 1;
    while (first < last && tagged[last] - tagged[first] >= shown) {
        int split = last - 1, widest = 0;
        for (int i = first; i < last; i++) {
            const int gap = rows->at[tagged[i + 1]].line - rows->at[tagged[i]].line;
            if (gap > widest) {
                widest = gap;
                split = i;
            }
        }
        if (lit <= rows->at[tagged[split]].line)
            last = split;
        else
            first = split + 1;
    }
    const int spare = shown - (tagged[last] - tagged[first] + 1);
    return clamp_int(tagged[first] - (spare + 1) / 2, 0, max_int(0, rows->count - shown));
}
