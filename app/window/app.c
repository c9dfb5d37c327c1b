#include "app/window/app.h"

#include <time.h>

#include "app/window/exporting.h"
#include "app/window/navigation.h"

enum { FRAME_MILLISECONDS = 8, POLL_MILLISECONDS = 80, NOTICE_SECONDS = 5 };

App *app_open(Opening opening, Picture *picture, Error *error) {
    App *app = calloc(1, sizeof *app);
    if (!app) {
        input_close(&opening.input);
        lineup_close(opening.lineup);
        give_up(error, E_NO_MEMORY);
        return NULL;
    }
    app->document.input = opening.input;
    app->player = NEW_PLAYER;
    app->player.position = opening.position;
    app->look = opening.look;
    app->pointer.at = (Point){-1, -1};
    app->rng = (Rng){(uint64_t)time(NULL)};
    app->ui.picture = picture;
    app->form.preview.typeface = picture->typeface;
    app->needs_drawing = true;
    search_start(&app->search, opening.lineup);
    if (!document_choose(&app->document, opening.index, error)) {
        app_close(app);
        return NULL;
    }
    if (opening.opens_at_example)
        go_to_mistake(app, 0);
    if (opening.plays) {
        player_toggle(&app->player, app_lineup(app));
        app->player.waited = -2; /* time to read the question */
    }
    return app;
}

void app_close(App *app) {
    export_task_close(app->task);
    picture_free(&app->form.preview);
    search_stop(&app->search);
    trace_close(app->detour);
    document_close(&app->document);
    input_close(&app->incoming);
    free(app->ui.widgets.items);
    free(app);
}

void app_advance(App *app, double seconds) {
    app->needs_drawing |= app->search.is_running || app->task;
    app->needs_drawing |= player_advance(&app->player, app_lineup(app), seconds);
    if (search_just_ended(&app->search) && app->after_search.run) {
        const Action waiting = app->after_search;
        app->after_search = (Action){0};
        waiting.run(app, waiting.detail);
    }
    if (app->notice.text.text[0] && !app->notice.is_error) {
        app->notice.seconds_left -= seconds;
        if (app->notice.seconds_left <= 0)
            app_notify(app, (Phrase){""}, false);
    }
    watch_export(app);
}

int app_patience(const App *app) {
    if (player_is_moving(&app->player))
        return FRAME_MILLISECONDS;
    if (app->search.is_running || app->task)
        return POLL_MILLISECONDS;
    if (app->notice.text.text[0] && !app->notice.is_error)
        return (int)ceil(app->notice.seconds_left * 1000);
    return -1;
}

Phrase app_title(const App *app) {
    const Lineup lineup = app_lineup(app);
    Scene scene = app_scene(app);
    Phrase title = scene_heading(&scene);
    if (app->detour || app->is_by_hand)
        phrase_join(&title, " · ", SAY(&app->look, app->detour ? T_DETOUR : T_BY_HAND).text);
    phrase_join(&title, " · ", phrase_number(app->player.position, NUMBERS_PLAIN).text);
    phrase_join(&title, " / ",
                lineup_is_final(lineup) ? phrase_number(lineup_steps(lineup), NUMBERS_PLAIN).text
                                        : "…");
    return title;
}

Lineup app_lineup(const App *app) {
    return app->detour ? (Lineup){app->detour, NULL} : app->search.lineup;
}

Scene app_scene(const App *app) {
    const Lineup lineup = app_lineup(app);
    const Example *example = document_example(&app->document);
    return (Scene){.trace = lineup.trace,
                   .rival = app->is_by_hand ? NULL : lineup.rival,
                   .position = player_shown(&app->player),
                   .grain = app->player.grain,
                   .phase = app->player.phase,
                   .look = app->look,
                   .camera = app->camera,
                   .slip = app->detour || !example ? NULL : &example->slip,
                   .by_hand = app->is_by_hand ? &app->by_hand : NULL,
                   .drag = app->pointer.drag,
                   .is_live = true};
}

bool app_shows_marks(const App *app) {
    const SavedPuzzle *saved = &app->document.saved;
    return !app->detour && saved->mark_count > 0 &&
           (!saved->method[0] ||
            strcmp(saved->method, app->search.lineup.trace->method->name) == 0);
}

void app_notify(App *app, Phrase text, bool is_error) {
    app->notice = (Notice){text, is_error, NOTICE_SECONDS};
    app->needs_drawing = true;
}

void app_complain(App *app, const Error *error) {
    app_notify(app, error->message[app->look.language], true);
}

/* Text input is on only in a field. Elsewhere an input method would swallow the letter keys. */
void app_focus(App *app, TextField *field) {
    if (field && !app->focus) {
        SDL_StartTextInput();
        app->untyped_keys = SDL_PeepEvents(NULL, 0, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_KEYDOWN);
    } else if (!field && app->focus) {
        SDL_StopTextInput();
    }
    app->focus = field;
}
