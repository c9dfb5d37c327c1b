/* What a mode that watches holds, and how another puzzle takes its place or its tab. */
#pragma once

#include "app/viewer/modes/modes.h"

typedef struct {
    Mode mode;
    Document document;
    Playback playback;
    Opening incoming;     /* what is to replace the document */
    int64_t step_in_run;  /* while the right search is on show in its place */
    bool has_fresh_marks; /* that have yet to be held against the search's length */
} Watching;

static inline const Method *current_method(const Mode *mode) {
    return playback_traces(mode->playback).trace->method;
}

static inline const Method *current_rival(const Mode *mode) {
    const Trace *rival = playback_traces(mode->playback).rival;
    return rival ? rival->method : NULL;
}

/* Searches the document's puzzle afresh. A method that does not suit it gives way. */
bool start_search(Mode *mode, const Method *method, const Method *rival);
/* Puts `incoming` in the document's place. */
bool show_incoming(Watching *watching);

/* The detail is the puzzle's index; and how many questions of the round came before. */
Handler show_tab, practise_from_here;
Handler offer_next_case;
