/* A packed report is its fields as JSON values with spaces between, and then its run's file. One
 * walk over the fields both writes and reads, so the two cannot disagree. */
#include <string.h>

#include "solver/base/json.h"
#include "solver/report/report.h"

enum { MOST_SENTENCES = 100 };

typedef struct {
    Buffer *out; /* NULL when it reads */
    JsonReader json;
} Walk;

/* Returns the value that was written or read. */
static int walk_number(Walk *walk, int value, int least, int most) {
    if (walk->out)
        buffer_printf(walk->out, "%d ", value);
    return walk->out ? value : clamp_int(json_integer(&walk->json, least, most), least, most);
}

#define WALK(walk, field, least, most) ((field) = walk_number(walk, (int)(field), least, most))
#define WALK_ENUM(walk, Type, field, count)                                                        \
    ((field) = (Type)walk_number(walk, (int)(field), 0, (count)-1))

static void walk_text(Walk *walk, char **text) {
    if (walk->out) {
        buffer_add_json(walk->out, *text ? *text : "");
        return;
    }
    Buffer read = {0};
    json_string(&walk->json, &read);
    *text = read.length > 0 ? read.at : NULL;
    if (!*text)
        buffer_free(&read);
}

static void walk_array(Walk *walk, char *array, size_t capacity) {
    char *text = array;
    walk_text(walk, &text);
    if (walk->out)
        return;
    Buffer kept = {array, .capacity = capacity, .is_fixed = true};
    buffer_add_clean(&kept, text ? text : "", text ? strlen(text) : 0, "\n");
    free(text);
}

static void walk_sentence(Walk *walk, Sentence *sentence) {
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        walk_array(walk, sentence->in[language].text, PHRASE_CAPACITY);
}

static void walk_sentences(Walk *walk, Report *report) {
    walk_sentence(walk, &report->headline);
    const int findings = walk_number(walk, report->findings.count, 0, MOST_SENTENCES);
    for (int i = 0; i < findings && (walk->out || list_push(&report->findings, (Finding){0}));
         i++) {
        WALK_ENUM(walk, FindingKind, report->findings.items[i].kind, FINDING_KIND_COUNT);
        walk_sentence(walk, &report->findings.items[i].text);
    }
    const int notes = walk_number(walk, report->notes.count, 0, MOST_SENTENCES);
    for (int i = 0; i < notes && (walk->out || list_push(&report->notes, (Sentence){0})); i++)
        walk_sentence(walk, &report->notes.items[i]);
}

static void walk_puzzle(Walk *walk, const PuzzleType *type, Puzzle *puzzle) {
    puzzle->type = type;
    for (const GridKind *const *kind = type->grids; *kind; kind++) {
        Grid *grid = grid_to_change(puzzle, *kind);
        WALK(walk, grid->size, 1, type->max_size);
        for (int i = 0; i < grid->size * grid->size; i++) {
            uint8_t *cell = &grid->cells[i / grid->size][i % grid->size];
            WALK_ENUM(walk, uint8_t, *cell, (*kind)->values);
        }
    }
    if (!type->judge->counts(puzzle))
        json_fail(&walk->json);
}

static void walk_map(Walk *walk, const Report *report, const MapType *type, CaseMap *map) {
    if (!walk_number(walk, map->type != NULL, 0, type != NULL))
        return;
    if (!walk->out)
        *map = map_near(type, &report->puzzle, 0);
    map->seed = (uint32_t)walk_number(walk, (int)map->seed, 0, INT32_MAX);
    for (int i = 0; i < map_square_count(map); i++)
        WALK_ENUM(walk, uint8_t, map->marks[i], SQUARE_MARK_COUNT);
}

static void walk_failure(Walk *walk, Report *report) {
    const Judge *judge = report->type->judge;
    WALK(walk, report->is_shrunk, false, true);
    WALK_ENUM(walk, ResultKind, report->ending, RESULT_TOO_LOUD + 1);
    walk_array(walk, report->got_text.text, LONGEST_EXCERPT * 2);
    report->got = result_of_value(report->got_text.text).answer;
    int known = 0;
    while (judge->mistakes[known].example)
        known++;
    const int mistake = walk_number(
        walk, report->mistake ? (int)(report->mistake - judge->mistakes) : -1, -1, known - 1);
    report->mistake = mistake < 0 ? NULL : &judge->mistakes[mistake];
    WALK(walk, report->needs_lesson, false, judge->slow_lesson != NULL);
    WALK(walk, report->line, 0, INT32_MAX);
    WALK(walk, report->loop_first, 0, INT32_MAX);
    WALK(walk, report->loop_last, 0, INT32_MAX);
    walk_text(walk, &report->complaint);
    walk_text(walk, &report->printed);
    for (int i = 0; i < MAX_MAPS; i++)
        walk_map(walk, report, judge->maps[i], &report->maps[i]);
}

static void walk_report(Walk *walk, Report *report) {
    const int type = walk->out ? puzzle_type_index(report->type) : 0;
    report->type = PUZZLE_TYPES[walk_number(walk, type, 0, PUZZLE_TYPE_COUNT - 1)];
    WALK_ENUM(walk, CheckVerdict, report->verdict, CHECK_VERDICT_COUNT);
    walk_text(walk, &report->file);
    walk_text(walk, &report->source);
    WALK_ENUM(walk, SourceLanguage, report->language, SOURCE_LANGUAGE_COUNT);
    WALK(walk, report->cases, 0, INT32_MAX);
    WALK(walk, report->failed, 0, INT32_MAX);
    WALK(walk, report->tried, 0, INT32_MAX);
    walk_sentences(walk, report);
    walk_puzzle(walk, report->type, &report->puzzle);
    if (report->verdict != CHECK_PASSED && !walk->json.has_failed)
        walk_failure(walk, report);
}

void report_pack(const Report *report, Buffer *out) {
    Report same = *report; /* the walk gives each field the value that it had */
    same.file = report_file_name(report);
    walk_report(&(Walk){.out = out}, &same);
    char *run = report->run ? saved_to_json(&report->run->saved) : NULL;
    buffer_add(out, run ? run : "");
    free(run);
}

bool report_unpack(const char *bytes, size_t size, Report *out, Error *error) {
    Walk walk = {.json = {bytes, bytes + size, false}};
    *out = (Report){0};
    walk_report(&walk, out);
    if (walk.json.has_failed)
        return refuse(error, E_DAMAGED_REPORT);
    if (json_peek(&walk.json) &&
        !(out->run = run_read(walk.json.at, (size_t)(walk.json.end - walk.json.at), error)))
        return false;
    return report_settle(out, error);
}
