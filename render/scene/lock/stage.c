/* The lock's stage: the board, and as much beside it as leaves it large. */
#include "render/scene/lock/diagrams/diagrams.h"
#include "render/scene/lock/search.h"
#include "render/scene/slip.h"

/* In units of the text's size. */
static const double ASIDE_WIDTH = 14.2, KEY_LABEL = 1.7, STRIP_HEIGHT = 3.2, STRIP_NAMES = 2.2;

bool is_framed(const View *view) {
    return view->scene->look.fits || view->detail == DETAIL_BARE;
}

Box lock_reach(const View *view) {
    const PackedLock *lock = view_lock(view);
    const Rect used = cells_in_use(lock, pose_at(resting_place(view, &view->now)));
    return (Box){(int)used.y, (int)used.x, (int)rect_bottom(used) - 1, (int)rect_right(used) - 1};
}

Box framed_cells(const View *view) {
    const Box own = lock_reach(view);
    const Box all = view->scene->frame;
    return (Box){min_int(own.top, all.top), min_int(own.left, all.left),
                 max_int(own.bottom, all.bottom), max_int(own.right, all.right)};
}

/* The key changes its row far less often than its column, so the board may change its size with
 * the row. One that has a ground keeps that in view. */
static Point steady_overhang(const View *view) {
    const LockPresenter *method = lock_presenter(view);
    const int overhang = method->overhang(view_lock(view));
    return (Point){overhang, method->draw_ground ? overhang : ceil(overhang / 2.0)};
}

static Board automatic_board(const View *view, Rect area) {
    const PackedLock *lock = view_lock(view);
    const Pose pose = key_pose(view);
    if (!is_framed(view))
        return board_following(view, area, pose, steady_overhang(view));
    const Box frame = framed_cells(view);
    const Rect cells = {frame.left, frame.top, box_width(frame), box_height(frame)};
    return board_framing(view, area, rect_joining(cells, cells_in_use(lock, pose)), pose);
}

Rect cut_strip(const View *view, Rect *area) {
    const double size = view->text_size;
    if (!lock_presenter(view)->draw_strip || view->detail == DETAIL_BARE || area->h < 11 * size)
        return (Rect){0};
    const Rect strip = cut_bottom(area, STRIP_HEIGHT * size, 0);
    cut_left(area, STRIP_NAMES * size, 0);
    return strip;
}

void draw_strip_under(const Board *board, Rect strip) {
    strip.y = rect_bottom(board_rect(board)) + board->margin - 2;
    if (strip.h > 0)
        lock_presenter(board->view)->draw_strip(board, strip);
}

/* Returns the size of a cell. */
static double draw_board(const View *view, Rect area) {
    Rect room = area;
    const Rect strip = cut_strip(view, &room);
    const Rect outer = picture_clip(view->picture, area);
    Board board = automatic_board(view, room);
    board.lattice = view_through_camera(view, board.lattice, area);
    board.pose.row += view->scene->drag.y;
    board.pose.col += view->scene->drag.x;
    draw_attempt(&board);
    if (is_at_slip(view))
        draw_slip_sight(&board);
    draw_board_numbers(&board);
    picture_add_hotspot(view->picture,
                        (Hotspot){HOT_PIECE, key_rect(&board), board.lattice, .part = PART_KEY});
    draw_strip_under(&board, strip);
    picture_clip(view->picture, outer);
    return board.lattice.cell;
}

static void draw_turned_key(const View *view, Rect own, int rotation) {
    const Theme *theme = view->theme;
    const bool in_use = view->now.attempt > 0 && view->now.choice.placement.rotation == rotation;
    const int size = view_lock(view)->key_size;
    picture_add_hotspot(view->picture,
                        (Hotspot){HOT_BOARD, own, .part = PART_TURNED_KEY, .value = rotation});
    if (in_use)
        draw_box(view->picture, own, 9, tint(theme->panel, theme->accent));
    draw_text(view->picture, cut_bottom(&own, KEY_LABEL * view->text_size, 0),
              phrase_printf("%d°", rotation * DEGREES_PER_TURN).text,
              centred(pen(in_use ? FONT_BOLD : FONT_REGULAR, view->text_size,
                          in_use ? theme->text : theme->muted)));
    cut_top(&own, own.w * 0.08, 0);
    const Lattice cells = lattice_fit(rect_inset(own, own.w * 0.08, 0), size, size, own.w / 2);
    const Board board = board_on(view, cells, (Pose){.rotation = rotation});
    Notes *notes = pause_notes(view->picture);
    draw_key(&board);
    view->picture->notes = notes;
}

