/* The lock's stage: the four keys, the board with its camera, and what stands beside them. */
#include "render/scene/lock/parts.h"

enum { LABEL_HEIGHT = 24, BANNER_HEIGHT = 34, BIT_ROWS_HEIGHT = 96, LOUPE_CELLS = 7 };

static void draw_turned_key(const View *view, Rect area, int rotation) {
    Picture *picture = view->picture;
    const Theme *theme = view->theme;
    const PackedLock *lock = view_lock(view);
    const bool in_use = view->now.attempt > 0 && view->now.choice.placement.rotation == rotation;
    const Color ink = in_use ? theme->key_bump : theme->rim;
    const double side = fmin(area.w, area.h - LABEL_HEIGHT);
    Rect own = rect_around(rect_centre(area), side, side + LABEL_HEIGHT);
    picture_add_hotspot(picture,
                        (Hotspot){HOT_BOARD, own, .part = PART_TURNED_KEY, .value = rotation});
    draw_text(
        picture, cut_bottom(&own, LABEL_HEIGHT, 0),
        phrase_printf("%d°", rotation * DEGREES_PER_TURN).text,
        centred(pen(in_use ? FONT_BOLD : FONT_REGULAR, 14, in_use ? theme->text : theme->muted)));
    draw_box(picture, own, 8, in_use ? tint(theme->panel, theme->key_bump) : theme->panel);
    draw_frame(picture, own, 8, in_use ? 2.5 : 1.2, in_use ? ink : theme->line);
    draw_disc(picture, point_turned((Point){own.x + 2, own.y + 2}, rect_centre(own), rotation), 3.5,
              ink);

    const Lattice cells =
        lattice_fit(rect_inset(own, 5, 5), lock->key_size, lock->key_size, side / 2);
    for (int i = 0; i < lock->key_size * lock->key_size; i++) {
        const int row = i / lock->key_size;
        const Rect cell = lattice_cell(cells, row, i % lock->key_size);
        const bool is_bump = bit_is_set(lock->keys[rotation][row], i % lock->key_size);
        if (cells.cell < 3 && is_bump)
            draw_box(picture, cell, 0, ink);
        else if (is_bump || cells.cell >= 9)
            draw_disc(picture, rect_centre(cell), is_bump ? cells.cell * 0.36 : 1.3, ink);
    }
}

static void draw_four_keys(const View *view, Rect area) {
    const bool is_column = area.h > area.w;
    if (is_column)
        draw_heading(view, &area, SAY(view, L_FOUR_KEYS).text);
    const double share = (is_column ? area.h : area.w) / ROTATIONS;
    for (int rotation = 0; rotation < ROTATIONS; rotation++)
        draw_turned_key(view,
                        is_column ? cut_top(&area, share - 2, 2) : cut_left(&area, share - 8, 8),
                        rotation);
}

/* Where a board's first cell goes on one axis. The lock stays in the middle while the key fits,
 * gives way as far as the key needs, and never leaves the view. */
static double follow(double room, double lock_size, double key_start, double key_size,
                     double border) {
    double origin = (room - lock_size) / 2;
    if (key_size + 2 * border > room || key_start < 0)
        origin = fmax(origin, border - key_start);
    else
        origin = fmin(origin, room - border - key_start - key_size);
    const double edge = fmin(24, (room - lock_size) / 2);
    return clamp(origin, edge, room - lock_size - fmin(border, edge));
}

static Lattice automatic_view(const View *view, Rect area) {
    const double n = view_lock(view)->lock_size;
    const double m = view_lock(view)->key_size;
    const bool is_padded = view_uses(view, &METHOD_PADDED);
    const double side = fmin(area.w, area.h);
    /* All that the key ever covers, if that leaves cells large; else the lock and the key; else
     * the lock and a rim, since the overhang does not matter. */
    const double everything = side / (is_padded ? n + 2 * fmax(m, n) + 0.3 : n + 2 * m - 1.4);
    const double both = side / (n + m + (is_padded ? 1.4 : 1.3));
    const double lock_alone = (side - 40) / (n + 2);
    const double large = view->detail == DETAIL_BOARD ? 40 : is_padded ? 24 : 62;
    const double cell =
        fmin(fmin(side / (n + 2.2), 110),
             fmax(everything, fmax(fmin(large, both), fmin(is_padded ? 6 : 20, lock_alone))));
    Pose pose = key_pose(view);
    pose.row -= view->scene->drag.y;
    pose.col -= view->scene->drag.x;
    const double border = fmin(10, cell * 0.15);
    return (Lattice){{area.x + follow(area.w, n * cell, pose.col * cell, m * cell, border),
                      area.y + follow(area.h, n * cell, pose.row * cell, m * cell, border)},
                     cell};
}

/* Indices give way where the key lies over them. */
static void draw_free_indices(const View *view, Lattice lattice, Rect area) {
    const PackedLock *lock = view_lock(view);
    const Pose pose = key_pose(view);
    const Rect key = lattice_span(lattice, pose.row, pose.col, lock->key_size, lock->key_size);
    const int first = view->picture->shapes.count;
    if (view_uses(view, &METHOD_PADDED) && view->scene->look.digits)
        return;
    draw_indices(view, lattice, lock->lock_size, 14);
    int kept = first;
    for (int i = first; i < view->picture->shapes.count; i++) {
        const Shape index = view->picture->shapes.items[i];
        if (!rects_meet(index.rect, key) && rect_encloses(area, index.rect))
            view->picture->shapes.items[kept++] = index;
    }
    view->picture->shapes.count = kept;
}

