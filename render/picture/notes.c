#include "render/picture/notes.h"

#include <string.h>

#include "render/picture/styled.h"

static void free_note(Note *note) {
    for (int i = 0; i < note->rows * note->cols; i++)
        buffer_free(&note->cells[i]);
    free(note->cells);
    buffer_free(&note->text);
    buffer_free(&note->address);
}

static void notes_clear(Notes *notes) {
    while (notes->all.count > 0)
        free_note(&notes->all.items[--notes->all.count]);
}

void notes_free(Notes *notes) {
    notes_clear(notes);
    free(notes->all.items);
    *notes = (Notes){0};
}

void forget_notes(Picture *picture) {
    if (!picture->notes)
        return;
    notes_clear(picture->notes);
    for (int i = 0; i < picture->hotspots.count; i++)
        picture->hotspots.items[i].notes_before = 0;
}

Notes *pause_notes(Picture *picture) {
    Notes *notes = picture->notes;
    picture->notes = NULL;
    return notes;
}

Section note_section(Picture *picture, Section section) {
    if (!picture->notes)
        return section;
    const Section earlier = picture->notes->section;
    picture->notes->section = section;
    return earlier;
}

/* NULL if the picture takes no notes. */
static Note *add_note(Picture *picture, NoteKind kind, Rect rect, const char *text) {
    Notes *notes = picture->notes;
    if (!notes)
        return NULL;
    if (!list_push(&notes->all,
                   (Note){kind, notes->section, .rect = rect_scaled(rect, picture->scale)})) {
        picture->ran_out = true;
        return NULL;
    }
    Note *note = &notes->all.items[notes->all.count - 1];
    buffer_add_unstyled(&note->text, text);
    return note;
}

void note_text(Picture *picture, NoteKind kind, Rect rect, const char *text) {
    if (text[0])
        add_note(picture, kind, rect, text);
}

void note_link(Picture *picture, Rect rect, const char *text, const char *address) {
    Note *note = add_note(picture, NOTE_LINK, rect_common(rect, picture->clip), text);
    if (note)
        buffer_add(&note->address, address);
}

void note_code(Picture *picture, Rect rect, const char *code, int lit_line) {
    Note *note = add_note(picture, NOTE_CODE, rect, code);
    if (note)
        note->lit_line = lit_line;
}

static void add_cells(Picture *picture, Note *note, int rows, int cols) {
    if (!note || rows <= 0 || cols <= 0)
        return;
    note->cells = calloc((size_t)rows * (size_t)cols, sizeof *note->cells);
    picture->ran_out |= !note->cells;
    note->rows = note->cells ? rows : 0;
    note->cols = cols;
}

void note_table(Picture *picture, Rect rect, const char *title, int rows, int cols) {
    add_cells(picture, add_note(picture, NOTE_TABLE, rect, title), rows, cols);
}

void note_grid(Picture *picture, Lattice lattice, const char *title, int rows, int cols) {
    const Rect rect = lattice_span(lattice, 0, 0, rows, cols);
    add_cells(picture, add_note(picture, NOTE_GRID, rect, title), rows, cols);
}

static void add_to_cell(Note *table, int row, int col, const char *text) {
    if (row < 0 || row >= table->rows || col < 0 || col >= table->cols)
        return;
    Buffer *cell = &table->cells[row * table->cols + col];
    const size_t length = strlen(text);
    const char *end = buffer_text(cell) + cell->length;
    if (cell->length >= length + 2 && strcmp(end - length, text) == 0 &&
        end[-1 - (long)length] == ' ')
        return; /* it has two marks that mean the same */
    buffer_add(cell, cell->length > 0 && text[0] ? ", " : "");
    buffer_add_unstyled(cell, text);
}

void note_cell(Picture *picture, int row, int col, const char *text) {
    for (int i = picture->notes ? picture->notes->all.count : 0; i-- > 0;) {
        Note *note = &picture->notes->all.items[i];
        if (note->kind == NOTE_TABLE || note->kind == NOTE_GRID) {
            add_to_cell(note, row, col, text);
            return;
        }
    }
}

static void mark_grid(Note *grid, Rect pixels, const char *text) {
    const double cell = grid->rect.w / grid->cols;
    const Rect on = rect_common(pixels, grid->rect);
    const Rect cells =
        rect_scaled((Rect){on.x - grid->rect.x, on.y - grid->rect.y, on.w, on.h}, 1 / cell);
    for (long row = lround(cells.y); row < lround(rect_bottom(cells)); row++) {
        for (long col = lround(cells.x); col < lround(rect_right(cells)); col++)
            add_to_cell(grid, (int)row, (int)col, text);
    }
}

void note_mark(Picture *picture, Rect rect, const char *text) {
    const Rect pixels = rect_scaled(rect, picture->scale);
    for (int i = 0; picture->notes && i < picture->notes->all.count; i++) {
        Note *note = &picture->notes->all.items[i];
        if (note->kind == NOTE_GRID && note->rows > 0 && rects_meet(pixels, note->rect))
            mark_grid(note, pixels, text);
    }
}
