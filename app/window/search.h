/* The traces that the window shows, whose Surveys are made beside it. */
#pragma once

#include "solver/where.h"

/* Starts as all zeroes. */
typedef struct {
    Race race;
    bool is_running;
    pthread_t thread;
    Progress progress;
    atomic_bool has_ended;
} Search;

/* Takes the race over, in place of any before it. */
void search_start(Search *search, Race race);
void search_stop(Search *search);
/* True once, when the Surveys have been made. */
bool search_just_ended(Search *search);
