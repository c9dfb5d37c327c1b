/* Has the loops of C++, Java or JavaScript tell a harness when they are entered and left. */
#pragma once

#include "solver/base/buffer.h"

/* What goes around each loop, and around its body. In them, @ stands for its first and last
 * lines, as "3, 5". */
typedef struct {
    const char *before, *after, *before_body, *after_body;
    bool needs_no_semicolons; /* a line's end may end a statement */
} Probes;

/* Every line stays where it was. This reads only brackets and keywords, so the result may fail to
 * compile where a macro hides them. The caller frees it; NULL without memory. */
char *source_with_probes(const char *source, const Probes *probes);

/* A copy with spaces for comments, for the insides of strings and for the preprocessor's lines. The
 * caller frees it; NULL without memory. */
char *source_skeleton(const char *source);
/* Past the bracket that closes the one at `open`, in a skeleton; or at its end. */
const char *skip_brackets(const char *open);
/* Of the name, keyword or number that starts there; or 0. */
size_t word_length(const char *text);
/* Whether it is there whole, before `end`. */
bool has_word(const char *text, const char *end, const char *word);
