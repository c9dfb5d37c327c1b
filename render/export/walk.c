#include "render/export/walk.h"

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
    walk->scene.position =
        selection_at(&walk->take->shot.selection, walk->step, walk->scene.position);
    walk->rest = walk->take->hold;
    return true;
}