static void draw_four_keys(const View *view, Rect area, int columns) {
    const int rows = ROTATIONS / columns;
    const double label = KEY_LABEL * view->text_size;
    const double width = fmin(area.w / columns, (area.h / rows - label) / 0.92);
    const double height = 0.92 * width + label;
    area = rect_around(rect_centre(area), columns * width, rows * height);
    for (int rotation = 0; rotation < ROTATIONS; rotation++) {
        const int row = rotation / columns;
        const Rect own = {area.x + rotation % columns * width, area.y + row * height, width,
                          height};
        draw_turned_key(view, rect_inset(own, 1, 1), rotation);
    }
}

/* The cell that the caption names, or else the hole that is nearest to where the step looks. */
static Cell loupe_centre(const View *view) {
    const PackedLock *lock = view_lock(view);
    const Snapshot *now = &view->now;
    const Placement at = now->choice.placement;
    const int last = lock->lock_size - 1;
    Cell from;
    if (follows_turn(view, &from)) {
        const Cell to = key_turn_cell(from, lock->key_size, 1);
        return (Cell){at.row + to.row, at.col + to.col};
    }
    if (now->event == EVENT_TRY || (now->verdict == VERDICT_OPENS && lock->hole_count == 0))
        return (Cell){clamp_int(at.row, 0, last), clamp_int(at.col, 0, last)};
    if (now->verdict != VERDICT_OPENS &&
        (now->verdict != VERDICT_NONE || event_names_cell(view->trace, now->event)))
        return step_cell(view);
    const int row = now->verdict == VERDICT_OPENS ? lock->hole_box.top : now->cell.row;
    return (Cell){row, lock->holes[row] ? __builtin_ctzll(lock->holes[row]) : max_int(0, at.col)};
}

/* A few cells around the action, large, for a board whose own are too small to read. */
static void draw_loupe(const View *view, Rect area) {
    enum { CELLS = 5 };
    const Cell focus = loupe_centre(view);
    draw_heading(view, &area, SAY(view, L_LOUPE, cell_text(focus).text).text);
    area.w = area.h = fmin(area.w, area.h) - 2;

    const double cell = area.w / CELLS;
    const Point centre = rect_centre(area);
    const Lattice lattice = {
        {centre.x - (focus.col + 0.5) * cell, centre.y - (focus.row + 0.5) * cell}, cell};
    Board board = board_on(view, lattice, key_pose(view));
    const Rect outer = picture_clip(view->picture, area);
    Notes *notes = pause_notes(view->picture);
    draw_attempt(&board);
    view->picture->notes = notes;
    picture_clip(view->picture, outer);
    draw_frame(view->picture, rect_inset(area, -2, -2), 4, 2, view->theme->rim);
}

static void draw_banner(const View *view, Rect area) {
    const bool opens = view->now.verdict == VERDICT_OPENS;
    const Wording *answer = opens ? L_ANSWER_TRUE : L_ANSWER_FALSE;
    const bool tells_answer = view->is_end && !is_at_slip(view); /* whose panel has told it */
    if (area.h > 0 && view->phase >= (view->grain == GRAIN_ATTEMPT ? 0.8 : 0.5) &&
        (view->is_end || view->now.event == EVENT_VERDICT))
        draw_pill(view, area, opens ? SYMBOL_CHECK : SYMBOL_CROSS,
                  SAY(view, tells_answer ? answer : verdict_word(view->now.verdict)).text,
                  opens ? view->theme->good : view->theme->bad);
}

