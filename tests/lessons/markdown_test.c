/* Lessons as people write them: tidy, untidy and wrong. */
#include "render/picture/styled.h"
#include "tests/lessons/lessons.h"

#define BOLD(text) STYLE_BOLD text STYLE_PLAIN
#define SLANTED(text) STYLE_SLANT text STYLE_SLANT
#define LINK(address, text) STYLE_LINK address STYLE_LINK text STYLE_LINK STYLE_LINK
#define ITEM STYLE_ITEM

TEST(text_becomes_styled_text) {
    static const struct {
        const char *markdown, *styled;
    } CASES[] = {
        {"a **b `c`** `d`", "a " STYLE_BOLD "b " STYLE_BOLD_CODE "c" STYLE_PLAIN " " CODE("d")},
        {"one\nline  \nnext\n\nparagraph", "one line\nnext¶paragraph"},
        {"- a\n  - b\n- c\n\nd", ITEM "• a¶" ITEM ITEM "• b¶" ITEM "• c¶d"},
        {"3. a\n3. b\n\n   c", ITEM "3. a¶" ITEM "4. b¶" ITEM " c"},
        {"*a* [b](c) ![d](e) <https://f.g>",
         SLANTED("a") " b d " LINK("https://f.g", "https://f.g")},
        {"[a](<HTTP://b/가 '>) [c](javascript:d) e@f.gh",
         LINK("HTTP://b/%EA%B0%80%20%27", "a") " c " LINK("mailto:e@f.gh", "e@f.gh")},
        {"~~a~~ 0~3, 4~5 ~b~", STYLE_STRIKE "a" STYLE_STRIKE " 0~3, 4~5 ~b~"},
        {"$O(N^2 \\times 4^{10})$ $N*M*K$ $a_i$, $5 or $6", "O(N² × 4¹⁰) N*M*K $a_i$, $5 or $6"},
        {"- [ ] a[x]\n- [x] `b`\n\n  c\n\nd", "[ ]a[x]¶[x]" CODE("b") "\nc¶@1d"},
        {"- [x] a\n- [ ] b\n\nc\n\nd\n\n    e\n1. [ ] f\n1. [X] g",
         "[x]a¶[ ]b¶@1c¶@2d¶@2[code]" CODE("e") "¶@2[ ]f¶@2[x]g"},
        {"- [x] a\n- [x] b\n- [ ] c", ITEM "☑ a¶" ITEM "☑ b¶" ITEM "☐ c"},
        {"<details><summary>a</summary>b<br>c</details>", BOLD("a") "\nb\nc"},
        {"4*N*N*M*M, 3*N by 3*N, 4**n * n**2", "4*N*N*M*M, 3*N by 3*N, 4**n * n**2"},
        {"(a)*(b)*(c), n²*m*k, 가로*세로*높이", "(a)*(b)*(c), n²*m*k, 가로*세로*높이"},
        {"**돌기**는 3**번** 곧**N**", BOLD("돌기") "는 3" BOLD("번") " 곧" BOLD("N")},
        {"a\nb\n| c | `d` |\n| --- | :-: |\n| **e** | f |\n|| g |",
         "a b¶[table]lcc\t" CODE("d") "\t" BOLD("e") "\tf\t\tg\t"},
        {"a | b\n--|--\n\n|c|\n|d|", "[table]lla\tb\t¶|c| |d|"},
        {"<b>a</b> &lt;i&gt;", "<b>a</b> <i>"},
        {"<script>x</script>", "<script>x</script>"},
        {"a<!-- b -->\n\n<!-- c\nd -->", "a"},
        {"<br>\n<!--\n## B\n" BLOCK("lock") "-->", ""},
        {"<div>\n```\n# a\n```\n<pre>\n## b</pre>", "<div>\n```\n# a\n```\n<pre>\n## b</pre>"},
        {"```\nif (a)\n\n\tb;\n```", "[code]" CODE("if (a)") "\n\n" CODE("    b;")},
        {"```Py\nif '#':# a\n```",
         "[code]" STYLE_BOARD "if" STYLE_CODE " " STYLE_KEY "'#'" CODE(":") "# a"},
        {"### a\n> b\n> ## c\n\n---", BOLD("a") "¶>b¶>" BOLD("c")},
        {"\u110B\u1167\u11AF\u1109\u116C `cafe\u0301`", "열쇠 " CODE("café")},
        {"홈\u200B이 ✓\uFE0F a\u200Db&shy;c", "홈이 ✓ abc"},
        {"\u06CC\u200C\u062E \u0915\u094D\u200D", "\u06CC\u200C\u062E \u0915\u094D\u200D"},
        {"a\002b&#3;c\033\177d\te", "abcd e"},
        {"“4 − 1” × ‘x’ -- {1} %s 열쇠", "“4 − 1” × ‘x’ -- {1} %s 열쇠"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Lesson lesson = parsed(phrase_printf("## A\n" BLOCK("lock") "%s", CASES[i].markdown).text);
        assert_int_equal(lesson.slides.count, 1);
        assert_string_equal(outline(lesson.slides.items->body).text, CASES[i].styled);
        lesson_free(&lesson);
    }
}

TEST(headings_make_the_title_and_the_slides) {
    Lesson lesson = parsed("---\ntitle: a post\n---\n# The `title`\nBefore.\n\n## One\nAfter.\n\n"
                           "# Part two\n## Two\n\n" BLOCK("lock"));
    const Slide *slides = lesson.slides.items;
    assert_string_equal(lesson.title, "The " CODE("title"));
    assert_int_equal(lesson.slides.count, 3);
    assert_string_equal(lesson.title_slide.heading, lesson.title);
    assert_string_equal(outline(lesson.title_slide.body).text, "Before.");
    assert_string_equal(outline(slides[0].body).text, "After.");
    assert_int_equal(slides[0].number, 1);
    assert_string_equal(slides[1].heading, "Part two");
    assert_int_equal(slides[2].body.count, 0);
    assert_int_equal(slides[2].line, 11);
    assert_int_equal(slides[2].first_block_line, 13);
    assert_int_equal(slides[2].last_block_line, 15);
    lesson_free(&lesson);
    lesson = parsed("## Only\n" BLOCK("lock"));
    assert_string_equal(lesson.title, "Only");
    lesson_free(&lesson);
    lesson = parsed("\n# Title\nBefore.\n" BLOCK("lock") "After.\n## One\n");
    slides = lesson.slides.items;
    assert_int_equal(lesson.slides.count, 2);
    assert_string_equal(lesson.title, "Title");
    assert_string_equal(slides[0].heading, "Title");
    assert_string_equal(outline(slides[0].body).text, "Before.¶After.");
    assert_int_equal(first_slide(&lesson), 0);
    assert_true(slides[0].line == 2 && slides[0].block && slides[1].body.count == 0);
    lesson_free(&lesson);
}

TEST(an_untidy_lesson_is_the_tidy_one) {
    static const char *const UNTIDY[] = {
        "\xEF\xBB\xBF## A\r\n```quarterturn\r\n22/20 --at 3\r\n```\r\n",
        "## A\r```quarterturn\r22/20 --at 3\r```",
        "A\n---\n~~~~ QuarterTurn \n22/20 --at=3\n~~~~\n",
        "## A\n- ```quarterturn\n  22/20 --at 3\n  ```\n",
        "## A\n> ```quarterturn\n> 22/20\n> --at 3\n> ```\n",
        "## A\n```quarterturn\n22/20 --at 3",
        "## A\n" BLOCK("# it's small\n\"2 2\n2 0\" \\\n  --at \\ \n3 # here"),
        "## A\n" BLOCK("[[2,\\ 2],'[2, '0]] --a\\\nt \"3\""),
        "## A\n" BLOCK("quarterturn export 22/20 --at 3 --fit"),
    };
    Lesson tidy = parsed("## A\n" BLOCK("[[2,2],[2,0]] --at 3"));
    for (int i = 0; i < COUNT_OF(UNTIDY); i++) {
        assert_true(text_is_lesson(UNTIDY[i], strlen(UNTIDY[i])));
        Lesson lesson = parsed(UNTIDY[i]);
        assert_string_equal(lesson.slides.items->heading, "A");
        assert_int_equal(lesson.slides.items->body.count, 0);
        assert_null(strchr(lesson.source, '\r'));
        assert_same_block(lesson.slides.items->block, tidy.slides.items->block);
        lesson_free(&lesson);
    }
    lesson_free(&tidy);
}

TEST(front_matter_is_never_a_slide) {
    static const char *const FRONTS[] = {
        "---\ntitle: X\n--- \n",
        "--- \ntitle: X\n...\n",
        "---\n# a comment\ntitle: X\n---\n",
        "\n---\n\ntags:\n- a\n  - b\n---\n",
        "---\ndate created: 2026-01-01\n## a comment\ntags: [\n  a\n]\n---\n",
        "+++\ntitle = 'X'\n[extra]\n+++\n",
        "---\n---\n",
        "---\n",
    };
    for (int i = 0; i < COUNT_OF(FRONTS); i++) {
        Lesson lesson = parsed(
            phrase_printf("%s# T\n## A\nNote: a\n" BLOCK("lock") "\n---\n## B\n", FRONTS[i]).text);
        assert_string_equal(lesson.title, "T");
        assert_int_equal(lesson.slides.count, 2);
        assert_string_equal(outline(lesson.slides.items->body).text, "Note: a");
        assert_int_equal(lesson.warnings.count, 0);
        lesson_free(&lesson);
    }
}

TEST(what_would_lose_a_slide_is_warned_of) {
    static const struct {
        const char *markdown, *warning;
        int slides;
    } CASES[] = {
        {"```python\nx\n\n## B\n" BLOCK("lock") "## C", "line 5: This fence is never closed", 3},
        {"~~~\nx\n\n## B\n", "line 5: This fence is never closed. End its code with a line of ~~~",
         2},
        {"```c\nx\n\n## B\n" BLOCK("lock --at 999"), "line 5: This fence is never closed", 1},
        {"<!-- secret\n\n## B\n" BLOCK("lock"), "line 5: This comment is never closed", 2},
        {"<!-- secret\n\n## B\n<!-- secret -->\n## C", "line 5: This comment is never", 3},
        {"\n<!-- secret\n## B\na --> b\n", "line 6: This comment is never", 2},
        {"a <!-- secret\n## B\n<!-- secret -->", "line 5: This comment is never", 2},
        {"## B\n```quaterturn\nlock\n```", "line 6: The fence 'quaterturn' is shown as code", 2},
        {"a\n\n---\n\nb", "line 7: A rule does not start a slide", 1},
        {"a\n---\nb", "line 5: The --- under this text", 2},
        {"a\n##B", "line 6: This is shown as text", 1},
        {"```python\nx\n\n## a comment\n```\n<!--\n## secret\n-->\n\n---\n## B", NULL, 2},
        {"a <!-- secret -- `secret\n\nsecret --> `<!--`\n\n[//]: # (secret)", NULL, 1},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Lesson lesson = parsed(phrase_printf("## A\n" BLOCK("lock") "%s", CASES[i].markdown).text);
        assert_int_equal(lesson.slides.count, CASES[i].slides);
        assert_int_equal(lesson.warnings.count, CASES[i].warning != NULL);
        if (CASES[i].warning)
            assert_contains(lesson.warnings.items->what.message->text, CASES[i].warning);
        assert_null(strstr(lesson.source, "secret"));
        lesson_free(&lesson);
    }
}

TEST(other_markdown_is_no_lesson) {
    static const char *const OTHERS[] = {
        "## A\n```\nquarterturn solve lock\n```\n",
        "````markdown\n" BLOCK("lock") "````\n",
        "Write ```quarterturn``` above it.",
        "```quarterturns\nlock\n```",
        "<!--\n" BLOCK("lock") "-->",
        "<br>\n## A\n```\nquarterturn\n```\n<!-- ```quarterturn -->",
        "",
    };
    for (int i = 0; i < COUNT_OF(OTHERS); i++)
        assert_false(text_is_lesson(OTHERS[i], strlen(OTHERS[i])));
}

static void assert_refused(const char *markdown, size_t size, const char *cause) {
    Lesson lesson;
    Error error;
    assert_false(lesson_parse(markdown, size, NULL, LANGUAGE_EN, &lesson, &error));
    assert_int_equal(error.kind, ERROR_REFUSED);
    assert_contains(error.message[LANGUAGE_EN].text, cause);
}

TEST(a_wrong_block_is_refused_with_its_line_and_cause) {
    static const struct {
        const char *words, *cause;
    } CASES[] = {
        {"", "The block names no puzzle"},
        {"lokc", "There is no file or example 'lokc'. Did you mean 'lock'?"},
        {"lock -o x.png", "-o cannot go in a block"},
        {"lock --force", "--force cannot go in a block"},
        {"lock --sheet 2", "--sheet cannot go in a block"},
        {"lock --help", "-h cannot go in a block"},
        {"lock --run ls", "--run is not an option of export"},
        {"check x.py", "A block holds the words of an export command"},
        {"lock; ls", "'ls' is one argument too many"},
        {"-", "'-' is standard input"},
        {"lesson:lock", "'lesson:lock' is a lesson"},
        {"'22/20", "A quotation mark (') is never closed"},
        {"lock –at 3", "'–at' holds a typographic dash (U+2013). Type plain hyphens"},
        {"—digits", "'—digits' holds a typographic dash (U+2014)"},
        {"lock --at place:0:−1:0", "'place:0:−1:0' holds a typographic dash (U+2212)"},
        {"lock --title “A b c d e”", "'e”' holds a curly quotation mark (U+201D)"},
        {"‘lock’", "'‘lock’' holds a curly quotation mark (U+2018)"},
        {"lock\u00A0--at 3", "'lock\u00A0--at' holds a no-break or wide space (U+00A0)"},
        {"lock --title '“a” – b' --at 298", "Step 298 is out of range"},
        {"lock --at 298", "Step 298 is out of range. Give a step from 0 to 297"},
        {"lock --case 2", "--case 2 is out of range"},
        {"lock --method chase", "The method chase does not solve"},
        {"lock --compare offsets", "--compare offsets would race"},
        {"lock --diagram plus", "There is no diagram 'plus'"},
        {"clocks --at 1 --ask",
         "There is no question on step 1. The nearest step that has one is 6"},
        {"lock --diagram range --compare padded", "A diagram stands in place of the search"},
        {"clocks --diagram tree --method algebra", "The diagram tree shows the method chase"},
        {"lock --at 1,2 --ask", "--ask asks about one step"},
        {"lock --to 2 --every attempt", "The block keeps no step"},
        {"clocks-largest --from 1", "The block plays 4325376 steps"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Phrase markdown =
            phrase_printf("## A\n" BLOCK("lock") "\n## B\n" BLOCK("%s"), CASES[i].words);
        assert_refused(markdown.text, strlen(markdown.text),
                       phrase_printf("line 8: %s", CASES[i].cause).text);
    }
}

static void assert_repeats_refused(const char *part, int times, const char *cause) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    fputs("## A\n" BLOCK("lock") "## ", out);
    for (int i = 0; i < times; i++)
        fputs(part, out);
    fclose(out);
    assert_true(text_is_lesson(text, size));
    assert_refused(text, size, cause);
    free(text);
}

TEST(a_wrong_lesson_is_refused) {
    assert_repeats_refused("B\n" BLOCK("lock") BLOCK("lock"), 1, "line 9: A slide has at most one");
    assert_repeats_refused("B\n```quarterturn\nlock\n## C\n" BLOCK("lock"), 1,
                           "line 6: This block runs on");
    assert_repeats_refused("B\n```quarterturn --at 9 \nlock\n```", 1,
                           "line 6: Nothing may follow ```quarterturn on its line. Move '--at 9' ");
    assert_repeats_refused("\xBF\xAD\xBC\xE8", 1, "not UTF-8");
    assert_repeats_refused("\n## B", MAX_SLIDES - 1, "line 204: This is one slide more");
    assert_repeats_refused("가", 201, "line 5: This heading is longer");
    assert_repeats_refused("\nword", 1000, "line 5: This slide's text is longer");
    assert_repeats_refused("\n", MAX_LESSON_BYTES, "limit of 1 MiB");
    assert_repeats_refused("\n## B\n" BLOCK("clocks --from 1"), 5, "limit of 20000 steps");
    static const char EARLY[] = "A\n" BLOCK("lock");
    assert_refused(EARLY, strlen(EARLY), "line 2: This block comes before the first slide");
    assert_refused("A\n", strlen("A\n"), "This is not a lesson");
}

TEST(what_html_would_swallow_is_refused) {
    static const char *const CASES[] = {
        "## A\n<br>\n" BLOCK("lock"),
        "## A\n<img src=a.png>\n> ~~~ quarterturn\n> lock\n> ~~~",
        "<details>\n<!-- a --> b\n## A\n\n" BLOCK("lock"),
        "\n<br>\n# A\n" BLOCK("lock"),
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_true(text_is_lesson(CASES[i], strlen(CASES[i])));
        assert_refused(CASES[i], strlen(CASES[i]), "line 3: Markdown takes this line for more of");
    }
}

TEST(a_block_decides_its_sequence) {
    Lesson lesson = parsed("## Words\n## Still\n" BLOCK("lock")                     //
                           "## Range\n" BLOCK("lock --from 3 --to 7 --theme print") //
                           "## Code\n" BLOCK("mistake-last-row --code java --lang en"));
    static const struct {
        int64_t count, last;
        ThemeName theme;
        Layout layout;
        Language language;
    } EXPECTED[] = {
        {1, 0, THEME_LIGHT, LAYOUT_FIGURE, LANGUAGE_KO},
        {1, 297, THEME_LIGHT, LAYOUT_BOARD, LANGUAGE_KO},
        {5, 7, THEME_PRINT, LAYOUT_BOARD, LANGUAGE_KO},
        {1, 12, THEME_LIGHT, LAYOUT_FULL, LANGUAGE_EN},
    };
    assert_int_equal(lesson.slides.items[1].block->look.layout, LAYOUT_FIGURE);
    lesson_set_layout(&lesson, LAYOUT_BOARD);
    for (int i = 0; i < COUNT_OF(EXPECTED); i++) {
        OpenSlide open;
        show(&lesson.slides.items[i], (Look){THEME_LIGHT, .language = LANGUAGE_KO}, &open);
        const Scene scene = sequence_last_scene(&open.sequence);
        assert_int_equal(open.sequence.selection.count, EXPECTED[i].count);
        assert_int_equal(scene.position, EXPECTED[i].last);
        assert_int_equal(scene.look.theme, EXPECTED[i].theme);
        assert_int_equal(scene.look.layout, EXPECTED[i].layout);
        assert_int_equal(scene.look.language, EXPECTED[i].language);
        assert_true(scene.look.fits);
        assert_string_equal(scene.script.heading, lesson.slides.items[i].heading);
        slide_close(&open);
    }
    lesson_free(&lesson);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_becomes_styled_text),
        cmocka_unit_test(headings_make_the_title_and_the_slides),
        cmocka_unit_test(an_untidy_lesson_is_the_tidy_one),
        cmocka_unit_test(front_matter_is_never_a_slide),
        cmocka_unit_test(what_would_lose_a_slide_is_warned_of),
        cmocka_unit_test(other_markdown_is_no_lesson),
        cmocka_unit_test(a_wrong_block_is_refused_with_its_line_and_cause),
        cmocka_unit_test(a_wrong_lesson_is_refused),
        cmocka_unit_test(what_html_would_swallow_is_refused),
        cmocka_unit_test(a_block_decides_its_sequence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
