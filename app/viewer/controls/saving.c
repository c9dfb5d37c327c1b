#include "app/viewer/controls/controls.h"

#include <ctype.h>
#include <string.h>

#include "app/viewer/dialogs/decision.h"
#include "app/viewer/dialogs/dialogs.h"
#include "app/viewer/model/document.h"
#include "render/lesson/lesson.h"
#include "solver/run/run.h"

bool has_own_document(const Mode *mode) {
    return mode->document == mode->viewer->bottom->document;
}

/* Frees the text. On a failure the prompt stays, with the cause. */
static bool write_text(Prompt *prompt, char *text, SaveManner manner) {
    Viewer *viewer = prompt->mode.viewer;
    Path where;
    Error error;
    const bool is_saved = text ? viewer->host->save_file(viewer->host, field_text(&prompt->field),
                                                         text, manner, &where, &error)
                               : give_up(&error, E_NO_MEMORY);
    free(text);
    if (!is_saved) {
        prompt->complaint = error.message[viewer->look.language];
        return false;
    }
    TELL(viewer, N_SAVED, quote_path(where.text).text);
    mode_close(&prompt->mode, 0);
    return true;
}

/* A name that has no ending gets the usual one, so that other programs know the file. */
static void confirm_name(Prompt *prompt, const char *ending, Handler *write) {
    Viewer *viewer = prompt->mode.viewer;
    const char *typed = field_text(&prompt->field);
    const char *name = strrchr(typed, '/') ? strrchr(typed, '/') + 1 : typed;
    if (name[0] && !strchr(name, '.') && !name_is_taken(viewer->host, typed)) {
        field_take_key(&prompt->field, (Key){.code = KEY_END});
        field_type(&prompt->field, ending);
    }
    const char *path = field_text(&prompt->field);
    if (!path[0])
        prompt->complaint = SAY(&viewer->look, P_NO_NAME);
    else if (name_is_taken(viewer->host, path))
        ask_to_replace(viewer, path, action_of(&prompt->mode, write, SAVE_OVER));
    else
        write(&prompt->mode, SAVE_AS_NEW);
}

static void write_puzzle(Mode *mode, int64_t manner) {
    Prompt *prompt = (Prompt *)mode;
    Document *document = mode->viewer->bottom->document;
    const Path path = path_join("", field_text(&prompt->field));
    if (!write_text(prompt, saved_to_json(&document->saved), (SaveManner)manner))
        return;
    document->on_disk = document->saved;
    document->came_unsaved = false;
    document->path = path;
    act(mode->viewer->after_saving);
}

static void confirm_puzzle(Mode *mode, int64_t unused) {
    (void)unused;
    confirm_name((Prompt *)mode, ".json", write_puzzle);
}

static bool is_same_but_for_spaces(const char *text, const char *json) {
    for (; *text; text++) {
        if (*text == *json)
            json++;
        else if (!isspace((unsigned char)*text))
            return false;
    }
    return !*json;
}

/* Only a file that holds the saved form and nothing else is offered again. Any other, such as a
 * solution's source or JSON with notes of its own, would lose the rest. */
static bool holds_only_the_puzzle(Host *host, const Document *document) {
    size_t size = 0;
    Error unused;
    char *text = host->read_file && document->path.text[0]
                     ? host->read_file(host, document->path.text, &size, &unused)
                     : NULL;
    char *json = saved_to_json(&document->on_disk);
    const bool is_same = text && json && strlen(text) == size && is_same_but_for_spaces(text, json);
    free(text);
    free(json);
    return is_same;
}

static Phrase fresh_name(const Viewer *viewer, const char *ending) {
    const SavedPuzzle *saved = &viewer->bottom->document->saved;
    const char *puzzle = saved->run ? saved->run->method.name : saved->puzzle.type->name;
    return unused_name(viewer->host, phrase_printf("my-%s", puzzle).text, ending);
}

static const Wording *saving_hint(const Viewer *viewer, const Wording *with_files) {
    return viewer->host->file_stamp ? with_files : P_DOWNLOAD_HINT;
}

static void ask_where_to_save(Mode *mode, int64_t keeps_next_action) {
    Viewer *viewer = mode->viewer;
    const Document *document = viewer->bottom->document;
    if (!keeps_next_action)
        viewer->after_saving = (Action){0};
    prompt_open(viewer, C_SAVE, saving_hint(viewer, P_SAVE_HINT), B_SAVE, confirm_puzzle,
                holds_only_the_puzzle(viewer->host, document) ? document->path.text
                                                              : fresh_name(viewer, ".json").text);
}

