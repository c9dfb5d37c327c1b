#include "render/scene/lock/code/listings.h"

#include "solver/lock/plan.h"

#define WORDING PRIVATE_WORDING
#include "render/scene/lock/code/words.def"
#undef WORDING

static bool gives_up(const View *view) {
    return view->is_end && view->now.verdict != VERDICT_OPENS;
}

static int lit_in_offsets(const View *view) {
    const Snapshot *now = &view->now;
    if (now->position == 0)
        return 0;
    if (gives_up(view) ||
        box_is_empty(lock_overlap(&lock_trace(view->trace)->lock, now->choice.placement)))
        return 8;
    if (now->event == EVENT_TRY)
        return now->choice.placement.rotation == 0 ? 1 : 2;
    if (now->verdict == VERDICT_CLASH || now->verdict == VERDICT_GAP)
        return 5;
    if (now->event == EVENT_VERDICT)
        return 7;
    return now->lock.filled > view->before.lock.filled ? 6 : 5;
}

static int lit_in_padded(const View *view) {
    const Snapshot *now = &view->now;
    if (now->position == 0 || gives_up(view))
        return now->position == 0 ? 0 : 9;
    if (now->event == EVENT_TRY)
        return view->before.attempt &&
                       view->before.choice.placement.rotation == now->choice.placement.rotation
                   ? 2
                   : 1;
    if (now->verdict == VERDICT_CLASH)
        return 5;
    return now->event == EVENT_STAMP ? 4 : now->verdict == VERDICT_OPENS ? 8 : 7;
}

static int lit_in_bitmask(const View *view) {
    const Snapshot *now = &view->now;
    if (gives_up(view))
        return 8;
    if (now->attempt == 0)
        return (int)now->position - 1;
    if (now->event == EVENT_TRY)
        return now->choice.placement.rotation == 0 ? 2 : 3;
    return now->verdict == VERDICT_OPENS ? 7 : 6;
}

const Listing LISTING_OFFSETS = {CODE_OFFSETS, lit_in_offsets};
const Listing LISTING_PADDED = {CODE_PADDED, lit_in_padded};
const Listing LISTING_BITMASK = {CODE_BITMASK, lit_in_bitmask};