static double draw_board(const View *view, Rect area) {
    const Rect outer = picture_clip(view->picture, area);
    const Lattice lattice = view_through_camera(view, automatic_view(view, area), area);
    draw_lock_and_key(view, lattice);
    if (view->detail != DETAIL_BOARD)
        draw_free_indices(view, lattice, area);
    picture_clip(view->picture, outer);
    return lattice.cell;
}

/* A few cells around the action, large, for a board whose own are too small to read. */
static void draw_loupe(const View *view, Rect area) {
    const int last = view_lock(view)->lock_size - 1;
    const Placement at = view->now.choice.placement;
    Cell focus = view->now.cell;
    if (view->now.verdict == VERDICT_UNFILLED)
        focus = first_open_hole(view);
    else if (view->now.lock.cells_seen == 0)
        focus = (Cell){clamp_int(at.row, 0, last), clamp_int(at.col, 0, last)};
    draw_heading(view, &area, SAY(view, L_LOUPE, pair_text(focus.row, focus.col).text).text);
    area.w = area.h = fmin(area.w, area.h);

    const double cell = area.w / LOUPE_CELLS;
    const Point centre = rect_centre(area);
    const Rect outer = picture_clip(view->picture, area);
    draw_lock_and_key(
        view, (Lattice){{centre.x - (focus.col + 0.5) * cell, centre.y - (focus.row + 0.5) * cell},
                        cell});
    picture_clip(view->picture, outer);
    draw_frame(view->picture, rect_inset(area, -2, -2), 4, 2, view->theme->rim);
}

static void draw_banner(const View *view, Rect area) {
    const Verdict verdict = view->now.verdict;
    const bool opens = verdict == VERDICT_OPENS;
    const Symbol symbol = opens ? SYMBOL_CHECK : SYMBOL_CROSS;
    const Color ink = opens ? view->theme->good : view->theme->bad;
    if (view->phase < 0.5 || (view->grain == GRAIN_ATTEMPT && view->phase < 0.8))
        return;
    if (view->is_end)
        draw_pill(view, area, symbol, SAY(view, opens ? L_ANSWER_TRUE : L_ANSWER_FALSE).text, ink);
    else if (view->now.event == EVENT_VERDICT)
        draw_pill(view, area, symbol, SAY(view, verdict_word(verdict)).text, ink);
}

static void draw_legend(const View *view, Rect area) {
    const Theme *theme = view->theme;
    const Wording *const names[] = {L_KEY_BUMP, L_LOCK_BUMP, L_LOCK_HOLE};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Rect line = cut_top(&area, 22, 6);
        const Rect swatch = cut_left(&line, 22, 10);
        if (i > 0)
            draw_box(view->picture, swatch, 3, theme->lock_bump);
        if (i != 1)
            draw_disc(view->picture, rect_centre(swatch), 8,
                      i == 0 ? theme->key_bump : theme->hole);
        draw_text(view->picture, line, SAY(view, names[i]).text,
                  pen(FONT_REGULAR, 14, theme->muted));
    }
}

void draw_lock_stage(const View *view, Rect area) {
    const bool has_bit_rows = view_uses(view, &METHOD_BITMASK);
    if (view->detail == DETAIL_BOARD) {
        if (has_bit_rows && view_lock(view)->lock_size <= 20)
            draw_bit_rows(view, cut_bottom(&area, 54, 4));
        draw_board(view, area);
        return;
    }
    Fact facts[MAX_FACTS];
    count_lock(view, facts);
    const bool is_wide = area.w > 1.25 * area.h;
    const bool has_facts = view->detail == DETAIL_STAGE;
    Rect aside =
        is_wide && area.w > 640 ? cut_right(&area, clamp(area.w * 0.19, 150, 220), 16) : (Rect){0};
    if (has_facts && aside.w == 0)
        draw_facts(view, cut_bottom(&area, 48, 10), facts, MAX_FACTS);
    draw_four_keys(view, area.w > area.h ? cut_left(&area, clamp(area.h / 4 - 34, 56, 120), 16)
                                         : cut_top(&area, fmin(140, area.h / 5), 8));
    if (has_bit_rows)
        draw_bit_rows(view, cut_bottom(&area, fmin(BIT_ROWS_HEIGHT, area.h * 0.22), 8));
    draw_banner(view, aside.w > 0 ? cut_top(&aside, BANNER_HEIGHT, 14)
                                  : cut_bottom(&area, BANNER_HEIGHT * 0.85, 4));
    const double cell = draw_board(view, area);
    if (aside.w == 0)
        return;
    if (has_facts)
        draw_facts(view, cut_top(&aside, 176, 12), facts, MAX_FACTS);
    if (cell < 21 && view->now.attempt > 0 && aside.h > 100)
        draw_loupe(view, aside);
    else if (aside.h >= 84)
        draw_legend(view, cut_bottom(&aside, 84, 0));
}
