/* A dialog that asks for one line of text. */
#pragma once

#include "app/viewer/model/desk.h"

typedef struct {
    Mode mode;
    const Wording *title, *hint, *verb;
    Handler *confirm; /* which is handed this mode, and closes it or leaves a complaint */
    TextField field;
    Phrase complaint;
} Prompt;

void prompt_open(Desk *desk, const Wording *title, const Wording *hint, const Wording *verb,
                 Handler *confirm, const char *text);
