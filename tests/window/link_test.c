/* A page's links, written and read. tests/page has them in a browser. */
#include <string.h>

#include "app/web/link.h"
#include "solver/puzzle/type.h"
#include "tests/support/check.h"

static const Link START = {.look.layout = LAYOUT_FULL};

static void expect_text(const Link *link, const char *wanted) {
    char *text = link_write(link, &START.look);
    assert_string_equal(text, wanted);
    free(text);
}

TEST(a_link_is_written_as_it_was_read) {
    static const char *const LINKS[] = {
        "start&lang=ko",
        "example=lock&method=padded&compare=bitmask&at=attempt:74&practice=on",
        "key=01.10&lock=101.111.110&marks=3.9&marked=padded&method=offsets&at=0",
        "clockHands=22.20&method=chase&diagram=tree&at=5&lesson=own&slide=12",
        "example=mistake-one-turn&marks=4&marked=offsets&method=offsets&at=4",
        "example=clocks-lesson&method=chase&at=657&every=row",
        "example=lock&method=padded&at=12&practice=on&asked=3",
        "lesson=own&slide=0",
        "lesson=lock&slide=1&theme=print&layout=board&code=cpp&digits=on&fit=on&text-scale=1.5",
    };
    for (int i = 0; i < COUNT_OF(LINKS); i++) {
        Link link;
        Error error;
        assert_true(link_read(LINKS[i], &START, &link, &error));
        expect_text(&link, LINKS[i]);
    }
}

TEST(every_puzzle_fits_at_its_smallest_and_largest_with_every_mark) {
    for (int i = 0; i < 2 * PUZZLE_TYPE_COUNT; i++) {
        const PuzzleType *type = PUZZLE_TYPES[i / 2];
        const int size = i % 2 ? type->max_size : 1;
        Link link = START;
        Link back;
        Error error;
        assert_true(random_puzzle(&(Rng){7}, (Recipe){type, size, .key_size = size},
                                  &link.saved.puzzle, &error));
        snprintf(link.saved.method, sizeof link.saved.method, "%s",
                 method_after(NULL, &link.saved.puzzle)->name);
        while (saved_mark(&link.saved, INT64_C(1000000000000) + link.saved.mark_count))
            continue;
        char *text = link_write(&link, &START.look);
        assert_true(link_read(text, &START, &back, &error));
        assert_true(saved_equal(&back.saved, &link.saved));
        free(text);
    }
}

TEST(a_link_with_no_place_changes_the_pages_own) {
    Link home;
    Link link;
    Error error;
    assert_true(link_read("example=lock&method=padded&at=9&digits=on", &START, &home, &error));
    assert_true(link_read("lang=ko&&at=3&", &home, &link, &error));
    expect_text(&link, "example=lock&method=padded&at=3&digits=on&lang=ko");
    assert_true(link_read("example=clocks", &home, &link, &error));
    expect_text(&link, "example=clocks&method=chase&digits=on");
}

TEST(what_a_messenger_adds_is_left_out) {
    static const char *const ADDED[] = {"&utm_source=x",
                                        "?utm_source=x&utm_medium=chat",
                                        "&fbclid=Iw-A_1",
                                        ")",
                                        ").",
                                        ",",
                                        ")을",
                                        "&si=abc)",
                                        "> "};
    for (int i = 0; i < COUNT_OF(ADDED); i++) {
        Link link;
        Error error;
        assert_true(
            link_read(phrase_printf("example=lock&at=7%s", ADDED[i]).text, &START, &link, &error));
        expect_text(&link, "example=lock&method=offsets&at=7");
    }
}

static void expect_refusal(const char *text, const char *cause) {
    Link link;
    Error error;
    assert_false(link_read(text, &START, &link, &error));
    if (!strstr(error.message[LANGUAGE_EN].text, cause))
        fail_msg("%.60s: %s", text, error.message[LANGUAGE_EN].text);
}

TEST(a_broken_link_names_its_fault) {
    static const char *const CASES[][2] = {
        {"top", "'top'"},
        {"at=3", "'at=3'"},
        {"start&lang=fr", "'lang=fr'"},
        {"start&text-scale=nan", "'text-scale=nan'"},
        {"lesson=lock&slide=-1", "'slide=-1'"},
        {"lesson=lock&slide=1.5", "'slide=1.5'"},
        {"example=lokc", "lock"},
        {"example=lock&at=1&at=2", "'at=2'"},
        {"example=lock&at=298", "297"},
        {"example=lock&method=chase", "chase"},
        {"example=clocks&method=algebra&diagram=tree", "'diagram=tree'"},
        {"example=clocks&compare=chase", "'compare=chase'"},
        {"example=lock&clockHands=0", "'clockHands=0'"},
        {"clockHands=22.24", "4"},
        {"clockHands=22.20.&at=0", "'clockHands=22.20.'"},
        {"exmaple=lock", "'exmaple=lock'"},
        {"example=lock&every=often", "'every=often'"},
        {"clockHands=2x", "'clockHands=2x'"},
        {"clockHands=0&marks=1..2", "'marks=1..2'"},
        {"key=1", "'lock'"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        expect_refusal(CASES[i][0], CASES[i][1]);
    static char many[MAX_LINK_LENGTH + 2];
    for (int i = 0; i < MAX_LINK_LENGTH; i++)
        many[i] = "a&"[i % 2];
    expect_refusal(many, "'a'");
    many[MAX_LINK_LENGTH] = 'a';
    expect_refusal(many, "32768");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_is_written_as_it_was_read),
        cmocka_unit_test(every_puzzle_fits_at_its_smallest_and_largest_with_every_mark),
        cmocka_unit_test(a_link_with_no_place_changes_the_pages_own),
        cmocka_unit_test(what_a_messenger_adds_is_left_out),
        cmocka_unit_test(a_broken_link_names_its_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
