#include "solver/input/reader.h"

#include <stdio.h>
#include <string.h>

#include "solver/input/cases.h"
#include "solver/input/decode.h"
#include "solver/input/found.h"
#include "solver/input/vocabulary.h"
#include "solver/run/run.h"
#include "solver/trace/method.h"

struct Reading {
    const Run *run; /* in place of all the rest; or NULL */
    char *text;
    Found found;
    Cases cases;
    bool has_solution;
};

static int compare_starts(const void *a, const void *b) {
    return ((const Candidate *)a)->all.start - ((const Candidate *)b)->all.start;
}

static int compare_owners(const void *a, const void *b) {
    return ((const Note *)a)->owner - ((const Note *)b)->owner;
}

/* Takes over `text`. False if it holds nothing that could be a puzzle. */
static bool look_through(Reading *reading, char *text, Found blank) {
    *reading = (Reading){.found = blank,
                         .cases.passed_over = NOWHERE,
                         .has_solution = blank.context->defines_solution};
    reading->found.text = reading->text = text;
    Found *found = &reading->found;
    find_bracketed(found);
    if (!found->failed)
        find_rows(found);
    if (found->failed)
        return true;
    if (found->grids.count > 0)
        qsort(found->grids.items, (size_t)found->grids.count, sizeof(Candidate), compare_starts);
    if (found->notes.count > 0)
        qsort(found->notes.items, (size_t)found->notes.count, sizeof(Note), compare_owners);
    label_grids(found);
    return sift_grids(found, &reading->cases);
}

static void empty(Reading *reading) {
    run_release(reading->run);
    free(reading->text);
    found_free(&reading->found);
    free(reading->cases.list.items);
}

void reading_free(Reading *reading) {
    if (reading)
        empty(reading);
    free(reading);
}

/* A text's live code, its comments, and what they say together. */
typedef struct {
    char *code, *comments;
    Context context;
} Layers;

/* The caller frees both texts, unless it fails. */
static bool make_layers(const char *bytes, size_t size, Layers *out, Error *error) {
    if (size > MAX_INPUT_BYTES)
        return refuse(error, E_INPUT_TOO_LARGE, MAX_INPUT_BYTES / (1024 * 1024));
    out->code = decode_plain_text(bytes, size, error);
    if (!out->code)
        return false;
    out->comments = malloc(strlen(out->code) + 1);
    if (!out->comments) {
        free(out->code);
        return give_up(error, E_NO_MEMORY);
    }
    split_comments(out->code, out->comments);
    out->context = context_of(out->code, out->comments);
    return true;
}

