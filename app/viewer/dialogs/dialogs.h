/* The modes that lie over another, which still shows. */
#pragma once

#include "app/viewer/model/state.h"

/* The help page, which is the menu too: every key that applies, and a click on one does the same.
 */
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

/* The export panel: the settings on the left, and on the right what they will make. An export goes
 * on when the panel closes. */
Handler open_export, cancel_export;
/* Tells how the viewer's export went, once it has ended. */
void watch_export(Viewer *viewer);
