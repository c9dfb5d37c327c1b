#include "render/scene/clocks/code/listings.h"

#include "solver/clocks/type.h"

#define WORDING PRIVATE_WORDING
#include "render/scene/clocks/code/words.def"
#undef WORDING

static int lit_in_chase(const View *view) {
    const Snapshot *now = &view->now;
    if (view->is_end)
        return 7;
    if (now->event == EVENT_TURN)
        return now->cell.row == 0 ? 2 : 4;
    if (now->event == EVENT_VERDICT)
        return now->verdict == VERDICT_SOLVED ? 6 : 5;
    return now->event == EVENT_TRY ? 0 : -1;
}

static int lit_in_algebra(const View *view) {
    static const int LINES[] = {
        [EVENT_NONE] = -1, [EVENT_BASELINE] = 0, [EVENT_PROBE] = 2,    [EVENT_SYSTEM] = 3,
        [EVENT_SWAP] = 4,  [EVENT_SCALE] = 4,    [EVENT_SUBTRACT] = 4, [EVENT_CONTRADICTION] = 5,
        [EVENT_COUNT] = 6, [EVENT_TRY] = 6,      [EVENT_TURN] = 7,     [EVENT_VERDICT] = 8,
        [EVENT_SKIP] = 8};
    return view->is_end && view->survey->listed > 0 ? 9 : LINES[view->now.event];
}

const Listing LISTING_CHASE = {CODE_CHASE, lit_in_chase};
const Listing LISTING_ALGEBRA = {CODE_ALGEBRA, lit_in_algebra};
