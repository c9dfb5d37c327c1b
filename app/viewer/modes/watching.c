#include "app/viewer/modes/modes.h"

#include "app/viewer/controls/controls.h"
#include "app/viewer/screen/bars.h"
#include "render/scene/run/source.h"
#include "solver/run/clues.h"
#include <string.h>

typedef struct {
    Mode mode;
    Document document;
    Playback playback;
    Opening incoming;     /* what is to replace the document */
    int64_t step_in_run;  /* while the right search is on show in its place */
    bool has_fresh_marks; /* that have yet to be held against the search's length */
} Watching;

static const Method *current_method(const Mode *mode) {
    return playback_traces(mode->playback).trace->method;
}

static const Method *current_rival(const Mode *mode) {
    const Trace *rival = playback_traces(mode->playback).rival;
    return rival ? rival->method : NULL;
}

/* Searches the document's puzzle afresh. A method that does not suit it gives way. */
static bool start_search(Mode *mode, const Method *method, const Method *rival) {
    const Puzzle *puzzle = &mode->document->saved.puzzle;
    if (!method || !method_suits(method, puzzle))
        method = method_after(NULL, puzzle);
    if (rival && (rival == method || !method_suits(rival, puzzle)))
        rival = NULL;
    TracePair traces;
    if (!traces_open(&traces, method, rival, puzzle))
        return viewer_lacks_memory(mode->viewer);
    playback_start(mode->playback, traces);
    mode->viewer->camera = (Camera){0};
    return true;
}

static void go_to_slip(Mode *mode, int64_t unused) {
    const Slip *slip = document_slip(mode->document);
    const Run *run = playback_traces(mode->playback).trace->run;
    if (run && run->clues.count > 0 && !run_is_right(run))
        player_jump(&mode->playback->player, run->clues.items[0].step);
    else if (slip && !playback_waits(mode->playback, action_of(mode, go_to_slip, unused)))
        player_jump(&mode->playback->player,
                    slip_position(slip, playback_traces(mode->playback).trace));
}

static void tell_of_case(const Mode *mode) {
    const Document *document = mode->document;
    const size_t count = source_count(&document->source);
    Error warning;
    if (document->source.reading &&
        reading_warning(document->source.reading, document->index, &warning))
        viewer_complain(mode->viewer, &warning);
    else if (count > 1)
        TELL(mode->viewer, N_CASE, document->index + 1, count);
}

static void practise(Mode *mode, int64_t asked);

static bool show_case(Mode *mode, const Opening *opening) {
    Playback *playback = mode->playback;
    const SavedPuzzle *saved = &mode->document->saved;
    Error error;
    if (!document_choose(mode->document, opening->index, opening->method, &error)) {
        viewer_complain(mode->viewer, &error);
        return false;
    }
    if (!start_search(mode,
                      opening->method && !opening->method->run
                          ? opening->method
                          : method_of_saved(NULL, saved, &error),
                      opening->rival))
        return false;
    ((Watching *)mode)->has_fresh_marks = true;
    tell_of_case(mode);
    playback->wanted_grain = opening->at[0] ? opening->grain : GRAIN_STEP;
    if (!opening->at[0])
        go_to_slip(mode, 0);
    else if (where_parse(opening->at, playback_traces(playback).trace, &playback->wanted, &error))
        go_to_wanted(mode, 0);
    else
        viewer_complain(mode->viewer, &error);
    if (opening->afterwards == THEN_PLAY)
        player_toggle(&playback->player, playback_traces(playback));
    else if (opening->afterwards == THEN_PRACTISE)
        practise(mode, opening->asked);
    return true;
}

static const PuzzleType *type_of(const Opening *opening) {
    SavedPuzzle saved = {0};
    if (opening->source.reading)
        reading_puzzle(opening->source.reading, opening->index, &saved);
    else
        example_puzzle(opening->source.example, &saved.puzzle, &(Error){0});
    return saved.puzzle.type;
}

static void forget_history(Document *document) {
    document->done.count = document->undone.count = 0;
}

/* A puzzle that is nowhere else stays in the undo history of the one that takes its place. */
static bool show_incoming(Watching *watching) {
    Document *document = &watching->document;
    const SavedPuzzle earlier = document->saved;
    const bool keeps_earlier = !watching->mode.below && document_is_only_here(document);
    reading_free(document->source.reading);
    document->source = watching->incoming.source;
    watching->incoming.source.reading = NULL;
    const bool is_shown = show_case(&watching->mode, &watching->incoming);
    document->undone.count = 0;
    if (!keeps_earlier || document->saved.run)
        forget_history(document);
    else if (!saved_equal(&earlier, &document->saved) && list_push(&document->done, earlier) &&
             !watching->mode.viewer->notice.text.text[0])
        TELL(watching->mode.viewer, N_UNDO_BRINGS_BACK);
    return is_shown;
}

/* The latest of that type among the viewer's other tabs, or -1. */
static int find_tab(const Viewer *viewer, const PuzzleType *type) {
    int index = viewer->other_tabs.count - 1;
    while (index >= 0 && viewer->other_tabs.items[index].document.saved.puzzle.type != type)
        index--;
    return index;
}

