/* What a check says, in every language at once. */
#pragma once

#include "app/check/check.h"
#include "app/check/words.def"

Sentence sentence_fill(const Blank *blanks, size_t count);
#define SENTENCE(...) sentence_fill(BLANKS(__VA_ARGS__))

/* One past the last that fits is dropped. */
void sentences_add(Sentences *sentences, Sentence sentence);

/* The first lines of what a program wrote, fit to show: valid UTF-8, with no control characters. */
Phrase quote_lines(const char *text);
Phrase seconds_text(double seconds);
