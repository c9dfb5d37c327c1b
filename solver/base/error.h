/* An error is a value: a sentence for the user in every language, with the cause and the cure. */
#pragma once

#include "solver/base/errors.def"
#include "solver/base/phrase.h"
#include "solver/input/errors.def"

typedef enum {
    ERROR_REFUSED, /* bad input or usage */
    ERROR_FAILED,  /* anything else */
    ERROR_FOUND    /* the work was done, and found fault with a learner's program; it has said so */
} ErrorKind;

typedef struct {
    ErrorKind kind;
    Phrase message[LANGUAGE_COUNT];
} Error;

void error_set(Error *error, ErrorKind kind, const Blank *blanks, size_t count);

static inline bool error_raise(Error *error, ErrorKind kind, const Blank *blanks, size_t count) {
    error_set(error, kind, blanks, count);
    return false;
}

/* Both take a wording and its blanks, and are false: `return refuse(error, E_TOO_LARGE, size);` */
#define refuse(error, ...) error_raise(error, ERROR_REFUSED, BLANKS(__VA_ARGS__))
#define give_up(error, ...) error_raise(error, ERROR_FAILED, BLANKS(__VA_ARGS__))
