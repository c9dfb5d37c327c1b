#include "render/export/walk.h"

#include "render/scene/quiz/question.h"
#include "render/scene/sequence.h"

/* Beyond the reading: to work out a reply, and to see where a slide's motion has ended. */
static const double THINKING_SECONDS = 5, LOOKING_SECONDS = 1.5;

bool walk_on(Walk *walk) {
    const ExportPlan *plan = walk->plan;
    if (walk->segment && walk->step + 1 < walk->segment->sequence.selection.count) {
        walk->step++;
    } else {
        const Segment *next = walk->segment ? walk->segment + 1 : plan->segments;
        if (next == plan->segments + plan->segment_count)
            return false;
        *walk = (Walk){plan, next, .scene = next->sequence.scene};
    }
    walk->previous = walk->scene.position;
    walk->scene.position =
        selection_at(&walk->segment->sequence.selection, walk->step, walk->scene.position);
    return true;
}

/* False if no words of this slide or search came before. */
static bool find_earlier_words(const Walk *walk, Caption *out) {
    Scene earlier = walk->scene;
    earlier.position = walk->previous;
    const bool is_reply = walk->segment > walk->plan->segments && walk->segment->slide &&
                          walk->segment[-1].slide == walk->segment->slide;
    if (is_reply)
        earlier = sequence_last_scene(&walk->segment[-1].sequence);
    else if (walk->step == 0)
        return false;
    *out = scene_caption(&earlier);
    return true;
}

double walk_rest(const Walk *walk) {
    const Segment *segment = walk->segment;
    if (segment->hold != HOLD_AUTO)
        return segment->hold;
    const Caption now = scene_caption(&walk->scene);
    Caption before;
    const double reading =
        reading_seconds(&now, find_earlier_words(walk, &before) ? &before : NULL);
    const Scene *scene = &walk->scene;
    const bool ends_slide = segment->slide && walk->step + 1 == segment->sequence.selection.count;
    if (script_asks(scene) ? scene->script.stage % 2 == 0 && ends_slide
                           : scene->quiz && scene->quiz->state == QUIZ_ASKING)
        return reading + THINKING_SECONDS;
    return reading + (ends_slide ? LOOKING_SECONDS : 0);
}
