#include "app/window/document.h"

#include <string.h>

enum { MAX_UNDOS = 1000 };

/* A save is never offered the name of a solution's source, or of a file of several puzzles. */
static bool is_saved_form(const Input *input) {
    const char *ending = strrchr(input->file.text, '.');
    return ending && strcmp(ending, ".json") == 0 && input_count(input) == 1;
}

bool document_choose(Document *document, size_t index, Error *error) {
    if (!input_puzzle(&document->input, index, &document->saved, error))
        return false;
    document->index = index;
    document->path = is_saved_form(&document->input) ? document->input.file : (Path){""};
    document->opened = document->saved.puzzle;
    document->on_disk = document->saved;
    document->done.count = document->undone.count = 0;
    return true;
}

void document_close(Document *document) {
    input_close(&document->input);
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
    return !saved_equal(&document->saved, &document->on_disk);
}

bool document_save(Document *document, const char *path, Error *error) {
    char *json = saved_to_json(&document->saved);
    if (!json)
        return give_up(error, E_NO_MEMORY);
    const size_t length = strlen(json);
    json[length] = '\n';
    const bool is_saved = write_file_safely(path, json, length + 1, error);
    free(json);
    if (is_saved) {
        document->on_disk = document->saved;
        document->path = path_join("", path);
    }
    return is_saved;
}

const Example *document_example(const Document *document) {
    return puzzle_equal(&document->saved.puzzle, &document->opened) ? document->input.example
                                                                    : NULL;
}
