#include "app/desktop/window.h"

#include <pthread.h>
#include <time.h>

#include "app/cli/words.def"
#include "app/desktop/desktop.h"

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
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return give_up(error, E_NO_DISPLAY, SDL_GetError());
    const char *driver = SDL_GetCurrentVideoDriver();
    if (!is_asked_for && (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0))
        return give_up(error, E_NO_DISPLAY, W_DISPLAY_SILENT);
    keyboard_open();
    SDL_EventState(SDL_DROPTEXT, SDL_ENABLE);
    return true;
}

static void set_icon(Window *window) {
    Picture *picture = canvas_picture(window->canvas);
    picture_begin(picture, ICON_SIZE, ICON_SIZE, 1, (Color){0});
    const Theme *theme = &THEMES[THEME_DARK];
    const Rect face = rect_inset(picture_bounds(picture), 8, 8);
    const Point centre = rect_centre(face);
    draw_disc(picture, centre, face.w / 2, theme->face);
    picture_add(picture, (Shape){SHAPE_WEDGE, color_fade(theme->accent, 0.4),
                                 rect_inset(face, 20, 20), .sweep = 1});
    draw_ring(picture, centre, face.w / 2, 6, theme->accent);
    draw_line(picture, centre, (Point){rect_right(face) - 20, centre.y}, 8, theme->text);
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
        SDL_CreateWindow(viewer_title(window->viewer).text, SDL_WINDOWPOS_CENTERED,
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
    int width = 0;
    int height = 0;
    int points = 0;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    SDL_GetWindowSize(window->frame, &points, NULL);
    window->density = (double)max_int(1, width) / max_int(1, points);
    viewer_resize(window->viewer, width, height, window->density);
}

static void paint(Window *window) {
    const Pixels pixels = canvas_paint(window->canvas);
    if (!pixels.at)
        return;
    const Patch changed = pixels.changes->bounds;
    SDL_Rect stale = {changed.x, changed.y, changed.w, changed.h};
    if (pixels.width != window->texture_width || pixels.height != window->texture_height) {
        if (window->texture)
            SDL_DestroyTexture(window->texture);
        window->texture =
            SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                              pixels.width, pixels.height);
        window->texture_width = pixels.width;
        window->texture_height = pixels.height;
        stale = (SDL_Rect){0, 0, pixels.width, pixels.height};
    }
    if (window->texture) {
        if (stale.w > 0)
            SDL_UpdateTexture(window->texture, &stale, &pixels.at[stale.y * pixels.width + stale.x],
                              4 * pixels.width);
        SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
        SDL_RenderPresent(window->renderer);
    }
}

