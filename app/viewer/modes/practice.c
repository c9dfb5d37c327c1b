#include "app/viewer/modes/modes.h"

#include "app/viewer/controls/controls.h"
#include "app/viewer/screen/bars.h"
#include "render/picture/styled.h"
#include "render/scene/quiz/picking.h"

typedef struct {
    Mode mode;
    Surveying surveying;
    int64_t position; /* of the step that is asked about */
    QuizInput quiz_input;
    bool is_over;
    int64_t seen;       /* the last position that has been shown, from which that one was picked */
    int asked_in_round; /* before it */
    bool has_begun;
    WatchFresh *watch;
} Practice;

static const Trace *trace_of(const Practice *practice) {
    return practice->surveying.traces.trace;
}

static Scene scene(const Mode *mode) {
    const Practice *practice = (const Practice *)mode;
    Scene shown = {.trace = trace_of(practice),
                   .position = practice->position,
                   .phase = 1,
                   .look = mode->viewer->look};
    shown.look.layout = LAYOUT_FIGURE;
    shown.look.digits = false;
    quiz_input_dress(&practice->quiz_input, &shown);
    return shown;
}

static void ask(Practice *practice) {
    const Trace *trace = trace_of(practice);
    Pick pick;
    practice->seen = min_int64(practice->seen, trace_extent(trace).steps);
    /* From the end of a search, a round starts at the beginning. */
    practice->is_over = !next_question(trace, practice->seen, practice->asked_in_round, &pick) &&
                        (practice->asked_in_round > 0 || !next_question(trace, 0, 0, &pick));
    practice->position = practice->is_over ? trace_extent(trace).steps : pick.position;
    practice->has_begun = true;
    quiz_input_begin(&practice->quiz_input, practice->is_over ? NULL : pick.type, trace,
                     practice->position);
    practice->mode.viewer->camera = (Camera){0};
}

static bool start_round(Practice *practice, const Method *method, const Puzzle *puzzle,
                        int64_t position) {
    TracePair traces;
    if (!traces_open(&traces, method, NULL, puzzle))
        return viewer_lacks_memory(practice->mode.viewer);
    surveying_start(&practice->surveying, traces);
    practice->position = min_int64(position, traces_steps(traces));
    practice->seen = position;
    practice->asked_in_round = 0;
    practice->is_over = practice->has_begun = false;
    practice->mode.viewer->score.counts_latest = false;
    practice->quiz_input = (QuizInput){.phase = 1};
    return true;
}

static void take_fresh_puzzle(Mode *mode, int64_t unused) {
    (void)unused;
    Practice *practice = (Practice *)mode;
    const Trace *old = trace_of(practice);
    const Recipe recipe = {old->puzzle.type, old->puzzle.board.size,
                           .key_size = old->puzzle.key.size};
    Puzzle puzzle;
    Error error;
    if (random_puzzle(&mode->viewer->rng, recipe, &puzzle, &error))
        start_round(practice, old->method, &puzzle, 0);
    else
        viewer_complain(mode->viewer, &error);
}

static bool is_answered(const Mode *mode) {
    return mode->quiz_input->quiz.type && !quiz_input_is_asking(mode->quiz_input);
}

static bool is_over(const Mode *mode) {
    return ((const Practice *)mode)->is_over;
}

static void keep_score(Mode *mode) {
    Score *score = &mode->viewer->score;
    if (score->counts_latest || !is_answered(mode))
        return;
    const Scene shown = scene(mode);
    mode->viewer->camera = (Camera){0}; /* or the answer might be out of sight */
    score->asked++;
    score->right += mode->quiz_input->quiz.state == QUIZ_REPLIED && quiz_is_right(&shown);
    score->counts_latest = true;
}

static void go_on(Mode *mode, int64_t unused) {
    (void)unused;
    Practice *practice = (Practice *)mode;
    practice->seen = practice->position;
    practice->asked_in_round++;
    mode->viewer->score.counts_latest = false;
    ask(practice);
}

static bool take_key(Mode *mode, Key key) {
    return quiz_input_takes_key(mode->quiz_input, key);
}

static void take_gesture(Mode *mode, const Scene *shown, Gesture gesture) {
    quiz_input_takes_gesture(mode->quiz_input, shown, gesture);
}

/* Watching goes on from the last step that was shown, since a later one may give an answer away. */
static void go_back(Mode *mode, int64_t unused) {
    const Practice *practice = (Practice *)mode;
    const Trace *trace = trace_of(practice);
    const int64_t position =
        quiz_input_is_asking(mode->quiz_input) ? practice->seen : practice->position;
    Playback *watched = mode->below->playback;
    const TracePair traces = playback_traces(watched);
    if (puzzle_equal(&trace->puzzle, &traces.trace->puzzle)) {
        player_jump(&watched->player, min_int64(position, traces_steps(traces)));
        mode_close(mode, unused);
        return;
    }
    Opening opening = {.method = trace->method};
    Error error;
    snprintf(opening.at, sizeof opening.at, "%lld", (long long)position);
    if (source_of_puzzle(&(SavedPuzzle){.puzzle = trace->puzzle}, &opening.source, &error))
        practice->watch(mode->below, &opening);
    else
        viewer_complain(mode->viewer, &error);
}

static Phrase score(const Practice *practice) {
    const Viewer *viewer = practice->mode.viewer;
    return SAY(&viewer->look, T_SCORE, viewer->score.right, viewer->score.asked);
}

