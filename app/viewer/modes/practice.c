#include "app/viewer/modes/modes.h"

#include "app/viewer/controls/controls.h"
#include "app/viewer/model/quiz_input.h"
#include "app/viewer/screen/bars.h"
#include "render/picture/styled.h"
#include "render/scene/quiz/picking.h"

typedef struct {
    Mode mode;
    Surveying surveying;
    int64_t position; /* of the step that is asked about */
    QuizInput quiz_input;
    bool is_over;
    int asked_in_round;
    int asked, right; /* the score, over every puzzle */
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

static void ask_next(Practice *practice) {
    const Trace *trace = trace_of(practice);
    Pick pick;
    /* From the end of a search, a round starts at the beginning. */
    practice->is_over =
        !next_question(trace, practice->position, practice->asked_in_round, &pick) &&
        (practice->asked_in_round > 0 || !next_question(trace, 0, 0, &pick));
    practice->position = practice->is_over ? trace_extent(trace).steps : pick.position;
    practice->asked_in_round++;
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
    practice->asked_in_round = 0;
    practice->is_over = false;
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

/* Call it after anything that may have concluded the question. */
static void keep_score(Practice *practice, bool was_asking) {
    if (!was_asking || quiz_input_is_asking(&practice->quiz_input))
        return;
    const Scene shown = scene(&practice->mode);
    practice->mode.viewer->camera = (Camera){0}; /* or the answer might be out of sight */
    practice->asked++;
    practice->right += practice->quiz_input.quiz.state == QUIZ_REPLIED && quiz_is_right(&shown);
}

static void go_on(Mode *mode, int64_t unused) {
    Practice *practice = (Practice *)mode;
    if (quiz_input_is_asking(&practice->quiz_input)) {
        quiz_input_conclude(&practice->quiz_input);
        keep_score(practice, true);
    } else if (practice->is_over) {
        take_fresh_puzzle(mode, unused);
    } else if (!practice->surveying.is_busy) {
        ask_next(practice);
    }
}

static bool take_key(Mode *mode, Key key) {
    Practice *practice = (Practice *)mode;
    const bool was_asking = quiz_input_is_asking(&practice->quiz_input);
    const bool is_taken = quiz_input_takes_key(&practice->quiz_input, key, true);
    keep_score(practice, was_asking);
    return is_taken;
}

static void take_gesture(Mode *mode, const Scene *shown, Gesture gesture) {
    Practice *practice = (Practice *)mode;
    const bool was_asking = quiz_input_is_asking(&practice->quiz_input);
    quiz_input_takes_gesture(&practice->quiz_input, shown, gesture);
    keep_score(practice, was_asking);
}

/* Watching goes on from where the practice got to, if that was in the same puzzle. */
static void go_back(Mode *mode, int64_t unused) {
    const Practice *practice = (Practice *)mode;
    Playback *watched = mode->below->playback;
    const TracePair traces = playback_traces(watched);
    if (puzzle_equal(&trace_of(practice)->puzzle, &traces.trace->puzzle))
        player_jump(&watched->player,
                    min_int64(practice->position - quiz_input_is_asking(&practice->quiz_input),
                              traces_steps(traces)));
    mode_close(mode, unused);
}

static Phrase score(const Practice *practice) {
    return SAY(&practice->mode.viewer->look, T_SCORE, practice->right, practice->asked);
}

static Phrase closing_words(const Practice *practice) {
    const Look *look = &practice->mode.viewer->look;
    if (practice->surveying.is_busy)
        return SAY(look, T_SEARCHING, surveying_percent(&practice->surveying));
    return SAY(look, practice->asked > 0 ? T_ROUND_OVER : T_NOTHING_TO_ASK, practice->right,
               practice->asked);
}

static void draw(Mode *mode, Rect area) {
    Practice *practice = (Practice *)mode;
    Ui *ui = &mode->viewer->ui;
    const Rect spare =
        draw_footer(mode, &area, B_WATCH, key_widget(mode, 'r'),
                    label_for_going_on(&practice->quiz_input, practice->is_over ? C_FRESH : B_NEXT),
                    key_widget(mode, KEY_SPACE), &practice->quiz_input);
    if (!practice->is_over)
        draw_bar_buttons(mode, BAR_BOTTOM, spare);
    if (!practice->quiz_input.quiz.type)
        draw_wrapped(ui, practice->is_over ? cut_top(&area, 48, 6) : area,
                     closing_words(practice).text,
                     centred(pen(FONT_BOLD, ui->is_compact ? 17 : 24, ui->theme->accent)));
    if (practice->quiz_input.quiz.type || practice->is_over)
        draw_mode_scene(mode, area);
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
    if (!practice->surveying.is_busy && practice->asked_in_round == 0) {
        ask_next(practice);
        has_changed = true;
    }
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

static bool is_answered(const Mode *mode) {
    return !quiz_input_is_asking(&((const Practice *)mode)->quiz_input);
}

/* clang-format off */
static const Control PRACTICE_CONTROLS[] = {
    {C_GO_ON, "Space", {KEY_SPACE, KEY_PAGE_DOWN}, .run = go_on},
    {C_NEXT_QUESTION, "Enter", {KEY_ENTER, KEY_RIGHT}, go_on, .applies = is_answered},
    {C_FRESH, "N", {'n'}, take_fresh_puzzle, .bar = BAR_BOTTOM, .button = C_FRESH},
    {C_TO_WATCHING, "R", {'r', KEY_ESCAPE}, go_back, .group = GROUP_LOOK},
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
    .controls = (const Control *const[]){PRACTICE_CONTROLS, ZOOMING_CONTROLS, NULL},
    .gesture = take_gesture,
    .advance = advance,
    .idle_seconds = idle_seconds,
    .close = close_practice,
};

void open_practice(Mode *mode, int64_t unused) {
    const Trace *watched = playback_traces(mode->playback).trace;
    mode->playback->waiting = (Action){0};
    Practice *practice = mode_open(mode->viewer, &PRACTICE);
    if (practice &&
        !start_round(practice, watched->method, &watched->puzzle, mode->playback->player.position))
        mode_close(&practice->mode, unused);
}
