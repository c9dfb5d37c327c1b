/* The grid of clocks, and the marks that say what a step did to it. */
#include "render/scene/clocks/face.h"
#include "render/scene/clocks/parts.h"

static const double SMALLEST_BADGED = 34, SMALLEST_WITH_SMALL_DIGIT = 40;

static bool is_single_turn(const View *view) {
    return view->now.event == EVENT_TURN && view->grain == GRAIN_STEP;
}

static bool is_whole_chase(const View *view) {
    const EventKind event = view->now.event;
    return event == EVENT_VERDICT || event == EVENT_BASELINE || event == EVENT_PROBE ||
           event == EVENT_SKIP;
}

static int turns_at(const View *view, int row, int col) {
    return view->now.clocks.turns.rows[row].at[col];
}

static void draw_band(const View *view, Lattice board, Rect cells, Color ink) {
    const Rect band = lattice_span(board, cells.y, cells.x, cells.h, cells.w);
    draw_box(view->picture, band, board.cell * 0.2, color_mix(view->theme->panel, ink, 0.16));
}

/* Behind the clocks: the plus that a turn moves, or the row that the picture is about. */
static void draw_bands(const View *view, Lattice board) {
    const Theme *theme = view->theme;
    const int size = view_size(view);
    const Cell at = view->now.cell;
    const Rect all = {0, 0, size, size};
    if (is_single_turn(view)) {
        draw_band(view, board, rect_common(all, (Rect){at.col - 1, at.row, 3, 1}), theme->accent);
        draw_band(view, board, rect_common(all, (Rect){at.col, at.row - 1, 1, 3}), theme->accent);
    } else if (view->now.event == EVENT_TURN) {
        draw_band(view, board, (Rect){0, at.row, size, 1}, theme->accent);
    } else if (view->now.event == EVENT_TRY) {
        draw_band(view, board, (Rect){0, 0, size, 1}, theme->key);
    } else if (is_whole_chase(view)) {
        const bool stuck = clocks_wrong_in(&view->now.clocks.hands.rows[size - 1], size) > 0;
        draw_band(view, board, (Rect){0, size - 1, size, 1}, stuck ? theme->bad : theme->good);
    }
}

static Clock clock_at(const View *view, int row, int col) {
    const int from = view->before.clocks.hands.rows[row].at[col];
    const int to = view->now.clocks.hands.rows[row].at[col];
    const Cell at = view->now.cell;
    const double part = ease(view->phase);
    Clock clock = {.hand = part < 1 ? from + mod4(to - from) * part : to,
                   .is_right = to == 0 && (part >= 0.95 || from == 0)};
    if (is_single_turn(view)) {
        const bool is_turned = view->scene->by_hand || turns_at(view, at.row, at.col) > 0;
        clock.is_moved = abs(row - at.row) + abs(col - at.col) <= is_turned;
        clock.swept = mod4(to - from) * part;
    } else if (view->now.event == EVENT_TURN) {
        clock.is_moved = row == at.row && turns_at(view, row, col) > 0;
    }
    return clock;
}

/* The digit keeps to the side of the face that the hand leaves free. */
static void draw_value(const View *view, Rect cell, int row, int col) {
    const int value =
        (view->phase < 0.5 ? &view->before : &view->now)->clocks.hands.rows[row].at[col];
    const Point centre = rect_centre(cell);
    const bool is_small = cell.w < SMALLEST_WITH_SMALL_DIGIT;
    const Point place = point_turned(
        (Point){centre.x, centre.y + cell.w * (is_small ? 0.23 : 0.19)}, centre, value);
    draw_digit(view, place, value,
               pen(FONT_BOLD, cell.w * (is_small ? 0.38 : 0.22), view->theme->text));
}

static void draw_times(const View *view, Rect cell, const char *text, Color ink) {
    const double height = clamp(cell.w * 0.27, 14, 34);
    const Rect pill = {rect_right(cell) - height * 1.5, cell.y - height * 0.04, height * 1.56,
                       height};
    draw_box(view->picture, pill, height / 2, ink);
    draw_label(view->picture, rect_centre(pill), text,
               centred(pen(FONT_BOLD, height * 0.64, view->theme->on_ink)));
}

