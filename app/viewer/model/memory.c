#include "app/viewer/model/state.h"

#include <string.h>

static Memory *find(const Viewer *viewer, const char *name) {
    for (int i = 0; i < viewer->memories.count; i++) {
        if (strcmp(viewer->memories.items[i].name, name) == 0)
            return &viewer->memories.items[i];
    }
    return NULL;
}

void viewer_remember(Viewer *viewer, Keeping how_long, const char *name, const char *text) {
    if (viewer->host->keep) {
        viewer->host->keep(viewer->host, how_long, name, text);
        return;
    }
    Memory *known = find(viewer, name);
    const Memory memory = {strdup(name), strdup(text)};
    Memory spare = memory;
    if (memory.name && memory.text && known) {
        spare = *known;
        *known = memory;
    } else if (memory.name && memory.text && list_push(&viewer->memories, memory)) {
        return;
    }
    free(spare.name);
    free(spare.text);
}

char *viewer_recall(const Viewer *viewer, Keeping how_long, const char *name) {
    if (viewer->host->recall)
        return viewer->host->recall(viewer->host, how_long, name);
    const Memory *known = find(viewer, name);
    return known ? strdup(known->text) : NULL;
}

void viewer_forget_all(Viewer *viewer) {
    for (int i = 0; i < viewer->memories.count; i++) {
        free(viewer->memories.items[i].name);
        free(viewer->memories.items[i].text);
    }
    free(viewer->memories.items);
}
