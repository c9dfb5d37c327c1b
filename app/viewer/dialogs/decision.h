/* A dialog that asks before something is lost, or run. Each way on has its own letter, and Enter
 * takes only one that is safe. It can always be cancelled. */
#pragma once

#include "app/viewer/model/state.h"

typedef struct {
    const Wording *label; /* NULL if there is no such way */
    KeyCode key;
    Action action;
    bool is_safe;
} Way;

enum { MAX_WAYS = 2 };

typedef struct {
    const Wording *title;
    Phrase text;
    Way ways[MAX_WAYS];
} Decision;

void ask_to_decide(Viewer *viewer, const Decision *decision);
void ask_to_replace(Viewer *viewer, const char *path, Action replace);

/* For a mode that puts a decision of its own. A cancel closes that mode. */
void draw_decision(Mode *mode, const Decision *decision);
bool decision_takes_key(Mode *mode, const Decision *decision, Key key);
void decision_speak(const Mode *mode, const Decision *decision, Buffer *out);

/* A compiler or a traceback points at its columns, so the lines after the first go in the code
 * font, as many as there is room for. */
Phrase style_refusal(const char *text);
