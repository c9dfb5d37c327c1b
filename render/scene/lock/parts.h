/* The parts of a Lock and Key scene. */
#pragma once

#include "render/scene/panels.h"
#include "solver/lock/plan.h"

#define WORDING DECLARE_WORDING
#include "render/scene/lock/words.def"
#undef WORDING

/* What a hotspot can be. */
typedef enum {
    PART_KEY,        /* over the lock */
    PART_TURNED_KEY, /* one of the four; `value` is its rotation */
    PART_PLACEMENTS  /* a grid of offsets; `value` is their rotation */
} LockPart;

/* The key on its way: its top left corner in the lock's cells, and its quarter turns. */
typedef struct {
    double row, col, rotation;
} Pose;

static inline const PackedLock *view_lock(const View *view) {
    return &lock_trace(view->trace)->lock;
}

static inline bool view_uses(const View *view, const Method *method) {
    return view->trace->method == method;
}

/* Before the first attempt, the key waits beside the lock. */
Pose key_pose(const View *view);
/* The first hole that the key leaves open. There must be one. */
Cell first_open_hole(const View *view);
/* The lock with the key over it, as far as the picture's clip reaches. */
void draw_lock_and_key(const View *view, Lattice lattice);
/* bitmask's rows, as binary words. */
void draw_bit_rows(const View *view, Rect area);

void draw_lock_stage(const View *view, Rect area);
void draw_lock_map(const View *view, Rect area);
Narration narrate_lock(const View *view);
void count_lock(const View *view, Fact facts[MAX_FACTS]);

const Wording *verdict_word(Verdict verdict);
Color verdict_ink(const Theme *theme, Verdict verdict);
Phrase placement_text(Placement at);
Response respond_in_lock(const View *view, const Gesture *gesture);
