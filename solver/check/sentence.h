/* What a check says, in every language at once. */
#pragma once

#include "solver/base/list.h"
#include "solver/check/words.def"

typedef struct {
    Phrase in[LANGUAGE_COUNT];
} Sentence;

typedef LIST(Sentence) Sentences;

Sentence sentence_fill(const Blank *blanks, size_t count);
#define SENTENCE(...) sentence_fill(BLANKS(__VA_ARGS__))

void sentences_add(Sentences *sentences, Sentence sentence);
void sentences_add_all(Sentences *sentences, const Sentences *more);

/* The first lines of what a program wrote, fit to show: valid UTF-8, with no control characters. */
Phrase quote_lines(const char *text);
Phrase seconds_text(double seconds);
