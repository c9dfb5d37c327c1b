#include "solver/check/sentence.h"

#include "solver/base/utf8.h"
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

static Phrase quote_line(const char *line, size_t room) {
    enum { WIDEST_LINE = 200 };
    const size_t length = strcspn(line, "\r\n"), most = room - sizeof "…";
    const int kept = (int)(length > most ? utf8_back(line, most) : length);
    return phrase_excerpt(phrase_printf("%.*s%s", kept, line, length > most ? "…" : "").text,
                          WIDEST_LINE);
}

static const char *after_line(const char *line) {
    line += strcspn(line, "\r\n");
    return line + strspn(line, "\r\n");
}

Phrase quote_lines_within(const char *text, size_t room) {
    text += strspn(text, "\r\n");
    const char *error = strstr(text, "rror:"), *telling = text;
    while (*after_line(telling) && (!error || after_line(telling) <= error))
        telling = after_line(telling);
    const size_t line_room = room * 3 / 4;
    const Phrase told = quote_line(telling, line_room);
    Phrase lines = {""};
    for (; *text; text = after_line(text)) {
        const Phrase line = quote_line(text, line_room);
        const size_t reserved = text < telling ? strlen(told.text) + 1 : 0;
        if (text == telling || strlen(lines.text) + strlen(line.text) + reserved < room) {
            phrase_join(&lines, "\n", line.text);
        } else {
            if (text < telling)
                phrase_join(&lines, "\n", told.text);
            break;
        }
    }
    return lines;
}

Phrase quote_lines(const char *text) {
    return quote_lines_within(text, 600); /* a sentence and a file's name go around it */
}

Phrase seconds_text(double seconds) {
    return phrase_printf(seconds < 100 ? "%.3g" : "%.0f", seconds);
}
