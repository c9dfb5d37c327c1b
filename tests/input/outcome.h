/* What a text reads as, in a form that a test can compare. */
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "solver/base/buffer.h"
#include "solver/input/reader.h"
#include "tests/support/check.h"

#define KEY "[[0,1],[0,0]]"
#define LOCK "[[1,1,1],[1,1,0],[1,1,1]]"
#define BOARD "[[2,2],[2,0]]"
#define OTHER_BOARD "[[3,3],[2,2]]"
#define A_LOCK "{\"key\":" KEY ",\"lock\":" LOCK "}"
#define CLOCKS(grid) "{\"clockHands\":" grid "}"

/* The puzzles in the saved form, split by commas, and any warning; or the error. */
static inline Phrase outcome(const char *bytes, size_t size) {
    Error error;
    Reading *reading = read_puzzles(bytes, size, &error);
    if (!reading)
        return phrase_printf("error: %s", error.message[LANGUAGE_EN].text);
    Buffer all = {0};
    for (size_t i = 0; i < reading_count(reading); i++) {
        SavedPuzzle saved;
        reading_puzzle(reading, i, &saved);
        char *json = saved_to_json(&saved);
        buffer_join(&all, ",", json);
        free(json);
        if (reading_warning(reading, i, &error))
            buffer_add(&all, " with a warning");
    }
    reading_free(reading);
    const Phrase start = phrase_printf("%.1000s", buffer_text(&all));
    buffer_free(&all);
    return start;
}

static inline Phrase outcome_of_sample(const char *name) {
    char bytes[8192];
    FILE *file = fopen(phrase_printf(TESTS_FOLDER "/input/samples/%s", name).text, "rb");
    assert_non_null(file);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return outcome(bytes, size);
}
