#include "solver/input/reader.h"

#include <stdio.h>
#include <string.h>

#include "solver/clocks/type.h"
#include "solver/input/cases.h"
#include "solver/input/comments.h"
#include "solver/input/decode.h"
#include "solver/input/solution.h"
#include "solver/lock/type.h"
#include "solver/trace/method.h"

struct Reading {
    char *text;
    Found found;
    Cases cases;
};

static int compare_starts(const void *a, const void *b) {
    return ((const Candidate *)a)->all.start - ((const Candidate *)b)->all.start;
}

static int compare_owners(const void *a, const void *b) {
    return ((const Note *)a)->owner - ((const Note *)b)->owner;
}

/* Takes over `text`. False if it holds nothing that could be a puzzle. */
static bool look_through(Reading *reading, char *text, Error *error) {
    *reading = (Reading){.found = {.text = text, .error = error}};
    reading->text = text;
    Found *found = &reading->found;
    find_bracketed(found);
    const int bracketed = found->grids.count;
    if (!found->failed)
        find_rows(found);
    if (found->failed)
        return true;
    if (bracketed > 0 && found->grids.count > bracketed)
        qsort(found->grids.items, (size_t)found->grids.count, sizeof(Candidate), compare_starts);
    if (found->notes.count > 0)
        qsort(found->notes.items, (size_t)found->notes.count, sizeof(Note), compare_owners);
    label_grids(found);
    return sift_grids(found, &reading->cases);
}

static void empty(Reading *reading) {
    free(reading->text);
    found_free(&reading->found);
    free(reading->cases.list.items);
}

void reading_free(Reading *reading) {
    if (reading)
        empty(reading);
    free(reading);
}

/* Live code wins. The comments count only where it holds no grid. */
static bool choose_layer(Reading *reading, char *text, Error *error) {
    char *comments = malloc(strlen(text) + 1);
    if (!comments) {
        free(text);
        return give_up(error, E_NO_MEMORY);
    }
    split_comments(text, comments);
    if (look_through(reading, text, error)) {
        free(comments);
        return !reading->found.failed;
    }
    Reading commented;
    if (look_through(&commented, comments, error) || reading->found.grids.count == 0) {
        empty(reading);
        *reading = commented;
    } else {
        empty(&commented);
    }
    return !reading->found.failed;
}

static bool read_marks(const Found *found, const Note *note, SavedPuzzle *saved, Error *error) {
    Token token = token_skip(token_first(found->text + note->at, 0), "");
    if (token_is_mark(token, "[")) {
        token = token_skip(token_next(token), "");
        while (token_is_digits(token) && saved_mark(saved, token_value(token)))
            token = token_skip(token_next(token), ",");
        if (token_is_mark(token, "]"))
            return true;
    }
    return refuse(error, E_BAD_MARKS, found_line(found, note->at), MAX_MARKS);
}

/* The method and the marks that share an object with the case's board. */
static bool read_notes(const Found *found, Case made, SavedPuzzle *saved, Error *error) {
    const Note wanted = {.owner = found->grids.items[made.board].owner};
    const Note *all = found->notes.items;
    const Note *note =
        all ? bsearch(&wanted, all, (size_t)found->notes.count, sizeof *all, compare_owners) : NULL;
    saved->method[0] = '\0';
    saved->mark_count = 0;
    if (!note)
        return true;
    /* An object has each field once, so its other note can only be a neighbour. */
    const int index = (int)(note - all);
    for (int i = max_int(0, index - 1); i < min_int(found->notes.count, index + 2); i++) {
        if (all[i].owner != wanted.owner)
            continue;
        const Token name = token_skip(token_first(found->text + all[i].at, 0), "\"");
        if (all[i].is_marks && !read_marks(found, &all[i], saved, error))
            return false;
        if (!all[i].is_marks && name.kind == TOKEN_WORD &&
            token_length(name) < METHOD_NAME_CAPACITY)
            snprintf(saved->method, sizeof saved->method, "%.*s", token_length(name), name.start);
    }
    if (saved->mark_count == 0 && !method_find(saved->method, &(Error){0}))
        saved->method[0] = '\0'; /* some other program's field */
    return true;
}

static bool check_notes(const Reading *reading, Error *error) {
    SavedPuzzle saved;
    int checked_owner = NOWHERE;
    for (int i = 0; i < reading->cases.list.count; i++) {
        const Case made = reading->cases.list.items[i];
        const int owner = reading->found.grids.items[made.board].owner;
        if (owner != checked_owner && !read_notes(&reading->found, made, &saved, error))
            return false;
        checked_owner = owner;
    }
    return true;
}

Reading *read_puzzles(const char *bytes, size_t size, Error *error) {
    if (size > MAX_INPUT_BYTES) {
        refuse(error, E_INPUT_TOO_LARGE, MAX_INPUT_BYTES / (1024 * 1024));
        return NULL;
    }
    Reading *reading = calloc(1, sizeof *reading);
    if (!reading) {
        give_up(error, E_NO_MEMORY);
        return NULL;
    }
    char *text = decode_text(bytes, size, error);
    if (text && choose_layer(reading, text, error) &&
        make_cases(&reading->found, &reading->cases) && check_notes(reading, error))
        return reading;
    reading_free(reading);
    return NULL;
}

size_t reading_count(const Reading *reading) {
    return (size_t)reading->cases.list.count;
}

static void copy_grid(const Found *found, int index, Grid *out) {
    const Candidate *grid = &found->grids.items[index];
    out->size = grid->height;
    for (int row = 0; row < out->size; row++)
        memcpy(out->cells[row], &found->cells.items[grid->all.first_cell + row * out->size],
               (size_t)out->size);
}

void reading_puzzle(const Reading *reading, size_t index, SavedPuzzle *out) {
    const Case made = reading->cases.list.items[index];
    *out = (SavedPuzzle){.puzzle.type = made.key == NO_GRID ? &PUZZLE_CLOCKS : &PUZZLE_LOCK};
    if (made.key != NO_GRID)
        copy_grid(&reading->found, made.key, &out->puzzle.key);
    copy_grid(&reading->found, made.board, &out->puzzle.board);
    Error checked_already;
    read_notes(&reading->found, made, out, &checked_already);
}

bool reading_warning(const Reading *reading, size_t index, Error *warning) {
    const Case made = reading->cases.list.items[index];
    const Candidate *grids = reading->found.grids.items;
    if (made.doubt == DOUBT_SWAPPED)
        refuse(warning, E_MAYBE_SWAPPED, grids[made.key].height, grids[made.board].height);
    else if (made.doubt == DOUBT_NOT_A_LOCK)
        refuse(warning, E_MAYBE_A_LOCK);
    else if (index == 0 && reading->cases.passed_over_line)
        refuse(warning, E_PASSED_OVER, reading->cases.passed_over_line);
    else
        return false;
    return true;
}

bool read_first_puzzle(const char *text, SavedPuzzle *out, Error *error) {
    Reading *reading = read_puzzles(text, strlen(text), error);
    if (!reading)
        return false;
    reading_puzzle(reading, 0, out);
    reading_free(reading);
    return true;
}

bool holds_solution(const char *bytes, size_t size) {
    char *text = size <= MAX_INPUT_BYTES ? decode_text(bytes, size, &(Error){0}) : NULL;
    char *comments = text ? malloc(strlen(text) + 1) : NULL;
    if (comments)
        split_comments(text, comments);
    const bool holds = comments && find_solution(text).kind != TOKEN_END;
    free(comments);
    free(text);
    return holds;
}