/* Takes over both texts. Live code wins: the comments count only where it holds no grid. */
static bool choose_layer(Reading *reading, const Layers *layers, Error *error) {
    Found blank = {.context = &layers->context, .error = error};
    if (look_through(reading, layers->code, blank)) {
        free(layers->comments);
        return !reading->found.failed;
    }
    Reading commented;
    blank.is_comments = true;
    if (look_through(&commented, layers->comments, blank) ||
        (reading->found.grids.count == 0 && !reading->cases.has_sketch &&
         reading->cases.passed_over == NOWHERE)) {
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

static Note *find_note(const Found *found, int board) {
    const Note wanted = {.owner = found->grids.items[board].owner};
    Note *all = found->notes.items;
    return all ? bsearch(&wanted, all, (size_t)found->notes.count, sizeof *all, compare_owners)
               : NULL;
}

/* The method and the marks that share an object with the board. */
static bool read_notes(const Found *found, int board, SavedPuzzle *saved, Error *error) {
    const Note *all = found->notes.items;
    const Note *note = find_note(found, board);
    saved->method[0] = '\0';
    saved->mark_count = 0;
    if (!note || note->board != board)
        return true;
    /* An object has each field once, so its other note can only be a neighbour. */
    const int index = (int)(note - all);
    for (int i = max_int(0, index - 1); i < min_int(found->notes.count, index + 2); i++) {
        if (all[i].owner != note->owner)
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

/* An object's notes go to its first puzzle, so each is read only once. */
static bool assign_notes(Reading *reading, Error *error) {
    SavedPuzzle saved;
    for (int i = 0; i < reading->cases.list.count; i++) {
        const int board = reading->cases.list.items[i].board;
        Note *note = find_note(&reading->found, board);
        if (note && note->board == NO_GRID)
            note->board = board;
        if (!read_notes(&reading->found, board, &saved, error))
            return false;
    }
    return true;
}

Reading *reading_of_run(const Run *run, Error *error) {
    Reading *reading = malloc(sizeof *reading);
    if (reading)
        *reading = (Reading){run_hold(run), .cases.passed_over = NOWHERE};
    else
        give_up(error, E_NO_MEMORY);
    return reading;
}

Reading *read_puzzles(const char *bytes, size_t size, Error *error) {
    if (is_run_file(bytes, size)) {
        const Run *run = run_read(bytes, size, error);
        Reading *reading = run ? reading_of_run(run, error) : NULL;
        run_release(run);
        return reading;
    }
    Reading *reading = calloc(1, sizeof *reading);
    if (!reading) {
        give_up(error, E_NO_MEMORY);
        return NULL;
    }
    Layers layers;
    if (make_layers(bytes, size, &layers, error) && choose_layer(reading, &layers, error) &&
        make_cases(&reading->found, &reading->cases) && assign_notes(reading, error))
        return reading;
    reading_free(reading);
    return NULL;
}

size_t reading_count(const Reading *reading) {
    return reading->run ? 1 : (size_t)reading->cases.list.count;
}

static void copy_grid(const Found *found, int index, Grid *out) {
    const Candidate *grid = &found->grids.items[index];
    out->size = grid->height;
    for (int row = 0; row < out->size; row++)
        memcpy(out->cells[row], &found->cells.items[grid->all.first_cell + row * out->size],
               (size_t)out->size);
}

void reading_puzzle(const Reading *reading, size_t index, SavedPuzzle *out) {
    assert(index < reading_count(reading));
    if (reading->cases.list.count == 0) { /* it is of a run */
        *out = reading->run->saved;
        return;
    }
    const Case made = reading->cases.list.items[index];
    *out = (SavedPuzzle){.puzzle.type = type_of_kind(reading->found.grids.items[made.board].kind)};
    if (made.key != NO_GRID)
        copy_grid(&reading->found, made.key, &out->puzzle.key);
    copy_grid(&reading->found, made.board, &out->puzzle.board);
    Error checked_already;
    read_notes(&reading->found, made.board, out, &checked_already);
}

bool reading_remark(const Reading *reading, Error *remark) {
    const int passed_over = reading->cases.passed_over;
    *remark = (Error){.kind = ERROR_REFUSED};
    if (reading->has_solution)
        add_sentence(remark, BLANKS(E_CODE_NOT_RUN));
    if (passed_over != NOWHERE) {
        add_sentence(remark, BLANKS(E_PASSED_OVER, found_line(&reading->found, passed_over)));
        add_sentence(remark, BLANKS(W_NAME_THE_GRIDS, list_grid_names().text));
    }
    return reading->has_solution || passed_over != NOWHERE;
}

bool reading_warning(const Reading *reading, size_t index, Error *warning) {
    if (reading->run)
        return false;
    const Case made = reading->cases.list.items[index];
    const Candidate *grids = reading->found.grids.items;
    const bool has_remark = index == 0 && reading_remark(reading, warning);
    if (!made.may_be_swapped)
        return has_remark;
    if (!has_remark)
        *warning = (Error){.kind = ERROR_REFUSED};
    add_sentence(warning, BLANKS(grids[made.key].kind->maybe_swapped, grids[made.key].height,
                                 grids[made.board].height));
    return true;
}

bool read_first_puzzle(const char *text, SavedPuzzle *out, Error *error) {
    Reading *reading = read_puzzles(text, strlen(text), error);
    if (!reading)
        return false;
    reading_puzzle(reading, 0, out);
    if (out->run)
        *out = (SavedPuzzle){.puzzle = reading->run->saved.puzzle};
    reading_free(reading);
    return true;
}

bool holds_solution(const char *bytes, size_t size) {
    Layers layers;
    if (is_run_file(bytes, size) || !make_layers(bytes, size, &layers, &(Error){0}))
        return false;
    free(layers.code);
    free(layers.comments);
    return layers.context.defines_solution;
}
