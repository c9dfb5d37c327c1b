#include "render/scene/sequence.h"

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
static double new_seconds(Buffer now, Buffer before) {
    static const char SPACES[] = " \n";
    double seconds = 0;
    const char *previous = buffer_text(&now);
    for (char *word = now.at; word && *word;) {
        char *end = word + strcspn(word, SPACES);
        const char space = *end;
        *end = '\0';
        if (!strstr(buffer_text(&before), previous))
            seconds += word_seconds(word, end);
        *end = space;
        previous = word;
        word = end + strspn(end, SPACES);
    }
    buffer_free(&now);
    buffer_free(&before);
    return seconds;
}

static Buffer plain(const char *first, const char *second) {
    Buffer text = {0};
    buffer_add_unstyled(&text, first);
    buffer_add(&text, text.length > 0 && second ? "\n" : "");
    buffer_add_unstyled(&text, second);
    return text;
}

double reading_seconds(const Caption *now, const Caption *before) {
    before = before ? before : &(Caption){0};
    return GLANCE +
           new_seconds(plain(caption_heading(now), NULL), plain(caption_heading(before), NULL)) +
           new_seconds(plain(now->own.why.text, now->script.text),
                       plain(before->own.why.text, before->script.text));
}
