/* The SDL window, and the one event loop. */
#pragma once

#include "app/window/app.h"
#include "render/output/canvas.h"

typedef struct {
    App *app;
    Canvas *canvas;
    SDL_Window *frame;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    int texture_width, texture_height;
    uint64_t last_turn; /* SDL's counter */
    bool is_full_screen;
} Window;

/* Either way, the caller calls window_close. */
bool window_open(Window *window, Opening opening, Error *error);
void window_close(Window *window);
/* Sleeps until there is something to do, does it and draws. False once the user has quit. */
bool window_turn(Window *window);
