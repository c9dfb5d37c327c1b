#include "app/viewer/model/autoplay.h"

#include "app/viewer/model/player.h"
#include "render/scene/sequence.h"

static void arrive(Autoplay *autoplay, const Sequence *sequence, int64_t index) {
    Scene *scene = &autoplay->scene;
    const Caption before = index > 0 ? scene_caption(scene) : (Caption){0};
    scene->position = selection_at(&sequence->selection, index, scene->position);
    scene->phase = sequence->selection.count > 1 ? 0 : 1;
    const Caption now = scene_caption(scene);
    autoplay->index = index;
    /* A teacher's words stay on show while the steps go by, so the first does not wait for them. */
    autoplay->rest =
        autoplay->hold >= 0 ? autoplay->hold : reading_seconds(&now, index > 0 ? &before : &now);
}

void autoplay_start(Autoplay *autoplay, const Sequence *sequence, double hold) {
    *autoplay = (Autoplay){.scene = sequence->scene, .hold = hold};
    if (sequence->scene.trace)
        arrive(autoplay, sequence, 0);
}

static bool has_more(const Autoplay *autoplay, const Sequence *sequence) {
    return autoplay->index + 1 < sequence->selection.count;
}

bool autoplay_advance(Autoplay *autoplay, const Sequence *sequence, double seconds,
                      bool reduces_motion) {
    Scene *scene = &autoplay->scene;
    if (scene->phase < 1) {
        const double duration = scene->diagram ? 0.9 : scene->grain == GRAIN_STEP ? 0.32 : 0.55;
        scene->phase = reduces_motion ? 1 : fmin(1, scene->phase + seconds / duration);
        return true;
    }
    autoplay->rest -= seconds;
    if (autoplay->rest > 0 || !has_more(autoplay, sequence))
        return false;
    arrive(autoplay, sequence, autoplay->index + 1);
    scene->phase = reduces_motion ? 1 : 0;
    return true;
}

double autoplay_idle_seconds(const Autoplay *autoplay, const Sequence *sequence) {
    if (autoplay->scene.phase < 1)
        return FRAME_SECONDS;
    return has_more(autoplay, sequence) ? fmax(0, autoplay->rest) : HUGE_VAL;
}
