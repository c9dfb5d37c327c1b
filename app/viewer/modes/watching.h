/* Watching a search: the mode at the bottom of every stack, and the one that explores a slide. */
#pragma once

#include "app/viewer/model/desk.h"

typedef enum { THEN_PAUSE, THEN_PLAY, THEN_PRACTISE } Afterwards;

/* A puzzle to show, and how. All but the source may be zeroes. */
typedef struct {
    PuzzleSource source;
    size_t index; /* of the puzzle, among the source's */
    const Method *method, *rival;
    char at[WHERE_CAPACITY]; /* without it: the start, or the attempt that a slip gets wrong */
    Afterwards afterwards;
} Opening;

/* Each takes over the source's reading, whatever happens. */
bool watching_open(Desk *desk, const Opening *opening);
/* Shows it in the bottom mode, once unsaved changes have been saved or given up. */
void watching_offer(Desk *desk, const Opening *opening);
