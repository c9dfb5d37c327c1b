#include "render/scene/sequence.h"

#include "render/scene/puzzle_view.h"
#include "solver/run/clues.h"

/* A slip that this method never meets leaves the answer as the picture. */
static bool find_still(const Scene *scene, TracePair traces, Progress *progress, Phrase *out,
                       Error *error) {
    const Run *run = traces.trace->run;
    *out = phrase_printf("%s", run && run->clues.count > 0 ? "clue:1"
                               : traces.rival              ? "end"
                                                           : "answer");
    if (!scene->slip || !scene->slip->story || traces.rival)
        return true;
    if (!trace_complete(traces.trace, progress, error))
        return false;
    if (slip_position(scene->slip, traces.trace) > 0)
        *out = phrase_printf("%s", scene->slip->at);
    return true;
}

bool sequence_make(const Scene *scene, const SelectionRequest *steps, bool is_still,
                   TracePair traces, const SavedPuzzle *saved, Progress *progress, Sequence *out,
                   Error *error) {
    *out = (Sequence){.scene = *scene};
    out->scene.trace = traces.trace;
    out->scene.rival = traces.rival;
    out->scene.phase = 1;
    const int beats = scene->diagram ? scene->diagram->beats : 0;
    if (beats > 0) {
        const int first = is_still ? beats : 1;
        out->selection =
            (Selection){traces, GRAIN_STEP, {first, beats}, .count = beats - first + 1};
        return true;
    }
    SelectionRequest request = *steps;
    Phrase still;
    if (is_still && !steps->at && !steps->is_range) {
        if (!find_still(scene, traces, progress, &still, error))
            return false;
        request.at = still.text;
    }
    if (!selection_make(&request, traces, saved, progress, &out->selection, error))
        return false;
    out->scene.grain = out->selection.grain;
    return true;
}

void sequence_free(Sequence *sequence) {
    selection_free(&sequence->selection);
}

static void widen(Box *frame, const Scene *scene, const Trace *trace) {
    View view;
    view_make(&view, NULL, scene, trace, DETAIL_STAGE);
    const Box used = view.puzzle->reach(&view);
    *frame = (Box){min_int(frame->top, used.top), min_int(frame->left, used.left),
                   max_int(frame->bottom, used.bottom), max_int(frame->right, used.right)};
}

void sequence_frame(Sequence *sequence) {
    Scene scene = sequence->scene;
    if (!scene.trace)
        return;
    const int last = scene.trace->puzzle.board.size - 1;
    sequence->scene.frame = (Box){0, 0, last, last};
    if (!scene.look.fits || scene.trace->run || !puzzle_view_of(scene.trace->puzzle.type)->reach)
        return;
    for (int64_t i = 0; i < sequence->selection.count; i++) {
        scene.position = selection_at(&sequence->selection, i, scene.position);
        widen(&sequence->scene.frame, &scene, scene.trace);
        if (scene.rival)
            widen(&sequence->scene.frame, &scene, scene.rival);
    }
}

Scene sequence_last_scene(const Sequence *sequence) {
    Scene scene = sequence->scene;
    for (int64_t i = 0; i < sequence->selection.count; i++)
        scene.position = selection_at(&sequence->selection, i, scene.position);
    return scene;
}

bool sequence_has_beats(const Sequence *sequence) {
    return sequence->scene.diagram && sequence->scene.diagram->beats > 0;
}
