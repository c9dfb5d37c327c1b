#include "app/window/navigation.h"

#include "app/window/panels/panels.h"
#include "solver/lock/type.h"

bool wait_for_search(App *app, Action action) {
    app->after_search = app->search.is_running ? action : (Action){0};
    return app->search.is_running;
}

void return_to_search(App *app) {
    if (app->detour || app->is_by_hand)
        player_jump(&app->player, app->left_at);
    trace_close(app->detour);
    app->detour = NULL;
    app->is_by_hand = false;
    app->after_search = (Action){0};
}

/* A detour can be stepped through like a search, and clocks turned by hand cannot. */
static Lineup begin_move(App *app) {
    if (app->is_by_hand)
        return_to_search(app);
    app->after_search = (Action){0};
    return app_lineup(app);
}

void play_or_pause(App *app, int64_t unused) {
    (void)unused;
    const Lineup lineup = begin_move(app);
    player_toggle(&app->player, lineup);
}

void change_speed(App *app, int64_t direction) {
    player_change_speed(&app->player, app_lineup(app), (int)direction);
}

void move_by_step(App *app, int64_t direction) {
    const Lineup lineup = begin_move(app);
    player_move(&app->player,
                clamp_int64(app->player.position + direction, 0, lineup_steps(lineup)), GRAIN_STEP);
}

void move_by_frame(App *app, int64_t direction) {
    const Lineup lineup = begin_move(app);
    player_nudge(&app->player, lineup, (int)direction);
}

static int64_t neighbour(const Trace *trace, Grain grain, int64_t position, int64_t direction) {
    const int64_t past_end = trace_extent(trace).steps + 1;
    if (direction < 0)
        return position > 0 ? grain_previous(trace, grain, min_int64(position, past_end))
                            : NO_POSITION;
    return position + 1 < past_end ? grain_next(trace, grain, position) : NO_POSITION;
}

/* With none left that way, it goes to the start or the end. */
static void move_by_grain(App *app, Grain grain, int64_t direction) {
    const Lineup lineup = begin_move(app);
    const int64_t found = neighbour(lineup.trace, grain, app->player.position, direction);
    if (found > 0)
        player_move(&app->player, found, grain);
    else
        player_jump(&app->player, direction < 0 ? 0 : lineup_steps(lineup));
}

void move_by_row(App *app, int64_t direction) {
    move_by_grain(app, GRAIN_ROW, direction);
}

void move_by_attempt(App *app, int64_t direction) {
    move_by_grain(app, GRAIN_ATTEMPT, direction);
}

void move_by_solution(App *app, int64_t direction) {
    return_to_search(app);
    if (wait_for_search(app, (Action){move_by_solution, direction}))
        return;
    const int64_t found =
        neighbour(app_lineup(app).trace, GRAIN_SOLUTION, app->player.position, direction);
    if (found > 0)
        player_move(&app->player, found, GRAIN_ATTEMPT);
    else
        TELL(app, direction > 0 ? N_NO_LATER_SOLUTION : N_NO_EARLIER_SOLUTION);
}

void move_by_mark(App *app, int64_t direction) {
    return_to_search(app);
    if (!lineup_is_final(app_lineup(app)) &&
        wait_for_search(app, (Action){move_by_mark, direction}))
        return;
    const SavedPuzzle *saved = &app->document.saved;
    for (int i = 0; app_shows_marks(app) && i < saved->mark_count; i++) {
        const int64_t mark = saved->marks[direction > 0 ? i : saved->mark_count - 1 - i];
        if ((mark - app->player.position) * direction > 0 &&
            mark <= lineup_steps(app_lineup(app))) {
            player_move(&app->player, mark, GRAIN_STEP);
            return;
        }
    }
    if (saved->mark_count > 0 && !app_shows_marks(app))
        TELL(app, N_MARKS_ELSEWHERE, saved->method);
    else
        TELL(app, direction > 0 ? N_NO_LATER_MARK : N_NO_EARLIER_MARK);
}

void go_to_start(App *app, int64_t unused) {
    (void)unused;
    begin_move(app);
    player_jump(&app->player, 0);
}

static bool reach_wanted(App *app, Error *error) {
    Span span;
    if (!where_resolve(&app->wanted, app_lineup(app), NULL, &span, error))
        return false;
    player_jump(&app->player, span.last);
    return true;
}

static void go_to_wanted(App *app, int64_t unused) {
    Error error;
    if (where_waits(&app->wanted, app_lineup(app)) &&
        wait_for_search(app, (Action){go_to_wanted, unused}))
        return;
    if (!reach_wanted(app, &error))
        app_complain(app, &error);
}

void go_to_end(App *app, int64_t unused) {
    begin_move(app);
    app->wanted = (Where){.kind = WHERE_END};
    go_to_wanted(app, unused);
}

void go_to_answer(App *app, int64_t unused) {
    return_to_search(app);
    app->wanted = (Where){.kind = WHERE_ANSWER};
    go_to_wanted(app, unused);
}

void go_to_mistake(App *app, int64_t unused) {
    const Example *example = document_example(&app->document);
    if (example && example->slip.story && !wait_for_search(app, (Action){go_to_mistake, unused}))
        player_jump(&app->player, slip_position(&example->slip, app_lineup(app).trace));
}

/* The thousands may have their commas, as the window shows them. */
static Phrase tidy_where(const char *typed) {
    Phrase text = {""};
    for (size_t length = 0; *typed; typed++) {
        if (*typed != ' ' && *typed != ',')
            text.text[length++] = *typed;
    }
    return text;
}

static void confirm_where(App *app, int64_t unused) {
    const Phrase text = tidy_where(app->prompt.field.value.text);
    Error error;
    return_to_search(app);
    if (strcmp(text.text, "marks") == 0) {
        player_jump(&app->player, 0);
        move_by_mark(app, 1);
    } else if (!where_parse(text.text, &app->document.saved.puzzle, &app->wanted, &error) ||
               (!where_waits(&app->wanted, app_lineup(app)) && !reach_wanted(app, &error))) {
        app->prompt.complaint = error.message[app->look.language];
        return;
    } else {
        go_to_wanted(app, unused);
    }
    close_dialog(app, 0);
}

void ask_where(App *app, int64_t unused) {
    (void)unused;
    open_prompt(app,
                (Prompt){.title = P_GO_TO,
                         .hint = puzzle_view_of(app->document.saved.puzzle.type)->where_hint,
                         .verb = B_GO,
                         .confirm = confirm_where},
                "");
}
