/* The statement: the key as given, turned, shifted, and the lock open. */
#include "render/scene/lock/diagrams/diagrams.h"

enum { GIVEN = 1, TURNED, SHIFTED, TESTED };

/* Each holds a grid, and a label under it. */
typedef struct {
    Rect given, turned, placed;
    double cell;
} Slots;

/* Where nothing opens, any placement shows the moves: this one turns, and covers a hole. */
static Placement placement_shown(const View *view) {
    const PackedLock *lock = view_lock(view);
    const int inside = max_int(0, lock->lock_size - lock->key_size / 2 - 1);
    Placement at = {1, min_int(lock->hole_box.top, inside), min_int(lock->hole_box.left, inside)};
    find_opening(view, &at);
    return at;
}

/* All three in a row, or the two keys above the lock, whichever is the larger. */
static Slots lay_out(const View *view, Rect area, Rect used) {
    const double keys = view_lock(view)->key_size;
    const double label = pill_height(view) + 0.4 * view->text_size;
    const double least = fmin(5.4 * view->text_size, area.w / 3.6); /* for a label */
    const double gap = clamp(area.w * 0.09, 12, 110);
    area = rect_inset(area, 3, 3);
    const double across = area.w - 2 * gap;
    const double in_row = fmin(fmin(across / (2 * keys + used.w), (across - 2 * least) / used.w),
                               fmin((across - least) / (2 * keys), (area.h - label) / used.h));
    const double stacked = fmin(fmin((area.w - gap) / (2 * keys), area.w / used.w),
                                (area.h - 2 * label - gap) / (keys + used.h));
    const double cell = clamp(fmax(in_row, stacked), 0.1, largest_cell(view));
    const double slot = fmax(keys * cell, least);
    const double placed = fmax(used.w * cell, least);
    Slots slots = {.cell = cell};
    if (in_row >= fmin(stacked, largest_cell(view))) {
        Rect row = rect_around(rect_centre(area), 2 * (slot + gap) + placed, used.h * cell + label);
        slots.given = cut_left(&row, slot, gap);
        slots.turned = cut_left(&row, slot, gap);
        slots.placed = row;
        return slots;
    }
    Rect all =
        rect_around(rect_centre(area), 2 * slot + gap, (keys + used.h) * cell + 2 * label + gap);
    slots.turned = cut_top(&all, keys * cell + label, gap);
    slots.given = cut_left(&slots.turned, slot, gap);
    slots.placed = rect_around(rect_centre(all), fmax(placed, all.w), all.h);
    return slots;
}

/* Takes the label's room off a slot, and returns it. */
static Rect cut_label(const View *view, Rect *slot) {
    return cut_bottom(slot, pill_height(view), 0.4 * view->text_size);
}

static void draw_caption(const View *view, Rect area, const char *text, int beat) {
    const Color ink = color_fade(view->theme->text, beat == GIVEN ? 1 : beat_progress(view, beat));
    draw_text(view->picture, area, text, centred(pen(FONT_BOLD, view->text_size, ink)));
}

/* In the gap between two slots. */
static void draw_link(const View *view, Rect from, Rect to, int beat) {
    const bool is_across = to.x >= rect_right(from);
    const Point start = is_across
                            ? (Point){rect_right(from), rect_centre(from).y}
                            : (Point){rect_centre(from).x, rect_bottom(from) + pill_height(view)};
    const Point end =
        is_across ? (Point){to.x, start.y} : (Point){mix(start.x, rect_centre(to).x, 0.4), to.y};
    draw_arrow(view->picture, (Point){mix(start.x, end.x, 0.2), mix(start.y, end.y, 0.2)},
               (Point){mix(start.x, end.x, 0.8), mix(start.y, end.y, 0.8)},
               clamp(view->text_size / 7, 1.5, 3),
               color_fade(view->theme->muted, beat_progress(view, beat)));
}

/* The pose, on the lock's lattice, of a key in the middle of a slot. */
static Pose pose_in(const Board *board, Rect slot, double rotation) {
    const Point centre = rect_centre(slot);
    const double half = board->lock->key_size / 2.0;
    return (Pose){(centre.y - board->lattice.origin.y) / board->lattice.cell - half,
                  (centre.x - board->lattice.origin.x) / board->lattice.cell - half, rotation};
}

