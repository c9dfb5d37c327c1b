/* Any bytes are refused in plain words, or give a lesson that can be drawn, packed and made
 * into a post. */
#include "app/export/export.h"
#include "app/lessons/lessons.h"
#include "render/picture/typeface.h"
#include "tests/fuzz/fuzz.h"

static void require_round_trip(const Lesson *lesson) {
    char *pack = lesson_pack(lesson);
    Lesson again;
    Error error;
    require(pack && !strpbrk(pack, "<>&\"'\\\n") && lesson_unpack(pack, &again, &error));
    char *second = lesson_pack(&again);
    require(second && strcmp(pack, second) == 0);
    free(second);
    lesson_free(&again);
    free(pack);
}

static void draw_bodies(const Lesson *lesson) {
    static Picture picture;
    picture.typeface = picture.typeface ? picture.typeface : typeface_open();
    for (int i = first_slide(lesson); i < min_int(lesson->slides.count, 4); i++) {
        const Slide *slide = lesson_slide(lesson, i);
        const Scene scene = {
            .script = {slide->heading, slide->body, .stage = last_stage(slide->body)}};
        scene_compose(&picture, &scene, 320, 240);
    }
}

/* Its blocks are still where the slides say, for their pictures to replace them. */
static void require_post(Lesson *lesson) {
    Error error;
    require(make_post_of_source(lesson, "lesson.md", LANGUAGE_EN, &error));
    for (int i = 0; i < lesson->slides.count; i++) {
        const Slide *slide = &lesson->slides.items[i];
        const char *line = lesson->source;
        for (int number = 1; slide->block && number < slide->first_block_line; number++)
            line = line_after(line);
        require(!slide->block || strcspn(line, "`~") < strcspn(line, "\n"));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Lesson lesson;
    Error error;
    if (!lesson_parse((const char *)bytes, size, NULL, LANGUAGE_EN, &lesson, &error)) {
        require_plain_refusal(&error);
        return 0;
    }
    require(lesson.slides.count > 0);
    require_round_trip(&lesson);
    draw_bodies(&lesson);
    require_post(&lesson);
    lesson_free(&lesson);
    return 0;
}
