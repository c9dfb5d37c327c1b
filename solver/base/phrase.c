#include "solver/base/phrase.h"

#include <assert.h>
#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "solver/base/buffer.h"
#include "solver/base/utf8.h"

/* How the last syllable of a word sounds, which is what picks a Korean particle. */
typedef enum { ENDS_IN_VOWEL, ENDS_IN_RIEUL, ENDS_IN_CONSONANT } Ending;

static Buffer end_of(Phrase *phrase) {
    return (Buffer){phrase->text, strlen(phrase->text), PHRASE_CAPACITY, .is_fixed = true};
}

void phrase_append(Phrase *phrase, const char *text) {
    Buffer buffer = end_of(phrase);
    buffer_add(&buffer, text);
    assert(!buffer.ran_out);
}

void phrase_join(Phrase *phrase, const char *separator, const char *item) {
    if (phrase->text[0])
        phrase_append(phrase, separator);
    phrase_append(phrase, item);
}

Phrase phrase_printf(const char *format, ...) {
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    assert(length < PHRASE_CAPACITY);
    (void)length;
    return phrase;
}

Phrase phrase_number(int64_t number, NumberStyle style) {
    const Phrase plain = phrase_printf("%" PRId64, number);
    if (style == NUMBERS_PLAIN)
        return plain;
    Phrase typeset = {""};
    Buffer buffer = end_of(&typeset);
    const char *digit = plain.text;
    if (number < 0) {
        buffer_add(&buffer, "−");
        digit++;
    }
    for (size_t left = strlen(digit); left > 0; left--) {
        buffer_add_char(&buffer, *digit++);
        if (left > 1 && left % 3 == 1)
            buffer_add_char(&buffer, ',');
    }
    return typeset;
}

Phrase phrase_excerpt(const char *text, size_t max_characters) {
    assert(max_characters <= LONGEST_EXCERPT);
    const char *end = text;
    for (size_t count = 0; *end && count < max_characters; count++)
        utf8_next(&end);
    Phrase phrase = {""};
    Buffer buffer = end_of(&phrase);
    buffer_add_clean(&buffer, text, (size_t)(end - text), "");
    buffer_add(&buffer, *end ? "…" : "");
    return phrase;
}

Phrase phrase_word(const char *text, size_t length) {
    const size_t kept = length > LONGEST_EXCERPT ? utf8_back(text, LONGEST_EXCERPT) : length;
    return phrase_printf("%.*s%s", (int)kept, text, kept < length ? "…" : "");
}

static Ending ending_of(const char *text) {
    enum { FIRST_SYLLABLE = 0xAC00, LAST_SYLLABLE = 0xD7A3, FINALS = 28, FINAL_RIEUL = 8 };
    size_t end = strlen(text);
    /* Closing signs are not spoken, nor are the control characters that style a text. */
    while (end > 0 && (strchr(")]'\"", text[end - 1]) || iscntrl((unsigned char)text[end - 1])))
        end--;
    const char *last = text + utf8_back(text, end);
    const uint32_t character = utf8_next(&last);

    if (character >= FIRST_SYLLABLE && character <= LAST_SYLLABLE) {
        const uint32_t final = (character - FIRST_SYLLABLE) % FINALS;
        if (final == 0)
            return ENDS_IN_VOWEL;
        return final == FINAL_RIEUL ? ENDS_IN_RIEUL : ENDS_IN_CONSONANT;
    }
    /* Digits and letters go by their Korean names: 일, 칠, 팔, 엘, 알; 영 (or 십, 백), 삼, 육, 엠,
     * 엔. */
    if (character > 0 && character < 0x80 && strchr("178lrLR", (int)character))
        return ENDS_IN_RIEUL;
    if (character > 0 && character < 0x80 && strchr("036mnMN", (int)character))
        return ENDS_IN_CONSONANT;
    return ENDS_IN_VOWEL;
}

/* `forms` is "first|second}". */
static void append_form(Buffer *buffer, const char *forms, bool first) {
    const char *form = first ? forms : strchr(forms, '|') + 1;
    buffer_add_bytes(buffer, form, strcspn(form, "|}"));
}

static void append_particle(Buffer *buffer, const char *forms) {
    const Ending ending = ending_of(buffer_text(buffer));
    const bool skips_rieul = strncmp(forms, "으", strlen("으")) == 0; /* 1로, but 3으로 */
    append_form(buffer, forms,
                ending == ENDS_IN_CONSONANT || (ending == ENDS_IN_RIEUL && !skips_rieul));
}

static void append_blank(Buffer *buffer, Blank blank, Language language, NumberStyle style) {
    if (blank.wording)
        buffer_add(buffer, blank.wording->text[language]);
    else if (blank.text)
        buffer_add(buffer, blank.text);
    else
        buffer_add(buffer, phrase_number(blank.number, style).text);
}

void buffer_fill(Buffer *buffer, Language language, NumberStyle style, const Blank *blanks,
                 size_t count) {
    const char *rest = blanks[0].wording->text[language];
    for (const char *brace; (brace = strchr(rest, '{')); rest = strchr(brace, '}') + 1) {
        buffer_add_bytes(buffer, rest, (size_t)(brace - rest));
        const bool numbered = brace[1] >= '1' && brace[1] <= '9';
        const size_t index = numbered ? (size_t)(brace[1] - '0') : 0;
        if (!numbered)
            append_particle(buffer, brace + 1);
        else if (index >= count)
            buffer_add_bytes(buffer, brace, 2); /* left showing, for the tests to find */
        else if (brace[2] == '|')
            append_form(buffer, brace + 3, blanks[index].number == 1);
        else
            append_blank(buffer, blanks[index], language, style);
    }
    buffer_add(buffer, rest);
}

Phrase phrase_fill(Language language, NumberStyle style, const Blank *blanks, size_t count) {
    Phrase phrase = {""};
    Buffer buffer = end_of(&phrase);
    buffer_fill(&buffer, language, style, blanks, count);
    assert(!buffer.ran_out);
    return phrase;
}
