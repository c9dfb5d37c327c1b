/* Text to words, with a shell's quotes, backslashes and comments. Nothing is ever expanded. */
#pragma once

#include "solver/base/error.h"
#include "solver/base/list.h"

typedef LIST(const char *) Words;

/* Works in place: the words that it adds point into `text`. A line's end is a space. */
bool split_shell_words(char *text, Words *words, Error *error);