static void draw_marks(const View *view, Rect cell, int row, int col) {
    const Theme *theme = view->theme;
    const Snapshot *now = &view->now;
    int times = turns_at(view, row, col);
    bool is_shown = false;
    if (is_single_turn(view)) {
        is_shown = row == now->cell.row && col == now->cell.col;
        times = view->scene->by_hand ? 1 : times;
    } else if (now->event == EVENT_TURN) {
        is_shown = row == now->cell.row && times > 0;
    } else if (now->event == EVENT_TRY) {
        is_shown = row == 0;
        times = now->choice.top_row.at[col];
    } else if (is_whole_chase(view)) {
        /* On a large board the grid of turns says the same, without hiding the hands. */
        const bool has_room = view_size(view) <= 6 || view->detail == DETAIL_BOARD;
        is_shown = times > 0 && (row == 0 || (now->verdict == VERDICT_SOLVED && has_room));
    }
    const bool is_wrong =
        is_whole_chase(view) && row == view_size(view) - 1 && now->clocks.hands.rows[row].at[col];
    if (is_wrong)
        draw_badge(view, (Point){cell.x + cell.w * 0.83, cell.y + cell.w * 0.83},
                   clamp(cell.w * 0.13, 4, 16) * ease(view->phase * 2 - 1), SYMBOL_CROSS,
                   theme->bad);
    const bool is_chosen = row == 0 && !view->scene->by_hand;
    Phrase label = phrase_printf("×%d", times);
    if (now->event == EVENT_PROBE && is_shown)
        label = unknown_name(col);
    if (is_shown &&
        cell.w >= (view->scene->look.digits ? SMALLEST_WITH_SMALL_DIGIT : SMALLEST_BADGED))
        draw_times(view, cell, label.text, is_chosen ? theme->key : theme->accent);
    else if (is_shown && times > 0 && now->verdict != VERDICT_SOLVED)
        draw_frame(view->picture, cell, 3, 1.5, is_chosen ? theme->key : theme->accent);
}

/* From the clock above, which forces the turn. */
static void draw_force(const View *view, Lattice board) {
    const Cell at = view->now.cell;
    if (!is_single_turn(view) || at.row == 0 || view->scene->by_hand)
        return;
    const Rect above = lattice_cell(board, at.row - 1, at.col);
    draw_ring(view->picture, rect_centre(above), above.w * (above.w < 30 ? 0.5 : 0.44),
              fmax(2, above.w * 0.05), view->theme->key);
    if (above.w >= 24)
        draw_badge(view, (Point){rect_centre(above).x - above.w * 0.3, rect_bottom(above)},
                   clamp(above.w * 0.13, 6, 16), SYMBOL_ARROW_DOWN, view->theme->key);
}

void draw_clock_board(const View *view, Rect area) {
    enum { INDEX_ROOM = 22 };
    const int size = view_size(view);
    const bool has_indices = view->detail != DETAIL_BOARD;
    const Rect outer = picture_clip(view->picture, rect_inset(area, -6, -6));
    Rect room = area;
    cut_left(&room, has_indices * INDEX_ROOM, 0);
    cut_top(&room, has_indices * INDEX_ROOM, 0);
    const Lattice board = view_through_camera(view, lattice_fit(room, size, size, 220), area);
    picture_add_hotspot(view->picture, (Hotspot){HOT_BOARD, lattice_span(board, 0, 0, size, size),
                                                 board, .part = PART_CLOCKS});
    if (has_indices)
        draw_indices(view, board, size, 12);

    draw_bands(view, board);
    for (int i = 0; i < size * size; i++) {
        const int row = i / size;
        draw_clock(view->picture, view->theme, lattice_cell(board, row, i % size),
                   clock_at(view, row, i % size));
    }
    draw_force(view, board);
    for (int i = 0; i < size * size; i++) {
        const int row = i / size;
        if (view->scene->look.digits)
            draw_value(view, lattice_cell(board, row, i % size), row, i % size);
        draw_marks(view, lattice_cell(board, row, i % size), row, i % size);
    }
    picture_clip(view->picture, outer);
}
