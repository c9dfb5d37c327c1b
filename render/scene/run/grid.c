/* One of a run's grids, under its name, with what the step did to it and what it is known to be. */
#include <string.h>

#include "render/scene/run/parts.h"

typedef struct {
    const View *view;
    const Run *run;
    const Seat *seats, *seat;
    int seat_count;
    RunGrid now, before; /* what the seat's variable held a step ago; its height is 0 if nothing */
    Lattice lattice;
    Box board; /* where the puzzle's board was copied to; or empty */
} Shown;

static RunGrid grid_of(const Run *run, int variable, int step) {
    const int id =
        variable == RUN_NONE || step < 0 ? RUN_NONE : run_value(run, variable, step).grid;
    return id == RUN_NONE ? (RunGrid){.id = RUN_NONE} : run_grid(run, id, step);
}

static Box board_in(const Run *run, RunGrid grid) {
    Cell origin;
    int since = 0;
    const int last = run->saved.puzzle.board.size - 1;
    if (grid.id == RUN_NONE || !run_frame(run, grid.id, &origin, &since) || since > grid.step)
        return (Box){0, 0, -1, -1};
    return (Box){origin.row, origin.col, origin.row + last, origin.col + last};
}

static bool is_padded(RunGrid grid, Box board) {
    return !box_is_empty(board) &&
           (box_height(board) < grid.height || box_width(board) < grid.width);
}

static Rect whole_rect(const Shown *shown) {
    return lattice_span(shown->lattice, 0, 0, shown->now.height, shown->now.width);
}

static bool has_same_size(RunGrid a, RunGrid b) {
    return a.height == b.height && a.width == b.width;
}

