#include "app/lessons/lessons.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "app/input.h"
#include "app/lessons/words.def"
#include "solver/base/embedded.h"
#include "solver/base/names.h"
#include "solver/puzzle/type.h"

extern const EmbeddedFile LESSON_FILES[];

/* The build lists the files built-in/NAME.LANGUAGE.md by their names. */
static const char *const BUILT_IN[] = {LESSON_NAMES};

/* Each puzzle's first lesson has the puzzle's name, and comes before any PUZZLE-METHOD. */
static int rank_of(const char *name) {
    const size_t length = strcspn(name, "-");
    Error unused;
    const PuzzleType *type = puzzle_type_find(phrase_word(name, length).text, &unused);
    return type ? puzzle_type_index(type) + (name[length] ? PUZZLE_TYPE_COUNT : 0)
                : 2 * PUZZLE_TYPE_COUNT;
}

const char *built_in_lesson_name(int index) {
    for (int rank = 0; rank <= 2 * PUZZLE_TYPE_COUNT; rank++) {
        for (int i = 0; i < COUNT_OF(BUILT_IN); i++) {
            if (rank_of(BUILT_IN[i]) == rank && index-- == 0)
                return BUILT_IN[i];
        }
    }
    return NULL;
}

const char *built_in_lesson_text(const char *name, Language language, Error *error) {
    const char *names[COUNT_OF(BUILT_IN)];
    for (int i = 0; i < COUNT_OF(names); i++)
        names[i] = built_in_lesson_name(i);
    if (name_find(name, names, COUNT_OF(BUILT_IN), W_NOUN_LESSON, error) < 0)
        return NULL;
    return embedded_text(LESSON_FILES,
                         phrase_printf("%s.%s.md", name, LANGUAGE_NAMES[language]).text);
}

bool built_in_lesson_read(const char *name, Language language, Lesson *out, Error *error) {
    *out = (Lesson){0};
    const char *text = built_in_lesson_text(name, language, error);
    return text && lesson_parse(text, strlen(text), NULL, language, out, error);
}

static bool names_built_in(const char *argument) {
    return strncmp(argument, LESSON_PREFIX, strlen(LESSON_PREFIX)) == 0;
}

static bool is_regular_file(const char *path) {
    struct stat found;
    return stat(path, &found) == 0 && S_ISREG(found.st_mode);
}

/* Markdown that holds a puzzle, as a post may, is read for that. */
static bool is_draft(const char *path, const char *bytes, size_t size) {
    const char *ending = strrchr(path, '.');
    if (!ending || (strcasecmp(ending, ".md") != 0 && strcasecmp(ending, ".markdown") != 0) ||
        !text_has_slides(bytes, size))
        return false;
    Error error;
    Reading *reading = read_puzzles(bytes, size, &error);
    const bool has_puzzle = reading;
    reading_free(reading);
    return !has_puzzle;
}

bool names_lesson(const char *argument) {
    if (names_built_in(argument))
        return true;
    Error error;
    size_t size = 0;
    char *bytes = is_regular_file(argument) ? input_load(argument, &size, &error) : NULL;
    const bool is_lesson =
        bytes && (text_is_lesson(bytes, size) || is_draft(argument, bytes, size));
    free(bytes);
    return is_lesson;
}

bool lesson_read(const char *argument, Language language, Lesson *out, Error *error) {
    if (names_built_in(argument))
        return built_in_lesson_read(argument + strlen(LESSON_PREFIX), language, out, error);
    *out = (Lesson){0};
    size_t size = 0;
    char *bytes = input_load(argument, &size, error);
    const bool is_read = bytes && lesson_parse(bytes, size, argument, language, out, error);
    free(bytes);
    return is_read;
}
