/* Any bytes are refused in plain words, or give a lesson whose pack reads back the same. */
#include "app/lessons/lessons.h"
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

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Lesson lesson;
    Error error;
    if (!lesson_parse((const char *)bytes, size, NULL, LANGUAGE_EN, &lesson, &error)) {
        require_plain_refusal(&error);
        return 0;
    }
    require(lesson.slides.count > 0);
    require_round_trip(&lesson);
    lesson_free(&lesson);
    return 0;
}
