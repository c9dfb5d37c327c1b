#include "app/desktop/desktop.h"

#include <stdio.h>
#include <string.h>

#include "app/cli/words.def"

/* If no folder will take it, the terminal at least has it. */
static void recover(const Viewer *viewer, const Document *document) {
    char *json = document_is_unsaved(document) ? saved_to_json(&document->saved) : NULL;
    if (!json)
        return;
    const char *folders[] = {"", getenv("HOME"), getenv("TMPDIR"), "/tmp"};
    Path where;
    Error unused;
    bool is_saved = false;
    for (int i = 0; !is_saved && i < COUNT_OF(folders); i++)
        is_saved =
            folders[i] && save_under_new_name(path_join(folders[i], "quarterturn-recovered").text,
                                              ".json", json, strlen(json), &where, &unused);
    fprintf(stderr, "quarterturn: %s\n%s",
            SAY(&viewer->look, is_saved ? W_RECOVERED : W_NOT_RECOVERED,
                is_saved ? quote_path(where.text).text : "")
                .text,
            is_saved ? "" : json);
    free(json);
}

void leave_recovery_file(const Viewer *viewer) {
    recover(viewer, viewer->bottom->document);
    for (int i = 0; i < viewer->other_tabs.count; i++)
        recover(viewer, &viewer->other_tabs.items[i].document);
}
