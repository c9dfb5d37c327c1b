#include "tests/support/user.h"

#include <ftw.h>
#include <unistd.h>

#include "tests/support/legibility.h"

static Window window;
static Path folder;

App *user_opens(const char *input) {
    const char *scratch = getenv("TMPDIR");
    folder = path_join(scratch ? scratch : "/tmp", "quarterturn-test-XXXXXX");
    assert_non_null(mkdtemp(folder.text));
    assert_int_equal(chdir(folder.text), 0);
    setenv("SDL_VIDEODRIVER", "dummy", true);

    Opening opening = {.opens_at_example = true, .look = {.layout = LAYOUT_FULL}};
    Error error;
    SavedPuzzle saved;
    assert_true(input_open(input, &opening.input, &error));
    assert_true(input_puzzle(&opening.input, 0, &saved, &error));
    assert_true(lineup_open(&opening.lineup, method_choose(saved.method, &saved.puzzle, &error),
                            NULL, &saved.puzzle));
    assert_true(window_open(&window, opening, &error));
    user_waits_for_work();
    return window.app;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

void user_closes(void) {
    window_close(&window);
    assert_int_equal(chdir("/"), 0);
    assert_int_equal(nftw(folder.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}

/* The window's own clock stands still, so that only user_waits makes time pass. */
static void deliver(SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
    window.last_turn = SDL_GetPerformanceCounter();
    window_turn(&window);
}

void user_presses_key(SDL_Keysym keysym) {
    deliver((SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}});
}

void user_holds_key(SDL_Keycode code, int repeats) {
    user_presses_key((SDL_Keysym){.sym = code});
    SDL_Delay(200); /* as a keyboard waits */
    while (repeats-- > 0)
        deliver((SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = true, .keysym.sym = code}});
}

void user_presses(const char *keys) {
    while (*keys) {
        SDL_Keysym keysym = {0};
        const size_t length = strcspn(keys, " ");
        const Phrase word = phrase_printf("%.*s", (int)length, keys);
        const char *name = word.text;
        if (strncmp(name, "Ctrl+", 5) == 0 || strncmp(name, "Shift+", 6) == 0) {
            keysym.mod = name[0] == 'C' ? KMOD_LCTRL : KMOD_LSHIFT;
            name = strchr(name, '+') + 1;
        }
        keysym.sym = SDL_GetKeyFromName(name);
        assert_int_not_equal(keysym.sym, SDLK_UNKNOWN);
        user_presses_key(keysym);
        keys += length + (keys[length] == ' ');
    }
}

void user_types(const char *text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    assert_true(SDL_strlcpy(event.text.text, text, sizeof event.text.text) <
                sizeof event.text.text);
    deliver(event);
}

void user_pastes(const char *text) {
    SDL_SetClipboardText(text);
    user_presses("Ctrl+V");
}

void user_drops(const char *path) {
    SDL_Event event = {.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup(path);
    deliver(event); /* NOLINT(clang-analyzer-unix.Malloc): the window frees it */
}

void user_resizes(int width, int height) {
    SDL_SetWindowSize(window.frame, width, height);
    deliver((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
}

static int pixel(double units) {
    return (int)(units * window.app->ui.picture->scale);
}

void user_points(Point at) {
    deliver((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = pixel(at.x), .y = pixel(at.y)}});
}

static void use_button(SDL_EventType type, Point at) {
    deliver((SDL_Event){
        .button = {.type = type, .button = SDL_BUTTON_LEFT, .x = pixel(at.x), .y = pixel(at.y)}});
}

void user_clicks(Point at) {
    use_button(SDL_MOUSEBUTTONDOWN, at);
    use_button(SDL_MOUSEBUTTONUP, at);
}

void user_clicks_text(const char *text) {
    user_clicks(rect_centre(find_text(window.app->ui.picture, text)));
}

void user_drags(Point from, Point to) {
    use_button(SDL_MOUSEBUTTONDOWN, from);
    user_points((Point){(from.x + to.x) / 2, (from.y + to.y) / 2});
    use_button(SDL_MOUSEBUTTONUP, to);
}

void user_scrolls(int notches) {
    deliver((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = notches}});
}

void user_waits(double seconds) {
    for (long frames = lround(seconds * 60); frames > 0; frames--)
        app_advance(window.app, 1.0 / 60);
    deliver((SDL_Event){.type = SDL_USEREVENT});
}

void user_waits_for_work(void) {
    while (window.app->search.is_running || window.app->task) {
        SDL_Delay(5);
        app_advance(window.app, 0);
    }
    user_waits(0);
}

Hotspot user_sees(HotKind kind, int index) {
    const Picture *picture = window.app->ui.picture;
    for (int i = 0; i < picture->hotspots.count; i++) {
        if (picture->hotspots.items[i].kind == kind && index-- == 0)
            return picture->hotspots.items[i];
    }
    fail_msg("there is no such hotspot of kind %d", kind);
    return (Hotspot){0};
}

bool user_reads(const char *part) {
    return picture_says(window.app->ui.picture, part);
}

const char *user_title(void) {
    return SDL_GetWindowTitle(window.frame);
}
