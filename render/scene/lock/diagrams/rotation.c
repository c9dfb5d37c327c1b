/* A marked cell of the key goes from (r, c) to (c, M−1−r). */
#include "render/scene/lock/diagrams/diagrams.h"

enum { MARKED = 1, TURNED };

static double name_height(const View *view) {
    return 2.2 * view->text_size;
}

TurnPair draw_turn_pair(const View *view, Rect area, int first_rotation) {
    const int size = view_lock(view)->key_size;
    TurnPair pair = {.from = board_on(view, (Lattice){0}, (Pose){.rotation = first_rotation})};
    const double margin = pair.from.margin;
    const double gap = clamp(area.w * 0.12, 2.4 * view->text_size, 8 * view->text_size);
    const double most = fmin((area.w - gap - 4) / 2, area.h - name_height(view)) - margin;
    const double side = clamp(most, 1, size * largest_cell(view) * 1.2);
    const Rect all = rect_around(rect_centre(area), 2 * (margin + side) + gap + 4,
                                 margin + side + name_height(view));
    pair.from.lattice = (Lattice){{all.x + margin, all.y + margin}, side / size};
    pair.to = pair.from;
    pair.to.lattice.origin.x += side + gap + margin;
    pair.to.pose.rotation++;

    draw_key(&pair.from);
    draw_key_numbers(&pair.from);
    draw_key_numbers(&pair.to);
    const Rect link = {all.x + margin + side + 0.1 * gap, all.y + margin + side / 2, 0.9 * gap, 0};
    draw_arrow(view->picture, (Point){link.x + 0.1 * gap, link.y},
               (Point){rect_right(link) - 0.1 * gap, link.y}, 2.5, view->theme->text);
    draw_label(view->picture, (Point){rect_centre(link).x, link.y - 1.1 * view->text_size}, "90°",
               centred(pen(FONT_REGULAR, view->text_size, view->theme->text)));
    return pair;
}

void draw_named_cell(const Board *key, Cell cell) {
    const View *view = key->view;
    const Rect grid = key_rect(key);
    draw_focus_frame(key, cell_rect(key, cell), view->theme->accent);
    draw_label(
        view->picture, (Point){rect_centre(grid).x, rect_bottom(grid) + 0.6 * name_height(view)},
        cell_text(cell).text, centred(pen(FONT_BOLD, 1.35 * view->text_size, view->theme->accent)));
}

void draw_turning_key(const TurnPair *pair, Cell from, double part) {
    const int size = pair->from.lock->key_size;
    if (part >= 1) {
        draw_key(&pair->to);
        draw_named_cell(&pair->to, key_turn_cell(from, size, 1));
        return;
    }
    Board moving = pair->from;
    moving.lattice.origin.x = mix(moving.lattice.origin.x, pair->to.lattice.origin.x, part);
    moving.pose.rotation += part;
    draw_key(&moving);
    const int turns_back = (ROTATIONS - (int)pair->from.pose.rotation) % ROTATIONS;
    Shape mark = key_cell_shape(&moving, key_turn_cell(from, size, turns_back));
    mark.color = moving.theme->accent;
    mark.stroke = clamp(moving.lattice.cell * 0.07, 2, 5.5);
    picture_add(moving.picture, mark);
}

static void draw_rotation(const View *view, Rect area) {
    const Cell from = telling_cell(view_lock(view), 0, 0);
    const TurnPair pair = draw_turn_pair(view, area, 0);
    draw_named_cell(&pair.from, from);
    draw_blank_key(&pair.to);
    if (view->beat == TURNED)
        draw_turning_key(&pair, from, beat_progress(view, TURNED));
}

Phrase explain_turn(const View *view, Cell from) {
    const int size = view_lock(view)->key_size;
    return SAY(view, WHY_ROTATION, from.row, from.col, size, size - 1 - from.row);
}

static Narration narrate_rotation(const View *view) {
    const PackedLock *lock = view_lock(view);
    const Cell from = telling_cell(lock, 0, 0);
    if (view->beat == MARKED)
        return (Narration){.what = SAY(view, SAY_FOLLOW_CELL, cell_text(from).text),
                           .why = SAY(view, WHY_FOLLOW_CELL, lock->key_size)};
    return (Narration){.what = SAY(view, SAY_ROTATION), .why = explain_turn(view, from)};
}

const Diagram DIAGRAM_ROTATION = {"rotation", TURNED, .draw = draw_rotation,
                                  .narrate = narrate_rotation};
