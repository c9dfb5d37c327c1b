/* Any puzzle, written in any supported shape, reads back the same. */
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>

#include "solver/input/reader.h"
#include "solver/lock/type.h"
#include "tests/support/puzzles.h"

typedef struct {
    const char *open, *row_open, *between_cells, *row_close, *between_rows, *close;
} Shape;

static const Shape SHAPES[] = {
    {"[", "[", ",", "]", ",", "]"},
    {"[\n", "  [ ", ", ", " ]", ",\n", ",\n]"},
    {"new int[][]{", "{", ", ", "}", ", ", "};"},
    {"arrayOf(", "intArrayOf(", ", ", ")", ",\n", ")"},
    {"vec![", "vec![", ", ", "]", ", ", "]"},
    {"[", "[", " ", "]", "\n ", "]"},
    {"{", "{", ",\xC2\xA0", "}", ", // 행\n", "}"},
    /* From here on they are rows, which cannot show a 1×1 grid for certain. */
    {"\n", "", " ", "", "\n", "\n"},
    {"\n", "", "", "", "\n", "\n"},
    {"\n", "", "\t", "", "\n\n", "\n"},
    {"\n", "", ";", ";", "\n", "\n;;;\n"},
    {"\n", "\"", "\",\"", "\"", "\n", "\n"},
    {"\n", "| ", " | ", " |", "\n", "\n"},
    {"\n", "[", ", ", "]", "\n", "\n"},
    {"", "", "", "", "/", "\n"},
    {"[", "'", "", "'", ", ", "]"},
};
enum { FIRST_ROW_SHAPE = 7 };

static const char *const NAMES[][3] = {
    {"", "", ""},
    {"key = ", "lock = ", "clockHands = "},
    {"KEY: ", "Lock: ", "CLOCKS: "},
    {"열쇠 ", "자물쇠 ", "시곗바늘 "},
    {"my_key2 = ", "theLock2 = ", "clock_hands2 = "},
};

static void write_grid(FILE *out, const Shape *shape, const char *name, const Grid *grid) {
    fprintf(out, "%s%s", name, shape->open);
    for (int row = 0; row < grid->size; row++) {
        fprintf(out, "%s%s", row ? shape->between_rows : "", shape->row_open);
        for (int col = 0; col < grid->size; col++)
            fprintf(out, "%s%d", col ? shape->between_cells : "", grid->cells[row][col]);
        fputs(shape->row_close, out);
    }
    fprintf(out, "%s\n", shape->close);
}

static char *write_puzzle(Rng *rng, const Puzzle *puzzle) {
    const bool has_one_cell = puzzle->board.size == 1 || puzzle->key.size == 1;
    const Shape *shape = &SHAPES[rng_below(rng, has_one_cell ? FIRST_ROW_SHAPE : COUNT_OF(SHAPES))];
    const char *const *names = NAMES[rng_below(rng, COUNT_OF(NAMES))];
    const bool lock_first = names[0][0] && rng_below(rng, 2);
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    fputs(rng_below(rng, 2) ? "테스트 1\n\n" : "", out);
    if (puzzle->type == &PUZZLE_LOCK && !lock_first)
        write_grid(out, shape, names[0], &puzzle->key);
    write_grid(out, shape, names[puzzle->type == &PUZZLE_LOCK ? 1 : 2], &puzzle->board);
    if (puzzle->type == &PUZZLE_LOCK && lock_first)
        write_grid(out, shape, names[0], &puzzle->key);
    fclose(out);
    return text;
}

/* With other line endings, in another encoding. */
static size_t save(Rng *rng, const char *text, char *out, size_t capacity) {
    static const char *const ENDINGS[] = {"\n", "\r\n", "\r"};
    static const char *const ENCODINGS[] = {"UTF-8", "UTF-16", "UTF-16BE", "UTF-16LE", "CP949"};
    const char *ending = ENDINGS[rng_below(rng, COUNT_OF(ENDINGS))];
    char *ended = malloc(2 * strlen(text) + 1);
    assert_non_null(ended);
    char *end = ended;
    for (const char *at = text; *at; at++)
        end = *at == '\n' ? stpcpy(end, ending) : (*end = *at, end + 1);

    const int encodings = COUNT_OF(ENCODINGS) - (strstr(text, "\xC2\xA0") != NULL);
    iconv_t converter = iconv_open(ENCODINGS[rng_below(rng, encodings)], "UTF-8");
    char *in = ended;
    size_t left = (size_t)(end - ended);
    size_t room = capacity;
    assert_int_equal(iconv(converter, &in, &left, &out, &room), 0);
    iconv_close(converter);
    free(ended);
    return capacity - room;
}

TEST(what_is_written_reads_back) {
    static char bytes[1 << 18];
    Rng rng = {21};
    for (int round = 0; round < 4000; round++) {
        const PuzzleType *type = PUZZLE_TYPES[round % PUZZLE_TYPE_COUNT];
        const Puzzle puzzle = any_puzzle(&rng, type, round % 50 < 2 ? type->max_size : 5);
        char *text = write_puzzle(&rng, &puzzle);
        Error error;
        Reading *reading = read_puzzles(bytes, save(&rng, text, bytes, sizeof bytes), &error);
        if (!reading)
            fail_msg("%s\n%s", text, error.message[LANGUAGE_EN].text);
        SavedPuzzle saved;
        reading_puzzle(reading, 0, &saved);
        if (reading_count(reading) != 1 || !puzzle_equal(&saved.puzzle, &puzzle))
            fail_msg("misread:\n%s", text);
        reading_free(reading);
        free(text);
    }
}

TEST(a_saved_lesson_opens_whole) {
    SavedPuzzle saved = {.puzzle = puzzle_named("clocks-largest"), .method = "chase"};
    for (int i = 0; i < MAX_MARKS; i++)
        assert_true(saved_mark(&saved, INT64_C(2449473) * i));
    char *json = saved_to_json(&saved);
    Error error;
    Reading *reading = read_puzzles(json, strlen(json), &error);
    SavedPuzzle opened;
    reading_puzzle(reading, 0, &opened);
    assert_true(saved_equal(&saved, &opened));
    reading_free(reading);
    free(json);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_written_reads_back),
        cmocka_unit_test(a_saved_lesson_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
