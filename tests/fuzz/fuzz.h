/* What libFuzzer, or replay.c, calls with each input. A broken promise aborts. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "solver/base/error.h"
#include "solver/base/utf8.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static inline void require(bool holds) {
    if (!holds)
        abort();
}

/* A refusal is one line in each language, with nothing in it that a terminal would obey. */
static inline void require_plain_refusal(const Error *error) {
    require(error->kind == ERROR_REFUSED);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        const char *cursor = error->message[language].text;
        require(*cursor);
        while (*cursor)
            require(utf8_next(&cursor) >= ' ');
    }
}
