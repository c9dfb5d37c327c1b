#include "app/viewer/model/projector.h"

#include "app/viewer/model/player.h"
#include "render/scene/reading_time.h"

static void arrive(Projector *projector, const Shot *shot, int64_t index) {
    Scene *scene = &projector->scene;
    const Narration before = index > 0 ? scene_narration(scene) : (Narration){.what = {""}};
    scene->position = selection_at(&shot->selection, index, scene->position);
    scene->phase = shot->selection.count > 1 ? 0 : 1;
    const Narration now = scene_narration(scene);
    projector->index = index;
    /* A teacher's words stay on show while the steps go by, so the first does not wait for them. */
    projector->rest =
        projector->hold >= 0 ? projector->hold : reading_seconds(&now, index > 0 ? &before : &now);
}

void projector_start(Projector *projector, const Shot *shot, double hold) {
    *projector = (Projector){.scene = shot->scene, .hold = hold};
    if (shot->scene.trace)
        arrive(projector, shot, 0);
}

static bool has_more(const Projector *projector, const Shot *shot) {
    return projector->index + 1 < shot->selection.count;
}

bool projector_advance(Projector *projector, const Shot *shot, double seconds,
                       bool reduces_motion) {
    Scene *scene = &projector->scene;
    if (scene->phase < 1) {
        const double duration = scene->diagram ? 0.9 : scene->grain == GRAIN_STEP ? 0.32 : 0.55;
        scene->phase = reduces_motion ? 1 : fmin(1, scene->phase + seconds / duration);
        return true;
    }
    projector->rest -= seconds;
    if (projector->rest > 0 || !has_more(projector, shot))
        return false;
    arrive(projector, shot, projector->index + 1);
    scene->phase = reduces_motion ? 1 : 0;
    return true;
}

double projector_patience(const Projector *projector, const Shot *shot) {
    if (projector->scene.phase < 1)
        return FRAME_SECONDS;
    return has_more(projector, shot) ? fmax(0, projector->rest) : HUGE_VAL;
}
