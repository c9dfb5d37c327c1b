#include "render/scene/run/cells.h"

static Rect whole_rect(const SeatedGrid *shown) {
    return lattice_span(shown->lattice, 0, 0, shown->now.height, shown->now.width);
}

/* 1 or −1 if the name has just been given its last grid turned that way, and else 0. */
static int quarters_turned(const SeatedGrid *shown) {
    const RunGrid now = shown->now;
    const int last = now.height - 1;
    if (now.id == shown->before.id || !has_same_size(now, shown->before) || now.height != now.width)
        return 0;
    bool is_same = true, is_right = true, is_left = true;
    for (int i = 0; i < now.height * now.width; i++) {
        const int row = i / now.width, col = i % now.width;
        const int32_t value = run_cell(shown->run, now, row, col);
        is_same &= value == run_cell(shown->run, shown->before, row, col);
        is_right &= value == run_cell(shown->run, shown->before, last - col, row);
        is_left &= value == run_cell(shown->run, shown->before, col, last - row);
    }
    return is_same ? 0 : is_right ? 1 : -is_left;
}

/* On its way, the grid shrinks so that its corners stay in its seat. */
static Rect turned_cell(const SeatedGrid *shown, Rect cell, double quarters) {
    const Point pivot = rect_centre(whole_rect(shown));
    const double shrink =
        1 / (fabs(cos(quarters * QUARTER_TURN)) + fabs(sin(quarters * QUARTER_TURN)));
    const Point at = point_turned(rect_centre(cell), pivot, quarters);
    const double side = cell.w * shrink * (1 + shrink) / 2;
    return rect_around((Point){mix(pivot.x, at.x, shrink), mix(pivot.y, at.y, shrink)}, side, side);
}

static void draw_cell(const SeatedGrid *shown, Rect rect, Cell at, bool fades) {
    const int32_t now = run_cell(shown->run, shown->now, at.row, at.col);
    const int32_t before = fades ? run_cell(shown->run, shown->before, at.row, at.col) : now;
    shown->view->puzzle->draw_run_cell(
        shown->view, rect,
        (RunCell){before, now, ease(shown->view->phase), box_holds(shown->board, at.row, at.col)});
}

/* A grid turns into place if it is the last one turned, grows if it is new, and else fades. */
static void draw_cells(const SeatedGrid *shown) {
    const double phase = ease(shown->view->phase);
    const int quarters = phase < 1 ? quarters_turned(shown) : 0;
    const bool fades = quarters == 0 && has_same_size(shown->now, shown->before);
    for (int i = 0; i < shown->now.height * shown->now.width; i++) {
        const Cell at = {i / shown->now.width, i % shown->now.width};
        Rect rect = lattice_cell(shown->lattice, at.row, at.col);
        if (!rects_meet(rect, shown->view->picture->clip))
            continue;
        const bool is_new = shown->now.id != shown->before.id || !grid_holds(shown->before, at);
        if (quarters != 0)
            rect = turned_cell(shown, rect, quarters * (phase - 1));
        else if (!fades && is_new)
            rect = rect_inset(rect, 0.3 * (1 - phase) * rect.w, 0.3 * (1 - phase) * rect.h);
        draw_cell(shown, rect, at, fades);
    }
}

/* On a large board, it stands well clear of a cell that is too small to find. */
static void ring(const SeatedGrid *shown, Rect rect, double weight, Color ink) {
    const double cell = shown->lattice.cell;
    const double stroke = weight * clamp(0.1 * cell, 2, 5);
    const double clearance = cell < 12 ? stroke + 1.5 : stroke / 2;
    draw_frame(shown->view->picture, rect_inset(rect, -clearance, -clearance), 0.14 * cell + 1,
               stroke, color_fade(ink, ease(2 * shown->view->phase)));
    if (rect.w <= cell)
        note_mark(shown->view->picture, rect, WORD(shown->view, NOTED_MARKED));
}

