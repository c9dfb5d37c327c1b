#include "app/viewer/controls/controls.h"

#include <string.h>

#include "app/viewer/dialogs/dialogs.h"
#include "solver/run/clues.h"

/* Any move takes the place of one that waits. */
static TracePair begin_move(Mode *mode) {
    mode->playback->waiting = (Action){0};
    return playback_traces(mode->playback);
}

static void play_or_pause(Mode *mode, int64_t unused) {
    (void)unused;
    player_toggle(&mode->playback->player, begin_move(mode));
}

static void change_speed(Mode *mode, int64_t direction) {
    player_change_speed(&mode->playback->player, playback_traces(mode->playback), (int)direction);
}

static void move_by_step(Mode *mode, int64_t direction) {
    Player *player = &mode->playback->player;
    player_move(player,
                clamp_int64(player->position + direction, 0, traces_steps(begin_move(mode))),
                GRAIN_STEP);
}

static void move_by_frame(Mode *mode, int64_t direction) {
    player_nudge(&mode->playback->player, begin_move(mode), (int)direction);
}

static int64_t neighbour(const Trace *trace, Grain grain, int64_t position, int64_t direction) {
    const int64_t past_end = trace_extent(trace).steps + 1;
    if (direction < 0)
        return position > 0 ? grain_previous(trace, grain, min_int64(position, past_end))
                            : NO_POSITION;
    return position + 1 < past_end ? grain_next(trace, grain, position) : NO_POSITION;
}

/* With none left that way, it goes to the start or the end. */
static void move_by_grain(Mode *mode, Grain grain, int64_t direction) {
    const TracePair traces = begin_move(mode);
    Player *player = &mode->playback->player;
    const int64_t found = neighbour(traces.trace, grain, player->position, direction);
    if (found > 0)
        player_move(player, found, grain);
    else
        player_jump(player, direction < 0 ? 0 : traces_steps(traces));
}

static void move_by_row(Mode *mode, int64_t direction) {
    move_by_grain(mode, GRAIN_ROW, direction);
}

static void move_by_attempt(Mode *mode, int64_t direction) {
    move_by_grain(mode, GRAIN_ATTEMPT, direction);
}

static void move_by_solution(Mode *mode, int64_t direction) {
    Playback *playback = mode->playback;
    if (playback_waits(playback, action_of(mode, move_by_solution, direction)))
        return;
    const int64_t found = neighbour(playback_traces(playback).trace, GRAIN_SOLUTION,
                                    playback->player.position, direction);
    if (found > 0)
        player_move(&playback->player, found, GRAIN_ATTEMPT);
    else
        TELL(mode->viewer, direction > 0 ? N_NO_LATER_SOLUTION : N_NO_EARLIER_SOLUTION);
}

/* It passes over a change that only gives a grid another name, as the eye would see none. */
static void move_by_change(Mode *mode, int64_t direction) {
    const Trace *trace = begin_move(mode).trace;
    Player *player = &mode->playback->player;
    int64_t found = player->position;
    do
        found = neighbour(trace, GRAIN_CHANGE, found, direction);
    while (found > 0 && !run_step_alters_grid(trace->run, (int)found));
    if (found > 0)
        player_move(player, found, GRAIN_STEP);
    else
        player_jump(player, direction < 0 ? 0 : trace->run->step_count);
}

/* In the order of their steps, and round from the last to the first. */
static void move_by_clue(Mode *mode, int64_t direction) {
    const Run *run = begin_move(mode).trace->run;
    Player *player = &mode->playback->player;
    const int64_t round = run->step_count + 1;
    int64_t nearest = round;
    for (int i = 0; i < run->clues.count; i++) {
        const int64_t distance =
            ((run->clues.items[i].step - player->position) * direction + round) % round;
        nearest = distance > 0 ? min_int64(nearest, distance) : nearest;
    }
    player_move(player, (player->position + nearest * direction + round) % round, GRAIN_STEP);
}

static bool has_clues(const Mode *mode) {
    return shows_run(mode) && playback_traces(mode->playback).trace->run->clues.count > 0;
}

static bool reach_wanted(Playback *playback, Error *error) {
    Span span;
    if (where_waits(&playback->wanted, playback_traces(playback)) &&
        playback_waits(playback, action_of(playback->owner, go_to_wanted, 0)))
        return true;
    if (!where_resolve(&playback->wanted, playback_traces(playback), NULL, &span, error))
        return false;
    player_jump(&playback->player, span.last);
    playback->player.grain = playback->wanted_grain;
    playback->player.grain = playback_grain(playback);
    playback->wanted_grain = GRAIN_STEP;
    return true;
}

void go_to_wanted(Mode *mode, int64_t unused) {
    (void)unused;
    Error error;
    begin_move(mode);
    if (!reach_wanted(mode->playback, &error))
        viewer_complain(mode->viewer, &error);
}

static void go_to(Mode *mode, int64_t kind) {
    mode->playback->wanted = (Where){.kind = (WhereKind)kind};
    go_to_wanted(mode, 0);
}

/* In a race it goes to where both have their answer, and from there to the one that came first. */
static void go_to_answer(Mode *mode, int64_t unused) {
    Playback *playback = mode->playback;
    const TracePair traces = begin_move(mode);
    if (traces.rival && playback_waits(playback, action_of(mode, go_to_answer, unused)))
        return;
    const Solution *own = traces.rival ? survey_answer(trace_survey(traces.trace)) : NULL;
    const Solution *other = own ? survey_answer(trace_survey(traces.rival)) : NULL;
    if (!other) {
        go_to(mode, WHERE_ANSWER);
        return;
    }
    const int64_t later = max_int64(own->step, other->step);
    const int64_t step =
        playback->player.position == later ? min_int64(own->step, other->step) : later;
    const Method *method = (step == own->step ? traces.trace : traces.rival)->method;
    player_jump(&playback->player, step);
    TELL(mode->viewer, N_ANSWER_IN_RACE, method_title(method, mode->viewer->look.language));
}

