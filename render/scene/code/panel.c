#include "render/scene/code/panel.h"

#include <string.h>

#include "render/scene/panels.h"
#include "render/scene/quiz/question.h"

enum { BUTTONS_WIDTH = 190, BUTTONS_HEIGHT = 28, TOUCH_HEIGHT = 44, GAP = 6, BAR_WIDTH = 3 };
enum { ENOUGH_LINES = 15 };

/* In sizes of the text. */
static const double COLUMN = 0.5, TIGHTEST_ROW = 1.3, LOOSEST_ROW = 1.65, WATCH_ROW = 1.35;
static const double LARGEST_TEXT = 1.2;

static const Dialect *dialect_of(const View *view) {
    return &DIALECTS[view->scene->look.code];
}

static void read_source(const View *view, CodeText *out) {
    listing_read(view->trace->method, view->scene->look.code, view->language, out);
}

static double code_heading_height(const View *view) {
    const bool is_touched = view->scene->is_live && view->scene->pane != PANE_ALL;
    return fmax(is_touched ? TOUCH_HEIGHT : BUTTONS_HEIGHT, 1.5 * view->text_size);
}

static double watch_height(const View *view) {
    return view->presenter->listing->watch_rows * WATCH_ROW * view->text_size + GAP;
}

double code_panel_width(const View *view) {
    CodeText source;
    read_source(view, &source);
    return ceil(source_columns(&source) * COLUMN * view->text_size) + 2 * PANEL_PADDING;
}

static double source_height(const View *view, const CodeText *source) {
    return source->count * TIGHTEST_ROW * view->text_size;
}

bool code_fits(const View *view, double height) {
    CodeText source;
    read_source(view, &source);
    return source_height(view, &source) + code_heading_height(view) + 2 * PANEL_PADDING - GAP <=
           height;
}

double code_whole_height(const View *view) {
    CodeText source;
    read_source(view, &source);
    return source_height(view, &source) + code_heading_height(view) + watch_height(view) +
           2 * PANEL_PADDING;
}

double code_panel_height(const View *view, double line_height) {
    CodeText source;
    read_source(view, &source);
    return min_int(source.count, ENOUGH_LINES) * fmax(line_height, TIGHTEST_ROW * view->text_size) +
           code_heading_height(view) + watch_height(view) + 2 * (GAP + PANEL_PADDING);
}

static void draw_code_heading(const View *view, Rect area) {
    const Pen style = as_heading(pen(FONT_BOLD, view->text_size + 1, view->theme->muted));
    if (view->scene->is_live) {
        picture_add_hotspot(view->picture,
                            (Hotspot){.kind = HOT_CODE, cut_right(&area, BUTTONS_WIDTH, GAP)});
    } else {
        const char *title = dialect_of(view)->title->text[view->language];
        draw_text(view->picture, cut_right(&area, text_width(view->picture, title, style), 2 * GAP),
                  title, style);
    }
    const char *name = method_title(view->trace->method, view->language);
    const Phrase in_full =
        SAY(view, L_METHOD, method_in_full(view->trace->method, view->language).text);
    if (text_width(view->picture, in_full.text, style) <= area.w)
        draw_text(view->picture, area, in_full.text, style);
    else if (text_width(view->picture, name, style) <= area.w)
        draw_text(view->picture, area, name, style);
}

static Color ink_of(const Theme *theme, Syntax syntax) {
    return (const Color[]){[SYNTAX_PLAIN] = theme->text,
                           [SYNTAX_KEYWORD] = theme->accent,
                           [SYNTAX_LITERAL] = theme->key,
                           [SYNTAX_COMMENT] = theme->muted}[syntax];
}

/* As much as has one ink, up to a run of spaces. */
static Lexeme read_run(const Dialect *dialect, const char *text) {
    Lexeme run = read_lexeme(dialect, text);
    while (run.syntax == SYNTAX_PLAIN && *run.end && strncmp(run.end, "  ", 2) != 0) {
        const Lexeme next = read_lexeme(dialect, run.end);
        if (next.syntax != SYNTAX_PLAIN)
            break;
        run = next;
    }
    return run;
}

void draw_code_row(const View *view, const Dialect *dialect, Rect area, const char *line,
                   CodeRow row, double size) {
    cut_left(&area, row.indent * COLUMN * size, 0);
    for (Lexeme run; line < row.end; line = run.end + strspn(run.end, " ")) {
        run = read_run(dialect, line);
        const char *start = line > row.start ? line : row.start;
        const char *end = run.end < row.end ? run.end : row.end;
        if (start >= end)
            continue;
        const Pen style = unnoted(pen(FONT_CODE, size, ink_of(view->theme, run.syntax)));
        const Phrase words = phrase_printf("%.*s", (int)(end - start), start);
        const double spaces = (double)strspn(end, " ") * COLUMN * size;
        draw_text(view->picture,
                  cut_left(&area, text_width(view->picture, words.text, style), spaces), words.text,
                  style);
    }
}

