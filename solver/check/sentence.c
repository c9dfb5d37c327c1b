#include "solver/check/sentence.h"

#include <string.h>

Sentence sentence_fill(const Blank *blanks, size_t count) {
    Sentence sentence;
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        sentence.in[language] = phrase_fill(language, NUMBERS_PLAIN, blanks, count);
    return sentence;
}

void sentences_add(Sentences *sentences, Sentence sentence) {
    (void)list_push(sentences, sentence);
}

void sentences_add_all(Sentences *sentences, const Sentences *more) {
    for (int i = 0; i < more->count; i++)
        sentences_add(sentences, more->items[i]);
}

Phrase quote_lines(const char *text) {
    enum { WIDEST_LINE = 200, ROOM = PHRASE_CAPACITY * 3 / 4 }; /* a sentence goes around it */
    Phrase lines = {""};
    for (text += strspn(text, "\r\n"); *text; text += strspn(text, "\r\n")) {
        const size_t length = strcspn(text, "\r\n");
        const Phrase line = phrase_excerpt(phrase_word(text, length).text, WIDEST_LINE);
        if (lines.text[0] && strlen(lines.text) + strlen(line.text) > ROOM)
            break;
        phrase_join(&lines, "\n", line.text);
        text += length;
    }
    return lines;
}

Phrase seconds_text(double seconds) {
    return phrase_printf(seconds < 100 ? "%.3g" : "%.0f", seconds);
}
