#include "render/scene/shot.h"

#include "render/scene/puzzle_view.h"

/* A slip that this method never meets leaves the answer as the picture. */
static bool find_still(const Scene *scene, Lineup lineup, Progress *progress, Phrase *out,
                       Error *error) {
    *out = phrase_printf("%s", lineup.rival ? "end" : "answer");
    if (!scene->slip || !scene->slip->story || lineup.rival)
        return true;
    if (!trace_complete(lineup.trace, progress, error))
        return false;
    if (slip_position(scene->slip, lineup.trace) > 0)
        *out = phrase_printf("%s", scene->slip->at);
    return true;
}

bool shot_make(const Scene *scene, const SelectionRequest *steps, bool is_still, Lineup lineup,
               const SavedPuzzle *saved, Progress *progress, Shot *out, Error *error) {
    *out = (Shot){.scene = *scene};
    out->scene.trace = lineup.trace;
    out->scene.rival = lineup.rival;
    out->scene.phase = 1;
    const int beats = scene->diagram ? scene->diagram->beats : 0;
    if (beats > 0) {
        const int first = is_still ? beats : 1;
        out->selection =
            (Selection){lineup, GRAIN_STEP, {first, beats}, .count = beats - first + 1};
        return true;
    }
    SelectionRequest request = *steps;
    Phrase still;
    if (is_still && !steps->at && !steps->is_range) {
        if (!find_still(scene, lineup, progress, &still, error))
            return false;
        request.at = still.text;
    }
    if (!selection_make(&request, lineup, saved, progress, &out->selection, error))
        return false;
    out->scene.grain = out->selection.grain;
    return true;
}

void shot_free(Shot *shot) {
    selection_free(&shot->selection);
}

static void widen(Box *frame, const Scene *scene, const Trace *trace) {
    View view;
    view_make(&view, NULL, scene, trace, DETAIL_STAGE);
    const Box used = view.puzzle->reach(&view);
    *frame = (Box){min_int(frame->top, used.top), min_int(frame->left, used.left),
                   max_int(frame->bottom, used.bottom), max_int(frame->right, used.right)};
}

void shot_frame(Shot *shot) {
    Scene scene = shot->scene;
    if (!scene.trace)
        return;
    const int last = scene.trace->puzzle.board.size - 1;
    shot->scene.frame = (Box){0, 0, last, last};
    if (!scene.look.fits || !puzzle_view_of(scene.trace->puzzle.type)->reach)
        return;
    for (int64_t i = 0; i < shot->selection.count; i++) {
        scene.position = selection_at(&shot->selection, i, scene.position);
        widen(&shot->scene.frame, &scene, scene.trace);
        if (scene.rival)
            widen(&shot->scene.frame, &scene, scene.rival);
    }
}

Scene shot_last_scene(const Shot *shot) {
    Scene scene = shot->scene;
    for (int64_t i = 0; i < shot->selection.count; i++)
        scene.position = selection_at(&shot->selection, i, scene.position);
    return scene;
}

bool shot_has_beats(const Shot *shot) {
    return shot->scene.diagram && shot->scene.diagram->beats > 0;
}
