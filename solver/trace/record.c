#include "solver/trace/record.h"

#include <string.h>

#include "solver/puzzle/type.h"

Field *record_add_field(Record *record, const char *name, FieldKind kind) {
    Field *field = &record->fields[record->field_count++];
    *field = (Field){.name = name, .kind = kind, .first = record->number_count};
    return field;
}

void record_push(Record *record, int64_t number) {
    record->numbers[record->number_count++] = number;
    record->fields[record->field_count - 1].count++;
}

void record_add_number(Record *record, const char *name, int64_t number) {
    record_add_field(record, name, FIELD_NUMBER);
    record_push(record, number);
}

void record_add_text(Record *record, const char *name, const char *text) {
    Field *field = record_add_field(record, name, FIELD_TEXT);
    memcpy(field->text, text, strnlen(text, sizeof field->text - 1));
}

void record_add_pair(Record *record, const char *name, int first, int second) {
    record_add_field(record, name, FIELD_LIST);
    record_push(record, first);
    record_push(record, second);
}

void record_event(const Trace *trace, const Snapshot *snapshot, Record *out) {
    const PuzzleType *type = trace->puzzle.type;
    out->field_count = out->number_count = 0;
    record_add_number(out, "step", snapshot->position);
    record_add_number(out, "attempt", snapshot->attempt);
    record_add_text(out, "event", trace->method->events[snapshot->event].name);
    if (event_names_cell(trace, snapshot->event))
        record_add_pair(out, "cell", snapshot->cell.row, snapshot->cell.col);
    if (snapshot->event == EVENT_VERDICT)
        record_add_text(out, "result", type->verdict_names[snapshot->verdict]);
    type->record_event(trace, snapshot, out);
}

static void add_answer(Record *record, Answer answer) {
    static const FieldKind KINDS[] = {[ANSWER_NO_SOLUTION] = FIELD_NULL,
                                      [ANSWER_BOOL] = FIELD_BOOL,
                                      [ANSWER_NUMBER] = FIELD_NUMBER};
    record_add_field(record, "answer", KINDS[answer.kind]);
    if (answer.kind != ANSWER_NO_SOLUTION)
        record_push(record, answer.value);
}

void record_answer(const Trace *trace, Record *out) {
    const Solution *best = survey_answer(&trace->survey);
    Snapshot won;
    trace_seek(trace, best ? best->step : 0, &won);
    out->field_count = out->number_count = 0;
    record_add_text(out, "puzzle", trace->puzzle.type->name);
    record_add_text(out, "method", trace->method->name);
    add_answer(out, trace_answer(trace));
    trace->puzzle.type->record_solution(trace, best ? &won : NULL, out);
    record_add_number(out, "attempts", trace_extent(trace).attempts);
    record_add_number(out, "steps", trace_extent(trace).steps);
}

const Field *record_field(const Record *record, const char *name) {
    for (int i = 0; i < record->field_count; i++) {
        if (strcmp(record->fields[i].name, name) == 0)
            return &record->fields[i];
    }
    return NULL;
}
