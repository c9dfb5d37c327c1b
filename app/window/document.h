/* The saved in the window: where it came from, its undo history, and whether it is saved. */
#pragma once

#include "app/input.h"
#include "render/output/safe_file.h"
#include "solver/base/list.h"

/* Starts as all zeroes. */
typedef struct {
    Input input;
    size_t index; /* of the puzzle, among the input's */
    Path path;    /* the file that a save offers, or "" */
    Puzzle opened;
    SavedPuzzle saved, on_disk;
    LIST(SavedPuzzle) undone, done;
} Document;

/* Starts afresh from one of its input's puzzles. */
bool document_choose(Document *document, size_t index, Error *error);
void document_close(Document *document);

/* False without memory, and then nothing has changed. */
bool document_change(Document *document, const SavedPuzzle *saved);
/* False if there is nothing to undo, or to redo. */
bool document_undo(Document *document);
bool document_redo(Document *document);

bool document_is_unsaved(const Document *document);
bool document_save(Document *document, const char *path, Error *error);
/* The example that the puzzle still is, or NULL. */
const Example *document_example(const Document *document);
