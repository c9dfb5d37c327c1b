#include "solver/record.h"

#include <string.h>

#include "solver/clocks/algebra.h"
#include "solver/lock/search.h"

static const char *const EVENT_NAMES[] = {
    [EVENT_NONE] = "",
    [EVENT_TRY] = "try",
    [EVENT_VERDICT] = "verdict",
    [EVENT_COMPARE] = "compare",
    [EVENT_STAMP] = "stamp",
    [EVENT_CHECK] = "check",
    [EVENT_TURN] = "turn",
    [EVENT_BOX] = "box",
    [EVENT_PACK] = "pack",
    [EVENT_MATCH] = "match",
    [EVENT_BASELINE] = "baseline",
    [EVENT_PROBE] = "probe",
    [EVENT_SYSTEM] = "system",
    [EVENT_SWAP] = "swap",
    [EVENT_SCALE] = "scale",
    [EVENT_SUBTRACT] = "subtract",
    [EVENT_COUNT] = "count",
    [EVENT_CONTRADICTION] = "contradiction",
    [EVENT_SKIP] = "skip",
};

static const char *const VERDICT_NAMES[] = {
    [VERDICT_NONE] = "",       [VERDICT_OPENS] = "opens",       [VERDICT_CLASH] = "clash",
    [VERDICT_GAP] = "gap",     [VERDICT_UNFILLED] = "unfilled", [VERDICT_SOLVED] = "solved",
    [VERDICT_STUCK] = "stuck",
};

static Field *add_field(Record *record, const char *name, FieldKind kind) {
    Field *field = &record->fields[record->field_count++];
    *field = (Field){.name = name, .kind = kind, .first = record->number_count};
    return field;
}

/* Adds to the latest field. */
static void push(Record *record, int64_t number) {
    record->numbers[record->number_count++] = number;
    record->fields[record->field_count - 1].count++;
}

static void add_number(Record *record, const char *name, int64_t number) {
    add_field(record, name, FIELD_NUMBER);
    push(record, number);
}

static void add_text(Record *record, const char *name, const char *text) {
    Field *field = add_field(record, name, FIELD_TEXT);
    memcpy(field->text, text, strnlen(text, sizeof field->text - 1));
}

static void add_pair(Record *record, const char *name, int first, int second) {
    add_field(record, name, FIELD_LIST);
    push(record, first);
    push(record, second);
}

static void add_row(Record *record, const char *name, ClockRow row, int size) {
    add_field(record, name, FIELD_LIST);
    for (int col = 0; col < size; col++)
        push(record, row.at[col]);
}

static void add_grid(Record *record, const char *name, const ClockGrid *grid, int size) {
    add_field(record, name, FIELD_GRID)->width = size;
    for (int i = 0; i < size * size; i++)
        push(record, grid->rows[i / size].at[i % size]);
}

static void add_placement(Record *record, Placement at) {
    add_number(record, "rotation", at.rotation * DEGREES_PER_TURN);
    add_number(record, "row", at.row);
    add_number(record, "col", at.col);
}

Phrase word_digits(uint64_t word, int size) {
    Phrase digits = {""};
    for (int col = 0; col < size; col++)
        digits.text[col] = word_has(word, col) ? '1' : '0';
    return digits;
}

static void add_lock_fields(const LockTrace *search, const Snapshot *now, Record *out) {
    const PackedLock *lock = &search->lock;
    if (now->event == EVENT_TRY) {
        add_placement(out, now->choice.placement);
    } else if (now->event == EVENT_BOX) {
        add_number(out, "holes", lock->hole_count);
        if (lock->hole_count > 0) {
            add_pair(out, "top_left", lock->hole_box.top, lock->hole_box.left);
            add_pair(out, "bottom_right", lock->hole_box.bottom, lock->hole_box.right);
        }
        add_number(out, "placements", plan_size(&search->plan));
    } else if (now->event == EVENT_MATCH) {
        add_number(out, "lock_row", now->cell.row);
        add_text(out, "bumps", word_digits(now->lock.key_word, lock->lock_size).text);
        add_text(out, "holes", word_digits(now->lock.hole_word, lock->lock_size).text);
    }
}

