/* The lock, the key over it, and the marks of the attempt so far. */
#include "render/scene/lock/parts.h"

/* Below this cell size, marks are plain patches. */
static const double SMALLEST_DETAILED = 11;

typedef struct {
    const View *view;
    Picture *picture;
    const Theme *theme;
    const PackedLock *lock;
    Lattice lattice;
    Box seen;      /* the cells that the clip lets through */
    double reveal; /* how far the latest marks have grown */
    bool is_detailed, shows_sums;
} Board;

static Pose rest_pose(const View *view, const Snapshot *snapshot) {
    const PackedLock *lock = view_lock(view);
    const Placement at = snapshot->choice.placement;
    if (snapshot->attempt > 0)
        return (Pose){at.row, at.col, at.rotation};
    const int row = (lock->lock_size - lock->key_size) / 2;
    return (Pose){row, -lock->key_size - (view_uses(view, &METHOD_PADDED) ? 0 : 1), 0};
}

static bool key_travels(const View *view) {
    return view->before.attempt != view->now.attempt;
}

/* When a picture covers a whole attempt, the key arrives first and the marks follow. */
static double travel(const View *view) {
    return ease(view->grain == GRAIN_ATTEMPT ? view->phase / 0.7 : view->phase);
}

Pose key_pose(const View *view) {
    const Pose from = rest_pose(view, &view->before);
    const Pose to = rest_pose(view, &view->now);
    const double part = travel(view);
    const double turns =
        to.rotation - from.rotation + (to.rotation < from.rotation ? ROTATIONS : 0);
    return (Pose){mix(from.row, to.row, part) + view->scene->drag.y,
                  mix(from.col, to.col, part) + view->scene->drag.x,
                  part < 1 ? from.rotation + turns * part : to.rotation};
}

Cell first_open_hole(const View *view) {
    const PackedLock *lock = view_lock(view);
    for (int row = 0; row < lock->lock_size; row++) {
        const uint64_t open =
            lock->holes[row] & ~lock_bumps_over(lock, view->now.choice.placement, row);
        if (open)
            return (Cell){row, __builtin_ctzll(open)};
    }
    return (Cell){0, 0};
}

static Point centre_of(const Board *board, int row, int col) {
    return rect_centre(lattice_cell(board->lattice, row, col));
}

static Rect box_rect(const Board *board, Box box) {
    return lattice_span(board->lattice, box.top, box.left, box_height(box), box_width(box));
}

static Box seen_of(const Board *board, int first, int last) {
    return (Box){max_int(first, board->seen.top), max_int(first, board->seen.left),
                 min_int(last, board->seen.bottom), min_int(last, board->seen.right)};
}

static bool is_lock_cell(const Board *board, int row, int col) {
    return box_holds((Box){0, 0, board->lock->lock_size - 1, board->lock->lock_size - 1}, row, col);
}

static bool is_stamped(const Board *board, const Snapshot *snapshot, int row, int col) {
    const Placement at = snapshot->choice.placement;
    const int last = board->lock->key_size - 1;
    return snapshot->attempt == board->view->now.attempt &&
           box_holds((Box){at.row, at.col, at.row + last, at.col + last}, row, col) &&
           bit_is_set(snapshot->lock.stamped[row - at.row], col - at.col);
}

static bool has_key_bump(const Board *board, int row, int col) {
    const Snapshot *now = &board->view->now;
    return now->attempt > 0 &&
           bit_is_set(lock_bumps_over(board->lock, now->choice.placement, row), col);
}

/* Around the lock: padded's enlarged board, or else dots where the key may hang. */
static void draw_ground(const Board *board) {
    const int size = board->lock->lock_size;
    const bool is_padded = view_uses(board->view, &METHOD_PADDED);
    const int margin = is_padded ? max_int(size, board->lock->key_size) : board->lock->key_size;
    const double cell = board->lattice.cell;
    if (is_padded) {
        const Rect all =
            box_rect(board, (Box){-margin, -margin, size + margin - 1, size + margin - 1});
        draw_box(board->picture, all, 4, board->theme->tile);
        for (int i = 1; board->is_detailed && i < size + 2 * margin; i++) {
            draw_box(board->picture, (Rect){all.x + i * cell - 0.5, all.y, 1, all.h}, 0,
                     board->theme->panel);
            draw_box(board->picture, (Rect){all.x, all.y + i * cell - 0.5, all.w, 1}, 0,
                     board->theme->panel);
        }
        return;
    }
    const Box seen = seen_of(board, -margin, size + margin);
    for (int row = seen.top; cell >= 16 && row <= seen.bottom; row++) {
        for (int col = seen.left; col <= seen.right; col++) {
            const Rect corner = lattice_cell(board->lattice, row, col);
            draw_disc(board->picture, (Point){corner.x, corner.y}, 1.4, board->theme->line);
        }
    }
}

