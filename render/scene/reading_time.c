#include "render/scene/reading_time.h"

#include <string.h>

#include "render/picture/styled.h"
#include "solver/base/utf8.h"

/* About 200 English words a minute, or 430 Korean syllables. */
static const double GLANCE = 0.6, PER_LETTER = 0.055, PER_SYLLABLE = 0.14;
enum { FIRST_SYLLABIC = 0x2E80 }; /* from here on, a character is a syllable or a word */

static double word_seconds(const char *word, const char *end) {
    double seconds = PER_LETTER; /* for its space */
    while (word < end)
        seconds += utf8_next(&word) >= FIRST_SYLLABIC ? PER_SYLLABLE : PER_LETTER;
    return seconds;
}

/* A word has been read if the earlier text has it after the same word: "the" alone is no news of a
 * new sentence. */
static double new_seconds(const char *text, const char *earlier) {
    static const char SPACES[] = " \n";
    const Phrase now = unstyled(text);
    const Phrase before = unstyled(earlier);
    double seconds = 0;
    const char *previous = now.text;
    for (const char *word = now.text; *word;) {
        const char *end = word + strcspn(word, SPACES);
        const Phrase pair = phrase_printf("%.*s", (int)(end - previous), previous);
        if (!strstr(before.text, pair.text))
            seconds += word_seconds(word, end);
        previous = word;
        word = end + strspn(end, SPACES);
    }
    return seconds;
}

double reading_seconds(const Narration *now, const Narration *before) {
    return GLANCE + new_seconds(now->what.text, before ? before->what.text : "") +
           new_seconds(now->why.text, before ? before->why.text : "");
}
