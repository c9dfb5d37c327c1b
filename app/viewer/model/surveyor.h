/* Traces whose Surveys are made a slice at a time, between the window's frames. */
#pragma once

#include "solver/trace/lineup.h"

/* Starts as all zeroes. */
typedef struct {
    Lineup lineup;
    Progress progress;
    bool is_busy;
} Surveyor;

/* Takes the lineup over, in place of any before it. */
void surveyor_start(Surveyor *surveyor, Lineup lineup);
void surveyor_stop(Surveyor *surveyor);
/* Works for about a frame. True if there is news to draw. */
bool surveyor_work(Surveyor *surveyor);
/* In steps of five, so that drawing it takes little from the search. */
int surveyor_percent(const Surveyor *surveyor);