/* The cells of this grid that a step's line names. Python counts a negative index from the end. */
static int find_named_cells(const SeatedGrid *shown, int step, Cell out[MAX_MENTIONS]) {
    Mention mentions[MAX_MENTIONS];
    const RunGrid now = shown->now;
    const int all = find_mentions(shown->run, step, mentions);
    int count = 0;
    for (int i = 0; i < all; i++) {
        Cell cell = mentions[i].cell;
        cell.row += cell.row < 0 ? now.height : 0;
        cell.col += cell.col < 0 ? now.width : 0;
        if (mentions[i].grid == now.id && grid_holds(now, cell))
            out[count++] = cell;
    }
    return count;
}

static void ring_mentions(const SeatedGrid *shown) {
    Cell cells[MAX_MENTIONS];
    for (int i = find_named_cells(shown, shown->now.step, cells) - 1; i >= 0; i--)
        ring(shown, lattice_cell(shown->lattice, cells[i].row, cells[i].col), 0.55,
             shown->view->theme->accent);
}

/* The cell that the program has lately written or named. False if there is none. */
static bool find_focus(const SeatedGrid *shown, Cell *out) {
    enum { MOST_STEPS_BACK = 8 };
    const Run *run = shown->run;
    for (int step = shown->now.step; step > max_int(0, shown->now.step - MOST_STEPS_BACK); step--) {
        for (const RunOp *op = run_ops(run, step); op < run_ops(run, step + 1); op++) {
            if (op->kind == OP_WRITE &&
                (out->row = run_grid_find_row(shown->now, op->write.row)) != RUN_NONE) {
                out->col = op->write.col;
                return true;
            }
        }
        Cell cells[MAX_MENTIONS];
        if (find_named_cells(shown, step, cells) > 0) {
            *out = cells[0];
            return true;
        }
    }
    return false;
}

/* Where the cells are too small for their numbers, those around that one are shown larger, in a
 * corner. */
static void draw_close_up(const SeatedGrid *shown) {
    const View *view = shown->view;
    const Rect whole = rect_common(whole_rect(shown), view->picture->clip);
    const double side = fmin(0.31 * fmin(whole.w, whole.h), 10 * view->text_size);
    Cell focus;
    if (shown->lattice.cell * view->picture->scale >= SMALLEST_NUMBERED_TILE ||
        side < 3.3 * view->text_size || !find_focus(shown, &focus))
        return;
    const int reach = side < 6.5 * view->text_size ? 1 : 2;
    const Rect spot = lattice_cell(shown->lattice, focus.row, focus.col);
    Rect inset = {rect_right(whole) - side, rect_bottom(whole) - side, side, side};
    if (rects_meet(rect_inset(inset, -8, -8), spot))
        inset = (Rect){whole.x, whole.y, side, side};
    draw_box(view->picture, inset, 4, view->theme->panel);
    const Lattice close = lattice_fit(rect_inset(inset, 3, 3), 2 * reach + 1, 2 * reach + 1, side);
    for (int down = -reach; down <= reach; down++) {
        for (int across = -reach; across <= reach; across++) {
            const Cell cell = {focus.row + down, focus.col + across};
            if (grid_holds(shown->now, cell))
                draw_cell(shown, lattice_cell(close, reach + down, reach + across), cell,
                          has_same_size(shown->now, shown->before));
        }
    }
    draw_frame(view->picture, inset, 4, 1.5, view->theme->accent);
    draw_frame(view->picture, lattice_cell(close, reach, reach), 3, 2, view->theme->accent);
}

/* When a call has just come back, all that it changed is ringed. */
static void ring_changes(const SeatedGrid *shown) {
    const RunGrid now = shown->now;
    const Color ink = shown->view->theme->accent;
    const int previous = shown->run->steps.items[now.step].previous;
    const RunGrid earlier =
        previous > 0 ? grid_of(shown->run, shown->seat->variable, previous) : shown->before;
    const RunGrid since = earlier.id == now.id ? earlier : shown->before;
    if (since.id != now.id || !has_same_size(since, now)) {
        if (shown->view->phase > 0.8)
            ring(shown, rect_inset(whole_rect(shown), -1, -1), 0.55, ink);
        return;
    }
    for (int i = 0; i < now.height * now.width; i++) {
        const int row = i / now.width, col = i % now.width;
        if (run_cell(shown->run, now, row, col) != run_cell(shown->run, since, row, col))
            ring(shown, lattice_cell(shown->lattice, row, col), 1, ink);
    }
}