/* 1 or −1 if the name has just been given its last grid turned that way, and else 0. */
static int quarters_turned(const Shown *shown) {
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
static Rect turned_cell(const Shown *shown, Rect cell, double quarters) {
    const Point pivot = rect_centre(whole_rect(shown));
    const double shrink =
        1 / (fabs(cos(quarters * QUARTER_TURN)) + fabs(sin(quarters * QUARTER_TURN)));
    const Point at = point_turned(rect_centre(cell), pivot, quarters);
    const double side = cell.w * shrink * (1 + shrink) / 2;
    return rect_around((Point){mix(pivot.x, at.x, shrink), mix(pivot.y, at.y, shrink)}, side, side);
}

static void draw_cells(const Shown *shown) {
    const View *view = shown->view;
    const double phase = ease(view->phase);
    const int quarters = phase < 1 ? quarters_turned(shown) : 0;
    const bool fades = quarters == 0 && has_same_size(shown->now, shown->before);
    for (int i = 0; i < shown->now.height * shown->now.width; i++) {
        const int row = i / shown->now.width, col = i % shown->now.width;
        Rect rect = lattice_cell(shown->lattice, row, col);
        if (!rects_meet(rect, view->picture->clip))
            continue;
        const int32_t now = run_cell(shown->run, shown->now, row, col);
        const int32_t before = fades ? run_cell(shown->run, shown->before, row, col) : now;
        if (quarters != 0)
            rect = turned_cell(shown, rect, quarters * (phase - 1));
        else if (!fades)
            rect = rect_around(rect_centre(rect), mix(0.4, 1, phase) * rect.w,
                               mix(0.4, 1, phase) * rect.h);
        view->puzzle->draw_run_cell(
            view, rect, (RunCell){before, now, phase, box_holds(shown->board, row, col)});
    }
}

/* On a large board, it stands well clear of a cell that is too small to find. */
static void ring(const Shown *shown, Rect rect, double weight, Color ink) {
    const double cell = shown->lattice.cell;
    const double stroke = weight * clamp(0.1 * cell, 2, 5);
    const double clearance = cell < 12 ? stroke + 1.5 : stroke / 2;
    draw_frame(shown->view->picture, rect_inset(rect, -clearance, -clearance), 0.14 * cell + 1,
               stroke, color_fade(ink, ease(2 * shown->view->phase)));
    if (rect.w <= cell)
        note_mark(shown->view->picture, rect, WORD(shown->view, NOTED_MARKED));
}

/* The cells that the line names. Python counts a negative index from the end. */
static void ring_mentions(const Shown *shown) {
    Mention mentions[MAX_MENTIONS];
    const RunGrid now = shown->now;
    for (int i = find_mentions(shown->run, now.step, mentions) - 1; i >= 0; i--) {
        Cell cell = mentions[i].cell;
        cell.row += cell.row < 0 ? now.height : 0;
        cell.col += cell.col < 0 ? now.width : 0;
        if (mentions[i].grid == now.id &&
            box_holds((Box){0, 0, now.height - 1, now.width - 1}, cell.row, cell.col))
            ring(shown, lattice_cell(shown->lattice, cell.row, cell.col), 0.55,
                 shown->view->theme->accent);
    }
}

/* When a call has just come back, all that it changed is ringed. */
static void ring_changes(const Shown *shown) {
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
static int tie_shared_rows(const Shown *shown) {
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

typedef struct {
    Phrase text;
    Color ink;
} Remark;

/* What it has in common with another grid on the stage. The older of two says less. */
static Remark relate(const Shown *shown, const Seat *other) {
    const View *view = shown->view;
    const RunGrid own = shown->now;
    const RunGrid grid = grid_of(shown->run, other->variable, own.step);
    if (other == shown->seat || grid.id == RUN_NONE)
        return (Remark){0};
    const Phrase name = quote_name(shown->run, shown->run->places.items[other->place].name);
    if (grid.id == own.id)
        return other->variable < shown->seat->variable
                   ? (Remark){SAY(view, R_SAME_GRID, name.text), view->theme->key}
                   : (Remark){0};
    for (int row = 0; row < own.height && grid.id < own.id; row++) {
        if (run_grid_find_row(grid, own.rows[row]) != RUN_NONE)
            return (Remark){SAY(view, R_SHARES_ROWS, name.text), view->theme->bad};
    }
    const Box board = board_in(shown->run, grid);
    if (is_padded(grid, board) && !box_is_empty(shown->board) && !is_padded(own, shown->board))
        return (Remark){SAY(view, R_FRAMED_IN, name.text, pair_text(board.top, board.left).text),
                        view->theme->muted};
    return (Remark){0};
}

static Remark remark_on(const Shown *shown, int shared_rows) {
    const View *view = shown->view;
    if (shared_rows > 0)
        return (Remark){SAY(view,
                            shared_rows + 1 == shown->now.height ? R_ALL_ONE_ROW : R_SOME_ONE_ROW,
                            shown->now.height),
                        view->theme->bad};
    for (int i = 0; i < shown->seat_count; i++) {
        const Remark related = relate(shown, &shown->seats[i]);
        if (related.text.text[0])
            return related;
    }
    const Likeness likeness = run_likeness(shown->run, shown->now);
    if (!likeness.name)
        return (Remark){0};
    return (Remark){SAY(view, likeness.name, likeness.number),
                    likeness.is_odd ? view->theme->bad : view->theme->good};
}

/* In a helper that knows the grid by another name, that name too. */
static void draw_name(const Shown *shown, Rect line) {
    const View *view = shown->view;
    const Run *run = shown->run;
    const RunPlace *place = &run->places.items[shown->seat->place];
    const bool is_there = shown->now.id != RUN_NONE;
    const Phrase name = quote_name(run, place->name);
    const Pen style =
        pen(FONT_CODE, 1.25 * view->text_size, is_there ? view->theme->text : view->theme->muted);
    draw_text(view->picture,
              cut_left(&line, text_width(view->picture, name.text, style), 0.6 * view->text_size),
              name.text, style);
    if (!is_there)
        return;
    const Pen small = themed(pen(FONT_REGULAR, view->text_size, view->theme->muted), view->theme);
    const Phrase size = phrase_printf("%d×%d", shown->now.height, shown->now.width);
    const RunVariable *local =
        &run->variables.items[run_variable_of_grid(run, shown->now.id, shown->now.step)];
    const Phrase alias = quote_name(run, local->name);
    const Phrase both = SAY(view, R_HERE_CALLED, size.text, alias.text);
    if (local->place == RUN_NONE && strcmp(alias.text, name.text) != 0 &&
        text_width(view->picture, both.text, small) <= line.w)
        draw_text(view->picture, line, both.text, small);
    else if (text_width(view->picture, size.text, small) <= line.w)
        draw_text(view->picture, line, size.text, small);
}

static void draw_numbers(const Shown *shown, double depth) {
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

static void note_cells(const Shown *shown) {
    const RunGrid grid = shown->now;
    Picture *picture = shown->view->picture;
    note_grid(picture, shown->lattice,
              quote_name(shown->run, shown->run->places.items[shown->seat->place].name).text,
              grid.height, grid.width);
    for (int i = 0; picture->notes && i < grid.height * grid.width; i++)
        note_cell(picture, i / grid.width, i % grid.width,
                  figure(run_cell(shown->run, grid, i / grid.width, i % grid.width)).text);
}

static int draw_contents(const Shown *shown, double numbers) {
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
    ring_mentions(shown);
    ring_changes(shown);
    if (scene_invites_jumps(view->scene))
        picture_add_hotspot(
            view->picture, (Hotspot){HOT_BOARD, rect_common(whole_rect(shown), view->picture->clip),
                                     shown->lattice, PART_GRID, .value = shown->seat->place});
    return tie_shared_rows(shown);
}

void draw_seat(const View *view, const Seat *seats, int count, int index) {
    const Run *run = view_run(view);
    const Seat *seat = &seats[index];
    if (seat->place == RUN_NONE)
        return;
    const RunPlace *place = &run->places.items[seat->place];
    Shown shown = {view,
                   run,
                   seats,
                   seat,
                   count,
                   grid_of(run, seat->variable, view_step(view)),
                   .before = grid_of(run, seat->variable, view_step(view) - 1)};
    shown.board = board_in(run, shown.now);

    const Margins margins = seat_margins(view, seat->has_numbers);
    const double width = place->width * seat->cell;
    Rect used =
        rect_around(rect_centre(seat->area), width + margins.numbers + 0.6 * view->text_size,
                    place->height * seat->cell + margins.title + margins.numbers + margins.note);
    const Rect title = cut_top(&used, margins.title, 0);
    const Rect note = cut_bottom(&used, margins.note, 0);
    shown.lattice = (Lattice){{used.x + margins.numbers, used.y + margins.numbers}, seat->cell};
    const double left = shown.lattice.origin.x;

    int shared_rows = 0;
    if (shown.now.id == RUN_NONE) {
        draw_frame(view->picture, lattice_span(shown.lattice, 0, 0, place->height, place->width), 6,
                   1.5, view->theme->line);
    } else if (index == 0 && view->scene->is_live) {
        const Rect window = {seat->area.x, used.y, seat->area.w, used.h + 6};
        const Rect outer = picture_clip(
            view->picture, rect_common(rect_inset(window, 0, -6), view->picture->clip));
        shown.lattice = view_through_camera(view, shown.lattice, window);
        shared_rows = draw_contents(&shown, margins.numbers);
        picture_clip(view->picture, outer);
    } else {
        shared_rows = draw_contents(&shown, margins.numbers);
    }
    if (view->detail == DETAIL_BARE)
        return;
    draw_name(&shown, (Rect){left, title.y, rect_right(seat->area) - left, title.h});
    const Remark remark = shown.now.id == RUN_NONE ? (Remark){0} : remark_on(&shown, shared_rows);
    const Pen style = themed(pen(FONT_REGULAR, view->text_size, remark.ink), view->theme);
    /* A long one starts further left, rather than shrink. */
    const double start =
        clamp(rect_right(seat->area) - text_width(view->picture, remark.text.text, style),
              seat->area.x, left);
    draw_text(view->picture, (Rect){start, note.y + 2, rect_right(seat->area) - start, note.h},
              remark.text.text, style);
}