void count_lock(const View *view, Fact facts[MAX_FACTS]) {
    const Snapshot *now = &view->now;
    const Placement at = now->choice.placement;
    facts[0] = attempt_fact_of_at_most(view, lock_trace(view->trace)->planned);
    facts[1] = (Fact){SAY(view, lock_presenter(view)->holes_filled),
                      SAY(view, L_SOME_OF, now->lock.filled, view_lock(view)->hole_count)};
    facts[2] =
        (Fact){SAY(view, L_OFFSET), now->attempt ? pair_text(at.row, at.col) : (Phrase){"–"}};
}

static void draw_counters(const View *view, Rect area) {
    Fact facts[MAX_FACTS];
    count_lock(view, facts);
    draw_facts(view, area, facts, MAX_FACTS);
}

static void draw_aside(const View *view, Rect area, double cell) {
    const double size = view->text_size;
    const double counters = MAX_FACTS * (fact_height(view) + (area.h > 22 * size ? 0.7 * size : 0));
    draw_banner(view, cut_top(&area, pill_height(view), size / 2));
    if (view->detail == DETAIL_STAGE)
        draw_counters(view, cut_top(&area, counters, size / 2));
    if (has_small_cells(view, cell) && view->now.attempt > 0 && area.h > 9.5 * size)
        draw_loupe(view, area);
    else if (area.h > 3.5 * size)
        draw_lock_legend(view, area);
}

/* The board keeps about this share of a square, before anything else gets room. */
static const double BOARD_SHARE = 0.8;

static void place_four_keys(const View *view, Rect *area) {
    const double size = view->text_size;
    const double spare_width = area->w - area->h;
    if (spare_width > 11 * size && area->h > 12 * size)
        draw_four_keys(
            view, cut_left(area, fmin(spare_width - size, fmax(13 * size, area->h / 2)), size), 2);
    else if (area->w - BOARD_SHARE * area->h > 6 * size && area->h > 16 * size)
        draw_four_keys(view, cut_left(area, fmax(5 * size, area->h / 7), size), 1);
    else if (area->h - BOARD_SHARE * area->w > 5 * size && area->w > 14 * size)
        draw_four_keys(view, cut_top(area, clamp(area->h / 5, 4.5 * size, 7 * size), size / 2), 4);
}

/* With no column beside the board, the verdict, the counters and the legend go under it. */
static void place_footer(const View *view, Rect *area) {
    const double size = view->text_size;
    const double spare = area->h - BOARD_SHARE * area->w;
    const double counters = facts_height(view, area->w);
    const bool has_counters =
        view->detail == DETAIL_STAGE && area->h > 18 * size &&
        (counters == fact_height(view) || spare > counters + pill_height(view));
    if (spare > counters + 12 * size)
        draw_lock_legend(view, cut_bottom(area, 2 * LEGEND_PITCH * size, size / 2));
    if (has_counters)
        draw_counters(view, cut_bottom(area, counters, size / 2));
    if (area->h > 22 * size || area->h > BOARD_SHARE * area->w + pill_height(view))
        draw_banner(view, cut_bottom(area, pill_height(view), size / 4));
}

void draw_lock_stage(const View *view, Rect area) {
    const double size = view->text_size;
    if (view->detail != DETAIL_BARE && is_at_slip(view) &&
        view->scene->slip->sight == SIGHT_MIRROR) {
        const Rect half = area.w > area.h ? cut_right(&area, area.w / 2, size)
                                          : cut_bottom(&area, area.h / 2, size);
        draw_deciding_placement(view, rect_inset(half, 1.6 * size, size / 2));
        draw_board(view, area);
        return;
    }
    if (view->detail == DETAIL_BARE || view->detail == DETAIL_BOARD) {
        draw_board(view, area);
        return;
    }
    const bool has_aside = area.w - (ASIDE_WIDTH + 7) * size > BOARD_SHARE * area.h &&
                           area.h > pill_height(view) + size + MAX_FACTS * fact_height(view);
    const Rect aside = has_aside ? cut_right(&area, ASIDE_WIDTH * size, size) : (Rect){0};
    if (!has_aside)
        place_footer(view, &area);
    place_four_keys(view, &area);
    const double cell = draw_board(view, area);
    if (has_aside)
        draw_aside(view, aside, cell);
}
