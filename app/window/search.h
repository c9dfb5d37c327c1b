/* The traces that the window shows, whose Surveys are made beside it. */
#pragma once

#include "solver/base/workers.h"
#include "solver/trace/where.h"

/* Starts as all zeroes. */
typedef struct {
    Lineup lineup;
    bool is_running;
    pthread_t thread;
    Progress progress;
    atomic_bool has_ended;
} Search;

/* Takes the lineup over, in place of any before it. */
void search_start(Search *search, Lineup lineup);
void search_stop(Search *search);
/* True once, when the Surveys have been made. */
bool search_just_ended(Search *search);
