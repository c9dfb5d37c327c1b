#include "solver/base/error.h"

void error_set(Error *error, ErrorKind kind, const Blank *blanks, size_t count) {
    error->kind = kind;
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        error->message[language] = phrase_fill(language, NUMBERS_PLAIN, blanks, count);
}
