#include "app/viewer/modes/tabs.h"

#include "app/viewer/controls/controls.h"
#include "app/viewer/screen/bars.h"
#include "render/scene/run/source.h"

static void switch_method(Mode *mode, const Method *method) {
    const Method *rival = current_rival(mode);
    if (method != current_method(mode))
        start_search(mode, method, method == rival ? current_method(mode) : rival);
}

static void use_method(Mode *mode, int64_t index) {
    switch_method(mode, method_at((int)index));
}

static const Method *method_after_own(const Mode *mode, const Method *method) {
    return method_after(method, &mode->document->saved.puzzle);
}

/* True, with a word to the user, if no other method suits the puzzle. */
static bool is_only_method(Mode *mode) {
    const bool is_only = method_after_own(mode, current_method(mode)) == current_method(mode);
    if (is_only)
        TELL(mode->viewer, N_ONLY_METHOD,
             method_title(current_method(mode), mode->viewer->look.language));
    return is_only;
}

static void use_next_method(Mode *mode, int64_t unused) {
    (void)unused;
    if (!is_only_method(mode))
        switch_method(mode, method_after_own(mode, current_method(mode)));
}

static void compare_with_next(Mode *mode, int64_t unused) {
    (void)unused;
    if (is_only_method(mode))
        return;
    const int64_t position = mode->playback->player.position;
    const Method *latest = current_rival(mode) ? current_rival(mode) : current_method(mode);
    start_search(mode, current_method(mode), method_after_own(mode, latest));
    player_jump(&mode->playback->player,
                min_int64(position, traces_steps(playback_traces(mode->playback))));
}

static bool is_comparing(const Mode *mode) {
    return current_rival(mode);
}

static bool is_visit(const Mode *mode) {
    return mode->below;
}

static bool has_cases(const Mode *mode) {
    return source_count(&mode->document->source) > 1;
}

/* Each keeps the step at which it was left. */
static void show_run(Mode *mode, int64_t wants_run) {
    Watching *watching = (Watching *)mode;
    const Run *run = mode->document->saved.run;
    const int64_t left_at = mode->playback->player.position;
    if (wants_run == shows_run(mode) || !start_search(mode, wants_run ? &run->method : NULL, NULL))
        return;
    if (wants_run)
        player_jump(&mode->playback->player, min_int64(watching->step_in_run, run->step_count));
    else
        watching->step_in_run = left_at;
}

static void swap_run_and_search(Mode *mode, int64_t unused) {
    (void)unused;
    show_run(mode, !shows_run(mode));
}

static bool has_run(const Mode *mode) {
    return mode->document->saved.run;
}

static bool can_edit(const Mode *mode) {
    return has_own_document(mode) && shows_search(mode);
}

static void draw_run_tabs(Mode *mode, Rect *row) {
    Ui *ui = &mode->viewer->ui;
    for (int is_run = 1; is_run >= 0; is_run--)
        add_button_left(ui, row, SAY(ui, is_run ? B_YOUR_RUN : B_RIGHT_SEARCH).text,
                        is_run == shows_run(mode) ? BUTTON_CHOSEN : BUTTON_FRAMED,
                        (Widget){action_of(mode, show_run, is_run), C_RUN_OR_SEARCH, .keys = "Z"});
    const Phrase outcome = run_outcome(mode->document->saved.run, ui->language);
    const Pen style = pen(FONT_REGULAR, 15, ui->theme->muted);
    const double width = text_width(ui->picture, outcome.text, style);
    if (!ui->is_compact && width < row->w - 240)
        draw_text(ui->picture, rect_inset(cut_left(row, width + 24, 0), 11, 0), outcome.text,
                  style);
}

static void draw_tabs(Mode *mode, Rect *row) {
    Ui *ui = &mode->viewer->ui;
    const Document *document = mode->document;
    const Puzzle *puzzle = &document->saved.puzzle;
    draw_way_to_lesson(mode, row);
    if (has_run(mode) && !(ui->is_compact && is_visit(mode))) {
        draw_run_tabs(mode, row);
        return;
    }
    if (ui->is_compact) {
        draw_bar_title(ui, row,
                       is_visit(mode) ? "" : method_title(current_method(mode), ui->language),
                       playback_place(mode->playback).text);
        return;
    }
    const bool has_room = !is_visit(mode) && row->w > (has_cases(mode) ? 680 : 560);
    for (int i = 0; has_room && i < PUZZLE_TYPE_COUNT; i++) {
        const bool is_shown = PUZZLE_TYPES[i] == puzzle->type;
        add_button_left(ui, row, SAY(ui, PUZZLE_TYPES[i]->title).text,
                        is_shown ? BUTTON_CHOSEN : BUTTON_BARE, widget_of(mode, show_tab, i));
    }
    cut_left(row, has_room ? 10 : 0, 0);
    for (int i = 0; method_at(i); i++) {
        if (method_suits(method_at(i), puzzle))
            add_button_left(ui, row, method_title(method_at(i), ui->language),
                            method_at(i) == current_method(mode) ? BUTTON_CHOSEN : BUTTON_BARE,
                            (Widget){action_of(mode, use_method, i), T_METHOD, .keys = "M"});
    }
    if (has_cases(mode))
        add_button_left(
            ui, row, SAY(ui, B_CASE, document->index + 1, source_count(&document->source)).text,
            BUTTON_FRAMED, (Widget){action_of(mode, offer_next_case, 0), T_NEXT_CASE, .keys = "U"});
}