static void discard(Mode *mode, int64_t unused) {
    (void)unused;
    Document *document = mode->viewer->bottom->document;
    document->on_disk = document->saved;
    document->came_unsaved = false;
    act(mode->viewer->after_saving);
}

void unless_unsaved(Viewer *viewer, Action action) {
    if (!document_is_unsaved(viewer->bottom->document)) {
        act(action);
        return;
    }
    viewer->after_saving = action;
    ask_to_decide(viewer,
                  &(Decision){Q_UNSAVED,
                              SAY(&viewer->look, Q_UNSAVED_TEXT),
                              {{B_SAVE_FIRST, 's', action_of(viewer->top, ask_where_to_save, true),
                                .is_safe = true},
                               {B_DISCARD, 'd', .action = action_of(viewer->top, discard, 0)}}});
}

static void write_draft(Mode *mode, int64_t manner) {
    Prompt *prompt = (Prompt *)mode;
    const Scene scene = mode_scene(mode->viewer->bottom);
    Error error;
    const SavedPuzzle *saved = &mode->document->saved;
    MarkView views[MAX_MARKS];
    for (int i = 0; i < saved->mark_count; i++) {
        const MarkView *known = document_mark_view(mode->document, saved->marks[i]);
        const Grain grain = saved->marks[i] == scene.position ? scene.grain : GRAIN_STEP;
        views[i] = known ? *known : (MarkView){grain, scene.swaps_map};
    }
    char *draft = draft_lesson(saved, views, &scene, &error);
    if (draft)
        write_text(prompt, draft, (SaveManner)manner);
    else
        prompt->complaint = error.message[mode->viewer->look.language];
}

static void confirm_draft(Mode *mode, int64_t unused) {
    (void)unused;
    confirm_name((Prompt *)mode, ".md", write_draft);
}

static void ask_where_to_draft(Mode *mode, int64_t unused) {
    Viewer *viewer = mode->viewer;
    if (!document_marks_suit(mode->document, marked_trace(mode)))
        TELL(viewer, N_NO_MARKS_TO_DRAFT);
    else if (!playback_waits(mode->playback,
                             action_of(mode->playback->owner, ask_where_to_draft, unused)))
        prompt_open(viewer, C_DRAFT, saving_hint(viewer, P_DRAFT_HINT), B_SAVE, confirm_draft,
                    fresh_name(viewer, "-lesson.md").text);
}

static void copy_slide(Mode *mode, int64_t unused) {
    if (playback_waits(mode->playback, action_of(mode->playback->owner, copy_slide, unused)))
        return;
    Scene scene = mode_scene(mode);
    scene.position = mode->playback->player.position;
    Error error;
    char *slide = draft_slide(&scene, &error);
    if (slide)
        viewer_copy(mode->viewer, slide, N_SLIDE_COPIED);
    else
        viewer_complain(mode->viewer, &error);
}

/* A block can name neither a detour nor a move by hand, and cannot spell out a run. */
static bool can_be_block(const Mode *mode) {
    return mode == mode_foremost(mode->viewer) && shows_search(mode);
}

static bool can_draft(const Mode *mode) {
    return has_own_document(mode) && can_be_block(mode);
}

static void copy_puzzle(Mode *mode, int64_t unused) {
    (void)unused;
    viewer_copy(mode->viewer, saved_to_json(&(SavedPuzzle){.puzzle = mode->document->saved.puzzle}),
                N_COPIED);
}

/* clang-format off */
const Control SAVING_CONTROLS[] = {
    {C_COPY, "Ctrl+C", {'c'}, copy_puzzle, .with_control = true, .group = GROUP_SHARE},
    {C_SAVE, "Ctrl+S", {'s'}, ask_where_to_save, .with_control = true, .group = GROUP_MAKE,
     .applies = has_own_document},
    {C_COPY_SLIDE, "J", {'j'}, copy_slide, .group = GROUP_SHARE, .applies = can_be_block},
    {C_DRAFT, "W", {'w'}, ask_where_to_draft, .group = GROUP_SHARE, .applies = can_draft},
    {0},
};
/* clang-format on */
