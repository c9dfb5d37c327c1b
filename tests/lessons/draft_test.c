/* Drafts and packs, each read back. */
#include "render/lesson/lesson.h"

#include "render/picture/styled.h"
#include "tests/lessons/lessons.h"

static Phrase on_one_line(const char *styled) {
    Phrase text = unstyled(styled ? styled : "");
    for (char *at = text.text; (at = strchr(at, '\n'));)
        *at = ' ';
    return text;
}

static void assert_draft_reproduces(const Scene *scene) {
    Error error;
    char *markdown = draft_slide(scene, &error);
    assert_non_null(markdown);
    Lesson lesson = parsed(markdown);
    assert_int_equal(lesson.slides.count, 1);
    const Slide *slide = lesson.slides.items;
    const Narration narration = scene_narration(scene);
    assert_string_equal(on_one_line(slide->heading).text, on_one_line(narration.what.text).text);
    assert_string_equal(on_one_line(outline(slide->body).text).text,
                        scene->quiz ? "" : on_one_line(narration.why.text).text);

    OpenSlide open;
    show(slide, (Look){0}, &open);
    const Scene again = sequence_last_scene(&open.sequence);
    assert_true(puzzle_equal(&again.trace->puzzle, &scene->trace->puzzle));
    assert_ptr_equal(again.trace->method, scene->trace->method);
    assert_int_equal(again.position, scene->position);
    assert_int_equal(again.grain, scene->grain);
    assert_ptr_equal(again.diagram, scene->diagram);
    assert_int_equal(again.rival != NULL, scene->rival != NULL);
    assert_int_equal(again.quiz != NULL, scene->quiz != NULL);
    assert_true(again.look.digits == scene->look.digits && again.look.code == scene->look.code);
    assert_ptr_equal(again.slip ? again.slip->story : NULL,
                     scene->slip ? scene->slip->story : NULL);
    slide_close(&open);
    lesson_free(&lesson);
    free(markdown);
}

TEST(a_slide_of_any_step_reads_back) {
    static const char *const PUZZLES[] = {"lock", "mistake-no-holes", "clocks-algebra",
                                          "'key 10/11, lock 110/100/111'", "13/20"};
    for (int i = 0; i < COUNT_OF(PUZZLES); i++) {
        Lesson lesson = parsed(phrase_printf("## A\n" BLOCK("%s"), PUZZLES[i]).text);
        Block *block = lesson.slides.items->block;
        for (const Method *const *method = block->method->type->methods; *method; method++) {
            block->method = *method;
            OpenSlide open;
            show(lesson.slides.items, (Look){0}, &open);
            Scene scene = open.sequence.scene;
            scene.script = (Script){0};
            const int64_t steps = traces_steps(open.traces);
            for (int64_t step = 0; step <= steps; step += step < 30 || steps - step < 30 ? 1 : 29) {
                scene.position = step;
                scene.look.language = step % 2 ? LANGUAGE_KO : LANGUAGE_EN;
                assert_draft_reproduces(&scene);
            }
            slide_close(&open);
        }
        lesson_free(&lesson);
    }
}

static void assert_slides_read_back(Lesson lesson) {
    for (int i = 0; i < lesson.slides.count; i++) {
        OpenSlide open;
        show(&lesson.slides.items[i], (Look){0}, &open);
        Scene scene = sequence_last_scene(&open.sequence);
        scene.script = (Script){0};
        if (scene.trace)
            assert_draft_reproduces(&scene);
        slide_close(&open);
    }
    lesson_free(&lesson);
}

TEST(a_slide_keeps_its_grain_rival_diagram_question_and_look) {
    assert_slides_read_back(parsed("## A\n" BLOCK("clocks --from 9 --to 9 --every row --digits") //
                                   "## B\n" BLOCK("lock --compare padded --code java")));
    for (int i = 0; built_in_lesson_name(i); i++)
        assert_slides_read_back(built_in(i, LANGUAGE_EN));
}

