#include "app/window/hands_on.h"

#include "app/window/navigation.h"
#include "solver/clocks/rules.h"

/* At the end of a chase, the picture is of the answer. */
static void seek_shown(const App *app, Snapshot *out) {
    const Trace *trace = app_race(app).trace;
    const Survey *survey = trace_survey(trace);
    int64_t position = min_int64(app->player.position, trace_extent(trace).steps);
    if (survey && !app->detour && trace->puzzle.kind == PUZZLE_CLOCKS &&
        position == trace_extent(trace).steps)
        position = survey_answer(survey) ? survey_answer(survey)->step : 0;
    trace_seek(trace, position, out);
}

Choice shown_choice(const App *app) {
    Snapshot shown;
    seek_shown(app, &shown);
    return shown.attempt > 0 ? shown.choice : (Choice){0};
}

static void take_detour(App *app) {
    const Trace *trace = app->search.race.trace;
    Error error;
    Trace *detour = trace_open_detour(trace->method, &trace->puzzle, &app->wanted.choice);
    if (!(detour ? trace_complete(detour, NULL, &error) : give_up(&error, E_NO_MEMORY))) {
        trace_close(detour);
        app_complain(app, &error);
        return;
    }
    app->left_at = app->player.position;
    app->detour = detour;
    player_jump(&app->player, 1);
    player_toggle(&app->player, app_race(app));
}

static void land_on_wanted(App *app, int64_t unused) {
    const Trace *trace = app->search.race.trace;
    if (where_waits(&app->wanted, app->search.race) &&
        wait_for_search(app, (Action){land_on_wanted, unused}))
        return;
    const int64_t attempt = trace->method->find(trace, &app->wanted.choice);
    if (attempt == 0) {
        take_detour(app);
        return;
    }
    player_jump(&app->player, trace_attempt_span(trace, attempt).last);
    app->player.grain = GRAIN_ATTEMPT;
}

void try_choice(App *app, Choice choice) {
    return_to_search(app);
    /* A key held far away is no different from one just clear of the lock. */
    const Puzzle *puzzle = &app->document.lesson.puzzle;
    const int margin = max_int(puzzle->key.size, puzzle->board.size);
    Placement *at = &choice.placement;
    const int last = max_int(puzzle->board.size, puzzle->board.size + margin - puzzle->key.size);
    at->row = clamp_int(at->row, -margin, last);
    at->col = clamp_int(at->col, -margin, last);
    app->wanted = (Where){.kind = WHERE_CHOICE, .choice = choice};
    land_on_wanted(app, 0);
}

static void turn_top_clock(App *app, int col) {
    Choice choice = shown_choice(app);
    /* The last attempt's picture is of the answer, but the clicks go on from where they were. */
    const Trace *trace = app->search.race.trace;
    if (!app->detour && app->wanted.kind == WHERE_CHOICE && trace_extent(trace).is_final &&
        app->player.position == trace_extent(trace).steps &&
        trace->method->find(trace, &app->wanted.choice) == trace_extent(trace).attempts)
        choice = app->wanted.choice;
    choice.top_row.at[col] = mod4(choice.top_row.at[col] + 1);
    try_choice(app, choice);
}

static void begin_by_hand(App *app) {
    Snapshot shown;
    seek_shown(app, &shown);
    return_to_search(app);
    app->by_hand = (HandPlay){.hands = clocks_from_grid(&app->document.lesson.puzzle.board)};
    if (shown.attempt > 0)
        app->by_hand = (HandPlay){.hands = shown.clocks.hands, .turns = shown.clocks.turns};
    app->left_at = app->player.position;
    app->is_by_hand = true;
}

void click_clock(App *app, Cell cell) {
    if (cell.row == 0 && !app->is_by_hand) {
        turn_top_clock(app, cell.col);
        return;
    }
    if (!app->is_by_hand)
        begin_by_hand(app);
    HandPlay *play = &app->by_hand;
    uint8_t *times = &play->turns.rows[cell.row].at[cell.col];
    clocks_turn(&play->hands, app->document.lesson.puzzle.board.size, cell, 1);
    *times = mod4(*times + 1);
    play->last = cell;
    player_jump(&app->player, app->left_at);
    app->player.motion = MOTION_ON;
    app->player.phase = 0;
}
