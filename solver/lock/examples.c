#include "solver/lock/examples.def"
#include "solver/lock/type.h"

const Example *const LOCK_EXAMPLES[] = {
    &(const Example){"lock", X_LOCK, .text = "key 000/100/011, lock 111/110/101"},
    &(const Example){"lock-largest", X_LOCK_LARGEST,
                     .recipe = {&PUZZLE_LOCK, .size = 20, .key_size = 20}, .seed = 3},
    &(const Example){"lock-shut", X_LOCK_SHUT, .text = "key 010/110/000, lock 1111/1001/1011/1110"},
    &(const Example){"mistake-offsets-from-zero", X_OFFSETS_FROM_ZERO,
                     .text = "key 010/000/000, lock 011/111/111",
                     .slip = {M_OFFSETS_FROM_ZERO, "answer", .wrong_answer = {ANSWER_BOOL, false}}},
    &(const Example){"mistake-no-holes", X_NO_HOLES, .text = "key 111/111/111, lock 111/111/111",
                     .slip = {M_NO_HOLES, "answer", .wrong_answer = {ANSWER_BOOL, false}}},
    &(const Example){"mistake-overlap-only", X_OVERLAP_ONLY,
                     .text = "key 000/000/000, lock 011/111/111",
                     .slip = {M_OVERLAP_ONLY, "place:0:-2:1", .wrong_answer = {ANSWER_BOOL, true}}},
    &(const Example){
        "mistake-bump-on-bump", X_BUMP_ON_BUMP, .text = "key 110/000/000, lock 111/101/111",
        .slip = {M_BUMP_ON_BUMP, "place:180:-1:-1", .wrong_answer = {ANSWER_BOOL, true}}},
    &(const Example){
        "mistake-offsets-stop-short", X_OFFSETS_STOP_SHORT,
        .text = "key 111/111/111, lock 111/111/110",
        .slip = {M_OFFSETS_STOP_SHORT, "answer", .wrong_answer = {ANSWER_BOOL, false}}},
    &(const Example){"mistake-mirrored-key", X_MIRRORED_KEY,
                     .text = "key 100/001/000, lock 101/111/110",
                     .slip = {M_MIRRORED_KEY, "place:90:0:1", {ANSWER_BOOL, true}, SIGHT_MIRROR}},
    &(const Example){"mistake-one-turn", X_ONE_TURN, .text = "key 110/100/000, lock 111/110/100",
                     .slip = {M_ONE_TURN, "answer", .wrong_answer = {ANSWER_BOOL, false}}},
    &(const Example){"mistake-holes-box", X_HOLES_BOX,
                     .text = "key 000/100/011, lock 1111/1001/1111/1111",
                     .slip = {M_HOLES_BOX, "place:0:-1:0", {ANSWER_BOOL, true}, SIGHT_HOLE_BOX}},
    &(const Example){"mistake-flips-too", X_FLIPS_TOO,
                     .text = "key 100/100/110, lock 1110/1110/1100/1111",
                     .slip = {M_FLIPS_TOO, "place:0:0:1", {ANSWER_BOOL, true}, SIGHT_MIRROR}},
    &(const Example){"mistake-late-clash", X_LATE_CLASH,
                     .text = "key 000/110/000, lock 111/101/111",
                     .slip = {M_LATE_CLASH, "place:180:0:0", .wrong_answer = {ANSWER_BOOL, true}}},
    NULL,
};
