/* All that the window knows. It takes SDL's events and a clock, and gives a Picture and a title. */
#pragma once

#include "app/window/document.h"
#include "app/window/export_form.h"
#include "app/window/export_task.h"
#include "app/window/player.h"
#include "app/window/search.h"
#include "app/window/widgets/field.h"
#include "app/words.h"
#include "render/scene/puzzle_view.h"

/* What lies over the scene. */
typedef struct {
    void (*draw)(App *app);
    /* False leaves the key to the command table. */
    bool (*take_key)(App *app, Key key);
} Panel;

typedef struct {
    const Wording *label;
    SDL_Keycode key;
    Action action;
} Reply;

enum { MAX_REPLIES = 2 };

/* Every question can also be cancelled. */
typedef struct {
    const Wording *title;
    Phrase text;
    Reply answers[MAX_REPLIES];
    const Panel *asked_by; /* the dialog that a cancel goes back to, or NULL */
} Question;

typedef struct {
    const Wording *title, *hint, *verb;
    Handler *confirm;
    TextField field;
    Phrase complaint;
} Prompt;

typedef struct {
    Phrase text;
    bool is_error; /* it stays until the next key or click */
    double seconds_left;
} Notice;

typedef enum { GRIP_NONE, GRIP_PRESSED, GRIP_PANNING, GRIP_KEY, GRIP_TIMELINE } Grip;

typedef struct {
    Point at, pressed_at;
    Grip grip;
    Hotspot pressed;
    Point drag;
} Pointer;

struct App {
    Document document;
    Search search;
    Player player;
    Action after_search; /* a move that waits for the Survey */
    Where wanted;

    /* Two ways to leave the search. Escape goes back to `left_at`. */
    Trace *detour;
    bool is_by_hand;
    HandPlay by_hand;
    int64_t left_at;

    Look look;
    Camera camera;
    Pointer pointer;
    Notice notice;

    const Panel *page, *dialog; /* each may be NULL; the dialog lies on top */
    TextField *focus;           /* or NULL */
    int untyped_keys;           /* queued before the focus came, so no text will follow them */
    SDL_Keycode last_key;
    uint32_t last_key_time; /* when it had been obeyed, in SDL's milliseconds */
    Question question;
    Prompt prompt;
    Action after_saving;
    Input incoming;       /* what is to replace the document */
    SavedPuzzle proposed; /* an edit that waits for a yes */
    int chosen_example;
    Rng rng;
    ExportForm form;
    ExportTask *task; /* or NULL */

    Ui ui;
    Rect timeline;
    int width, height; /* in pixels */
    bool needs_drawing, is_full_screen, has_quit;
};

typedef struct {
    Input input; /* these two become the app's, even if it fails to open */
    Lineup lineup;
    size_t index;
    int64_t position;
    bool opens_at_example, plays;
    Look look;
} Opening;

/* The app draws into `picture`. NULL on an error. */
App *app_open(Opening opening, Picture *picture, Error *error);
void app_close(App *app);

void app_advance(App *app, double seconds);
/* How long it can sleep if no event comes, in milliseconds; −1 is for ever. */
int app_patience(const App *app);
Phrase app_title(const App *app);

/* What the player moves in: the search, or a detour from it. */
Lineup app_lineup(const App *app);
Scene app_scene(const App *app);
/* Whether the document's marks count the steps that are on show. */
bool app_shows_marks(const App *app);

#define TELL(app, ...) app_notify(app, SAY(&(app)->look, __VA_ARGS__), false)
void app_notify(App *app, Phrase text, bool is_error);
void app_complain(App *app, const Error *error);
void app_focus(App *app, TextField *field);