static void draw_watch(const View *view, Rect area) {
    const double size = view->text_size;
    Phrase rows[MAX_WATCH_ROWS] = {0};
    view->presenter->listing->watch(view, rows);
    draw_box(view->picture, rect_inset(area, -GAP, 0), GAP, view->theme->tile);
    area = rect_inset(area, 0, GAP / 2.0);
    const int columns = (int)(area.w / (COLUMN * size));
    for (int i = 0; i < view->presenter->listing->watch_rows; i++) {
        Phrase *row = &rows[i];
        note_text(view->picture, NOTE_TEXT, area, row->text);
        const char *beyond = end_within_columns(row->text, columns);
        if (beyond[strspn(beyond, " ")])
            *row = phrase_printf(
                "%.*s…", (int)(end_within_columns(row->text, columns - 2) - row->text), row->text);
        draw_code_row(view, dialect_of(view), cut_top(&area, WATCH_ROW * size, 0), row->text,
                      (CodeRow){.start = row->text, .end = strchr(row->text, '\0')}, size);
    }
}

void draw_lit_band(const View *view, Rect rows) {
    const Rect band = {rows.x - GAP, rows.y, rows.w + GAP + 1, rows.h};
    draw_box(view->picture, band, 4, tint(view->theme->panel, view->theme->accent));
    draw_box(view->picture, (Rect){band.x - BAR_WIDTH, band.y, BAR_WIDTH + 1, band.h}, 2,
             view->theme->accent);
}

/* Rows that stand one under another. */
typedef struct {
    const CodeRow *rows;
    int count;
    double size; /* of their text */
} Page;

/* A source that is too long for a wide area goes on beside itself. */
static int pages_across(const View *view, Rect area, const CodeText *source) {
    const double width = source_columns(source) * COLUMN * view->text_size;
    return source_height(view, source) > area.h && area.w >= 2 * width + PANEL_PADDING ? 2 : 1;
}

static void draw_page(const View *view, Rect area, const CodeText *source, Page page, int lit) {
    const double height = area.h / page.count;
    for (int i = 0; i < page.count; i++) {
        const CodeRow row = page.rows[i];
        int lit_rows = 0;
        if (row.line == lit && (i == 0 || page.rows[i - 1].line != lit)) {
            while (i + lit_rows < page.count && page.rows[i + lit_rows].line == lit)
                lit_rows++;
            draw_lit_band(view, (Rect){area.x, area.y, area.w, lit_rows * height});
        }
        draw_code_row(view, dialect_of(view), cut_top(&area, height, 0),
                      source->lines[row.line].text, row, page.size);
    }
}

static void note_source(const View *view, Rect area, const CodeText *source, int lit) {
    Buffer code = {0};
    for (int i = 0; view->picture->notes && i < source->count; i++)
        buffer_printf(&code, "%*s%s\n", source->lines[i].indent, "", source->lines[i].text);
    note_code(view->picture, area, buffer_text(&code), lit);
    buffer_free(&code);
}

static void draw_source(const View *view, Rect area, const CodeText *source, int lit) {
    note_source(view, area, source, lit);
    const int pages = pages_across(view, area, source);
    const double width = (area.w - (pages - 1) * PANEL_PADDING) / pages;
    /* The text grows a little where all of it still shows. */
    const double roomy =
        fmin(width / (source_columns(source) * COLUMN), area.h / (source->count * TIGHTEST_ROW));
    const double size = clamp(roomy, view->text_size, LARGEST_TEXT * view->text_size);
    const double slack = 1e-6;
    CodeRows rows;
    set_rows(source, (int)(width / (COLUMN * size) + slack), &rows);
    const int per_page = min_int(rows.count, (int)(area.h / (TIGHTEST_ROW * size) + slack));
    const int shown = min_int(rows.count, pages * per_page);
    if (shown == 0)
        return;
    const double height = fmin(area.h / per_page, LOOSEST_ROW * size);
    const int first =
        draw_scroller(view, (Scroller){SCROLLER_CODE, area, height, rows.count - shown}, shown,
                      scroll_rows(source, &rows, shown, lit));

    for (int start = first; start < first + shown; start += per_page) {
        const Page page = {&rows.at[start], min_int(per_page, first + shown - start), size};
        Rect own = cut_left(&area, width, PANEL_PADDING);
        draw_page(view, cut_top(&own, page.count * height, 0), source, page, lit);
    }
}

/* A question's step would give its reply away, so the one before it stays lit. */
static int line_before(const CodeText *source, const View *view) {
    View earlier = *view;
    earlier.is_end = false;
    trace_seek(view->trace, max_int64(0, view->now.position - 1), &earlier.now);
    return listing_lit_line(source, &earlier);
}

void draw_code_panel(const View *view, Rect area) {
    const Scene *scene = view->scene;
    const bool follows_search = !scene->by_hand && view->beat == 0;
    const bool is_asking = scene->quiz && scene->quiz->state == QUIZ_ASKING;
    CodeText source;
    read_source(view, &source);

    Rect inside = draw_panel(view, area);
    draw_code_heading(view, cut_top(&inside, code_heading_height(view), GAP / 2.0));
    /* The values give way to the code where there is room for little of it, or on a slide for all.
     */
    const double whole = source_height(view, &source) / pages_across(view, inside, &source);
    const double least =
        scene_is_slide(scene) && whole <= inside.h ? whole : 3 * TIGHTEST_ROW * view->text_size;
    if (follows_search && inside.h >= watch_height(view) + GAP + least) {
        const Rect watch = cut_bottom(&inside, watch_height(view), GAP);
        if (!is_asking)
            draw_watch(view, watch);
    }
    draw_source(view, inside, &source,
                !follows_search ? -1
                : is_asking     ? line_before(&source, view)
                                : listing_lit_line(&source, view));
}
