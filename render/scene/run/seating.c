/* A grid that lasts has a seat of its own for the whole run. One that comes and goes, or for which
 * there is no room, takes the last seat while the program works on it. */
#include <string.h>

#include "render/scene/run/parts.h"

static const double LARGEST_CELL = 150;

Margins seat_margins(const View *view, bool has_numbers) {
    const double size = view->text_size;
    if (view->detail == DETAIL_BARE)
        return (Margins){.numbers = has_numbers ? 1.5 * size : 0};
    return (Margins){1.7 * size, has_numbers ? 1.5 * size : 0,
                     (view->detail == DETAIL_BOARD ? 1.5 : 2) * size};
}

static bool lasts(const Run *run, const RunPlace *place) {
    return place->is_argument || 3 * place->lifetime >= run->step_count;
}

/* What changes comes before what does not, and among those the larger. One of a list of grids, such
 * as keys[2], comes last. */
static double importance(const Run *run, const RunPlace *place) {
    const bool is_item = strchr(run_text(run, place->name), '[');
    const double tier = is_item ? 0 : place->changes > 1 ? 3 : 1 + place->is_argument;
    return 1e12 * tier + (is_item ? 0 : 1e7 * place->height * place->width + place->changes);
}

/* The places that last, the most important first. Returns how many. */
static int rank_places(const Run *run, int out[MAX_RUN_PLACES]) {
    const RunPlace *places = run->places.items;
    int count = 0;
    for (int i = 0; i < run->places.count; i++) {
        if (places[i].is_table || !lasts(run, &places[i]))
            continue;
        int at = count++;
        for (; at > 0 && importance(run, &places[out[at - 1]]) < importance(run, &places[i]); at--)
            out[at] = out[at - 1];
        out[at] = i;
    }
    return count;
}

static bool is_seated(const Seat *seats, int count, int place) {
    while (count > 0 && seats[count - 1].place != place)
        count--;
    return count > 0;
}

/* Under its own name, or another. */
static bool is_on_stage(const Run *run, const Seat *seats, int count, int place, int grid) {
    for (int i = 0; i < count; i++) {
        if (seats[i].variable != RUN_NONE &&
            run_value(run, seats[i].variable, seats[i].step).grid == grid)
            return true;
    }
    return is_seated(seats, count, place);
}

static bool is_written_at(const Run *run, int variable, int step) {
    const int id = run_value(run, variable, step).grid;
    if (id == RUN_NONE || id != run_value(run, variable, step - 1).grid)
        return id != RUN_NONE;
    for (const RunOp *op = run_ops(run, step); op < run_ops(run, step + 1); op++) {
        if (op->kind == OP_SHAPE
                ? op->shape.grid == id
                : op->kind == OP_WRITE &&
                      run_grid_find_row(run_grid(run, id, step), op->write.row) != RUN_NONE)
            return true;
    }
    return false;
}

static bool is_in_helper(const Run *run, int grid, int step) {
    const int holder = run_variable_of_grid(run, grid, step);
    return run->calls.items[run->variables.items[holder].call].depth > 1;
}

/* Of the variables with no seat: the one that the clue or the latest change is about, or else that
 * which the innermost helper has. */
static int find_guest(const View *view, const Seat *seats, int count) {
    const Run *run = view_run(view);
    const int step = view_step(view);
    const Clue *clue = clue_at(run, step);
    const int changes = run_changes_by(run, step);
    int guest = RUN_NONE;
    int best = 0;
    for (int i = RUN_NONE; (i = run_next_variable(run, step, i)) != RUN_NONE;) {
        const RunVariable *variable = &run->variables.items[i];
        const int grid = run_value(run, i, step).grid;
        if (grid == RUN_NONE || variable->place == RUN_NONE ||
            run->places.items[variable->place].is_table ||
            is_on_stage(run, seats, count, variable->place, grid))
            continue;
        const int claim = clue && clue->grid == grid ? 4
                          : changes > 0 && is_written_at(run, i, run->changes.items[changes - 1])
                              ? 3
                          : is_in_helper(run, grid, step) ? 2
                                                          : seats[count - 1].variable == RUN_NONE;
        if (claim > best) {
            best = claim;
            guest = i;
        }
    }
    return guest;
}

/* A seat's grid at its largest, in cells. */
typedef struct {
    double rows, cols;
} Need;

static double cell_in(const View *view, Rect area, Need need, bool has_numbers) {
    const Margins margins = seat_margins(view, has_numbers);
    const double wide = (area.w - margins.numbers - 0.6 * view->text_size) / need.cols;
    const double high = (area.h - margins.title - margins.numbers - margins.note) / need.rows;
    return clamp(fmin(wide, high), 0.01, unshrunk(view, LARGEST_CELL));
}

/* The main seat takes a share of the area's left or top, and the others tile the rest. Returns how
 * well that reads: no cell should be tiny, and no name cramped. */