/* Puts the document among the other tabs, and leaves an empty one. False without memory. */
static bool put_tab_away(Mode *mode) {
    const Playback *playback = mode->playback;
    mode_uncover(mode);
    if (!list_push(&mode->viewer->other_tabs,
                   (Tab){*mode->document, current_method(mode), current_rival(mode),
                         playback->player.position, playback_grain(playback)}))
        return viewer_lacks_memory(mode->viewer);
    *mode->document = (Document){0};
    return true;
}

static bool swap_tab(Mode *mode, int index) {
    Viewer *viewer = mode->viewer;
    if (!put_tab_away(mode))
        return false;
    Tab *tab = &viewer->other_tabs.items[index];
    *mode->document = tab->document;
    if (start_search(mode, tab->method, tab->rival)) {
        mode->playback->wanted = (Where){WHERE_STEP, .number = tab->position};
        mode->playback->wanted_grain = tab->grain;
        go_to_wanted(mode, 0);
    }
    memmove(tab, tab + 1, (size_t)(--viewer->other_tabs.count - index) * sizeof *tab);
    return true;
}

static void accept_incoming(Mode *mode, int64_t was_editing) {
    Watching *watching = (Watching *)mode;
    const PuzzleType *type = type_of(&watching->incoming);
    const int tab = find_tab(mode->viewer, type);
    if (type != mode->document->saved.puzzle.type &&
        !(tab >= 0 ? swap_tab(mode, tab) : put_tab_away(mode)))
        return;
    if (show_incoming(watching) && was_editing)
        open_editor(mode, 0);
}

void watching_offer(Viewer *viewer, const Opening *opening) {
    Mode *mode = viewer->bottom;
    Watching *watching = (Watching *)mode;
    const bool is_editing = viewer->top->type->is_dialog && viewer->top->type->gesture;
    const Action accept = action_of(mode, accept_incoming, is_editing);
    reading_free(watching->incoming.source.reading);
    watching->incoming = *opening;

    /* It takes the place of the puzzle in its own tab, which a question about that one must show.
     */
    const PuzzleType *type = type_of(opening);
    const int tab = find_tab(viewer, type);
    if (type == mode->document->saved.puzzle.type ||
        (tab >= 0 && document_is_unsaved(&viewer->other_tabs.items[tab].document) &&
         swap_tab(mode, tab)))
        unless_unsaved(viewer, accept);
    else
        act(accept);
}

void watching_restore(Viewer *viewer, const Opening *opening, bool is_unsaved, bool yields) {
    Watching *watching = (Watching *)viewer->bottom;
    Document *shown = &watching->document;
    const bool is_its_tab = type_of(opening) == shown->saved.puzzle.type;
    if (is_its_tab && !yields) {
        watching->incoming = *opening;
        show_incoming(watching);
        shown->came_unsaved = is_unsaved;
        return;
    }
    Tab tab = {{.source = opening->source},
               opening->method,
               opening->rival,
               strtoll(opening->at, NULL, 10),
               opening->grain};
    const bool is_read = document_choose(&tab.document, 0, opening->method, &(Error){0});
    tab.document.came_unsaved = is_unsaved;
    if (is_read && !is_its_tab && list_push(&viewer->other_tabs, tab))
        return;
    if (is_read && is_unsaved && saved_equal(&tab.document.saved, &shown->saved))
        shown->came_unsaved = true;
    else if (is_read && is_unsaved && !shown->saved.run &&
             list_push(&shown->done, tab.document.saved))
        TELL(viewer, N_UNDO_BRINGS_BACK);
    document_close(&tab.document);
}

void watching_show_tab(Viewer *viewer, int puzzle) {
    const int tab = find_tab(viewer, PUZZLE_TYPES[puzzle]);
    mode_uncover(viewer->bottom);
    if (PUZZLE_TYPES[puzzle] == viewer->bottom->document->saved.puzzle.type)
        return;
    if (tab >= 0)
        swap_tab(viewer->bottom, tab);
    else
        watching_offer(viewer, &(Opening){.source.example = example_find(
                                              PUZZLE_VIEWS[puzzle]->first_example, &(Error){0})});
}

bool watching_show_unsaved(Viewer *viewer) {
    if (document_is_unsaved(viewer->bottom->document))
        return true;
    for (int i = 0; i < viewer->other_tabs.count; i++) {
        if (document_is_unsaved(&viewer->other_tabs.items[i].document))
            return swap_tab(viewer->bottom, i);
    }
    return false;
}

static void show_tab(Mode *mode, int64_t puzzle) {
    watching_show_tab(mode->viewer, (int)puzzle);
}

/* A fresh puzzle of practice takes the place of the one that it began with. */
static void watch_practised(Mode *mode, const Opening *opening) {
    Watching *watching = (Watching *)mode;
    if (!mode->below) {
        watching_offer(mode->viewer, opening);
        return;
    }
    mode_uncover(mode);
    watching->incoming = *opening;
    show_incoming(watching);
}

static void practise(Mode *mode, int64_t asked) {
    open_practice(mode, (int)asked, watch_practised);
}

static void show_next_case(Mode *mode, int64_t unused) {
    (void)unused;
    Document *document = mode->document;
    forget_history(document);
    show_case(mode, &(Opening){.index = (document->index + 1) % source_count(&document->source)});
}

static void offer_next_case(Mode *mode, int64_t unused) {
    unless_unsaved(mode->viewer, action_of(mode, show_next_case, unused));
}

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
    {C_PRACTISE, "R", {'r'}, practise, .group = GROUP_LEARN, shows_search, .bar = BAR_TOP, B_PRACTISE},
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
