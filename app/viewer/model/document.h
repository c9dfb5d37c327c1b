/* The puzzle in the window: where it came from, its undo history, and whether it is saved. */
#pragma once

#include "app/viewer/host.h"
#include "solver/base/list.h"
#include "solver/base/path.h"
#include "solver/input/reader.h"
#include "solver/puzzle/examples.h"

/* Where puzzles come from. It has one of the first two, and owns its reading. */
typedef struct {
    Reading *reading;
    const Example *example;
    Path file; /* that it was read from, or "" */
} PuzzleSource;

/* Gives the source a reading of that one puzzle, with its marks. */
bool source_of_puzzle(const SavedPuzzle *saved, PuzzleSource *source, Error *error);
size_t source_count(const PuzzleSource *source);

/* Starts as all zeroes. */
typedef struct {
    PuzzleSource source;
    size_t index; /* of the puzzle, among the source's */
    Path path;    /* the file that it was last read from or saved in, or "" */
    Puzzle opened;
    SavedPuzzle saved, on_disk;
    SavedPuzzle proposed; /* a change that waits for a yes */
    LIST(SavedPuzzle) undone, done;
} Document;

/* Starts afresh from one of its source's puzzles. Marks that name no method become those of
 * `method`, or with NULL those of the puzzle's default. */
bool document_choose(Document *document, size_t index, const Method *method, Error *error);
void document_close(Document *document);

/* False without memory, and then nothing has changed. */
bool document_change(Document *document, const SavedPuzzle *saved);
/* False if there is nothing to undo, or to redo. */
bool document_undo(Document *document);
bool document_redo(Document *document);

bool document_is_unsaved(const Document *document);
/* Each is NULL once the puzzle has been edited, or if there never was one. */
const Example *document_example(const Document *document);
const Slip *document_slip(const Document *document);
/* Whether there are marks, and they count the steps of this trace. */
bool document_marks_suit(const Document *document, const Trace *trace);

/* Names for files that are yet to be saved.
 * False on a host that has no files, where a save is a download. */
bool name_is_taken(Host *host, const char *path);
/* The first of stem + ending, stem-2 + ending, … that is not taken. */
Phrase unused_name(Host *host, const char *stem, const char *ending);
