#include "render/scene/code/learner.h"

#include <string.h>

#include "render/scene/code/panel.h"
#include "render/scene/panels.h"

/* In sizes of the text. */
static const double COLUMN = 0.5, TIGHTEST_ROW = 1.35, LOOSEST_ROW = 1.6, LARGEST_TEXT = 1.22;
static const double AFTER_NUMBER = 1.5; /* in columns */

/* A source, set in rows. */
typedef struct {
    Buffer text; /* its lines with no control characters, each ended by a NUL */
    int line_count;
    int widest;
    double gutter; /* in columns too */
    LIST(CodeRow) rows;
} Setting;

static Setting read_lines(const char *line) {
    Setting setting = {0};
    for (; *line && !setting.text.ran_out; setting.line_count++) {
        const size_t start = setting.text.length;
        for (; *line == ' ' || *line == '\t'; line++)
            buffer_add(&setting.text, *line == '\t' ? "    " : " ");
        const size_t length = strcspn(line, "\n");
        buffer_add_clean(&setting.text, line, length, "");
        const char *all = buffer_text(&setting.text);
        setting.widest =
            max_int(setting.widest, count_columns(all + start, all + setting.text.length));
        buffer_add_char(&setting.text, '\0');
        line += length + (line[length] == '\n');
    }
    setting.gutter = floor(log10(fmax(10, setting.line_count))) + 1 + AFTER_NUMBER;
    return setting;
}

/* Where the columns are few, the indents are halved before any line is broken. */
static void break_lines(Setting *setting, int columns) {
    const int divisor = setting->widest > columns ? 2 : 1;
    const char *line = setting->text.at;
    for (int i = 0; i < setting->line_count && !setting->text.ran_out;
         i++, line += strlen(line) + 1) {
        const int spaces = (int)strspn(line, " ");
        const int first_indent = min_int(spaces / divisor, columns / 2);
        const char *text = line + spaces;
        for (int indent = first_indent;; indent = first_indent + INDENT) {
            const char *end = code_row_end(text, columns - indent);
            if (!list_push(&setting->rows, (CodeRow){i + 1, indent, text, end}))
                return;
            text = end + strspn(end, " ");
            if (!*text)
                break;
        }
    }
}

static int first_row_of(const Setting *setting, int line) {
    int low = 0;
    int high = setting->rows.count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (setting->rows.items[middle].line < line)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Of a few fixed views that hold the lit lines, the one that shows the most of the steps that are
 * near. So the source stands still while a loop runs. */
static int scroll_to_lit(const LearnerSource *source, const Setting *setting, int shown) {
    const CodeRow *rows = setting->rows.items;
    const int hidden = setting->rows.count - shown;
    const int margin = shown / 8; /* of rows that show on either side */
    const int lit = max_int(0, first_row_of(setting, source->lit_first) - margin);
    const int lit_end =
        min_int(min_int(first_row_of(setting, source->lit_last + 1) + margin, setting->rows.count),
                lit + shown / 2 + 1);
    const int pitch = max_int(1, shown / 4);
    int best = clamp_int((lit + lit_end - shown) / 2, 0, hidden);
    int most = 0;
    for (int top = max_int(0, lit_end - shown) / pitch * pitch; top < lit + pitch; top += pitch) {
        const int first = min_int(top, hidden);
        int seen = 0;
        for (int i = 0; first <= lit && first + shown >= lit_end && i < source->near_count; i++)
            seen += source->near[i].line >= rows[first].line &&
                    source->near[i].line <= rows[first + shown - 1].line;
        if (seen > most) {
            most = seen;
            best = first;
        }
    }
    return best;
}

void draw_line_number(const View *view, Rect area, const LearnerSource *source, int line,
                      double size) {
    bool is_marked = false;
    for (int i = 0; i < source->marked_count; i++)
        is_marked |= source->marked[i] == line;
    if (is_marked)
        draw_box(view->picture, rect_inset(area, -3, 1.5), 4, view->theme->bad);
    draw_text(view->picture, area, phrase_printf("%d", line).text,
              unnoted(flush_right(
                  pen(FONT_CODE, size, is_marked ? view->theme->on_ink : view->theme->muted))));
}

/* Its number and its code are its name. */
static void add_line_button(Picture *picture, Rect rect, CodeRow row) {
    Buffer name = {0};
    picture_add_hotspot(picture, (Hotspot){HOT_BOARD, rect, .part = PART_LINE, .value = row.line});
    if (picture->notes)
        buffer_printf(&name, "%d %.*s", row.line, (int)(row.end - row.start), row.start);
    note_text(picture, NOTE_TEXT, rect, buffer_text(&name));
    buffer_free(&name);
}

static void draw_rows(const View *view, Rect area, const LearnerSource *source,
                      const Setting *setting, int first, int shown, double size) {
    const double height = area.h / shown;
    const int lit = max_int(first, first_row_of(setting, source->lit_first));
    const int lit_end = min_int(first + shown, first_row_of(setting, source->lit_last + 1));
    if (lit < lit_end)
        draw_lit_band(view, (Rect){area.x, area.y + (lit - first) * height, area.w,
                                   (lit_end - lit) * height});
    for (int i = first; i < first + shown; i++) {
        const CodeRow row = setting->rows.items[i];
        const int start = first_row_of(setting, row.line);
        Rect rect = cut_top(&area, height, 0);
        if (source->is_clickable && row.start < row.end)
            add_line_button(view->picture, rect, row);
        const Rect number = cut_left(&rect, (setting->gutter - AFTER_NUMBER) * COLUMN * size,
                                     AFTER_NUMBER * COLUMN * size);
        if (i == start)
            draw_line_number(view, number, source, row.line, size);
        draw_code_row(view, source->dialect, rect, setting->rows.items[start].start, row, size);
    }
}

double learner_source_width(const View *view, const LearnerSource *source) {
    Setting setting = read_lines(source->text);
    buffer_free(&setting.text);
    return (setting.widest + setting.gutter + 1) * COLUMN * LARGEST_TEXT * view->text_size;
}

void draw_learner_source(const View *view, Rect area, const LearnerSource *source) {
    static const double SLACK = 1e-6;
    note_code(view->picture, area, source->text, source->lit_first - 1);
    Setting setting = read_lines(source->text);
    /* The text grows a little where all of it still shows. */
    const double roomy = fmin(area.w / ((setting.widest + setting.gutter) * COLUMN),
                              area.h / (setting.line_count * TIGHTEST_ROW));
    const double size = clamp(roomy, view->text_size, LARGEST_TEXT * view->text_size);
    break_lines(&setting, (int)(area.w / (COLUMN * size) - setting.gutter + SLACK));
    const int shown = min_int(setting.rows.count, (int)(area.h / (TIGHTEST_ROW * size) + SLACK));
    if (shown > 0) {
        const double height = fmin(area.h / shown, LOOSEST_ROW * size);
        area.h = shown * height;
        const Scroller scroller = {SCROLLER_CODE, area, height, setting.rows.count - shown};
        const int first =
            scroller_first_row(view, scroller, scroll_to_lit(source, &setting, shown));
        draw_rows(view, area, source, &setting, first, shown, size);
        draw_scroller(view, scroller, shown, first); /* over the rows, so that it takes the wheel */
    }
    buffer_free(&setting.text);
    free(setting.rows.items);
}
