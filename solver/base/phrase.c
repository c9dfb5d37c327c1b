#include "solver/base/phrase.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "solver/base/utf8.h"

/* How the last syllable of a word sounds, which is what picks a Korean particle. */
typedef enum { ENDS_IN_VOWEL, ENDS_IN_RIEUL, ENDS_IN_CONSONANT } Ending;

static void append_bytes(Phrase *phrase, const char *text, size_t length) {
    const size_t used = strlen(phrase->text);
    if (length >= PHRASE_CAPACITY - used)
        length = utf8_back(text, PHRASE_CAPACITY - used);
    memcpy(phrase->text + used, text, length);
    phrase->text[used + length] = '\0';
}

void phrase_append(Phrase *phrase, const char *text) {
    append_bytes(phrase, text, strlen(text));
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
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

Phrase phrase_number(int64_t number, NumberStyle style) {
    const Phrase plain = phrase_printf("%" PRId64, number);
    if (style == NUMBERS_PLAIN)
        return plain;
    Phrase typeset = {""};
    const char *digit = plain.text;
    if (number < 0) {
        phrase_append(&typeset, "−");
        digit++;
    }
    for (size_t left = strlen(digit); left > 0; left--) {
        append_bytes(&typeset, digit++, 1);
        if (left > 1 && left % 3 == 1)
            phrase_append(&typeset, ",");
    }
    return typeset;
}

Phrase phrase_excerpt(const char *text, size_t max_characters) {
    Phrase phrase = {""};
    for (size_t count = 0; *text && count < max_characters; count++) {
        uint32_t character = utf8_next(&text);
        if (character < ' ' || (character >= 0x7F && character < 0xA0))
            character = ' ';
        else if (character == UTF8_INVALID)
            character = '?';
        char bytes[UTF8_MAX_BYTES];
        append_bytes(&phrase, bytes, utf8_put(character, bytes));
    }
    if (*text)
        phrase_append(&phrase, "…");
    return phrase;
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
static void append_form(Phrase *phrase, const char *forms, bool first) {
    const char *form = first ? forms : strchr(forms, '|') + 1;
    append_bytes(phrase, form, strcspn(form, "|}"));
}

static void append_particle(Phrase *phrase, const char *forms) {
    const Ending ending = ending_of(phrase->text);
    const bool skips_rieul = strncmp(forms, "으", strlen("으")) == 0; /* 1로, but 3으로 */
    append_form(phrase, forms,
                ending == ENDS_IN_CONSONANT || (ending == ENDS_IN_RIEUL && !skips_rieul));
}

static void append_blank(Phrase *phrase, Blank blank, Language language, NumberStyle style) {
    if (blank.wording)
        phrase_append(phrase, blank.wording->text[language]);
    else if (blank.text)
        phrase_append(phrase, blank.text);
    else
        phrase_append(phrase, phrase_number(blank.number, style).text);
}

Phrase phrase_fill(Language language, NumberStyle style, const Blank *blanks, size_t count) {
    Phrase phrase = {""};
    const char *rest = blanks[0].wording->text[language];
    for (const char *brace; (brace = strchr(rest, '{')); rest = strchr(brace, '}') + 1) {
        append_bytes(&phrase, rest, (size_t)(brace - rest));
        const bool numbered = brace[1] >= '1' && brace[1] <= '9';
        const size_t index = numbered ? (size_t)(brace[1] - '0') : 0;
        if (!numbered)
            append_particle(&phrase, brace + 1);
        else if (index >= count)
            append_bytes(&phrase, brace, 2); /* left showing, for the tests to find */
        else if (brace[2] == '|')
            append_form(&phrase, brace + 3, blanks[index].number == 1);
        else
            append_blank(&phrase, blanks[index], language, style);
    }
    phrase_append(&phrase, rest);
    return phrase;
}
