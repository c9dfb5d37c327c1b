/* One of a run's grids, under its name, and with what it is known to be. */
#include <string.h>

#include "render/scene/run/cells.h"

/* A later grid under the same name is taken for the same board, though it was copied from one that
 * had changed. */
static Box board_in(const Run *run, const Seat *seat, RunGrid grid) {
    static const Box NOWHERE = {0, 0, -1, -1};
    if (grid.id == RUN_NONE)
        return NOWHERE;
    const RunGrid first = run_grid(run, run->places.items[seat->place].first_grid, grid.step);
    Cell origin;
    int since = 0;
    if (!run_frame(run, grid.id, &origin, &since) &&
        !(has_same_size(first, grid) && run_frame(run, first.id, &origin, &since)))
        return NOWHERE;
    const int last = run->saved.puzzle.board.size - 1;
    return since > grid.step ? NOWHERE
                             : (Box){origin.row, origin.col, origin.row + last, origin.col + last};
}

typedef struct {
    Phrase text;
    Color ink;
} Remark;

/* What it has in common with another grid on the stage. The older of two says less. */
static Remark relate(const SeatedGrid *shown, const Seat *other) {
    const View *view = shown->view;
    const RunGrid own = shown->now;
    const RunGrid grid = grid_of(shown->run, other->variable, own.step);
    if (other == shown->seat || other->step != own.step || grid.id == RUN_NONE)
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
    const Box board = board_in(shown->run, other, grid);
    if (is_padded(grid, board) && !box_is_empty(shown->board) && !is_padded(own, shown->board))
        return (Remark){SAY(view, R_FRAMED_IN, name.text, pair_text(board.top, board.left).text),
                        view->theme->muted};
    return (Remark){0};
}

static Remark remark_on(const SeatedGrid *shown, int shared_rows) {
    const View *view = shown->view;
    if (shared_rows > 0)
        return (Remark){SAY(view,
                            shared_rows + 1 == shown->now.height ? R_ALL_ONE_ROW : R_SOME_ONE_ROW,
                            shown->now.height),
                        view->theme->bad};
    const Likeness likeness = run_likeness(shown->run, shown->now);
    for (int i = 0; i < shown->seat_count && !likeness.is_odd; i++) {
        const Remark related = relate(shown, &shown->seats[i]);
        if (related.text.text[0])
            return related;
    }
    if (!likeness.name)
        return (Remark){0};
    return (Remark){SAY(view, likeness.name, likeness.number),
                    likeness.is_odd ? view->theme->bad : view->theme->good};
}

/* The innermost other name that the grid goes by, of those that have no seat; or empty. */
static Phrase find_alias(const SeatedGrid *shown, const char *name) {
    const Run *run = shown->run;
    for (int i = RUN_NONE; (i = run_next_variable(run, shown->now.step, i)) != RUN_NONE;) {
        const RunVariable *variable = &run->variables.items[i];
        if (variable->holds_grids && variable->place == RUN_NONE &&
            run_value(run, i, shown->now.step).grid == shown->now.id &&
            strcmp(quote_name(run, variable->name).text, name) != 0)
            return quote_name(run, variable->name);
    }
    return (Phrase){""};
}

static void draw_name(const SeatedGrid *shown, Rect line) {
    const View *view = shown->view;
    const bool is_there = shown->now.id != RUN_NONE && !has_left(shown);
    const Phrase name = quote_name(shown->run, shown->run->places.items[shown->seat->place].name);
    const Pen style =
        pen(FONT_CODE, 1.25 * view->text_size, is_there ? view->theme->text : view->theme->muted);
    draw_text(view->picture,
              cut_left(&line, text_width(view->picture, name.text, style), 0.6 * view->text_size),
              name.text, style);
    if (shown->now.id == RUN_NONE)
        return;
    const Phrase size = has_left(shown)
                            ? SAY(view, R_HAS_LEFT)
                            : phrase_printf("%d×%d", shown->now.height, shown->now.width);
    const Phrase alias = is_there ? find_alias(shown, name.text) : (Phrase){""};
    const Phrase also = alias.text[0] ? SAY(view, R_ALSO_CALLED, alias.text) : size;
    const Phrase choices[] = {alias.text[0] ? phrase_printf("%s · %s", size.text, also.text) : size,
                              also, size};
    const Pen small = themed(pen(FONT_REGULAR, view->text_size, view->theme->muted), view->theme);
    int i = 0;
    while (i < COUNT_OF(choices) && text_width(view->picture, choices[i].text, small) > line.w)
        i++;
    if (i < COUNT_OF(choices))
        draw_text(view->picture, line, choices[i].text, small);
}

void draw_seat(const View *view, const Seat *seats, int count, int index) {
    const Run *run = view_run(view);
    const Seat *seat = &seats[index];
    if (seat->place == RUN_NONE)
        return;
    const RunPlace *place = &run->places.items[seat->place];
    SeatedGrid shown = {view, run,   seats,
                        seat, count, .now = grid_of(run, seat->variable, seat->step)};
    shown.before = has_left(&shown) ? shown.now : grid_of(run, seat->variable, seat->step - 1);
    shown.board = board_in(run, seat, shown.now);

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
        shared_rows = draw_run_grid(&shown, margins.numbers);
        picture_clip(view->picture, outer);
    } else {
        shared_rows = draw_run_grid(&shown, margins.numbers);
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