static void add_equation_fields(const Snapshot *now, int size, Record *out) {
    const RowOperation *done = &now->clocks.operation;
    add_number(out, "equation", done->equation);
    if (now->event == EVENT_SWAP || now->event == EVENT_SUBTRACT)
        add_number(out, "other", done->other);
    if (now->event == EVENT_SCALE || now->event == EVENT_SUBTRACT)
        add_number(out, "factor", done->factor);
    add_row(out, "factors", now->clocks.system.factors.rows[done->equation], size);
    add_number(out, "target", now->clocks.system.targets.at[done->equation]);
}

static void add_clocks_fields(const Trace *trace, const Snapshot *now, Record *out) {
    const int size = trace->puzzle.board.size;
    const ClocksState *state = &now->clocks;
    const int probed = state->patterns_known - 1;
    switch (now->event) {
    case EVENT_TRY:
        add_row(out, "top_row", now->choice.top_row, size);
        break;
    case EVENT_TURN:
        add_number(out, "times", state->turns.rows[now->cell.row].at[now->cell.col]);
        break;
    case EVENT_VERDICT:
        add_number(out, "total", state->total);
        break;
    case EVENT_BASELINE:
        add_row(out, "last_row", state->hands.rows[size - 1], size);
        break;
    case EVENT_PROBE:
        add_number(out, "col", probed);
        add_row(out, "last_row", state->hands.rows[size - 1], size);
        add_row(out, "pattern", quarters_unpack(algebra_trace(trace)->patterns[probed], size),
                size);
        break;
    case EVENT_SYSTEM:
        add_grid(out, "factors", &state->system.factors, size);
        add_row(out, "targets", state->system.targets, size);
        break;
    case EVENT_COUNT:
    case EVENT_SKIP:
        add_number(out, "count", state->count);
        break;
    default:
        add_equation_fields(now, size, out);
    }
}

void record_event(const Trace *trace, const Snapshot *snapshot, Record *out) {
    out->field_count = out->number_count = 0;
    add_number(out, "step", snapshot->position);
    add_number(out, "attempt", snapshot->attempt);
    add_text(out, "event", EVENT_NAMES[snapshot->event]);
    if (event_names_cell(snapshot->event))
        add_pair(out, "cell", snapshot->cell.row, snapshot->cell.col);
    if (snapshot->event == EVENT_VERDICT)
        add_text(out, "result", VERDICT_NAMES[snapshot->verdict]);
    if (trace->puzzle.kind == PUZZLE_LOCK)
        add_lock_fields(lock_trace(trace), snapshot, out);
    else
        add_clocks_fields(trace, snapshot, out);
}

static void add_clocks_answer(const Trace *trace, const Solution *answer, Record *out) {
    if (answer) {
        Snapshot solved;
        trace_seek(trace, answer->step, &solved);
        add_number(out, "answer", answer->total);
        add_grid(out, "turns", &solved.clocks.turns, trace->puzzle.board.size);
    } else {
        add_field(out, "answer", FIELD_NULL);
    }
    add_number(out, "solutions", trace->survey.solution_count);
}

void record_answer(const Trace *trace, Record *out) {
    const Solution *answer = survey_answer(&trace->survey);
    out->field_count = out->number_count = 0;
    add_text(out, "puzzle", PUZZLE_NAMES[trace->puzzle.kind]);
    add_text(out, "method", trace->method->name);
    if (trace->puzzle.kind == PUZZLE_CLOCKS) {
        add_clocks_answer(trace, answer, out);
    } else {
        add_field(out, "answer", FIELD_BOOL);
        push(out, answer != NULL);
        if (answer)
            add_placement(out, lock_placement(lock_trace(trace), answer->attempt));
    }
    add_number(out, "attempts", trace_extent(trace).attempts);
    add_number(out, "steps", trace_extent(trace).steps);
}

Phrase answer_text(const Trace *trace) {
    const Solution *answer = survey_answer(&trace->survey);
    if (trace->puzzle.kind == PUZZLE_LOCK)
        return phrase_printf("%s", answer ? "true" : "false");
    return answer ? phrase_number(answer->total, NUMBERS_PLAIN) : (Phrase){"no solution"};
}

const Field *record_field(const Record *record, const char *name) {
    for (int i = 0; i < record->field_count; i++) {
        if (strcmp(record->fields[i].name, name) == 0)
            return &record->fields[i];
    }
    return NULL;
}
