/* The time that words take to read. */
#include "render/scene/sequence.h"
#include "tests/support/check.h"

/* Adults read about 200 to 250 English words a minute, or 400 to 500 Korean syllables. */
TEST(a_picture_rests_while_its_new_words_are_read) {
    const Caption english = {
        .own = {.what = {"Every hole of the lock is filled."},
                .why = {"So the search stops here, after seventy four attempts."}}};
    const Caption korean = {.own = {.what = {"자물쇠의 홈을 모두 채웠습니다."},
                                    .why = {"그래서 탐색은 여기에서 멈춥니다."}}};
    Caption next = english;
    next.own.what = (Phrase){"Every hole of the lock is open."};
    assert_near(reading_seconds(&english, NULL), 5, 1);
    assert_near(reading_seconds(&korean, NULL), 4.5, 1);
    assert_near(reading_seconds(&english, &korean), reading_seconds(&english, NULL), 0.01);
    assert_true(reading_seconds(&next, &english) < 1.2);
    assert_true(reading_seconds(&next, &english) > reading_seconds(&english, &english));
    assert_true(reading_seconds(&english, &english) > 0.3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_rests_while_its_new_words_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
