/* Every table of wordings, wherever it lies. */
#include "render/picture/styled.h"
#include "render/picture/typeface.h"
#include "solver/base/utf8.h"
#include "tests/support/check.h"

#undef WORDING
#define WORDING(name, english, korean) {#name, {english, korean}},
#define NAMED_WORDING WORDING
static const struct {
    const char *name, *text[LANGUAGE_COUNT];
} WORDS[] = {
#include "every_wording.def"
};

static unsigned blanks_in(const char *text) {
    unsigned used = 0;
    for (; (text = strchr(text, '{')); text++)
        used |= text[1] >= '1' && text[1] <= '9' ? 1U << (text[1] - '0') : 0;
    return used;
}

TEST(every_wording_has_both_languages_and_all_its_glyphs) {
    Typeface *typeface = typeface_open();
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (blanks_in(WORDS[i].text[LANGUAGE_EN]) != blanks_in(WORDS[i].text[LANGUAGE_KO]))
            fail_msg("%s has other blanks in Korean", WORDS[i].name);
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            assert_true(WORDS[i].text[language][0]);
            for (const char *cursor = WORDS[i].text[language]; *cursor;) {
                const uint32_t character = utf8_next(&cursor);
                if (character != '\n' && !(character < ' ' && is_style_mark((char)character)) &&
                    typeface_glyph(typeface, FONT_REGULAR, character, false).is_missing)
                    fail_msg("%s needs U+%04X", WORDS[i].name, character);
            }
        }
    }
    typeface_close(typeface);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_wording_has_both_languages_and_all_its_glyphs)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
