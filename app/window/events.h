/* SDL's events, turned into what they mean. */
#pragma once

#include "app/window/app.h"

/* `density` is the pixels in one of the window's points. Frees what a drop event holds. */
void app_handle(App *app, const SDL_Event *event, double density);
