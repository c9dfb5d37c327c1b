#include "render/scene/sequence.h"

#include <string.h>

#include "render/picture/styled.h"
#include "solver/base/utf8.h"

/* About 200 English words a minute, or 430 Korean syllables. */
static const double GLANCE = 0.6, PER_LETTER = 0.055, PER_SYLLABLE = 0.14, PER_PICTURE = 4;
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
    static const char SPACES[] = " \t\n";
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

static Buffer plain(const char *text) {
    Buffer words = {0};
    buffer_add_unstyled(&words, text);
    return words;
}

static Buffer words_below_heading(const Caption *caption) {
    Buffer words = plain(caption->own.why.text);
    script_add_speech(&caption->script, LANGUAGE_EN, &words);
    return words;
}

double reading_seconds(const Caption *now, const Caption *before) {
    const Body body = now->script.body;
    double seconds = GLANCE;
    for (int i = 0; !before && i < body.count; i++)
        seconds += body.items[i].kind == PART_PICTURE ? PER_PICTURE : 0;
    before = before ? before : &(Caption){0};
    return seconds + new_seconds(plain(caption_heading(now)), plain(caption_heading(before))) +
           new_seconds(words_below_heading(now), words_below_heading(before));
}
