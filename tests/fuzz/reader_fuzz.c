/* Any bytes are refused in plain words, or give puzzles whose saved form reads back the same. */
#include "solver/input/reader.h"
#include "tests/fuzz/fuzz.h"

static void require_round_trip(const Lesson *lesson) {
    char *json = lesson_to_json(lesson);
    Error error;
    Reading *again = read_puzzles(json, strlen(json), &error);
    require(again && reading_count(again) == 1);
    Lesson same;
    reading_lesson(again, 0, &same);
    require(lesson_equal(lesson, &same));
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
    for (size_t i = 0; i < reading_count(reading); i++) {
        Lesson lesson;
        reading_lesson(reading, i, &lesson);
        reading_warning(reading, i, &error);
        require_round_trip(&lesson);
    }
    reading_free(reading);
    return 0;
}
