#include "app/window/puzzles.h"

#include "app/window/navigation.h"
#include "app/window/panels/panels.h"
#include "app/window/saving.h"

/* Searches the document's puzzle afresh. A method that does not suit it gives way. */
static void start_search(App *app, const Method *method, const Method *rival) {
    const Puzzle *puzzle = &app->document.saved.puzzle;
    if (!method || !method_suits(method, puzzle))
        method = method_after(NULL, puzzle);
    if (rival && (rival == method || !method_suits(rival, puzzle)))
        rival = NULL;
    Lineup lineup;
    if (!lineup_open(&lineup, method, rival, puzzle)) {
        app_notify(app, SAY(&app->look, E_NO_MEMORY), true);
        return;
    }
    return_to_search(app);
    search_start(&app->search, lineup);
    player_jump(&app->player, 0);
    app->camera = (Camera){0};
    app->pointer = (Pointer){.at = app->pointer.at};
    app->wanted = (Where){0};
    app->form.preview_of = (Phrase){""};
}

static const Method *current_method(const App *app) {
    return app->search.lineup.trace->method;
}

static const Method *current_rival(const App *app) {
    return app->search.lineup.rival ? app->search.lineup.rival->method : NULL;
}

static void open_case(App *app, int64_t index) {
    Document *document = &app->document;
    Error error;
    if (!document_choose(document, (size_t)index, &error)) {
        app_complain(app, &error);
        return;
    }
    start_search(app, method_choose(document->saved.method, &document->saved.puzzle, &error), NULL);
    if (app->page != &EDITOR_PANEL)
        close_page(app, 0);
    go_to_mistake(app, 0);
    if (input_warning(&document->input, document->index, &error))
        app_complain(app, &error);
    else if (input_count(&document->input) > 1)
        TELL(app, N_CASE, index + 1, input_count(&document->input));
}

static void open_incoming(App *app, int64_t unused) {
    (void)unused;
    input_close(&app->document.input);
    app->document.input = app->incoming;
    app->incoming = (Input){0};
    open_case(app, 0);
}

static void offer_input(App *app, Input input, const Error *error) {
    if (!input.reading && !input.example) {
        app_complain(app, error);
        return;
    }
    input_close(&app->incoming);
    app->incoming = input;
    unless_unsaved(app, (Action){.run = open_incoming});
}

void open_example(App *app, int64_t index) {
    offer_input(app, (Input){.example = example_at((int)index)}, NULL);
}

void open_next_case(App *app, int64_t unused) {
    (void)unused;
    const size_t next = (app->document.index + 1) % input_count(&app->document.input);
    unless_unsaved(app, (Action){open_case, (int64_t)next});
}

void open_text(App *app, const char *text) {
    Error error;
    offer_input(app, (Input){.reading = read_puzzles(text, strlen(text), &error)}, &error);
}

void paste_puzzle(App *app, int64_t unused) {
    (void)unused;
    char *text = SDL_GetClipboardText();
    if (text && text[0])
        open_text(app, text);
    else
        app_notify(app, SAY(&app->look, N_EMPTY_CLIPBOARD), true);
    SDL_free(text);
}

void open_dropped_file(App *app, const char *path) {
    Error error;
    offer_input(app, input_from_file(path, &error), &error);
}

static void follow_document(App *app) {
    if (!puzzle_equal(&app->document.saved.puzzle, &app->search.lineup.trace->puzzle))
        start_search(app, current_method(app), current_rival(app));
}

static void accept_proposed(App *app, int64_t unused) {
    (void)unused;
    if (document_change(&app->document, &app->proposed))
        follow_document(app);
    else
        app_notify(app, SAY(&app->look, E_NO_MEMORY), true);
}

static void ask_to_drop_marks(App *app, const Wording *why) {
    const SavedPuzzle *saved = &app->document.saved;
    ask(app, (Question){.title = Q_DROP_MARKS,
                        .text = SAY(&app->look, why, saved->mark_count, saved->method),
                        .answers = {{B_DROP_MARKS, 'y', {.run = accept_proposed}}}});
}

void edit_puzzle(App *app, const Puzzle *puzzle) {
    if (puzzle_equal(puzzle, &app->document.saved.puzzle))
        return;
    app->proposed = (SavedPuzzle){.puzzle = *puzzle};
    if (app->document.saved.mark_count > 0)
        ask_to_drop_marks(app, Q_MARKS_OF_OLD_PUZZLE);
    else
        accept_proposed(app, 0);
}

void undo_edit(App *app, int64_t unused) {
    (void)unused;
    if (document_undo(&app->document))
        follow_document(app);
}

void redo_edit(App *app, int64_t unused) {
    (void)unused;
    if (document_redo(&app->document))
        follow_document(app);
}

void toggle_mark(App *app, int64_t unused) {
    const int64_t position = app->player.position;
    if (app->detour || app->is_by_hand || position > trace_extent(app->search.lineup.trace).steps) {
        TELL(app, N_NOT_MARKABLE, current_method(app)->name);
        return;
    }
    SavedPuzzle *saved = &app->proposed;
    *saved = app->document.saved;
    const bool drops_others = saved->mark_count > 0 && !app_shows_marks(app);
    if (drops_others)
        saved->mark_count = 0;
    snprintf(saved->method, sizeof saved->method, "%s", current_method(app)->name);
    if (saved_has_mark(saved, position)) {
        saved_unmark(saved, position);
    } else if (!saved_mark(saved, position)) {
        TELL(app, N_TOO_MANY_MARKS, MAX_MARKS);
        return;
    }
    if (drops_others)
        ask_to_drop_marks(app, Q_MARKS_OF_OLD_METHOD);
    else
        accept_proposed(app, unused);
}

static void switch_method(App *app, const Method *method) {
    const Method *rival = current_rival(app);
    if (method != current_method(app))
        start_search(app, method, method == rival ? current_method(app) : rival);
}

void use_method(App *app, int64_t index) {
    switch_method(app, method_at((int)index));
}

/* True, with a word to the user, if no other method suits the puzzle. */
static bool is_only_method(App *app) {
    const bool is_only =
        method_after(current_method(app), &app->document.saved.puzzle) == current_method(app);
    if (is_only)
        TELL(app, N_ONLY_METHOD, current_method(app)->name);
    return is_only;
}

void use_next_method(App *app, int64_t unused) {
    (void)unused;
    if (!is_only_method(app))
        switch_method(app, method_after(current_method(app), &app->document.saved.puzzle));
}

void compare_with_next(App *app, int64_t unused) {
    (void)unused;
    if (is_only_method(app))
        return;
    return_to_search(app);
    const int64_t position = app->player.position;
    const Method *latest = current_rival(app) ? current_rival(app) : current_method(app);
    start_search(app, current_method(app), method_after(latest, &app->document.saved.puzzle));
    player_jump(&app->player, min_int64(position, lineup_steps(app->search.lineup)));
}
