#include "app/viewer/controls/controls.h"

#include "app/viewer/dialogs/decision.h"

static void accept_proposed(Mode *mode, int64_t unused) {
    (void)unused;
    if (!document_change(mode->document, &mode->document->proposed))
        viewer_lacks_memory(mode->viewer);
}

static void ask_to_drop_marks(Mode *mode, Phrase why) {
    ask_to_decide(mode->viewer, &(Decision){Q_DROP_MARKS,
                                            why,
                                            {{B_DROP_MARKS, 'y',
                                              .action = action_of(mode, accept_proposed, 0)}}});
}

void change_puzzle(Mode *mode, const Puzzle *puzzle) {
    Document *document = mode->document;
    if (puzzle_equal(puzzle, &document->saved.puzzle))
        return;
    document->proposed = (SavedPuzzle){.puzzle = *puzzle};
    if (document->saved.mark_count > 0)
        ask_to_drop_marks(
            mode, SAY(&mode->viewer->look, Q_MARKS_OF_OLD_PUZZLE, document->saved.mark_count));
    else
        accept_proposed(mode, 0);
}

static int64_t last_step(const Mode *mode) {
    return traces_steps(playback_traces(mode->playback));
}

void question_stray_marks(Mode *mode) {
    Document *document = mode->document;
    const int64_t steps = last_step(mode);
    SavedPuzzle *kept = &document->proposed;
    *kept = document->saved;
    while (kept->mark_count > 0 && kept->marks[kept->mark_count - 1] > steps)
        kept->mark_count--;
    const int strays = document->saved.mark_count - kept->mark_count;
    if (strays > 0 && document_marks_suit(document, marked_trace(mode)))
        ask_to_drop_marks(mode, SAY(&mode->viewer->look, Q_STRAY_MARKS, strays,
                                    document->saved.marks[kept->mark_count], steps));
}

static void undo(Mode *mode, int64_t unused) {
    (void)unused;
    document_undo(mode->document);
}

static void redo(Mode *mode, int64_t unused) {
    (void)unused;
    document_redo(mode->document);
}

static bool can_undo(const Mode *mode) {
    return has_own_document(mode) && mode->document->done.count > 0;
}

static bool can_redo(const Mode *mode) {
    return has_own_document(mode) && mode->document->undone.count > 0;
}

static bool can_mark(const Mode *mode) {
    return has_own_document(mode) && mode == mode_foremost(mode->viewer) &&
           mode->document->saved.run == marked_trace(mode)->run;
}

static bool is_marked(const Mode *mode) {
    return document_marks_suit(mode->document, marked_trace(mode)) &&
           saved_has_mark(&mode->document->saved, mode->playback->player.position);
}

static void toggle_mark(Mode *mode, int64_t unused) {
    const int64_t position = mode->playback->player.position;
    const SavedPuzzle *old = &mode->document->saved;
    const bool drops_others =
        old->mark_count > 0 && !document_marks_suit(mode->document, marked_trace(mode));
    SavedPuzzle *saved = &mode->document->proposed;
    *saved = *old;
    if (drops_others)
        saved->mark_count = 0;
    /* In a race, the marks go to a method that has such a step. */
    const TracePair traces = playback_traces(mode->playback);
    const Trace *owner = marked_trace(mode);
    if (position > trace_extent(owner).steps)
        owner = owner == traces.trace ? traces.rival : traces.trace;
    snprintf(saved->method, sizeof saved->method, "%s", owner->method->name);
    const MarkView view = {mode->playback->player.grain, mode->viewer->swaps_map};
    (void)list_push(&mode->document->mark_views, (ViewedStep){position, view});
    if (saved_has_mark(saved, position)) {
        saved_unmark(saved, position);
    } else if (!saved_mark(saved, position)) {
        TELL(mode->viewer, N_TOO_MANY_MARKS, MAX_MARKS);
        return;
    }
    if (drops_others)
        ask_to_drop_marks(
            mode, SAY(&mode->viewer->look, Q_MARKS_OF_OLD_METHOD, old->mark_count, old->method));
    else
        accept_proposed(mode, unused);
}

static void move_by_mark(Mode *mode, int64_t direction) {
    Playback *playback = mode->playback;
    const SavedPuzzle *saved = &mode->document->saved;
    if (!traces_is_final(playback_traces(playback)) &&
        playback_waits(playback, action_of(mode, move_by_mark, direction)))
        return;
    if (saved->mark_count > 0 && !document_marks_suit(mode->document, marked_trace(mode))) {
        TELL(mode->viewer, N_MARKS_ELSEWHERE, saved->method);
        return;
    }
    for (int i = 0; i < saved->mark_count; i++) {
        const int64_t mark = saved->marks[direction > 0 ? i : saved->mark_count - 1 - i];
        if ((mark - playback->player.position) * direction <= 0)
            continue;
        const MarkView *view = document_mark_view(mode->document, mark);
        if (mark <= last_step(mode))
            player_move(&playback->player, mark, view ? view->grain : GRAIN_STEP);
        else
            question_stray_marks(mode);
        return;
    }
    TELL(mode->viewer, direction > 0 ? N_NO_LATER_MARK : N_NO_EARLIER_MARK);
}

/* clang-format off */
const Control UNDOING_CONTROLS[] = {
    {C_UNDO, "Ctrl+Z", {'z'}, undo, .with_control = true, .repeats = true, GROUP_MAKE, can_undo},
    {C_REDO, "Ctrl+Y", {'y'}, redo, .with_control = true, .repeats = true, GROUP_MAKE, can_redo},
    {0},
};

const Control MARKING_CONTROLS[] = {
    {C_MARK, "B", {'b'}, toggle_mark, .group = GROUP_FIND, can_mark, .is_on = is_marked},
    {C_MARK_BACK, "[", {'['}, move_by_mark, -1, .repeats = true, GROUP_MOVE, has_own_document},
    {C_MARK_ON, "]", {']'}, move_by_mark, 1, .repeats = true, GROUP_MOVE, has_own_document},
    {0},
};
/* clang-format on */
