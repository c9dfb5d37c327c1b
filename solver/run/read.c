/* A run's file to a Run. docs/runs.md describes the format. */
#include <stdio.h>
#include <string.h>

#include "solver/puzzle/type.h"
#include "solver/run/clues.h"
#include "solver/run/steps.h"

typedef enum {
    MEMBER_FORMAT,
    MEMBER_RUN,
    MEMBER_LANGUAGE,
    MEMBER_CASE,
    MEMBER_SOURCE,
    MEMBER_STEPS,
    MEMBER_ENDING,
    MEMBER_EXPECTED, /* from here on, each may be left out */
    MEMBER_MARKS,
    MEMBER_COUNT
} Member;

static const char *const MEMBERS[MEMBER_COUNT] = {"format", "run",    "language", "case", "source",
                                                  "steps",  "ending", "expected", "marks"};

const char *const RUN_END_NAMES[END_COUNT] = {"returned", "crashed", "steps", "size", "time"};

static JsonReader open_json(const char *bytes, size_t size) {
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    const size_t mark = strlen(BYTE_ORDER_MARK);
    const bool has_mark = size >= mark && memcmp(bytes, BYTE_ORDER_MARK, mark) == 0;
    return (JsonReader){bytes + (has_mark ? mark : 0), .end = bytes + size};
}

/* Its format number, or -1 if it is no run. That is all that every format has in common. */
static int format_of(const char *bytes, size_t size) {
    JsonReader json = open_json(bytes, size);
    int format = -1;
    bool has_name = false;
    for (int i = 0; !(has_name && format >= 0) && json_has_item(&json, "{}", i); i++) {
        const int member = json_word(&json, MEMBERS, MEMBER_COUNT, true);
        has_name |= member == MEMBER_RUN && json_peek(&json) == '"';
        if (member == MEMBER_FORMAT)
            format = json_integer(&json, 0, INT32_MAX);
        else
            json_copy(&json, NULL);
    }
    return has_name ? format : -1;
}

bool is_run_file(const char *bytes, size_t size) {
    return format_of(bytes, size) >= 0;
}

static void read_grid(JsonReader *json, const GridKind *kind, int max_size, Grid *out) {
    int width = 0;
    for (out->size = 0; json_has_item(json, "[]", out->size); out->size++) {
        int col = 0;
        for (; json_has_item(json, "[]", col); col++) {
            if (max_int(out->size, col) < max_size || json_fail(json))
                out->cells[out->size][col] = (uint8_t)json_integer(json, 0, kind->values - 1);
        }
        if (out->size > 0 && col != width)
            json_fail(json);
        width = col;
    }
    if (width == 0 || width != out->size)
        json_fail(json);
}

/* The saved form: each of the puzzle's grids under its name, and nothing else. */
static bool read_case_as(JsonReader *json, const PuzzleType *type, Puzzle *out) {
    const char *names[] = {type->grids[0]->name, type->grids[1] ? type->grids[1]->name : NULL};
    *out = (Puzzle){.type = type};
    for (int i = 0; json_has_item(json, "{}", i); i++) {
        const int which = json_word(json, names, COUNT_OF(names), true);
        if (which < 0 || grid_in(out, type->grids[which])->size > 0)
            return false;
        read_grid(json, type->grids[which], type->max_size,
                  grid_to_change(out, type->grids[which]));
    }
    for (const GridKind *const *kind = type->grids; *kind; kind++) {
        if (grid_in(out, *kind)->size == 0)
            return false;
    }
    return !json->has_failed;
}

static void read_case(JsonReader *json, Puzzle *out) {
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        JsonReader attempt = *json;
        if (read_case_as(&attempt, PUZZLE_TYPES[i], out)) {
            *json = attempt;
            return;
        }
    }
    json_fail(json);
}

static void read_ending(RunReader *reader, RunEnding *out) {
    enum { KIND, ANSWER, MESSAGE, LINE, FIELD_COUNT };
    static const char *const FIELDS[FIELD_COUNT] = {"end", "answer", "message", "line"};
    JsonReader *json = &reader->json;
    int kind = -1;
    for (int i = 0; json_has_item(json, "{}", i); i++) {
        const int field = json_word(json, FIELDS, FIELD_COUNT, true);
        if (field < 0 || json_peek(json) == 'n')
            json_copy(json, NULL);
        else if (field == KIND)
            kind = json_word(json, RUN_END_NAMES, END_COUNT, false);
        else if (field == ANSWER)
            out->answer = read_json(reader);
        else if (field == MESSAGE)
            out->message = read_text(reader);
        else
            out->line = json_integer(json, 0, INT32_MAX);
    }
    if (kind >= 0 || json_fail(json))
        out->kind = (RunEndKind)kind;
}

static void read_marks(JsonReader *json, Run *run) {
    json_peek(json);
    run->marks_start = (size_t)(json->at - run->file);
    for (int i = 0; json_has_item(json, "[]", i); i++) {
        if (!saved_mark(&run->saved, json_integer(json, 0, MAX_RUN_STEPS)))
            json_fail(json);
    }
    run->marks_end = (size_t)(json->at - run->file);
}

