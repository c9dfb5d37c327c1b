#include "app/viewer/modes/tabs.h"

#include <string.h>

#include "app/viewer/controls/controls.h"
#include "solver/run/clues.h"

bool start_search(Mode *mode, const Method *method, const Method *rival) {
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
        practise_from_here(mode, opening->asked);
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
bool show_incoming(Watching *watching) {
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

void show_tab(Mode *mode, int64_t puzzle) {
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

void practise_from_here(Mode *mode, int64_t asked) {
    open_practice(mode, (int)asked, watch_practised);
}

static void show_next_case(Mode *mode, int64_t unused) {
    (void)unused;
    Document *document = mode->document;
    forget_history(document);
    show_case(mode, &(Opening){.index = (document->index + 1) % source_count(&document->source)});
}

void offer_next_case(Mode *mode, int64_t unused) {
    unless_unsaved(mode->viewer, action_of(mode, show_next_case, unused));
}
