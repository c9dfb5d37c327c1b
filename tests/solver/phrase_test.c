/* Blanks, plurals and Korean particles. */
#include "solver/base/basics.h"
#include "solver/base/phrase.h"
#include "tests/support/check.h"

static const Wording SUBJECT[] = {{{"{1} {1|turn|turns}", "{1}{이|가} {1}{으로|로}"}}};

TEST(particles_follow_the_sound_of_a_number) {
    static const struct {
        int number;
        const char *korean;
    } CASES[] = {{0, "0이 0으로"}, {1, "1이 1로"},      {2, "2가 2로"},
                 {3, "3이 3으로"}, {5, "5가 5로"},      {7, "7이 7로"},
                 {9, "9가 9로"},   {20, "20이 20으로"}, {-4, "−4가 −4로"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(
            phrase_fill(LANGUAGE_KO, NUMBERS_TYPESET, BLANKS(SUBJECT, CASES[i].number)).text,
            CASES[i].korean);
    }
    assert_string_equal(phrase_fill(LANGUAGE_KO, NUMBERS_PLAIN, BLANKS(SUBJECT, "(1, 3)")).text,
                        "(1, 3)이 (1, 3)으로");
    assert_string_equal(phrase_fill(LANGUAGE_KO, NUMBERS_PLAIN, BLANKS(SUBJECT, "\0033\001")).text,
                        "\0033\001이 \0033\001으로");
}

TEST(english_counts_agree_and_a_blank_is_only_text) {
    assert_string_equal(phrase_fill(LANGUAGE_EN, NUMBERS_TYPESET, BLANKS(SUBJECT, 1)).text,
                        "1 turn");
    assert_string_equal(phrase_fill(LANGUAGE_EN, NUMBERS_TYPESET, BLANKS(SUBJECT, 4608)).text,
                        "4,608 turns");
    assert_string_equal(phrase_fill(LANGUAGE_EN, NUMBERS_PLAIN, BLANKS(SUBJECT, "{1} %s")).text,
                        "{1} %s turns");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(particles_follow_the_sound_of_a_number),
        cmocka_unit_test(english_counts_agree_and_a_blank_is_only_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
