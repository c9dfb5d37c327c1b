/* The first and the last offset, 1−M and N−1, and the two just beyond them. */
#include "render/scene/lock/diagrams/diagrams.h"

enum { FIRST = 1, LAST, BEYOND, PANELS = 4 };

typedef struct {
    const char *formula;
    const Wording *name;
    int offset;
    int from; /* the offset that its key slides from */
    int beat;
} Limit;

/* The lock's column numbers, carried on to where the key is; the offset's own is always there. */
static void draw_columns(const Board *board, int offset) {
    const View *view = board->view;
    const Rect used = cells_in_use(board->lock, board->pose);
    const Pen plain = centred(pen(FONT_REGULAR, view->text_size, board->theme->muted));
    const Pen bold = centred(pen(FONT_BOLD, view->text_size, board->theme->key));
    const int first = (int)ceil(used.x);
    const int last = (int)floor(rect_right(used)) - 1;
    const double widest = fmax(text_width(board->picture, figure(first).text, bold),
                               text_width(board->picture, figure(last).text, bold));
    const int stride = (int)ceil(1.25 * widest / board->lattice.cell);
    for (int col = first; col <= last; col++) {
        const Rect top = lattice_cell(board->lattice, used.y, col);
        if ((col - offset) % stride == 0)
            draw_label(board->picture,
                       (Point){rect_centre(top).x, top.y - label_height(view) * 0.6},
                       figure(col).text, col == offset ? bold : plain);
    }
}

static void draw_limit(const View *view, Rect area, const Limit *limit) {
    const PackedLock *lock = view_lock(view);
    const Theme *theme = view->theme;
    const double size = view->text_size;
    const double line = label_height(view);
    const bool touches = limit->beat != BEYOND;
    const double part = beat_progress(view, limit->beat);
    const int span = lock->key_size + lock->lock_size;
    const bool is_roomy = area.h > 9 * size;
    const double words = line * (is_roomy ? 3.5 : 1);
    const double cell = clamp(fmin(area.w - (span > 9 ? 2.2 : 1) * size, area.h - words - 6) / span,
                              0.1, largest_cell(view));
    area = rect_around(rect_centre(area), area.w, span * cell + words + 6);
    if (is_roomy)
        draw_text(view->picture, cut_bottom(&area, line, 0), SAY(view, limit->name).text,
                  centred(pen(FONT_REGULAR, size, touches ? theme->muted : theme->bad)));
    draw_text(
        view->picture, cut_bottom(&area, line * (is_roomy ? 1.3 : 1), 0),
        phrase_printf("%s = %s", limit->formula, figure(limit->offset).text).text,
        centred(pen(FONT_BOLD, size * (is_roomy ? 1.25 : 1), touches ? theme->text : theme->bad)));
    cut_top(&area, is_roomy ? line : 0, 0);

    const double offset = mix(limit->from, limit->offset, part);
    const Pose pose = {offset, offset, 0};
    const Rect used = cells_in_use(lock, pose);
    const Rect all = rect_around(rect_centre(area), used.w * cell, used.h * cell);
    const Board board =
        board_on(view, (Lattice){{all.x - used.x * cell, all.y - used.y * cell}, cell}, pose);
    draw_key_on_lock(&board, waits_over_lock);
    if (touches && part == 1) {
        const int corner = max_int(0, limit->offset);
        draw_focus_frame(&board, cell_rect(&board, (Cell){corner, corner}), theme->accent);
    }
    draw_offset_dot(&board, offset, offset);
    if (is_roomy)
        draw_columns(&board, limit->offset);
}

static void draw_range(const View *view, Rect area) {
    const int first = 1 - view_lock(view)->key_size;
    const int last = view_lock(view)->lock_size - 1;
    const Limit limits[PANELS] = {{"−M", L_TOO_FAR, first - 1, first, BEYOND},
                                  {"1−M", L_FIRST_OFFSET, first, 0, FIRST},
                                  {"N−1", L_LAST_OFFSET, last, first, LAST},
                                  {"N", L_TOO_FAR, last + 1, last, BEYOND}};
    /* In two rows, the ends of the range are above and what lies beyond each is under it. */
    const bool is_one_row =
        area.w / PANELS - 2 * view->text_size > area.h / 2 - 3.5 * label_height(view) &&
        (area.w > 26 * view->text_size || area.w > 2 * area.h);
    for (int i = 0; i < PANELS; i++) {
        const int col = is_one_row ? i : i / 2;
        const int row = !is_one_row && limits[i].beat == BEYOND;
        const double width = area.w / (is_one_row ? PANELS : 2);
        const double height = area.h / (is_one_row ? 1 : 2);
        const Rect own = {area.x + col * width, area.y + row * height, width, height};
        if (view->beat >= limits[i].beat)
            draw_limit(view, rect_inset(own, 2, 2), &limits[i]);
    }
}

static Narration narrate_range(const View *view) {
    const int first = 1 - view_lock(view)->key_size;
    const int last = view_lock(view)->lock_size - 1;
    if (view->beat == FIRST)
        return (Narration){.what = SAY(view, SAY_RANGE_FIRST, first),
                           .why = SAY(view, WHY_RANGE_FIRST)};
    if (view->beat == LAST)
        return (Narration){.what = SAY(view, SAY_RANGE_LAST, last),
                           .why = SAY(view, WHY_RANGE_LAST)};
    const int count = last - first + 1;
    return (Narration){.what = SAY(view, SAY_RANGE, first, last),
                       .why = SAY(view, WHY_RANGE, count, ROTATIONS * count * count)};
}

const Diagram DIAGRAM_RANGE = {"range", BEYOND, .draw = draw_range, .narrate = narrate_range};