static Phrase closing_words(const Practice *practice) {
    const Look *look = &practice->mode.viewer->look;
    if (practice->surveying.is_busy)
        return SAY(look, T_SEARCHING, surveying_percent(&practice->surveying));
    const Score *total = &practice->mode.viewer->score;
    return SAY(look, practice->asked_in_round > 0 ? T_ROUND_OVER : T_NOTHING_TO_ASK, total->right,
               total->asked);
}

static void draw(Mode *mode, Rect area) {
    Practice *practice = (Practice *)mode;
    Ui *ui = &mode->viewer->ui;
    const Rect whole = area;
    area = footer_leaves(mode, whole, false);
    if (!practice->quiz_input.quiz.type)
        draw_wrapped(ui, practice->is_over ? cut_top(&area, 48, 6) : area,
                     closing_words(practice).text,
                     centred(pen(FONT_BOLD, ui->is_compact ? 17 : 24, ui->theme->accent)));
    if (practice->quiz_input.quiz.type || practice->is_over)
        draw_mode_scene(mode, area);
    draw_footer(mode, whole,
                &(Footer){B_WATCH, practice->is_over ? C_FRESH : B_NEXT, key_widget(mode, 'r'),
                          .go_on = key_widget(mode, KEY_SPACE)});
}

static void draw_score(Mode *mode, Rect *row) {
    Ui *ui = &mode->viewer->ui;
    draw_way_to_lesson(mode->below, row);
    draw_bar_title(ui, row, SAY(ui, B_PRACTISE).text, score((Practice *)mode).text);
}

/* It has no position, since the search's length would give an answer away. */
static Phrase title(const Mode *mode) {
    const Scene shown = scene(mode);
    Phrase text = scene_label(&shown);
    phrase_join(&text, " · ", SAY(&shown.look, T_PRACTICE).text);
    phrase_join(&text, " · ", score((const Practice *)mode).text);
    return text;
}

static void speak(const Mode *mode, Buffer *out) {
    const Practice *practice = (const Practice *)mode;
    const Scene shown = scene(mode);
    if (practice->quiz_input.quiz.type)
        quiz_input_speak(&practice->quiz_input, &shown, out);
    else
        buffer_add_unstyled(out, closing_words(practice).text);
}

static bool advance(Mode *mode, double seconds) {
    Practice *practice = (Practice *)mode;
    bool has_changed = seconds > 0 && surveying_work(&practice->surveying);
    if (!practice->surveying.is_busy && !practice->has_begun) {
        ask(practice);
        has_changed = true;
    }
    keep_score(mode);
    return quiz_input_advance(&practice->quiz_input, seconds, mode->viewer->host->reduces_motion) ||
           has_changed;
}

static double idle_seconds(const Mode *mode) {
    const Practice *practice = (const Practice *)mode;
    return practice->surveying.is_busy      ? 0
           : practice->quiz_input.phase < 1 ? FRAME_SECONDS
                                            : HUGE_VAL;
}

static void close_practice(Mode *mode) {
    surveying_stop(&((Practice *)mode)->surveying);
}

static bool is_under_way(const Mode *mode) {
    return !is_over(mode);
}

/* clang-format off */
static const Control PRACTICE_CONTROLS[] = {
    {C_NEXT_QUESTION, "Space", {KEY_SPACE, KEY_PAGE_DOWN, KEY_ENTER, KEY_RIGHT}, go_on, .applies = is_answered},
    {C_FRESH, "N", {'n', KEY_SPACE, KEY_PAGE_DOWN, KEY_ENTER}, take_fresh_puzzle, .group = GROUP_LEARN, is_over},
    {C_FRESH, "N", {'n'}, take_fresh_puzzle, .group = GROUP_LEARN, is_under_way, BAR_BOTTOM, C_FRESH},
    {C_TO_WATCHING, "R", {'r', KEY_ESCAPE}, go_back, .group = GROUP_LEARN},
    {0},
};
/* clang-format on */

static const ModeType PRACTICE = {
    .size = sizeof(Practice),
    .presents = true,
    .draw = draw,
    .draw_heading = draw_score,
    .scene = scene,
    .title = title,
    .speak = speak,
    .take_key = take_key,
    .controls =
        (const Control *const[]){REPLYING_CONTROLS, PRACTICE_CONTROLS, ZOOMING_CONTROLS, NULL},
    .gesture = take_gesture,
    .advance = advance,
    .idle_seconds = idle_seconds,
    .close = close_practice,
};

void open_practice(Mode *mode, int asked, WatchFresh *watch) {
    const Trace *watched = playback_traces(mode->playback).trace;
    const bool waits_for_step =
        mode->playback->waiting.run && mode->playback->wanted.kind == WHERE_STEP;
    const int64_t position =
        waits_for_step ? mode->playback->wanted.number : mode->playback->player.position;
    mode->playback->waiting = (Action){0};
    Practice *practice = mode_open(mode->viewer, &PRACTICE);
    if (!practice)
        return;
    practice->mode.quiz_input = &practice->quiz_input;
    practice->watch = watch;
    if (start_round(practice, watched->method, &watched->puzzle, position))
        practice->asked_in_round = asked;
    else
        mode_close(&practice->mode, 0);
}

bool practice_on_show(const Mode *mode, const Trace **trace, int64_t *position, int *asked) {
    const Practice *practice = (const Practice *)mode;
    if (mode->type != &PRACTICE)
        return false;
    *trace = trace_of(practice);
    *position = practice->seen;
    *asked = practice->asked_in_round;
    return true;
}
