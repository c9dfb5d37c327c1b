/* The modes that lie over another, which still shows. */
#pragma once

#include "app/viewer/model/state.h"

/* Every control that applies, by its purpose and with its key. */
Handler open_menu;

/* The examples, each with what it teaches, in a column for each puzzle. */
Handler open_examples;

/* A dialog that asks for one line of text. */
typedef struct {
    Mode mode;
    const Wording *title, *hint, *verb;
    Handler *confirm; /* which is handed this mode, and closes it or leaves a complaint */
    TextField field;
    Phrase complaint;
} Prompt;

void prompt_open(Viewer *viewer, const Wording *title, const Wording *hint, const Wording *verb,
                 Handler *confirm, const char *text);

/* A box to type or paste a puzzle into, which keeps its text, and a way to pick a file. */
typedef void TakeText(Viewer *viewer, const char *bytes, size_t size, const char *path);
void open_own_puzzle(Viewer *viewer, TakeText *take);

/* The export panel: the settings on the left, and on the right what they will make. An export goes
 * on when the panel closes. */
Handler open_export, cancel_export;
/* Tells how the viewer's export went, once it has ended. */
void watch_export(Viewer *viewer);
