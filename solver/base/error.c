#include "solver/base/error.h"

#define WORDING DEFINE_WORDING
#include "solver/base/errors.def"
#include "solver/input/errors.def"
#undef WORDING

void error_set(Error *error, ErrorKind kind, const Blank *blanks, size_t count) {
    error->kind = kind;
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        error->message[language] = phrase_fill(language, NUMBERS_PLAIN, blanks, count);
}