static double arrange(const View *view, Rect area, bool is_beside, double share, int columns,
                      const Need *needs, Seat *seats, int count) {
    const double gap = 0.7 * view->text_size;
    seats[0].area = count == 1  ? area
                    : is_beside ? cut_left(&area, share * area.w, gap)
                                : cut_top(&area, share * area.h, gap / 2);
    const int rows = (count - 2 + columns) / columns;
    double score = -0.01 * fabs(share - 0.5);
    for (int i = 0; i < count; i++) {
        Seat *seat = &seats[i];
        const int row = (i - 1) / columns;
        if (i > 0)
            seat->area = (Rect){area.x + (i - 1) % columns * area.w / columns,
                                area.y + row * area.h / rows, area.w / columns, area.h / rows};
        const double side = fmin(seat->area.w, seat->area.h);
        seat->has_numbers = side > (i == 0 ? 11 : 12.5) * view->text_size;
        seat->cell = cell_in(view, seat->area, needs[i], seat->has_numbers);
        const double plain = cell_in(view, seat->area, needs[i], false);
        /* A small grid beside a large one need not be a giant. */
        const double enough =
            i == 0 ? HUGE_VAL
                   : fmax(0.8 * seats[0].cell, fmin(1.8, 8 / needs[i].rows) * view->text_size);
        seat->cell = fmin(seat->cell, i == 0 ? enough : fmax(enough, seats[0].cell));
        score += (i == 0 ? 2 : 1.0 / (count - 1)) *
                 (log(fmin(plain, enough)) +
                  1.5 * log(fmin(1, seat->area.w / (10.5 * view->text_size))));
    }
    return score;
}

static void arrange_best(const View *view, Rect area, const Need *needs, Seat *seats, int count) {
    enum { SHARES = 12 };
    double best = -HUGE_VAL;
    Seat tried[MAX_SEATS] = {0};
    for (int i = 0; i < 2 * SHARES * max_int(1, count - 1); i++) {
        const double score = arrange(view, area, i % 2 == 0, 0.3 + 0.045 * (i / 2 % SHARES),
                                     1 + i / (2 * SHARES), needs, tried, count);
        if (i > 0 && !(score > best + 1e-9))
            continue;
        best = score;
        for (int j = 0; j < count; j++)
            seats[j] = (Seat){seats[j].place,       seats[j].variable, seats[j].step,
                              tried[j].has_numbers, tried[j].area,     tried[j].cell};
    }
}

/* An empty seat keeps the grid that has lately left it, as it was last seen. */
static void recall_last(const Run *run, Seat *seats, int count, int index) {
    enum { MOST_STEPS_BACK = 300 };
    Seat *seat = &seats[index];
    const int now = seat->step;
    for (int step = now - 1; step > 0 && step > now - MOST_STEPS_BACK; step--) {
        const RunCall *call = run_call_at(run, step);
        for (int i = call->first_variable; call->last_step == step && i != RUN_NONE;
             i = run->variables.items[i].next) {
            const int place = run->variables.items[i].place;
            if (place == RUN_NONE || run->places.items[place].is_table ||
                run_value(run, i, step).grid == RUN_NONE ||
                (seat->place == RUN_NONE ? is_seated(seats, count, place) : place != seat->place))
                continue;
            *seat = (Seat){place, i, step, seat->has_numbers, seat->area, seat->cell};
            return;
        }
    }
}

int seat_grids(const View *view, Rect area, Seat out[MAX_SEATS]) {
    const Run *run = view_run(view);
    const RunPlace *places = run->places.items;
    const double unit = 18 * view->text_size;
    const int room = clamp_int((int)(area.w * area.h / (unit * unit)), 3, MAX_SEATS);
    int ranked[MAX_RUN_PLACES];
    int count = min_int(rank_places(run, ranked), room);
    Need needs[MAX_SEATS] = {0};
    for (int i = 0; i < count; i++) {
        out[i] = (Seat){ranked[i], run_variable_in_place(run, ranked[i], view_step(view)),
                        .step = view_step(view)};
        needs[i] = (Need){places[ranked[i]].height, places[ranked[i]].width};
    }

    Need guests = {0};
    for (int i = 0; i < run->places.count; i++) {
        if (!places[i].is_table && !is_seated(out, count, i))
            guests =
                (Need){fmax(guests.rows, places[i].height), fmax(guests.cols, places[i].width)};
    }
    if (guests.rows > 0 && count < 3)
        out[count++] = (Seat){RUN_NONE, RUN_NONE, .step = view_step(view)};
    if (count == 0)
        return 0;
    Need *last = &needs[count - 1];
    *last = (Need){fmax(last->rows, guests.rows), fmax(last->cols, guests.cols)};
    arrange_best(view, area, needs, out, count);

    const int guest = find_guest(view, out, count);
    if (guest != RUN_NONE) {
        out[count - 1].variable = guest;
        out[count - 1].place = run->variables.items[guest].place;
    }
    for (int i = 0; i < count; i++) {
        if (out[i].variable == RUN_NONE)
            recall_last(run, out, count, i);
    }
    return count;
}