static void draw_lock(const Board *board) {
    const Theme *theme = board->theme;
    const int size = board->lock->lock_size;
    const double cell = board->lattice.cell;
    const Rect all = lattice_span(board->lattice, 0, 0, size, size);
    const double seam = cell * 0.04;
    if (board->is_detailed)
        draw_box(board->picture, rect_inset(all, -seam, -seam), cell * 0.14, theme->line);
    else
        draw_box(board->picture, all, 0, theme->lock_bump);
    const Box seen = seen_of(board, 0, size - 1);
    for (int row = seen.top; row <= seen.bottom; row++) {
        for (int col = seen.left; col <= seen.right; col++) {
            const Rect own = lattice_cell(board->lattice, row, col);
            if (board->is_detailed)
                draw_box(board->picture, rect_inset(own, seam, seam), cell * 0.1, theme->lock_bump);
            if (!bit_is_set(board->lock->holes[row], col))
                continue;
            draw_disc(board->picture, rect_centre(own), cell * (board->is_detailed ? 0.39 : 0.48),
                      theme->hole);
            if (board->is_detailed && theme->panel_edge.a)
                draw_ring(board->picture, rect_centre(own), cell * 0.39, cell * 0.025, theme->text);
        }
    }
}

static void draw_bump(const Board *board, Point centre, Cell turned) {
    const View *view = board->view;
    const double radius = board->lattice.cell * 0.31;
    const Placement at = view->now.choice.placement;
    double solid = 1; /* in padded, a bump is hollow until it is stamped */
    if (view_uses(view, &METHOD_PADDED) && view->now.attempt > 0) {
        const int row = at.row + turned.row;
        const int col = at.col + turned.col;
        solid = is_stamped(board, &view->before, row, col) ? 1
                : is_stamped(board, &view->now, row, col)  ? board->reveal
                                                           : 0;
    }
    if (solid < 1)
        draw_ring(board->picture, centre, radius, fmax(1, radius * 0.2), board->theme->key_bump);
    draw_disc(board->picture, centre, radius * solid, board->theme->key_bump);
}

static void draw_key(const Board *board, Pose pose) {
    const Theme *theme = board->theme;
    const int size = board->lock->key_size;
    const double cell = board->lattice.cell;
    const Rect plate = lattice_span(board->lattice, pose.row, pose.col, size, size);
    const Point pivot = rect_centre(plate);
    Shape shape = {SHAPE_BOX, color_fade(theme->key_bump, 0.13), plate, .radius = cell * 0.12,
                   .angle = fmod(pose.rotation, 1)};
    picture_add(board->picture, shape);
    shape.color = theme->key_bump;
    shape.stroke = clamp(cell * 0.045, 1.5, 3);
    picture_add(board->picture, shape);

    const Point across = point_turned((Point){cell, 0}, (Point){0, 0}, pose.rotation);
    const Point corner = point_turned((Point){plate.x, plate.y}, pivot, pose.rotation);
    for (int row = 0; row < size; row++) {
        for (uint64_t bumps = board->lock->keys[0][row]; bumps; bumps &= bumps - 1) {
            const int col = __builtin_ctzll(bumps);
            const Point centre = {corner.x + across.x * (col + 0.5) - across.y * (row + 0.5),
                                  corner.y + across.y * (col + 0.5) + across.x * (row + 0.5)};
            draw_bump(
                board, centre,
                key_turn_cell((Cell){row, col}, size, board->view->now.choice.placement.rotation));
        }
    }
    /* The corner that was the top left, so that a turn can be followed. */
    draw_disc(board->picture, corner, clamp(cell * 0.11, 3, 7), theme->key_bump);
    picture_add_hotspot(board->picture,
                        (Hotspot){HOT_PIECE, plate, board->lattice, .part = PART_KEY});
}

static void draw_passed(const Board *board, int row, int col) {
    const View *view = board->view;
    const Rect own = lattice_cell(board->lattice, row, col);
    const bool is_old = !key_travels(view) && bit_is_set(view->before.lock.passed[row], col);
    const double grown = is_old ? 1 : board->reveal;
    if (board->lattice.cell < 20)
        draw_box(board->picture, own, 0, color_fade(board->theme->good, 0.38 * grown));
    else
        draw_badge(view, (Point){own.x + own.w * 0.81, own.y + own.h * 0.19}, own.w * 0.15 * grown,
                   SYMBOL_CHECK, board->theme->good);
}

