/* A Record is an event or an answer as named fields. JSON and the public header both read it. */
#pragma once

#include "solver/trace.h"

typedef enum { FIELD_NULL, FIELD_BOOL, FIELD_NUMBER, FIELD_TEXT, FIELD_LIST, FIELD_GRID } FieldKind;

enum {
    MAX_FIELDS = 10,
    MAX_RECORD_NUMBERS = MAX_CLOCKS_SIZE * (MAX_CLOCKS_SIZE + 1) + MAX_FIELDS,
    RECORD_JSON_CAPACITY = 4096
};

typedef struct {
    const char *name;
    FieldKind kind;
    int first, count; /* in the record's numbers; a grid's go row by row */
    int width;        /* of a grid */
    char text[MAX_LOCK_SIZE + 1];
} Field;

typedef struct {
    int field_count, number_count;
    Field fields[MAX_FIELDS];
    int64_t numbers[MAX_RECORD_NUMBERS];
} Record;

/* The snapshot is not at position 0. */
void record_event(const Trace *trace, const Snapshot *snapshot, Record *out);
/* Needs the Survey. */
void record_answer(const Trace *trace, Record *out);
/* The answer as the judge prints it, or "no solution". Needs the Survey. */
Phrase answer_text(const Trace *trace);

/* NULL if there is none of that name. */
const Field *record_field(const Record *record, const char *name);
/* One line with no newline. Returns its length. */
size_t record_to_json(const Record *record, char out[RECORD_JSON_CAPACITY]);

/* A row of a lock as binary digits, with column 0 first. */
Phrase word_digits(uint64_t word, int size);