/* The thousands may have their commas, as the window shows them. What is too long for a Phrase is
 * far too long for a position, and is refused. */
static Phrase tidy_where(const char *typed) {
    Phrase text = {""};
    for (size_t length = 0; *typed && length + 1 < sizeof text.text; typed++) {
        if (*typed != ' ' && *typed != ',')
            text.text[length++] = *typed;
    }
    return text;
}

static void confirm_where(Mode *mode, int64_t unused) {
    Prompt *prompt = (Prompt *)mode;
    const SavedPuzzle *saved = &mode->document->saved;
    Phrase text = tidy_where(field_text(&prompt->field));
    if (strcmp(text.text, "marks") == 0 && document_marks_suit(mode->document, marked_trace(mode)))
        text = phrase_number(saved->marks[0], NUMBERS_PLAIN);
    Error error;
    begin_move(mode);
    if (strcmp(text.text, "marks") == 0
            ? refuse(&error, N_NO_LATER_MARK)
            : where_parse(text.text, playback_traces(mode->playback).trace, &mode->playback->wanted,
                          &error) &&
                  reach_wanted(mode->playback, &error))
        mode_close(mode, unused);
    else
        prompt->complaint = error.message[mode->viewer->look.language];
}

static const PuzzleView *shown_puzzle(const Mode *mode) {
    return puzzle_view_of(mode->document->saved.puzzle.type);
}

static void ask_where(Mode *mode, int64_t unused) {
    (void)unused;
    prompt_open(mode->viewer, P_GO_TO,
                shows_run(mode) ? P_WHERE_IN_RUN : shown_puzzle(mode)->where_hint, B_GO,
                confirm_where, "");
}

static bool has_many_solutions(const Mode *mode) {
    return shows_search(mode) && shown_puzzle(mode)->has_many_solutions;
}

static bool has_one_solution(const Mode *mode) {
    return shows_search(mode) && !has_many_solutions(mode);
}

/* clang-format off */
const Control RUN_CONTROLS[] = {
    {C_LINE_ON, "→", {KEY_RIGHT}, move_by_step, 1, .repeats = true, .applies = shows_run},
    {C_LINE_BACK, "←", {KEY_LEFT}, move_by_step, -1, .repeats = true, .applies = shows_run},
    {C_CHANGE_ON, "↓", {KEY_DOWN, KEY_PAGE_DOWN}, move_by_change, 1, .repeats = true,
     .applies = shows_run, .bar = BAR_BOTTOM, .button = B_NEXT_CHANGE},
    {C_CHANGE_BACK, "↑", {KEY_UP, KEY_PAGE_UP}, move_by_change, -1, .repeats = true,
     .applies = shows_run},
    {C_CLUE_ON, "N", {'n'}, move_by_clue, 1, .group = GROUP_FIND, .applies = has_clues,
     .bar = BAR_BOTTOM, .button = B_NEXT_CLUE},
    {C_CLUE_BACK, "P", {'p'}, move_by_clue, -1, .applies = has_clues},
    {0},
};

const Control MOVING_CONTROLS[] = {
    {C_PLAY, "Space", {KEY_SPACE}, .run = play_or_pause},
    {C_STEP_ON, "→", {KEY_RIGHT}, move_by_step, 1, .repeats = true},
    {C_STEP_BACK, "←", {KEY_LEFT}, move_by_step, -1, .repeats = true},
    {C_ROW_ON, "↓", {KEY_DOWN}, move_by_row, 1, .repeats = true},
    {C_ROW_BACK, "↑", {KEY_UP}, move_by_row, -1, .repeats = true},
    {C_ATTEMPT_ON, "PgDn", {KEY_PAGE_DOWN}, move_by_attempt, 1, .repeats = true},
    {C_ATTEMPT_BACK, "PgUp", {KEY_PAGE_UP}, move_by_attempt, -1, .repeats = true},
    {C_FRAME_ON, ".", {'.'}, move_by_frame, 1, .repeats = true},
    {C_FRAME_BACK, ",", {','}, move_by_frame, -1, .repeats = true},
    {C_FASTER, "+", {'+', '='}, change_speed, 1, .repeats = true},
    {C_SLOWER, "-", {'-', '_'}, change_speed, -1, .repeats = true},
    {C_START, "Home", {KEY_HOME}, go_to, .detail = WHERE_STEP},
    {C_END, "End", {KEY_END}, go_to, .detail = WHERE_END},
    {0},
};

const Control FINDING_CONTROLS[] = {
    {C_ANSWER, "A", {'a'}, go_to_answer, .group = GROUP_FIND, shows_search, BAR_BOTTOM, B_ANSWER},
    {C_SOLUTION_ON, "N", {'n'}, move_by_solution, 1, .repeats = true, GROUP_FIND, has_many_solutions},
    {C_SOLUTION_ON, "N", {'n'}, move_by_solution, 1, .repeats = true, .applies = has_one_solution},
    {C_SOLUTION_BACK, "P", {'p'}, move_by_solution, -1, .repeats = true, .applies = shows_search},
    {C_GO_TO, "G", {'g'}, ask_where, .group = GROUP_FIND},
    {0},
};
/* clang-format on */
