/* The fields of the lock's events and of its answer. */
#include "solver/lock/plan.h"
#include "solver/lock/type.h"

static void add_placement(Record *record, Placement at) {
    record_add_number(record, "rotation", at.rotation * DEGREES_PER_TURN);
    record_add_number(record, "row", at.row);
    record_add_number(record, "col", at.col);
}

void record_lock_event(const Trace *trace, const Snapshot *now, Record *out) {
    const LockTrace *own = lock_trace(trace);
    const PackedLock *lock = &own->lock;
    if (now->event == EVENT_TRY) {
        add_placement(out, now->choice.placement);
    } else if (now->event == EVENT_BOX) {
        record_add_number(out, "holes", lock->hole_count);
        if (lock->hole_count > 0) {
            record_add_pair(out, "top_left", lock->hole_box.top, lock->hole_box.left);
            record_add_pair(out, "bottom_right", lock->hole_box.bottom, lock->hole_box.right);
        }
        record_add_number(out, "placements", plan_size(&own->plan));
    } else if (now->event == EVENT_MATCH) {
        record_add_number(out, "lock_row", now->cell.row);
        record_add_text(out, "bumps", bits_text(now->lock.key_bits, lock->lock_size).text);
        record_add_text(out, "holes", bits_text(now->lock.hole_bits, lock->lock_size).text);
    }
}

void record_lock_solution(const Trace *trace, const Snapshot *won, Record *out) {
    (void)trace;
    if (won)
        add_placement(out, won->choice.placement);
}
