/* The SDL host: one window, and the one event loop. */
#pragma once

#include "app/desktop/keyboard.h"
#include "render/output/canvas.h"

/* It is not to be moved once it is open. */
typedef struct {
    Host host;
    Viewer *viewer;
    Canvas *canvas;
    SDL_Window *frame;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    int texture_width, texture_height;
    Language language; /* the terminal's */
    double density;
    uint64_t last_turn; /* SDL's counter */
    bool is_full_screen, wants_paste;
    Keyboard keyboard;
    Point pointer;
    LIST(char) dropped_text; /* X11 hands it over a line at a time */
} Window;

/* Makes the viewer, as viewer_open does, and needs no display. Either way, the caller calls
 * window_close. */
bool window_open(Window *window, const Look *look, const Opening *opening, Error *error);
bool window_show(Window *window, Error *error);
/* Sleeps until there is something to do, does it and draws. False once the user has quit. */
bool window_turn(Window *window);
void window_close(Window *window);
