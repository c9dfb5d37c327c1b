/* Sentences with blanks, in every language. Each layer keeps its own in `.def` tables of
 * WORDING(NAME, "English", "한국어") lines. A wording may hold:
 *
 *   {1}              the first blank: a number, a string or another wording
 *   {1|turn|turns}   the first form if blank 1 is 1, else the second
 *   {이|가}          the Korean particle that suits what was just written
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { LANGUAGE_EN, LANGUAGE_KO, LANGUAGE_COUNT } Language;

typedef struct {
    const char *text[LANGUAGE_COUNT];
} Wording;

/* To include a table is to declare its wordings: the build defines them, with add_wordings. Each is
 * an array of one, so that its name is a pointer, and one that a static table can hold. */
#ifndef WORDING
#define WORDING(name, english, korean) extern const Wording name[1];
#endif

enum { PHRASE_CAPACITY = 1024, LONGEST_EXCERPT = 200 };

/* A few of our own sentences, as UTF-8. It is a value, so nobody frees it. Whoever fills one sees
 * that it fits: a user's text comes in as an excerpt, or else the whole goes in a Buffer. */
typedef struct {
    char text[PHRASE_CAPACITY];
} Phrase;

typedef enum {
    NUMBERS_PLAIN,  /* -1234, which can be typed back */
    NUMBERS_TYPESET /* −1,234 */
} NumberStyle;

typedef struct {
    const Wording *wording;
    const char *text;
    int64_t number;
} Blank;

/* blanks[0] is the wording, and the rest fill it. BLANKS writes the last two arguments. */
Phrase phrase_fill(Language language, NumberStyle style, const Blank *blanks, size_t count);
Phrase phrase_number(int64_t number, NumberStyle style);
Phrase phrase_printf(const char *format, ...) __attribute__((format(printf, 1, 2)));
void phrase_append(Phrase *phrase, const char *text);
/* Appends `item`, after `separator` unless it is the first. */
void phrase_join(Phrase *phrase, const char *separator, const char *item);
/* A user's text, fit to quote: valid UTF-8 on one line, cut to `max_characters` with an "…". */
Phrase phrase_excerpt(const char *text, size_t max_characters);
/* The first `length` bytes, as a word to parse or look up. One that is longer than any of our names
 * and numbers ends in "…", so that it matches none. */
Phrase phrase_word(const char *text, size_t length);

static inline Blank blank_wording(const Wording *wording) {
    return (Blank){.wording = wording};
}

static inline Blank blank_text(const char *text) {
    return (Blank){.text = text};
}

static inline Blank blank_number(int64_t number) {
    return (Blank){.number = number};
}

static inline Blank blank_size(size_t size) {
    return (Blank){.number = (int64_t)size};
}

/* clang-format off */
#define BLANK(x) _Generic((x), const Wording *: blank_wording, const char *: blank_text, \
                               char *: blank_text, size_t: blank_size, default: blank_number)(x)
#define BLANKS_1(x) BLANK(x)
#define BLANKS_2(x, ...) BLANK(x), BLANKS_1(__VA_ARGS__)
#define BLANKS_3(x, ...) BLANK(x), BLANKS_2(__VA_ARGS__)
#define BLANKS_4(x, ...) BLANK(x), BLANKS_3(__VA_ARGS__)
#define BLANKS_5(x, ...) BLANK(x), BLANKS_4(__VA_ARGS__)
#define BLANKS_6(x, ...) BLANK(x), BLANKS_5(__VA_ARGS__)
#define BLANKS_7(x, ...) BLANK(x), BLANKS_6(__VA_ARGS__)
#define BLANKS_8(x, ...) BLANK(x), BLANKS_7(__VA_ARGS__)
#define BLANKS_COUNT(a, b, c, d, e, f, g, h, count, ...) count
#define BLANKS_PASTE(count, ...) (const Blank[]){BLANKS_##count(__VA_ARGS__)}, count
#define BLANKS_EXPAND(count, ...) BLANKS_PASTE(count, __VA_ARGS__)
#define BLANKS(...) BLANKS_EXPAND(BLANKS_COUNT(__VA_ARGS__, 8, 7, 6, 5, 4, 3, 2, 1, 0), __VA_ARGS__)
/* clang-format on */

/* A wording with its blanks, whose numbers can be typed back. */
#define PHRASE(language, ...) phrase_fill(language, NUMBERS_PLAIN, BLANKS(__VA_ARGS__))
