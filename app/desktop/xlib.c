#include "app/desktop/desktop.h"

#include <SDL.h>

typedef int RequestHandler(void *display, void *fault);
typedef int ConnectionHandler(void *display);

static void (*when_lost)(void);

/* SDL's requests can reach the server after their window has gone: a wake-up sent to our own as it
 * closes, or the clipboard sent to a program that has stopped waiting for it. */
static int ignore_refused_request(void *display, void *fault) {
    (void)display;
    (void)fault;
    return 0;
}

static int note_lost_connection(void *display) {
    (void)display;
    when_lost();
    return 0;
}

/* Xlib is found as SDL finds it, at run time, so a build needs none. It stays loaded. */
void xlib_take_faults(void (*lose_display)(void)) {
    void *xlib = SDL_LoadObject("libX11.so.6");
    if (!xlib)
        return;
    RequestHandler *(*on_request)(RequestHandler *) = SDL_LoadFunction(xlib, "XSetErrorHandler");
    ConnectionHandler *(*on_connection)(ConnectionHandler *) =
        SDL_LoadFunction(xlib, "XSetIOErrorHandler");
    when_lost = lose_display;
    on_request(ignore_refused_request);
    on_connection(note_lost_connection);
}