static Pose pose_mixed(Pose from, Pose to, double part) {
    return (Pose){mix(from.row, to.row, part), mix(from.col, to.col, part),
                  mix(from.rotation, to.rotation, part)};
}

static void draw_result(const Board *board, Placement at, Rect label) {
    const View *view = board->view;
    const Fault fault = worst_fault(board->lock, at);
    const bool opens = fault.verdict == VERDICT_OPENS;
    if (board->reveal < 0.5) {
        draw_caption(view, label, SAY(view, L_MOVE_SHIFT).text, SHIFTED);
        return;
    }
    draw_fault(board, fault);
    draw_pill(view, label, opens ? SYMBOL_CHECK : SYMBOL_CROSS,
              SAY(view, opens ? L_MOVE_OPEN : L_MOVE_SHUT).text,
              opens ? view->theme->good : view->theme->bad);
}

static void draw_moves(const View *view, Rect area) {
    const Placement at = placement_shown(view);
    const Rect used = cells_in_use(view_lock(view), pose_at(at));
    Slots slots = lay_out(view, area, used);
    draw_caption(view, cut_label(view, &slots.given), SAY(view, L_MOVE_GIVEN).text, GIVEN);
    draw_caption(view, cut_label(view, &slots.turned),
                 SAY(view, L_MOVE_TURN, at.rotation * DEGREES_PER_TURN).text, TURNED);
    const Rect last_label = cut_label(view, &slots.placed);
    draw_link(view, slots.given, slots.turned, TURNED);
    draw_link(view, slots.turned, slots.placed, SHIFTED);

    const Rect all =
        rect_around(rect_centre(slots.placed), used.w * slots.cell, used.h * slots.cell);
    const Point origin = {all.x - used.x * slots.cell, all.y - used.y * slots.cell};
    Board board = board_on(view, (Lattice){origin, slots.cell}, (Pose){0});
    const Pose given = board.pose = pose_in(&board, slots.given, 0);
    const Pose turned = pose_in(&board, slots.turned, at.rotation);
    draw_key(&board);
    board.pose = pose_mixed(given, turned, beat_progress(view, TURNED));
    if (view->beat >= SHIFTED) {
        draw_key(&board);
        board.pose = pose_mixed(turned, pose_at(at), beat_progress(view, SHIFTED));
    }
    board.reveal = beat_progress(view, TESTED);
    draw_key_on_lock(&board, drops_with_reveal);
    draw_result(&board, at, last_label);
}

static Narration narrate_moves(const View *view) {
    const PackedLock *lock = view_lock(view);
    const Placement at = placement_shown(view);
    const int degrees = at.rotation * DEGREES_PER_TURN;
    if (view->beat == GIVEN)
        return (Narration){.what = SAY(view, SAY_LOCK_QUESTION, lock->key_size, lock->lock_size),
                           .why = SAY(view, WHY_RULES)};
    if (view->beat == TURNED)
        return (Narration){.what = SAY(view, degrees ? SAY_MOVE_TURN : SAY_MOVE_NO_TURN, degrees),
                           .why = SAY(view, WHY_MOVE_TURN)};
    if (view->beat == SHIFTED)
        return (Narration){.what = SAY(view, SAY_MOVE_SHIFT), .why = SAY(view, WHY_MOVE_SHIFT)};
    if (worst_fault(lock, at).verdict != VERDICT_OPENS)
        return (Narration){.what = SAY(view, SAY_MOVE_SHUT), .why = SAY(view, WHY_MOVE_SHUT)};
    return (Narration){.what = SAY(view, degrees ? SAY_MOVE_OPEN : SAY_MOVE_OPEN_UNTURNED, degrees),
                       .why = SAY(view, lock->hole_count ? WHY_MOVE_OPEN : WHY_OPENS_UNTOUCHED)};
}

const Diagram DIAGRAM_MOVES = {"moves", TESTED, .draw = draw_moves, .narrate = narrate_moves};
