/* SDL's key events, as the viewer's. A letter is the Latin one on its key, whatever an input method
 * makes of it. A sign is what the layout types, which SDL tells only as text; but while text input
 * is on, an input method swallows the letters. So it is on only in a field, or while Shift or AltGr
 * is down. */
#pragma once

#include <SDL.h>

#include "app/viewer/viewer.h"

/* Starts as all zeroes. */
typedef struct {
    bool is_typing;     /* a field has the focus */
    int early_keys;     /* queued before the focus came, so they may have no text */
    bool text_is_a_key; /* the next text is that of a key which no field took */
    bool awaits_sign;   /* the last key's meaning comes as text */
    bool was_repeat;
    SDL_Keycode last_key;
    uint32_t last_key_time; /* when it had been obeyed, in SDL's milliseconds */
} Keyboard;

void keyboard_open(void);
/* For SDL_KEYDOWN, SDL_TEXTINPUT and SDL_TEXTEDITING. */
void keyboard_handle(Keyboard *keyboard, Viewer *viewer, const SDL_Event *event);
/* After each event, to follow the viewer's focus. */
void keyboard_follow(Keyboard *keyboard, const Viewer *viewer, double density);
