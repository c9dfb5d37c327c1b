/* The key and the lock, as grids to read and to save. */
#include "solver/lock/grids.def"
#include "solver/lock/type.h"

static const GridKind KEY = {
    .name = "key",
    .is_key = true,
    .values = 2,
    .blank = HOLE,
    .words =
        (const char *const[]){"key", "keys", "keyarr*", "keymap", "keygrid", "열쇠*", "키", NULL},
    .legend = W_LOCK_VALUES,
    .out_of_range = E_KEY_VALUE,
    .alone = E_KEY_ALONE,
    .maybe_swapped = E_MAYBE_SWAPPED,
};

static const GridKind LOCK = {
    .name = "lock",
    .values = 2,
    .blank = BUMP,
    .words =
        (const char *const[]){"lock", "locks", "lockarr*", "lockmap", "lockgrid", "자물쇠*", NULL},
    .legend = W_LOCK_VALUES,
    .out_of_range = E_LOCK_VALUE,
    .alone = E_LOCK_ALONE,
    .what_to_give = W_GIVE_BOTH,
};

const GridKind *const LOCK_GRIDS[] = {&KEY, &LOCK, NULL};