static Scene scene(const Mode *mode) {
    Scene shown = playback_scene(mode->playback);
    shown.look = mode->viewer->look;
    shown.slip = document_slip(mode->document);
    return shown;
}

static Phrase title(const Mode *mode) {
    const Scene shown = scene(mode);
    Phrase text = scene_label(&shown);
    phrase_join(&text, " · ", playback_place(mode->playback).text);
    return text;
}

static bool escape(Mode *mode) {
    const bool was_waiting = mode->playback->waiting.run;
    mode->playback->waiting = (Action){0};
    return was_waiting;
}

/* The search follows the document, whoever changed that. */
static bool advance(Mode *mode, double seconds) {
    Watching *watching = (Watching *)mode;
    if (!puzzle_equal(&mode->document->saved.puzzle,
                      &playback_traces(mode->playback).trace->puzzle))
        start_search(mode, current_method(mode), current_rival(mode));
    const bool has_changed =
        playback_advance(mode->playback, seconds, mode->viewer->host->reduces_motion);
    if (watching->has_fresh_marks && mode->viewer->top == mode &&
        traces_is_final(playback_traces(mode->playback))) {
        watching->has_fresh_marks = false;
        question_stray_marks(mode);
    }
    return has_changed;
}

static double idle_seconds(const Mode *mode) {
    return playback_idle_seconds(mode->playback);
}

static void close_watching(Mode *mode) {
    surveying_stop(&mode->playback->surveying);
    document_close(mode->document);
    reading_free(((Watching *)mode)->incoming.source.reading);
}

/* clang-format off */
static const Control WATCHING_CONTROLS[] = {
    {C_TO_LESSON, "Esc", {KEY_ESCAPE}, mode_close, .group = GROUP_LEARN, is_visit},
    {C_PRACTISE, "R", {'r'}, practise_from_here, .group = GROUP_LEARN, shows_search, .bar = BAR_TOP, B_PRACTISE},
    {C_METHOD, "M", {'m'}, use_next_method, .group = GROUP_LEARN, shows_search},
    {C_RUN_OR_SEARCH, "Z", {'z'}, swap_run_and_search, .group = GROUP_LEARN, has_run},
    {C_COMPARE, "C", {'c'}, compare_with_next, .group = GROUP_LEARN, shows_search, .is_on = is_comparing},
    {C_EDIT, "E", {'e'}, open_editor, .group = GROUP_MAKE, can_edit},
    {T_NEXT_CASE, "U", {'u'}, offer_next_case, .group = GROUP_MAKE, has_cases},
    {0},
};
/* clang-format on */

static const ModeType WATCHING = {
    .size = sizeof(Watching),
    .draw = draw_playback,
    .draw_heading = draw_tabs,
    .scene = scene,
    .title = title,
    .controls =
        (const Control *const[]){WATCHING_CONTROLS, RUN_CONTROLS, MOVING_CONTROLS, FINDING_CONTROLS,
                                 MARKING_CONTROLS, LOOKING_CONTROLS, ZOOMING_CONTROLS,
                                 SHARING_CONTROLS, UNDOING_CONTROLS, SAVING_CONTROLS, NULL},
    .gesture = respond_to_gesture,
    .escape = escape,
    .advance = advance,
    .idle_seconds = idle_seconds,
    .close = close_watching,
};

bool watching_open(Viewer *viewer, const Opening *opening) {
    Watching *watching = mode_open(viewer, &WATCHING);
    if (!watching) {
        reading_free(opening->source.reading);
        return false;
    }
    watching->mode.document = &watching->document;
    watching->mode.playback = &watching->playback;
    watching->playback = (Playback){.player = NEW_PLAYER, .owner = &watching->mode};
    watching->incoming = *opening;
    if (show_incoming(watching))
        return true;
    mode_close(&watching->mode, 0);
    return false;
}