TEST(marks_become_a_lesson) {
    Lesson source = parsed("## A\n" BLOCK("'{\"clockHands\":[[1,3],[2,0]],\"method\":\"algebra\","
                                          "\"marks\":[0,2,5]}'"));
    SavedPuzzle *saved = &source.slides.items->block->saved;
    const Scene scene = {.look.language = LANGUAGE_KO};
    Error error;
    char *markdown = draft_lesson(saved, NULL, &scene, &error);
    assert_non_null(markdown);
    Lesson lesson = parsed(markdown);
    assert_contains(lesson.title, "고고학 최고의 발견");
    assert_int_equal(lesson.slides.count, 3);
    assert_string_equal(lesson.slides.items[2].block->steps.at, "5");
    assert_string_equal(lesson.slides.items[2].block->method->name, "algebra");
    lesson_free(&lesson);
    free(markdown);

    saved_mark(saved, 100000);
    assert_null(draft_lesson(saved, NULL, &scene, &error));
    assert_contains(error.message[LANGUAGE_EN].text, "out of range");
    saved->mark_count = 0;
    assert_null(draft_lesson(saved, NULL, &scene, &error));
    assert_contains(error.message[LANGUAGE_EN].text, "no marks");
    assert_null(draft_slide(&scene, &error));
    lesson_free(&source);
}

static const char AWKWARD[] =
    "# 100% | \"a\" </script>\nSub\n## Words alone\n- it's `a\\b`\n\n"
    "> a|b\n> -|-:\n\n1. [ ] *[a](http://b)*\n2. [x] b\n\nWhy.\n"
    "## Marks\n" BLOCK("'{\"clockHands\":[[1,3],[2,0]],\"method\":\"chase\",\"marks\":[2,5]}' "
                       "--at marks --hold 0.3 --title 'a|b' --theme print --lang ko") //
    "##\n" BLOCK("lock --compare bitmask --from 2 --to 9 --every row --text-scale 1.1 --code cpp");

static void assert_pack_reads_back(Lesson lesson) {
    char *text = lesson_pack(&lesson);
    assert_null(strpbrk(text, "<>&\"'\\\n" STYLE_PLAIN));
    Lesson again;
    Error error;
    assert_true(lesson_unpack(text, &again, &error));
    assert_string_equal(again.title, lesson.title);
    assert_int_equal(again.slides.count, lesson.slides.count);
    for (int i = TITLE_SLIDE; i < lesson.slides.count; i++) {
        const Slide *a = lesson_slide(&lesson, i);
        const Slide *b = lesson_slide(&again, i);
        assert_same_text(a->heading, b->heading);
        assert_string_equal(outline(a->body).text, outline(b->body).text);
        assert_same_block(a->block, b->block);
        assert_true(!a->block || a->block->look.language == b->block->look.language);
    }
    lesson_free(&again);
    lesson_free(&lesson);
    free(text);
}

TEST(a_pack_reads_back) {
    assert_pack_reads_back(parsed(AWKWARD));
    for (int i = 0; built_in_lesson_name(i); i++)
        assert_pack_reads_back(built_in(i, LANGUAGE_KO));
}

TEST(a_damaged_pack_is_refused_or_can_be_opened) {
    Lesson lesson = parsed(AWKWARD);
    char *text = lesson_pack(&lesson);
    lesson_free(&lesson);
    for (char *at = text; *at; at++) {
        const char kept = *at;
        Error error;
        *at = '\0';
        assert_false(lesson_unpack(text, &lesson, &error));
        assert_contains(error.message[LANGUAGE_EN].text, "damaged");
        for (const char *other = "9|%-"; *other; other++) {
            *at = *other;
            if (!lesson_unpack(text, &lesson, &error))
                continue;
            for (int i = 0; i < lesson.slides.count; i++) {
                OpenSlide open;
                assert_true(slide_open(&lesson.slides.items[i], &open, &error));
                if (slide_make_sequence(&lesson.slides.items[i], &(Look){0}, NULL, &open, &error))
                    assert_in_range(open.sequence.scene.look.theme, 0, THEME_COUNT - 1);
                slide_close(&open);
            }
            lesson_free(&lesson);
        }
        *at = kept;
    }
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slide_of_any_step_reads_back),
        cmocka_unit_test(a_slide_keeps_its_grain_rival_diagram_question_and_look),
        cmocka_unit_test(marks_become_a_lesson),
        cmocka_unit_test(a_pack_reads_back),
        cmocka_unit_test(a_damaged_pack_is_refused_or_can_be_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