static void follow_viewer(Window *window) {
    if (!viewer_draw(window->viewer))
        return;
    paint(window);
    const Phrase title = viewer_title(window->viewer);
    if (strcmp(title.text, SDL_GetWindowTitle(window->frame)) != 0)
        SDL_SetWindowTitle(window->frame, title.text);
    if (window->viewer->is_full_screen != window->is_full_screen) {
        window->is_full_screen = !window->is_full_screen;
        SDL_SetWindowFullscreen(window->frame,
                                window->is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

static bool copy(Host *host, const char *text) {
    (void)host;
    return SDL_SetClipboardText(text) == 0;
}

static void ask_to_paste(Host *host) {
    ((Window *)host)->wants_paste = true;
}

bool window_open(Window *window, const Look *look, const Opening *opening, Error *error) {
    *window =
        (Window){.host = desktop_services(), .canvas = canvas_open(), .language = look->language};
    window->host.copy = copy;
    window->host.ask_to_paste = ask_to_paste;
    if (!window->canvas) {
        reading_free(opening ? opening->source.reading : NULL);
        return give_up(error, E_NO_MEMORY);
    }
    window->viewer = viewer_open(&window->host, canvas_picture(window->canvas), look, opening,
                                 (uint64_t)time(NULL), error);
    return window->viewer;
}

/* Two threads can each find that the display has gone. */
static void close_viewer(Window *window, bool is_forced) {
    static pthread_mutex_t closing = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&closing);
    if (window->viewer && is_forced)
        leave_recovery_file(window->viewer);
    viewer_close(window->viewer);
    window->viewer = NULL;
    pthread_mutex_unlock(&closing);
}

static Window *on_show;

static void lose_display(void) {
    close_viewer(on_show, true);
    fprintf(stderr, "quarterturn: %s\n", E_DISPLAY_LOST->text[on_show->language]);
    fflush(stdout);
    _Exit(EXIT_FAILURE);
}

bool window_show(Window *window, Error *error) {
    on_show = window;
    xlib_take_faults(lose_display);
    if (!start_video(error) || !open_frame(window, error))
        return false;
    signals_watch();
    measure(window);
    viewer_advance(window->viewer, 0);
    follow_viewer(window);
    window->last_turn = SDL_GetPerformanceCounter();
    return true;
}

void window_close(Window *window) {
    signals_stop_waking();
    close_viewer(window, signals_ask_to_end());
    free(window->dropped_text.items);
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->frame)
        SDL_DestroyWindow(window->frame);
    canvas_close(window->canvas);
    SDL_Quit();
}

static void paste(Window *window) {
    char *text = SDL_GetClipboardText();
    window->wants_paste = false;
    viewer_handle(window->viewer, &(UserEvent){USER_PASTES, .bytes = text ? text : "",
                                               .size = text ? strlen(text) : 0});
    SDL_free(text);
}

static void drop_file(Window *window, const char *path) {
    UserEvent drop = {USER_DROPS, .name = path};
    Error error;
    char *bytes = window->host.read_file(&window->host, path, &drop.size, &error);
    drop.bytes = bytes;
    if (bytes)
        viewer_handle(window->viewer, &drop);
    else
        viewer_complain(window->viewer, &error);
    free(bytes);
}

static void handle_drop(Window *window, const SDL_DropEvent *event) {
    if (event->type == SDL_DROPFILE)
        drop_file(window, event->file);
    for (size_t i = 0, end = event->type == SDL_DROPTEXT ? strlen(event->file) + 1 : 0; i < end;
         i++)
        (void)list_push(&window->dropped_text, event->file[i] ? event->file[i] : '\n');
    if (event->type == SDL_DROPCOMPLETE && window->dropped_text.count > 0) {
        const size_t size = (size_t)window->dropped_text.count - 1;
        window->dropped_text.items[size] = '\0';
        window->dropped_text.count = 0;
        viewer_handle(window->viewer,
                      &(UserEvent){USER_DROPS, .bytes = window->dropped_text.items, .size = size});
    }
    SDL_free(event->file);
}

static void point(Window *window, UserEventKind kind, int x, int y) {
    window->pointer = (Point){(x + 0.5) * window->density, (y + 0.5) * window->density};
    viewer_handle(window->viewer, &(UserEvent){kind, .at = window->pointer});
}

static void handle(Window *window, const SDL_Event *event) {
    static const double DOUBLINGS_A_NOTCH = 0.25;
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_TEXTINPUT:
    case SDL_TEXTEDITING:
        keyboard_handle(&window->keyboard, window->viewer, event);
        break;
    case SDL_MOUSEMOTION:
        point(window, USER_POINTS, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button == SDL_BUTTON_LEFT)
            point(window, event->type == SDL_MOUSEBUTTONUP ? USER_RELEASES : USER_PRESSES,
                  event->button.x, event->button.y);
        break;
    case SDL_MOUSEWHEEL:
        viewer_handle(window->viewer, &(UserEvent){USER_ZOOMS, .at = window->pointer,
                                                   .doublings = DOUBLINGS_A_NOTCH *
                                                                (event->wheel.preciseY != 0
                                                                     ? (double)event->wheel.preciseY
                                                                     : (double)event->wheel.y)});
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
    case SDL_DROPCOMPLETE:
        handle_drop(window, &event->drop);
        break;
    case SDL_RENDER_DEVICE_RESET:
    case SDL_RENDER_TARGETS_RESET:
        window->texture_width = 0; /* so that it is made again, whole */
        measure(window);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE && !SDL_GetMouseState(NULL, NULL))
            viewer_handle(window->viewer, &(UserEvent){.kind = USER_LEAVES});
        measure(window);
        break;
    case SDL_QUIT:
        viewer_handle(window->viewer, &(UserEvent){.kind = USER_QUITS});
        break;
    default:
        break;
    }
    if (window->wants_paste)
        paste(window);
    keyboard_follow(&window->keyboard, window->viewer, window->density);
}

static bool has_ended(const Window *window) {
    return window->viewer->has_quit || signals_ask_to_end();
}

/* The time until now passes before the events are read, so a motion that one starts begins at 0. */
bool window_turn(Window *window) {
    const double idle_seconds = viewer_idle_seconds(window->viewer);
    SDL_Event event;
    bool has_event = SDL_WaitEventTimeout(
        &event, idle_seconds == HUGE_VAL ? -1 : (int)ceil(1000 * idle_seconds));
    const uint64_t now = SDL_GetPerformanceCounter();
    viewer_advance(window->viewer,
                   (double)(now - window->last_turn) / (double)SDL_GetPerformanceFrequency());
    window->last_turn = now;
    for (; has_event; has_event = !has_ended(window) && SDL_PollEvent(&event))
        handle(window, &event);
    if (!has_ended(window))
        follow_viewer(window);
    return !has_ended(window);
}
