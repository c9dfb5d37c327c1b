/* Telling a program's language, be it one that can be checked or not. */
#pragma once

#include "solver/source/source.h"

typedef struct {
    const char *name;
    SourceLanguage checked_as; /* SOURCE_LANGUAGE_COUNT if it cannot be */
    const char *endings;       /* a regular expression for a file's name */
    const char *signature;     /* and one for its text; or NULL */
} KnownLanguage;

/* Each is NULL if it tells nothing. */
const KnownLanguage *language_by_name(const char *path);
const KnownLanguage *language_by_text(const char *text);

#define SPACE "[[:space:]]"
/* With an extended regular expression, whose ^ and $ are a line's. */
bool text_matches(const char *pattern, const char *text);
