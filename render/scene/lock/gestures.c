/* What a click or a drag on the lock's scene chooses. */
#include "render/scene/lock/search.h"

static Phrase name_placement(const View *view, const Choice *choice) {
    const Phrase place = placement_text(choice->placement);
    const int64_t attempt = view->trace->method->find(view->trace, choice);
    if (attempt == 0)
        return phrase_printf("%s · %s", place.text, SAY(view, L_NOT_TRIED).text);
    return SAY(view, L_MAP_ENTRY, attempt, place.text,
               verdict_word(lock_trace(view->trace)->outcomes[attempt - 1].verdict));
}

/* A key held far away is no different from one just clear of the lock. */
static int within_reach(const PackedLock *lock, int offset) {
    const int margin = max_int(lock->key_size, lock->lock_size);
    return clamp_int(offset, -margin, lock->lock_size + margin - lock->key_size);
}

Response respond_in_lock(const View *view, const Gesture *gesture) {
    const Hotspot *hotspot = &gesture->hotspot;
    Response response = {.kind = RESPONSE_CHOICE};
    Placement *at = &response.choice.placement;
    if (view->now.attempt > 0)
        *at = view->now.choice.placement;
    if (hotspot->part == PART_KEY) {
        const Pose pose = key_pose(view);
        *at =
            (Placement){(at->rotation + !gesture->is_drag) % ROTATIONS,
                        within_reach(view_lock(view), (int)lround(pose.row + view->scene->drag.y)),
                        within_reach(view_lock(view), (int)lround(pose.col + view->scene->drag.x))};
    } else if (hotspot->part == PART_TURNED_KEY) {
        at->rotation = (int)hotspot->value;
    } else {
        const Cell cell = hotspot_cell(hotspot, gesture->at);
        *at = (Placement){(int)hotspot->value, cell.row, cell.col};
        response.name = name_placement(view, &response.choice);
    }
    return response;
}
