/* Any bytes are refused in plain words, or give puzzles whose saved form reads back the same. */
#include "solver/input/reader.h"
#include "tests/fuzz/fuzz.h"

static void require_round_trip(const SavedPuzzle *saved) {
    char *json = saved_to_json(saved);
    Error error;
    Reading *again = read_puzzles(json, strlen(json), &error);
    require(again && reading_count(again) == 1);
    SavedPuzzle same;
    reading_puzzle(again, 0, &same);
    require(saved_equal(saved, &same));
    reading_free(again);
    free(json);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Error error;
    Reading *reading = read_puzzles((const char *)bytes, size, &error);
    if (!reading) {
        require_plain_refusal(&error);
        return 0;
    }
    require(reading_count(reading) > 0);
    require(!holds_solution((const char *)bytes, size) || reading_remark(reading, &error));
    for (size_t i = 0; i < reading_count(reading); i++) {
        SavedPuzzle saved;
        reading_puzzle(reading, i, &saved);
        reading_warning(reading, i, &error);
        require_round_trip(&saved);
    }
    reading_free(reading);
    return 0;
}
