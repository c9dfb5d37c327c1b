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

/* The first lines of what a program wrote, fit to show: valid UTF-8, with no control characters.
 * The line that states an error, or else the last, is always among them. */
Phrase quote_lines(const char *text);
Phrase quote_lines_within(const char *text, size_t room);
Phrase seconds_text(double seconds);
