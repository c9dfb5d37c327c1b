#include "solver/quarterturn.h"

#include <stdio.h>
#include <stdlib.h>

#include "solver/input/reader.h"
#include "solver/trace/record.h"

struct qturn_trace {
    Trace *trace;
};

struct qturn_record {
    Record record;
    char json[RECORD_JSON_CAPACITY];
};

const char *qturn_version(void) {
    return QUARTERTURN_VERSION;
}

static qturn_trace *open_text(const char *text, const char *method_name, Error *error) {
    SavedPuzzle saved;
    if (!read_first_puzzle(text, &saved, error))
        return NULL;
    const Method *method =
        method_choose(method_name ? method_name : saved.method, &saved.puzzle, error);
    if (!method)
        return NULL;

    qturn_trace *handle = malloc(sizeof *handle);
    if (handle) {
        handle->trace = trace_open(method, &saved.puzzle);
        if (handle->trace)
            return handle;
    }
    free(handle);
    give_up(error, E_NO_MEMORY);
    return NULL;
}

qturn_trace *qturn_open(const char *text, const char *method, char *error, size_t error_size) {
    Error cause;
    qturn_trace *trace = open_text(text ? text : "", method, &cause);
    if (!trace && error && error_size > 0)
        snprintf(error, error_size, "%s", cause.message[LANGUAGE_EN].text);
    return trace;
}

void qturn_close(qturn_trace *trace) {
    if (trace)
        trace_close(trace->trace);
    free(trace);
}

int64_t qturn_steps(qturn_trace *trace) {
    Error error;
    if (!trace)
        return -1;
    if (!trace_extent(trace->trace).is_final && !trace_complete(trace->trace, NULL, &error))
        return -1;
    return trace_extent(trace->trace).steps;
}

qturn_record *qturn_answer(qturn_trace *trace) {
    Error error;
    qturn_record *answer =
        trace && trace_complete(trace->trace, NULL, &error) ? malloc(sizeof *answer) : NULL;
    if (answer) {
        record_answer(trace->trace, &answer->record);
        record_to_json(&answer->record, answer->json);
    }
    return answer;
}

qturn_record *qturn_event(qturn_trace *trace, int64_t step) {
    if (!trace || step < 1 ||
        (step > trace_extent(trace->trace).steps && step > qturn_steps(trace)))
        return NULL;
    qturn_record *event = malloc(sizeof *event);
    if (event) {
        Snapshot snapshot;
        trace_seek(trace->trace, step, &snapshot);
        record_event(trace->trace, &snapshot, &event->record);
        record_to_json(&event->record, event->json);
    }
    return event;
}

void qturn_record_free(qturn_record *record) {
    free(record);
}

static const Field *find_field(const qturn_record *record, const char *field) {
    return record && field ? record_field(&record->record, field) : NULL;
}

size_t qturn_count(const qturn_record *record, const char *field) {
    const Field *found = find_field(record, field);
    return found ? (size_t)found->count : 0;
}

bool qturn_number(const qturn_record *record, const char *field, size_t index, int64_t *out) {
    const Field *found = find_field(record, field);
    if (!found || !out || index >= (size_t)found->count)
        return false;
    *out = record->record.numbers[(size_t)found->first + index];
    return true;
}

const char *qturn_text(const qturn_record *record, const char *field) {
    const Field *found = find_field(record, field);
    return found && found->kind == FIELD_TEXT ? found->text : NULL;
}

const char *qturn_json(const qturn_record *record) {
    return record ? record->json : NULL;
}