static void draw_open_hole(const Board *board, int row, int col) {
    const double cell = board->lattice.cell;
    draw_ring(board->picture, centre_of(board, row, col), cell * 0.45, fmax(1.2, cell * 0.09),
              color_fade(board->theme->bad, board->reveal));
    if (board->is_detailed && !board->shows_sums && !board->view->scene->look.digits)
        draw_label(
            board->picture, centre_of(board, row, col), "!",
            centred(pen(FONT_BOLD, cell * 0.5, color_fade(board->theme->on_hole, board->reveal))));
}

static void draw_marks(const Board *board) {
    const Snapshot *now = &board->view->now;
    const bool shows_open = now->verdict == VERDICT_UNFILLED && now->event == EVENT_VERDICT &&
                            !view_uses(board->view, &METHOD_PADDED);
    const Box seen = seen_of(board, 0, board->lock->lock_size - 1);
    for (int row = seen.top; row <= seen.bottom; row++) {
        for (int col = seen.left; col <= seen.right; col++) {
            if (bit_is_set(now->lock.passed[row], col))
                draw_passed(board, row, col);
            else if (shows_open && bit_is_set(board->lock->holes[row], col) &&
                     !has_key_bump(board, row, col))
                draw_open_hole(board, row, col);
        }
    }
}

/* The cell, or the run of cells, that this picture is about. */
static void draw_focus(const Board *board) {
    const View *view = board->view;
    const Snapshot *now = &view->now;
    const double cell = board->lattice.cell;
    const Cell at = now->cell;
    const bool is_fault = now->verdict == VERDICT_CLASH || now->verdict == VERDICT_GAP ||
                          (now->verdict == VERDICT_UNFILLED && view_uses(view, &METHOD_PADDED));
    if (!is_fault && !event_names_cell(view->trace, now->event) && now->event != EVENT_MATCH)
        return;
    Rect frame = lattice_cell(board->lattice, at.row, at.col);
    if (now->event == EVENT_MATCH) {
        frame = lattice_span(board->lattice, at.row, 0, 1, board->lock->lock_size);
    } else if (view->grain == GRAIN_ROW) {
        Snapshot first = view->before;
        trace_step(view->trace, &first);
        frame =
            lattice_span(board->lattice, at.row, first.cell.col, 1, at.col - first.cell.col + 1);
    } else if (view->before.event == now->event) {
        frame =
            lattice_cell(board->lattice, mix(view->before.cell.row, at.row, ease(view->phase * 2)),
                         mix(view->before.cell.col, at.col, ease(view->phase * 2)));
    }
    const double stroke = clamp(cell * 0.06, 2, 4);
    const double grown =
        now->event == EVENT_VERDICT && view->grain == GRAIN_STEP ? 1 : board->reveal;
    const Color ink = color_mix(board->theme->accent, board->theme->bad, is_fault ? grown : 0);
    if (!key_travels(view) || grown > 0)
        draw_frame(board->picture, rect_inset(frame, -stroke / 2, -stroke / 2), cell * 0.14, stroke,
                   ink);
    if (now->verdict == VERDICT_CLASH && !board->shows_sums)
        draw_badge(view, centre_of(board, at.row, at.col), cell * 0.34 * grown, SYMBOL_CROSS,
                   board->theme->bad);
    else if (now->verdict == VERDICT_CLASH)
        draw_disc(board->picture, centre_of(board, at.row, at.col), cell * 0.36 * grown,
                  board->theme->bad);
    else if (is_fault)
        draw_open_hole(board, at.row, at.col);
}

static void draw_sum(const Board *board, int row, int col) {
    const Theme *theme = board->theme;
    const Snapshot *shown = board->reveal > 0.5 ? &board->view->now : &board->view->before;
    const bool in_lock = is_lock_cell(board, row, col);
    const int own = in_lock && !bit_is_set(board->lock->holes[row], col);
    const int added = is_stamped(board, shown, row, col);
    if (!in_lock && !added && !board->view->scene->look.digits)
        return;
    const Color ink = own && added ? theme->on_ink
                      : added      ? theme->on_key_bump
                      : own        ? theme->on_lock_bump
                      : in_lock    ? theme->on_hole
                                   : theme->muted;
    draw_digit(board->view, centre_of(board, row, col), own + added,
               pen(FONT_BOLD, board->lattice.cell * 0.42, ink));
}

