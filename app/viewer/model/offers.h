/* The controls that apply just now, each with the mode that would carry it out. */
#pragma once

#include "app/viewer/model/state.h"

enum { MAX_OFFERS = 64 };

typedef struct {
    Action actions[MAX_OFFERS];
    int count;
} Offers;

/* As if `mode` were on top. Of two controls with one key, the nearer is offered. */
Offers offers_of(Mode *mode);
/* Its `run` is NULL if the key does nothing. */
Action offer_for_key(Mode *mode, Key key);
Widget offer_widget(Action offer);
/* For a button that does what the key does, alone or with Ctrl. */
Widget key_widget(Mode *mode, KeyCode code);
Widget control_key_widget(Mode *mode, KeyCode code);
bool offer_is_on(Action offer);
