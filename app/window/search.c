#include "app/window/search.h"

#include <SDL_timer.h>

enum { GRACE_MILLISECONDS = 12 };

static void *make_surveys(void *shared) {
    Search *search = shared;
    Error unused;
    lineup_complete(search->lineup, &search->progress, &unused);
    search->has_ended = true;
    return NULL;
}

void search_start(Search *search, Lineup lineup) {
    search_stop(search);
    search->lineup = lineup;
    search->is_running = pthread_create(&search->thread, NULL, make_surveys, search) == 0;
    if (!search->is_running)
        make_surveys(search);
    /* Most searches end within a frame, and their "…" would only flicker. */
    for (int i = 0; i < GRACE_MILLISECONDS && !search->has_ended; i++)
        SDL_Delay(1);
    search_just_ended(search);
}

void search_stop(Search *search) {
    search->progress.cancelled = true;
    if (search->is_running)
        pthread_join(search->thread, NULL);
    lineup_close(search->lineup);
    *search = (Search){0};
}

bool search_just_ended(Search *search) {
    if (!search->is_running || !search->has_ended)
        return false;
    pthread_join(search->thread, NULL);
    search->is_running = false;
    return true;
}
