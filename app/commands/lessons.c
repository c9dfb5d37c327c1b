#include <stdio.h>
#include <string.h>

#include "app/commands/commands.h"
#include "app/lessons/lessons.h"
#include "app/lessons/words.def"
#include "render/picture/styled.h"

/* No built-in title holds a character that JSON would escape; a test sees to that. */
static bool print_summary(const char *name, const Options *options, Error *error) {
    Lesson lesson;
    if (!built_in_lesson_read(name, options->language, &lesson, error))
        return false;
    const Phrase title = unstyled(lesson.title);
    const int count = lesson.slides.count;
    if (options->json)
        printf("{\"name\":\"%s\",\"title\":\"%s\",\"slides\":%d}\n", name, title.text, count);
    else
        printf("%-16s %s (%s)\n", name, title.text,
               phrase_fill(options->language, NUMBERS_PLAIN, BLANKS(W_SLIDE_COUNT, count)).text);
    lesson_free(&lesson);
    return true;
}

bool run_lessons(const Options *options, Error *error) {
    const char *name = options->input;
    if (!name) {
        bool is_well = true;
        for (int i = 0; is_well && built_in_lesson_name(i); i++)
            is_well = print_summary(built_in_lesson_name(i), options, error);
        return is_well;
    }
    if (strncmp(name, LESSON_PREFIX, strlen(LESSON_PREFIX)) == 0)
        name += strlen(LESSON_PREFIX);
    if (options->json)
        return print_summary(name, options, error);
    const char *text = built_in_lesson_text(name, options->language, error);
    if (text)
        fputs(text, stdout);
    return text;
}
