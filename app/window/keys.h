/* Key presses, named by the Latin letter on the key whatever the input method makes of it. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    SDL_Keycode code; /* a shifted sign is the sign itself: '?' or '+' */
    bool control;     /* or Cmd */
    bool shift, is_repeat;
} Key;

Key key_from_event(const SDL_KeyboardEvent *event);
/* The ASCII character that the key types on a US keyboard, or 0. */
char key_character(Key key);
