/* Traces whose Surveys are made a slice at a time, between the window's frames. */
#pragma once

#include "solver/trace/pair.h"

/* Starts as all zeroes. */
typedef struct {
    TracePair traces;
    Progress progress;
    bool is_busy;
} Surveying;

/* Takes the pair of traces over, in place of any before it. */
void surveying_start(Surveying *surveying, TracePair traces);
void surveying_stop(Surveying *surveying);
/* Works for about a frame. True if there is news to draw. */
bool surveying_work(Surveying *surveying);
/* In steps of five, so that drawing it takes little from the search. */
int surveying_percent(const Surveying *surveying);