static void read_member(RunReader *reader, int member) {
    Run *run = reader->run;
    RunText *const texts[MEMBER_COUNT] = {[MEMBER_RUN] = &run->name,
                                          [MEMBER_LANGUAGE] = &run->language,
                                          [MEMBER_SOURCE] = &run->source};
    if (member <= MEMBER_FORMAT)
        json_copy(&reader->json, NULL);
    else if (texts[member])
        *texts[member] = read_text(reader);
    else if (member == MEMBER_CASE)
        read_case(&reader->json, &run->saved.puzzle);
    else if (member == MEMBER_STEPS)
        read_steps(reader);
    else if (member == MEMBER_ENDING)
        read_ending(reader, &run->ending);
    else if (member == MEMBER_EXPECTED)
        run->expected = read_json(reader);
    else
        read_marks(&reader->json, run);
}

static int count_lines(const char *text, const char *end) {
    int count = 1;
    for (; text + 1 < end; text++)
        count += *text == '\n';
    return count;
}

static bool read_members(RunReader *reader, Error *error) {
    JsonReader *json = &reader->json;
    Run *run = reader->run;
    bool is_read[MEMBER_COUNT] = {false};
    for (int i = 0; json_has_item(json, "{}", i); i++) {
        const int member = json_word(json, MEMBERS, MEMBER_COUNT, true);
        if (member >= 0 && is_read[member])
            json_fail(json);
        else
            read_member(reader, member);
        if (member >= 0)
            is_read[member] = true;
    }
    if (!json->has_failed && !is_read[MEMBER_MARKS])
        run->marks_start = run->marks_end = (size_t)(json->at - run->file) - 1;
    const size_t length = (size_t)(json->at - run->file);
    json_peek(json);
    if (reader->lacks_memory)
        return give_up(error, E_NO_MEMORY);
    if (run->step_count > MAX_RUN_STEPS)
        return refuse(error, E_RUN_TOO_LONG, MAX_RUN_STEPS);
    if (json->has_failed || json->at < json->end)
        return refuse(error, json->at < json->end ? E_RUN_DAMAGED : E_RUN_CUT_SHORT,
                      count_lines(run->file, json->at + (json->at < json->end)));
    run->file[length] = '\0';
    for (int member = 0; member < MEMBER_EXPECTED; member++) {
        if (!is_read[member])
            return refuse(error, E_RUN_LACKS, MEMBERS[member]);
    }
    return true;
}

static bool check_lines(Run *run, Error *error) {
    const char *source = run_text(run, run->source);
    run->line_count = count_lines(source, source + strlen(source));
    int last = run->ending.line;
    for (int i = 0; i < run->ops.count; i++)
        last =
            run->ops.items[i].kind == OP_WRAP ? max_int(last, run->ops.items[i].wrap.line) : last;
    for (int step = 1; step <= run->step_count; step++)
        last = max_int(last, run->steps.items[step].line);
    return last <= run->line_count || refuse(error, E_RUN_LACKS, MEMBERS[MEMBER_SOURCE]);
}

/* As a trace, a run is all interlude: it has no attempts, and so nothing to survey. */
static Trace *open_replay(const Puzzle *puzzle, const Choice *detour) {
    (void)puzzle, (void)detour;
    return malloc(sizeof(Trace));
}

static bool survey_nothing(const Trace *trace, Survey *out, Slices *work) {
    (void)trace, (void)out, (void)work;
    return true;
}

static Extent extent(const Trace *trace) {
    return (Extent){0, trace->run->step_count, .is_final = true};
}

/* Whoever shows a step asks the run itself. */
static void leave_blank(const Trace *trace, Snapshot *snapshot) {
    (void)trace, (void)snapshot;
}

static bool read_file(Run *run, const char *bytes, size_t size, Error *error) {
    run->file = malloc(size + 1);
    if (!run->file)
        return give_up(error, E_NO_MEMORY);
    RunReader reader = {open_json(memcpy(run->file, bytes, size), size), .run = run};
    buffer_add_char(&reader.texts, '\0');
    const bool is_read = read_members(&reader, error);
    run->texts = buffer_finish(&reader.texts);
    if (!is_read || !(run->texts || give_up(error, E_NO_MEMORY)) || !check_lines(run, error))
        return false;
    run->method = (Method){"run",
                           run->saved.puzzle.type,
                           run,
                           MAX_GRID_SIZE,
                           .open = open_replay,
                           .survey = survey_nothing,
                           .extent = extent,
                           .interlude = leave_blank};
    run->saved.run = run;
    snprintf(run->saved.method, sizeof run->saved.method, "%s", run->method.name);
    return (index_steps(run) && find_places(run)) || give_up(error, E_NO_MEMORY);
}

const Run *run_read(const char *bytes, size_t size, Error *error) {
    const int format = format_of(bytes, size);
    Run *run = calloc(1, sizeof *run);
    if (!run) {
        give_up(error, E_NO_MEMORY);
        return NULL;
    }
    atomic_init(&run->holders, 1);
    if (size > MAX_RUN_BYTES)
        refuse(error, E_RUN_TOO_LARGE, MAX_RUN_BYTES / (1024 * 1024));
    else if (format < 0)
        refuse(error, E_RUN_LACKS, MEMBERS[MEMBER_FORMAT]);
    else if (format != RUN_FORMAT)
        refuse(error, E_RUN_FORMAT, format, RUN_FORMAT);
    else if (read_file(run, bytes, size, error) && (find_clues(run) || give_up(error, E_NO_MEMORY)))
        return run;
    run_release(run);
    return NULL;
}
