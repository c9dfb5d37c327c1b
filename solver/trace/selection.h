/* The steps that `trace` prints and `export` draws: a list, or a range at a grain. */
#pragma once

#include "solver/puzzle/saved.h"
#include "solver/trace/grain.h"
#include "solver/trace/where.h"

/* As the user wrote it. What was left out is NULL. */
typedef struct {
    const char *at; /* WHEREs, split by commas; it rules out the others */
    const char *from, *to;
    Grain grain;
    bool is_range; /* --from, --to or --every was given */
} SelectionRequest;

typedef struct {
    TracePair traces;
    Grain grain;
    Span range;
    int64_t *list; /* NULL for a range */
    int64_t count;
    int stray_marks; /* that lie past the end, and are left out */
} Selection;

/* `saved` gives the marks. After a success, the caller calls selection_free. */
bool selection_make(const SelectionRequest *request, TracePair traces, const SavedPuzzle *saved,
                    Progress *progress, Selection *out, Error *error);
void selection_free(Selection *selection);

/* The position at `index`, given the position before it unless `index` is 0. */
int64_t selection_at(const Selection *selection, int64_t index, int64_t previous);
