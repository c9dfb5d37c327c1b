/* The puzzle in the window: where it came from, its undo history, and whether it is saved. */
#pragma once

#include "app/viewer/host.h"
#include "solver/base/list.h"
#include "solver/base/path.h"
#include "solver/input/reader.h"
#include "solver/puzzle/examples.h"
#include "solver/trace/pair.h"

/* Where puzzles come from. It owns its reading, which an example needs only for marks. */
typedef struct {
    Reading *reading;
    const Example *example;
    Path file; /* that it was read from, or "" */
} PuzzleSource;

/* Gives the source a reading of that one puzzle, with its marks. */
bool source_of_puzzle(const SavedPuzzle *saved, PuzzleSource *source, Error *error);
size_t source_count(const PuzzleSource *source);

/* How a step was being looked at when it was marked. */
typedef struct {
    int64_t position;
    MarkView view;
} ViewedStep;

/* Starts as all zeroes. */
typedef struct {
    PuzzleSource source;
    size_t index; /* of the puzzle, among the source's */
    Path path;    /* the file that it was last read from or saved in, or "" */
    Puzzle opened;
    SavedPuzzle saved, on_disk;
    SavedPuzzle proposed; /* a change that waits for a yes */
    LIST(SavedPuzzle) undone, done;
    LIST(ViewedStep) mark_views;
    bool came_unsaved; /* from before a reload */
} Document;

/* Starts afresh from one of its source's puzzles. Marks that name no method become those of
 * `method`, or with NULL those of the puzzle's default. The undo history is left as it is. */
bool document_choose(Document *document, size_t index, const Method *method, Error *error);
void document_close(Document *document);

/* False without memory, and then nothing has changed. */
bool document_change(Document *document, const SavedPuzzle *saved);
/* False if there is nothing to undo, or to redo. */
bool document_undo(Document *document);
bool document_redo(Document *document);

bool document_is_unsaved(const Document *document);
/* Whether it is a puzzle that no file and no example has, as one that was pasted is. */
bool document_is_only_here(const Document *document);
/* NULL for a mark that came from a file or a link. */
const MarkView *document_mark_view(const Document *document, int64_t position);
/* Each is NULL once the puzzle has been edited, or if there never was one. */
const Example *document_example(const Document *document);
const Slip *document_slip(const Document *document);
/* Of a race, the one whose steps the marks count; with none, the first. */
const Trace *document_marked_trace(const Document *document, TracePair traces);
/* Whether there are marks, and they count the steps of this trace. */
bool document_marks_suit(const Document *document, const Trace *trace);

/* Names for files that are yet to be saved.
 * False on a host that has no files, where a save is a download. */
bool name_is_taken(Host *host, const char *path);
/* The first of stem + ending, stem-2 + ending, … that is not taken. */
Phrase unused_name(Host *host, const char *stem, const char *ending);
