/* What the stage's marks mean. Each swatch is one cell, drawn as the board draws it. */
#include "render/scene/lock/search.h"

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

/* The entries come in the order of need, and those that find no room are left out. */
void draw_lock_legend(const View *view, Rect area) {
    const double size = view->text_size;
    const Pen style = pen(FONT_REGULAR, size, view->theme->muted);
    const double pitch = fmin(area.h, LEGEND_PITCH * size);
    const bool is_list = area.w < 20 * size;
    if (is_list)
        cut_top(&area, area.h - pitch * fmin(SWATCH_COUNT, floor(area.h / pitch)), 0);
    /* A question has the pieces, but none of the search's marks. */
    const Swatch end = view->scene->quiz ? SWATCH_PASSED : SWATCH_COUNT;
    Rect line = {0};
    for (Swatch swatch = 0; swatch < end; swatch++) {
        const Phrase name = swatch_name(view, swatch);
        const double width = 1.75 * size + text_width(view->picture, name.text, style);
        if (is_list || line.w < width)
            line = cut_top(&area, pitch, 0);
        if (line.h < pitch - 1)
            return;
        Rect entry = cut_left(&line, width, 1.1 * size);
        const Point centre = rect_centre(cut_left(&entry, 1.35 * size, 0.4 * size));
        draw_swatch(view, rect_around(centre, 1.35 * size, 1.35 * size), swatch);
        draw_text(view->picture, entry, name.text, style);
    }
}
