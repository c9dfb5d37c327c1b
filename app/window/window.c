#include "app/window/window.h"

#include "app/window/events.h"
#include "app/window/screen.h"
#include "render/scene/clocks/face.h"

enum { WIDTH = 1440, HEIGHT = 810, LEAST_WIDTH = 640, LEAST_HEIGHT = 400, ICON_SIZE = 128 };

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && value[0];
}

/* With no display, SDL would open a window that nobody sees. A driver that is asked for by name is
 * the user's own choice. */
static bool start_video(Error *error) {
    const bool is_asked_for = is_set("SDL_VIDEODRIVER");
#ifndef __APPLE__
    if (!is_asked_for && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY"))
        return give_up(error, E_NO_DISPLAY, W_DISPLAY_UNSET);
#endif
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return give_up(error, E_NO_DISPLAY, SDL_GetError());
    const char *driver = SDL_GetCurrentVideoDriver();
    if (!is_asked_for && (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0))
        return give_up(error, E_NO_DISPLAY, W_DISPLAY_SILENT);
    SDL_StopTextInput();
    SDL_EventState(SDL_DROPTEXT, SDL_ENABLE);
    return true;
}

static void set_icon(Window *window) {
    Picture *picture = canvas_picture(window->canvas);
    picture_begin(picture, ICON_SIZE, ICON_SIZE, 1, (Color){0});
    draw_clock(picture, &THEMES[THEME_DARK], picture_bounds(picture),
               (Clock){.hand = 1, .swept = 1, .is_moved = true});
    const Pixels pixels = canvas_paint(window->canvas);
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(
        (void *)pixels.at, ICON_SIZE, ICON_SIZE, 32, 4 * ICON_SIZE, SDL_PIXELFORMAT_ARGB8888);
    if (pixels.at)
        SDL_SetWindowIcon(window->frame, icon);
    SDL_FreeSurface(icon);
}

static bool open_frame(Window *window, Error *error) {
    SDL_Rect screen = {0, 0, WIDTH, HEIGHT};
    SDL_GetDisplayUsableBounds(0, &screen);
    const double fit = fmin(0.92 * screen.w / WIDTH, 0.92 * screen.h / HEIGHT);
    const double scale =
        fit > 1.7 ? 0.85 * fit : fmin(1, fit); /* X11 counts a 4K screen in pixels */
    window->frame =
        SDL_CreateWindow(app_title(window->app).text, SDL_WINDOWPOS_CENTERED,
                         SDL_WINDOWPOS_CENTERED, (int)(WIDTH * scale), (int)(HEIGHT * scale),
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (window->frame)
        window->renderer = SDL_CreateRenderer(window->frame, -1, SDL_RENDERER_PRESENTVSYNC);
    if (window->frame && !window->renderer)
        window->renderer = SDL_CreateRenderer(window->frame, -1, SDL_RENDERER_SOFTWARE);
    if (!window->renderer)
        return give_up(error, E_NO_DISPLAY, SDL_GetError());
    SDL_SetWindowMinimumSize(window->frame, LEAST_WIDTH, LEAST_HEIGHT);
    set_icon(window);
    SDL_ShowWindow(window->frame);
    return true;
}

static void measure(Window *window) {
    App *app = window->app;
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    width = max_int(MIN_SIDE, width);
    height = max_int(MIN_SIDE, height);
    app->needs_drawing |= width != app->width || height != app->height;
    app->width = width;
    app->height = height;
}

static void paint(Window *window) {
    App *app = window->app;
    draw_screen(app);
    const Pixels pixels = canvas_paint(window->canvas);
    if (app->width != window->texture_width || app->height != window->texture_height) {
        if (window->texture)
            SDL_DestroyTexture(window->texture);
        window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
                                            SDL_TEXTUREACCESS_STREAMING, app->width, app->height);
        window->texture_width = app->width;
        window->texture_height = app->height;
    }
    if (pixels.at && window->texture) {
        SDL_UpdateTexture(window->texture, NULL, pixels.at, 4 * pixels.width);
        SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
        SDL_RenderPresent(window->renderer);
    }
    app->needs_drawing = false;
}

static double density(const Window *window) {
    int width = 0;
    SDL_GetWindowSize(window->frame, &width, NULL);
    return (double)window->app->width / max_int(1, width);
}

static void follow_app(Window *window) {
    const App *app = window->app;
    const Phrase title = app_title(app);
    if (strcmp(title.text, SDL_GetWindowTitle(window->frame)) != 0)
        SDL_SetWindowTitle(window->frame, title.text);
    if (app->is_full_screen != window->is_full_screen) {
        window->is_full_screen = app->is_full_screen;
        SDL_SetWindowFullscreen(window->frame,
                                app->is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (app->focus) { /* where an input method lists its candidates */
        const double scale = app->ui.picture->scale / density(window);
        const Rect field = app->focus->drawn_at;
        SDL_SetTextInputRect(&(SDL_Rect){(int)(field.x * scale), (int)(field.y * scale),
                                         (int)(field.w * scale), (int)(field.h * scale)});
    }
}

bool window_open(Window *window, Opening opening, Error *error) {
    *window = (Window){.canvas = canvas_open()};
    if (!window->canvas) {
        input_close(&opening.input);
        lineup_close(opening.lineup);
        return give_up(error, E_NO_MEMORY);
    }
    window->app = app_open(opening, canvas_picture(window->canvas), error);
    if (!window->app || !start_video(error) || !open_frame(window, error))
        return false;
    measure(window);
    paint(window);
    window->last_turn = SDL_GetPerformanceCounter();
    return true;
}

void window_close(Window *window) {
    if (window->app)
        app_close(window->app);
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->frame)
        SDL_DestroyWindow(window->frame);
    canvas_close(window->canvas);
    SDL_Quit();
}

/* The time until now passes before the events are read, so a motion that one starts begins at 0. */
bool window_turn(Window *window) {
    App *app = window->app;
    SDL_Event event;
    bool has_event = SDL_WaitEventTimeout(&event, app_patience(app));
    const uint64_t now = SDL_GetPerformanceCounter();
    app_advance(app, (double)(now - window->last_turn) / (double)SDL_GetPerformanceFrequency());
    window->last_turn = now;
    for (; has_event; has_event = !app->has_quit && SDL_PollEvent(&event)) {
        if (event.type == SDL_WINDOWEVENT)
            measure(window);
        app_handle(app, &event, density(window));
    }
    if (app->needs_drawing && !app->has_quit) {
        measure(window);
        paint(window);
        follow_app(window);
    }
    return !app->has_quit;
}