/* Rows that are one list are joined at their right ends. Returns how many are joined to another. */
static int tie_shared_rows(const SeatedGrid *shown) {
    const Rect whole = whole_rect(shown);
    const double reach = 0.55 * shown->view->text_size;
    const Color ink = shown->view->theme->bad;
    int count = 0;
    for (int row = 1; row < shown->now.height; row++) {
        const int first = run_grid_find_row(shown->now, shown->now.rows[row]);
        if (first == row)
            continue;
        const double x = rect_right(whole) + reach - 1;
        const double ends[] = {whole.y + (first + 0.5) * shown->lattice.cell,
                               whole.y + (row + 0.5) * shown->lattice.cell};
        draw_line(shown->view->picture, (Point){x, ends[0]}, (Point){x, ends[1]}, 2, ink);
        for (int i = 0; i < COUNT_OF(ends); i++)
            draw_line(shown->view->picture, (Point){rect_right(whole), ends[i]},
                      (Point){x, ends[i]}, 2, ink);
        count++;
    }
    return count;
}

static void draw_numbers(const SeatedGrid *shown, double depth) {
    const Rect whole = whole_rect(shown);
    const int longest = max_int(shown->now.height, shown->now.width);
    const double cell = shown->lattice.cell;
    const double room = (longest > 10 ? 1.4 : 0.9) * shown->view->text_size;
    const int stride = cell >= room ? 1 : 2 * cell >= room ? 2 : 5 * cell >= room ? 5 : 20;
    const Color ink = shown->view->theme->muted;
    draw_ruler(shown->view, (Rect){whole.x - depth - 2, whole.y, depth, whole.h}, shown->now.height,
               stride, true, ink);
    draw_ruler(shown->view, (Rect){whole.x, whole.y - depth, whole.w, depth}, shown->now.width,
               stride, false, ink);
}

static void note_cells(const SeatedGrid *shown) {
    const RunGrid grid = shown->now;
    Picture *picture = shown->view->picture;
    note_grid(picture, shown->lattice,
              quote_name(shown->run, shown->run->places.items[shown->seat->place].name).text,
              grid.height, grid.width);
    for (int i = 0; picture->notes && i < grid.height * grid.width; i++)
        note_cell(picture, i / grid.width, i % grid.width,
                  figure(run_cell(shown->run, grid, i / grid.width, i % grid.width)).text);
}

int draw_run_grid(const SeatedGrid *shown, double numbers) {
    const View *view = shown->view;
    draw_cells(shown);
    note_cells(shown);
    if (numbers > 0)
        draw_numbers(shown, numbers);
    if (is_padded(shown->now, shown->board))
        draw_frame(view->picture,
                   rect_inset(lattice_span(shown->lattice, shown->board.top, shown->board.left,
                                           box_height(shown->board), box_width(shown->board)),
                              -1, -1),
                   0.12 * shown->lattice.cell, clamp(0.05 * shown->lattice.cell, 1.5, 2.5),
                   view->theme->text);
    if (has_left(shown)) {
        draw_box(view->picture, rect_inset(whole_rect(shown), -2, -2), 0,
                 color_fade(view->theme->panel, 0.55));
    } else {
        ring_mentions(shown);
        ring_changes(shown);
        if (shown->seat == shown->seats)
            draw_close_up(shown);
    }
    if (scene_invites_jumps(view->scene))
        picture_add_hotspot(
            view->picture, (Hotspot){HOT_BOARD, rect_common(whole_rect(shown), view->picture->clip),
                                     shown->lattice, PART_GRID, .value = shown->seat->place});
    return tie_shared_rows(shown);
}