/* Under the key, the lock's digit moves to the corner and the key's takes the middle. */
static void draw_values(const Board *board, Pose pose, int row, int col) {
    const Theme *theme = board->theme;
    const Snapshot *now = &board->view->now;
    const Rect own = lattice_cell(board->lattice, row, col);
    const int last = board->lock->key_size - 1;
    const bool at_rest = pose.row == floor(pose.row) && pose.col == floor(pose.col) &&
                         pose.rotation == floor(pose.rotation);
    const Box key = {(int)pose.row, (int)pose.col, (int)pose.row + last, (int)pose.col + last};
    const bool under_key = at_rest && box_holds(key, row, col);
    const bool in_lock = is_lock_cell(board, row, col);
    const bool is_hole = in_lock && bit_is_set(board->lock->holes[row], col);
    const Color on_cell = is_hole ? theme->on_hole : in_lock ? theme->on_lock_bump : theme->key;
    if (!under_key) {
        if (in_lock)
            draw_digit(board->view, rect_centre(own), !is_hole,
                       pen(FONT_BOLD, own.w * 0.4, on_cell));
        return;
    }
    const bool is_bump = bit_is_set(
        board->lock->keys[now->choice.placement.rotation][row - key.top], col - key.left);
    if (now->verdict != VERDICT_CLASH || row != now->cell.row || col != now->cell.col)
        draw_digit(board->view, rect_centre(own), is_bump,
                   pen(FONT_BOLD, own.w * 0.4, is_bump ? theme->on_key_bump : on_cell));
    if (in_lock)
        draw_digit(board->view, (Point){own.x + own.w * 0.145, own.y + own.h * 0.84}, !is_hole,
                   pen(FONT_BOLD, own.w * 0.24, theme->on_lock_bump));
}

static void draw_digits(const Board *board, Pose pose) {
    const int margin = max_int(board->lock->key_size, board->lock->lock_size);
    const Box seen =
        seen_of(board, -margin - !board->shows_sums, board->lock->lock_size + margin - 1);
    for (int row = seen.top; row <= seen.bottom; row++) {
        for (int col = seen.left; col <= seen.right; col++) {
            if (board->shows_sums)
                draw_sum(board, row, col);
            else
                draw_values(board, pose, row, col);
        }
    }
}

static void draw_hole_box(const Board *board) {
    const double grown = board->view->now.event == EVENT_BOX ? ease(board->view->phase) : 1;
    const double reach = 1 + (1 - grown) * board->lattice.cell;
    const Rect box = rect_inset(box_rect(board, board->lock->hole_box), -reach, -reach);
    const Color ink = color_fade(board->theme->text, grown);
    /* Dashed, to tell it from the key's edge and from the focus without colour. */
    const int dashes = (int)clamp(fmax(box.w, box.h) / 14, 2, 80);
    for (int side = 0; side < 4; side++) {
        const double length = side % 2 ? box.h : box.w;
        const int count = max_int(2, (int)(dashes * length / fmax(box.w, box.h)));
        const double dash = length / (2 * count - 1);
        for (int i = 0; i < count; i++) {
            const Rect across = {box.x + 2 * i * dash, side ? rect_bottom(box) - 1 : box.y - 1,
                                 dash, 2};
            const Rect down = {side == 1 ? rect_right(box) - 1 : box.x - 1, box.y + 2 * i * dash, 2,
                               dash};
            draw_box(board->picture, side % 2 ? down : across, 0, ink);
        }
    }
}

void draw_lock_and_key(const View *view, Lattice lattice) {
    const Rect clip = view->picture->clip;
    const Hotspot cells = {.lattice = lattice};
    const Cell first = hotspot_cell(&cells, (Point){clip.x, clip.y});
    const Cell last = hotspot_cell(&cells, (Point){rect_right(clip), rect_bottom(clip)});
    const bool is_held = view->scene->drag.x != 0 || view->scene->drag.y != 0;
    const Board board = {
        .view = view,
        .picture = view->picture,
        .theme = view->theme,
        .lock = view_lock(view),
        .lattice = lattice,
        .seen = {first.row, first.col, last.row, last.col},
        .reveal = ease(key_travels(view) ? (view->phase - 0.7) / 0.3 : (view->phase - 0.3) / 0.7),
        .is_detailed = lattice.cell >= SMALLEST_DETAILED,
        .shows_sums = view_uses(view, &METHOD_PADDED) && view->now.attempt > 0 && !is_held &&
                      lattice.cell >= SMALLEST_DETAILED,
    };
    const Pose pose = key_pose(view);
    draw_ground(&board);
    draw_lock(&board);
    draw_key(&board, pose);
    if (view_uses(view, &METHOD_BITMASK) && view->now.position > 0 && board.lock->hole_count > 0)
        draw_hole_box(&board);
    if (view->now.attempt > 0 && !is_held) {
        draw_marks(&board);
        draw_focus(&board);
    }
    if (board.shows_sums || (view->scene->look.digits && board.is_detailed))
        draw_digits(&board, pose);
}
