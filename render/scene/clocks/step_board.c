/* The clocks at one step of a search, with the marks that say what the step did to them. */
#include "render/scene/clocks/board.h"

enum { MOST_WITH_EVERY_TAG = 6 };

static bool is_single_turn(const View *view) {
    return view->now.event == EVENT_TURN && view->grain == GRAIN_STEP;
}

static bool is_whole_chase(const View *view) {
    const EventKind event = view->now.event;
    return event == EVENT_VERDICT || event == EVENT_BASELINE || event == EVENT_PROBE ||
           event == EVENT_SKIP;
}

static int turns_at(const View *view, Cell cell) {
    return view->now.clocks.turns.rows[cell.row].at[cell.col];
}

/* The plus that a turn moves, or the row that the picture is about. */
static void draw_bands(const Board *board) {
    const View *view = board->view;
    const Theme *theme = view->theme;
    const int last = board->size - 1;
    if (is_single_turn(view)) {
        draw_plus_band(board, view->now.cell, theme->accent);
    } else if (view->now.event == EVENT_TURN) {
        draw_row_band(board, view->now.cell.row, theme->accent);
    } else if (view->now.event == EVENT_TRY) {
        draw_row_band(board, 0, theme->key_bump);
    } else if (is_whole_chase(view)) {
        const bool is_stuck = clocks_wrong_in(&view->now.clocks.hands.rows[last], board->size) > 0;
        draw_row_band(board, last, is_stuck ? theme->bad : theme->good);
    }
}

static void draw_times(const Board *board, Cell cell, int times) {
    const View *view = board->view;
    const bool is_chosen = cell.row == 0 && !view->scene->by_hand;
    const Color ink = is_chosen ? view->theme->key : view->theme->accent;
    if (!draw_clock_tag(board, cell, phrase_printf("×%d", times).text, ink) && times > 0)
        draw_clock_ring(board, cell, ink);
}

static void draw_rows_turned(const Board *board, int first, int last) {
    for (int i = first * board->size; i < (last + 1) * board->size; i++) {
        const Cell cell = {i / board->size, i % board->size};
        if (turns_at(board->view, cell) > 0)
            draw_times(board, cell, turns_at(board->view, cell));
    }
}

static void draw_marks(const Board *board) {
    const View *view = board->view;
    const Snapshot *now = &view->now;
    if (is_single_turn(view)) {
        if (now->cell.row > 0 && !view->scene->by_hand)
            draw_force(board, now->cell);
        draw_clock_ring(board, now->cell, view->theme->accent);
        draw_times(board, now->cell, view->scene->by_hand ? 1 : turns_at(view, now->cell));
    } else if (now->event == EVENT_TURN) {
        draw_rows_turned(board, now->cell.row, now->cell.row);
    } else if (now->event == EVENT_TRY) {
        for (int col = 0; col < board->size; col++)
            draw_times(board, (Cell){0, col}, now->choice.top_row.at[col]);
    } else if (is_whole_chase(view)) {
        /* On a large board the grid of turns says the same, without hiding the hands. */
        const bool has_room = board->size <= MOST_WITH_EVERY_TAG || view->detail <= DETAIL_BOARD;
        draw_rows_turned(board, 0,
                         now->verdict == VERDICT_SOLVED && has_room ? board->size - 1 : 0);
        draw_stuck_clocks(board, &now->clocks.hands, ease(view->phase * 2 - 1));
    }
}

void draw_clock_board(const View *view, Rect area) {
    enum { OVERHANG = 8 };
    const Rect outer = picture_clip(view->picture, rect_inset(area, -OVERHANG, -OVERHANG));
    Board board = board_in(view, area);
    board.lattice = view_through_camera(view, board.lattice, area);
    picture_add_hotspot(view->picture, (Hotspot){HOT_BOARD, board_rect(&board), board.lattice,
                                                 .part = PART_CLOCKS});

    /* A row's caption speaks of what the row above it showed. */
    const int above = view->now.cell.row - 1;
    const Box trails =
        is_single_turn(view) ? whole_board(&board) : (Box){above, 0, above, board.size - 1};
    const Motion motion = {&view->before.clocks.hands, &view->now.clocks.hands, ease(view->phase),
                           .trails = view->now.event == EVENT_TURN ? &trails : NULL};
    draw_bands(&board);
    draw_clocks(&board, motion);
    draw_marks(&board);
    draw_values(&board, motion);
    picture_clip(view->picture, outer);
}
