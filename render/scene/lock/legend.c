/* What the stage's marks mean. Each swatch is one cell, drawn as the board draws it. */
#include "render/scene/lock/search.h"

/* In the order of need. */
typedef enum {
    SWATCH_PEG,
    SWATCH_WAITING_PEG,
    SWATCH_BUMP,
    SWATCH_HOLE,
    SWATCH_PASSED,
    SWATCH_OFFSET,
    SWATCH_CLASH,
    SWATCH_OPEN_HOLE,
    SWATCH_COUNT
} Swatch;

static Phrase swatch_name(const View *view, Swatch swatch) {
    const Wording *const names[SWATCH_COUNT] = {
        [SWATCH_PEG] = L_KEY_BUMP,   [SWATCH_WAITING_PEG] = lock_presenter(view)->waiting_peg,
        [SWATCH_BUMP] = L_LOCK_BUMP, [SWATCH_HOLE] = L_LOCK_HOLE,
        [SWATCH_PASSED] = L_FITS,    [SWATCH_OFFSET] = L_OFFSET_DOT,
        [SWATCH_CLASH] = L_CLASH,    [SWATCH_OPEN_HOLE] = L_OPEN_HOLE};
    return SAY(view, names[swatch]);
}

static void draw_swatch(const View *view, Rect square, Swatch swatch) {
    const Point centre = rect_centre(square);
    const Board cell = board_on(view, (Lattice){{square.x, square.y}, square.w}, (Pose){0});
    const Board enlarged = board_on(view, (Lattice){centre, 1.4 * square.w}, (Pose){0});
    if (swatch == SWATCH_PEG || swatch == SWATCH_WAITING_PEG)
        draw_peg(&enlarged, centre, swatch == SWATCH_PEG);
    else if (swatch == SWATCH_PASSED)
        draw_badge(view, centre, square.w * 0.42, SYMBOL_CHECK, view->theme->good);
    else if (swatch == SWATCH_OFFSET)
        draw_offset_dot(&enlarged, 0, 0);
    else
        draw_lock_cell(view->picture, view->theme, square,
                       swatch == SWATCH_HOLE || swatch == SWATCH_OPEN_HOLE);
    if (swatch == SWATCH_CLASH)
        draw_clash(&cell, (Cell){0, 0}, false);
    else if (swatch == SWATCH_OPEN_HOLE)
        draw_open_hole(&cell, (Cell){0, 0}, false);
}

/* In sizes of the text. */
static const double SWATCH_SIDE = 1.35, SWATCH_GAP = 0.4, ENTRY_GAP = 1.1;

static double entry_width(const View *view, Swatch swatch, Pen style) {
    return (SWATCH_SIDE + SWATCH_GAP) * style.size +
           text_width(view->picture, swatch_name(view, swatch).text, style);
}

static void draw_entry(const View *view, Rect entry, Swatch swatch, Pen style) {
    const double side = SWATCH_SIDE * style.size;
    const Point centre = rect_centre(cut_left(&entry, side, SWATCH_GAP * style.size));
    draw_swatch(view, rect_around(centre, side, side), swatch);
    draw_text(view->picture, entry, swatch_name(view, swatch).text, style);
}

/* A list that has no room for all gives its last line to the failure that is on show. */
static void draw_list(const View *view, Rect area, int count, Pen style) {
    const double pitch = fmin(area.h, LEGEND_PITCH * style.size);
    const int shown = min_int(count, (int)(area.h / pitch));
    const Swatch failure = view->now.verdict == VERDICT_CLASH ? SWATCH_CLASH : SWATCH_OPEN_HOLE;
    cut_top(&area, area.h - pitch * shown, 0);
    for (int i = 0; i < shown; i++) {
        const bool gives_way =
            has_fault(&view->now) && i == shown - 1 && i < (int)failure && (int)failure < count;
        draw_entry(view, cut_top(&area, pitch, 0), gives_way ? failure : (Swatch)i, style);
    }
}

static double line_width(const View *view, int count, Pen style) {
    double width = 0;
    for (int i = 0; i < count; i++)
        width += entry_width(view, (Swatch)i, style) + ENTRY_GAP * style.size;
    return width;
}

/* On paper the words shrink until all fit. Elsewhere those that find no room are left out. */
static void draw_lines(const View *view, Rect area, int count, Pen style) {
    const double pitch = fmin(area.h, LEGEND_PITCH * style.size);
    if (view->detail == DETAIL_BOARD)
        style.size *= fmin(1, area.w / line_width(view, count, style));
    Rect line = {0};
    for (int i = 0; i < count; i++) {
        const double width = entry_width(view, (Swatch)i, style);
        if (line.w < width)
            line = cut_top(&area, pitch, 0);
        if (line.h < pitch - 1)
            return;
        draw_entry(view, cut_left(&line, width, ENTRY_GAP * style.size), (Swatch)i, style);
    }
}

/* A question has the pieces, but none of the search's marks. */
static int entry_count(const View *view) {
    return view->scene->quiz ? SWATCH_PASSED : SWATCH_COUNT;
}

static Pen legend_pen(const View *view) {
    return pen(FONT_REGULAR, view->text_size, view->theme->muted);
}

double lock_legend_height(const View *view, double width) {
    return LEGEND_PITCH * view->text_size *
           ceil(line_width(view, entry_count(view), legend_pen(view)) / width);
}

void draw_lock_legend(const View *view, Rect area) {
    (area.w < 20 * view->text_size ? draw_list : draw_lines)(view, area, entry_count(view),
                                                             legend_pen(view));
}
