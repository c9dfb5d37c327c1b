#include "render/export/walk.h"

#include "render/scene/quiz/question.h"
#include "render/scene/reading_time.h"

/* Beyond the reading: to work out a reply, and to see where a slide's motion has ended. */
static const double THINKING_SECONDS = 5, LOOKING_SECONDS = 1.5;

bool walk_on(Walk *walk) {
    const ExportPlan *plan = walk->plan;
    if (walk->take && walk->step + 1 < walk->take->shot.selection.count) {
        walk->step++;
    } else {
        const Take *next = walk->take ? walk->take + 1 : plan->takes;
        if (next == plan->takes + plan->take_count)
            return false;
        *walk = (Walk){plan, next, .scene = next->shot.scene};
    }
    walk->previous = walk->scene.position;
    walk->scene.position =
        selection_at(&walk->take->shot.selection, walk->step, walk->scene.position);
    return true;
}

/* False if no words of this slide or search came before. */
static bool find_earlier_words(const Walk *walk, Narration *out) {
    Scene earlier = walk->scene;
    earlier.position = walk->previous;
    const bool is_reply = walk->scene.quiz && walk->scene.quiz->state == QUIZ_SHOWN;
    if (is_reply)
        earlier = shot_last_scene(&walk->take[-1].shot);
    else if (walk->step == 0)
        return false;
    *out = scene_narration(&earlier);
    return true;
}

double walk_rest(const Walk *walk) {
    const Take *take = walk->take;
    if (take->hold != HOLD_AUTO)
        return take->hold;
    const Narration now = scene_narration(&walk->scene);
    Narration before;
    const double reading =
        reading_seconds(&now, find_earlier_words(walk, &before) ? &before : NULL);
    if (walk->scene.quiz && walk->scene.quiz->state == QUIZ_ASKING)
        return reading + THINKING_SECONDS;
    const bool ends_slide = take->slide && walk->step + 1 == take->shot.selection.count;
    return reading + (ends_slide ? LOOKING_SECONDS : 0);
}
