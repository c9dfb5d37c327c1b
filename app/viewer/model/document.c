#include "app/viewer/model/document.h"

#include "solver/run/run.h"
#include <stdio.h>
#include <string.h>

enum { MAX_UNDOS = 1000 };

bool source_of_puzzle(const SavedPuzzle *saved, PuzzleSource *source, Error *error) {
    if (saved->run && saved_equal(saved, &saved->run->saved))
        return (source->reading = reading_of_run(saved->run, error));
    char *json = saved_to_json(saved);
    if (!json)
        return give_up(error, E_NO_MEMORY);
    source->reading = read_puzzles(json, strlen(json), error);
    free(json);
    return source->reading;
}

size_t source_count(const PuzzleSource *source) {
    return source->reading ? reading_count(source->reading) : 1;
}

bool document_choose(Document *document, size_t index, const Method *method, Error *error) {
    const PuzzleSource *source = &document->source;
    SavedPuzzle saved = {0};
    if (source->reading)
        reading_puzzle(source->reading, index, &saved);
    else if (!example_puzzle(source->example, &saved.puzzle, error))
        return false;
    if (saved.mark_count > 0 && !saved.method[0])
        snprintf(saved.method, sizeof saved.method, "%s",
                 (method ? method : method_after(NULL, &saved.puzzle))->name);
    document->saved = saved;
    document->index = index;
    document->path = source->file;
    document->opened = document->saved.puzzle;
    document->on_disk = document->saved;
    document->mark_views.count = 0;
    document->came_unsaved = false;
    return true;
}

void document_close(Document *document) {
    reading_free(document->source.reading);
    free(document->mark_views.items);
    free(document->done.items);
    free(document->undone.items);
}

bool document_change(Document *document, const SavedPuzzle *saved) {
    if (document->done.count == MAX_UNDOS)
        memmove(document->done.items, document->done.items + 1,
                (size_t)--document->done.count * sizeof *saved);
    if (!list_push(&document->done, document->saved))
        return false;
    document->saved = *saved;
    document->undone.count = 0;
    return true;
}

bool document_undo(Document *document) {
    if (document->done.count == 0 || !list_push(&document->undone, document->saved))
        return false;
    document->saved = document->done.items[--document->done.count];
    return true;
}

bool document_redo(Document *document) {
    if (document->undone.count == 0 || !list_push(&document->done, document->saved))
        return false;
    document->saved = document->undone.items[--document->undone.count];
    return true;
}

bool document_is_unsaved(const Document *document) {
    return document->came_unsaved || !saved_equal(&document->saved, &document->on_disk);
}

bool document_is_only_here(const Document *document) {
    return document->saved.puzzle.type && !document->saved.run && !document->path.text[0] &&
           (!document->source.example || document->saved.mark_count > 0);
}

const MarkView *document_mark_view(const Document *document, int64_t position) {
    for (int i = document->mark_views.count; i-- > 0;) {
        if (document->mark_views.items[i].position == position)
            return &document->mark_views.items[i].view;
    }
    return NULL;
}

static bool is_as_opened(const Document *document) {
    return puzzle_equal(&document->saved.puzzle, &document->opened);
}

const Example *document_example(const Document *document) {
    return document->source.example && is_as_opened(document) ? document->source.example : NULL;
}

const Slip *document_slip(const Document *document) {
    const Example *example = document_example(document);
    return example && example->slip.story ? &example->slip : NULL;
}

bool document_marks_suit(const Document *document, const Trace *trace) {
    return !trace->is_detour && document->saved.mark_count > 0 &&
           strcmp(document->saved.method, trace->method->name) == 0;
}

const Trace *document_marked_trace(const Document *document, TracePair traces) {
    return traces.rival && document_marks_suit(document, traces.rival) ? traces.rival
                                                                       : traces.trace;
}
