/* What the tests of lessons share. */
#pragma once

#include "app/lessons/lessons.h"
#include "tests/support/check.h"

#define BLOCK(words) "```quarterturn\n" words "\n```\n"

static inline Lesson parsed(const char *markdown) {
    Lesson lesson;
    Error error;
    if (!lesson_parse(markdown, strlen(markdown), NULL, LANGUAGE_EN, &lesson, &error))
        fail_msg("%s\n%s", error.message[LANGUAGE_EN].text, markdown);
    return lesson;
}

static inline Lesson built_in(int index, Language language) {
    Lesson lesson;
    Error error;
    if (!built_in_lesson_read(built_in_lesson_name(index), language, &lesson, &error))
        fail_msg("%s: %s", built_in_lesson_name(index), error.message[LANGUAGE_EN].text);
    return lesson;
}

/* The caller calls slide_close. */
static inline void show(const Slide *slide, Look look, OpenSlide *out) {
    Error error;
    if (!slide_open(slide, out, &error) || !slide_make_sequence(slide, &look, NULL, out, &error))
        fail_msg("%s", error.message[LANGUAGE_EN].text);
}

/* Its parts, with a ¶ between them, and before each what sets it apart from a plain paragraph. */
static inline Phrase outline(Body body) {
    static const char *const KINDS[] = {"", "[code]", "[table]", "[picture]", "[ ]"};
    Phrase text = {""};
    for (int i = 0; i < body.count; i++) {
        const Part *part = &body.items[i];
        phrase_append(&text, i > 0 ? "¶" : "");
        phrase_append(&text, part->stage ? phrase_printf("@%d", part->stage).text : "");
        phrase_append(&text, part->is_quoted ? ">" : "");
        phrase_append(&text, part->is_right ? "[x]" : KINDS[part->kind]);
        phrase_append(&text, part->alignments ? part->alignments : "");
        phrase_append(&text, part->text);
    }
    return text;
}

static inline void assert_same_text(const char *a, const char *b) {
    assert_string_equal(a ? a : "(none)", b ? b : "(none)");
}

/* But for their languages. */
static inline void assert_same_block(const Block *a, const Block *b) {
    assert_int_equal(a != NULL, b != NULL);
    if (!a || !b)
        return;
    assert_true(saved_equal(&a->saved, &b->saved));
    assert_true(a->example == b->example && a->method == b->method && a->rival == b->rival);
    assert_true(a->diagram == b->diagram && a->asks == b->asks && a->hold == b->hold);
    assert_same_text(a->steps.at, b->steps.at);
    assert_same_text(a->steps.from, b->steps.from);
    assert_same_text(a->steps.to, b->steps.to);
    assert_true(a->steps.grain == b->steps.grain && a->steps.is_range == b->steps.is_range);
    assert_true(a->look.theme == b->look.theme && a->look.layout == b->look.layout);
    assert_true(a->look.code == b->look.code && a->look.text_scale == b->look.text_scale);
    assert_true(a->look.digits == b->look.digits && a->look.transparent == b->look.transparent);
    assert_same_text(a->look.title, b->look.title);
    assert_true(a->sets_theme == b->sets_theme && a->sets_language == b->sets_language &&
                a->sets_layout == b->sets_layout);
}
