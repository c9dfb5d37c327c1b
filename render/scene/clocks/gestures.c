/* What a click on the clocks' scene chooses or turns. */
#include "render/scene/clocks/parts.h"

/* The attempt that a cell of the map leads to: its best solution, or else its first attempt. */
static int64_t attempt_for_run(const Survey *survey, int64_t run, int64_t run_length) {
    const Solution *best = NULL;
    for (int i = 0; survey && i < survey->listed; i++) {
        const Solution *solution = &survey->solutions[i];
        if ((solution->attempt - 1) / run_length == run && (!best || solution->total < best->total))
            best = solution;
    }
    return best ? best->attempt : run * run_length + 1;
}

static Response choose_attempt(const View *view, int64_t attempt) {
    if (attempt < 1 || attempt > view->extent.attempts)
        return (Response){.kind = RESPONSE_NONE};
    Snapshot verdict;
    trace_seek(view->trace, trace_attempt_span(view->trace, attempt).last, &verdict);
    const Phrase result = verdict.verdict == VERDICT_SOLVED
                              ? SAY(view, L_SOLVED_IN, verdict.clocks.total)
                              : SAY(view, L_STUCK);
    return (Response){RESPONSE_CHOICE, verdict.choice,
                      .name = SAY(view, L_MAP_ENTRY, attempt,
                                  row_text(&verdict.choice.top_row, view_size(view)).text,
                                  result.text)};
}

static Response choose_run(const View *view, const Hotspot *map, Point at) {
    const Cell cell = hotspot_cell(map, at);
    const int64_t run = cell.row * llround(map->rect.w / map->lattice.cell) + cell.col;
    return choose_attempt(view, attempt_for_run(view->survey, run, map->value));
}

static HandPlay turn_by_hand(const View *view, const Snapshot *shown, Cell cell) {
    const int size = view_size(view);
    HandPlay play = {.before = {.position = view->now.position, .event = EVENT_TURN, .cell = cell}};
    ClocksState *before = &play.before.clocks;
    before->hands = clocks_from_grid(&view->trace->puzzle.board);
    if (shown->attempt > 0 || view->scene->by_hand)
        *before = (ClocksState){.hands = shown->clocks.hands, .turns = shown->clocks.turns};
    before->cells_turned = size * size;

    play.now = play.before;
    ClocksState *now = &play.now.clocks;
    clocks_turn(&now->hands, size, cell, 1);
    now->turns.rows[cell.row].at[cell.col] = mod4(before->turns.rows[cell.row].at[cell.col] + 1);
    for (int i = 0; i < size * size; i++)
        now->total += now->turns.rows[i / size].at[i % size];
    return play;
}

Response respond_in_clocks(const View *view, const Gesture *gesture) {
    const Hotspot *hotspot = &gesture->hotspot;
    if (hotspot->part == PART_RUNS)
        return choose_run(view, hotspot, gesture->at);
    if (hotspot->part == PART_BRANCH)
        return choose_attempt(view, hotspot->value);
    Snapshot shown;
    shown_step(view, &shown);
    const int last = view_size(view) - 1;
    Cell cell = hotspot_cell(hotspot, gesture->at);
    cell = (Cell){clamp_int(cell.row, 0, last), clamp_int(cell.col, 0, last)};
    if (hotspot->part == PART_CLOCKS || view->scene->by_hand)
        return (Response){RESPONSE_BY_HAND, .play = turn_by_hand(view, &shown, cell)};

    Response response = {.kind = RESPONSE_CHOICE};
    if (gesture->latest || shown.attempt > 0)
        response.choice = gesture->latest ? *gesture->latest : shown.choice;
    response.choice.top_row.at[cell.col] = mod4(response.choice.top_row.at[cell.col] + 1);
    return response;
}
