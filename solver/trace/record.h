/* A Record is an event or an answer as named fields. JSON and the public header both read it. */
#pragma once

#include "solver/trace/trace.h"

typedef enum { FIELD_NULL, FIELD_BOOL, FIELD_NUMBER, FIELD_TEXT, FIELD_LIST, FIELD_GRID } FieldKind;

enum {
    MAX_FIELDS = 10,
    MAX_RECORD_NUMBERS = 700, /* the largest is a 25×25 system with its targets */
    RECORD_JSON_CAPACITY = 4096
};

typedef struct {
    const char *name;
    FieldKind kind;
    int first, count; /* in the record's numbers; a grid's go row by row */
    int width;        /* of a grid */
    char text[MAX_GRID_SIZE + 1];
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

/* NULL if there is none of that name. */
const Field *record_field(const Record *record, const char *name);
/* One line with no newline. Returns its length. */
size_t record_to_json(const Record *record, char out[RECORD_JSON_CAPACITY]);

/* For a puzzle to add its own fields with. `name` outlives the record. */
Field *record_add_field(Record *record, const char *name, FieldKind kind);
/* Adds to the latest field. */
void record_push(Record *record, int64_t number);
void record_add_number(Record *record, const char *name, int64_t number);
void record_add_text(Record *record, const char *name, const char *text);
void record_add_pair(Record *record, const char *name, int first, int second);
