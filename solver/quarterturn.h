/* The quarterturn solver: exhaustive searches for Lock and Key and for Clock Hands, step by step.
 *
 * Build with `pkg-config --cflags --libs quarterturn`. What is declared here stays as it is.
 * Many threads may use one open trace at the same time, until one of them closes it.
 * Any pointer may be NULL. A function that needs it then does nothing, and returns NULL, false or
 * 0, or -1 from qturn_steps.
 */
#ifndef QUARTERTURN_H
#define QUARTERTURN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* One method's search of one puzzle. */
typedef struct qturn_trace qturn_trace;
/* An answer or an event, with the fields that `solve --json` and `trace` print. */
typedef struct qturn_record qturn_record;

const char *qturn_version(void);

/* Opens the first puzzle in `text`, which may have any shape that the program reads. A NULL
 * `method` is the puzzle's default. On failure it returns NULL, and writes a sentence in `error`
 * unless `error_size` is 0. */
qturn_trace *qturn_open(const char *text, const char *method, char *error, size_t error_size);
void qturn_close(qturn_trace *trace);

/* The number of steps, or -1 without memory. */
int64_t qturn_steps(qturn_trace *trace);
/* The answer, which waits for the whole search. NULL without memory. */
qturn_record *qturn_answer(qturn_trace *trace);
/* The event of a step from 1 to qturn_steps. NULL for any other step, or without memory. */
qturn_record *qturn_event(qturn_trace *trace, int64_t step);
/* A record outlives its trace. */
void qturn_record_free(qturn_record *record);

/* How many numbers a field holds: 1 for a number or a boolean, and every cell of a list or a
 * grid. 0 for a field that is absent, null or text. */
size_t qturn_count(const qturn_record *record, const char *field);
/* Reads one of them; a grid's go row by row, and true is 1. False if there is no such number. */
bool qturn_number(const qturn_record *record, const char *field, size_t index, int64_t *out);
/* A text field, or NULL. The record owns it. */
const char *qturn_text(const qturn_record *record, const char *field);
/* The whole record as one line of JSON. The record owns it. */
const char *qturn_json(const qturn_record *record);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif
#endif
