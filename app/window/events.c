#include "app/window/events.h"

#include "app/window/controls.h"
#include "app/window/panels/panels.h"
#include "app/window/pointer.h"
#include "app/window/puzzles.h"
#include "app/window/saving.h"
#include "app/window/screen.h"

static bool field_takes(App *app, Key key, bool is_untyped) {
    if (app->focus->composing.text[0])
        return true; /* the input method is at work */
    const char typed[] = {key_character(key), '\0'};
    if (typed[0] && is_untyped)
        field_type(app->focus, typed);
    return typed[0] || field_take_key(app->focus, key);
}

static void obey_key(App *app, Key key, const SDL_KeyboardEvent *event) {
    const bool is_untyped = app->untyped_keys > 0;
    app->untyped_keys -= is_untyped;
    const SDL_Scancode place = event->keysym.scancode;
    if ((place >= SDL_SCANCODE_LCTRL && place <= SDL_SCANCODE_RGUI) ||
        (event->keysym.mod & KMOD_LALT && !app->focus))
        return;
    if (app->notice.is_error) {
        app->notice = (Notice){0};
        if (key.code == SDLK_ESCAPE)
            return;
    }
    const Panel *top = app->dialog ? app->dialog : app->page;
    if ((app->focus && field_takes(app, key, is_untyped)) || (top && top->take_key(app, key)))
        return;
    const Control *control = control_for(key);
    if (control)
        control->action.run(app, control->action.detail);
}

/* On X11, SDL takes two very quick presses for one key held down. No keyboard repeats that soon. */
static void press_key(App *app, const SDL_KeyboardEvent *event) {
    enum { SOONEST_REPEAT = 100 };
    Key key = key_from_event(event);
    key.is_repeat = event->repeat && key.code == app->last_key &&
                    SDL_TICKS_PASSED(event->timestamp, app->last_key_time + SOONEST_REPEAT);
    obey_key(app, key, event);
    if (!key.is_repeat) {
        app->last_key = key.code;
        app->last_key_time = SDL_GetTicks();
    }
}

static void drop(App *app, const SDL_DropEvent *event) {
    close_dialog(app, 0);
    if (event->type == SDL_DROPFILE)
        open_dropped_file(app, event->file);
    else
        open_text(app, event->file);
    SDL_free(event->file);
}

static Point point_of(const App *app, int x, int y, double density) {
    const double scale = app->ui.picture->scale;
    return (Point){(x + 0.5) * density / scale, (y + 0.5) * density / scale};
}

/* A click is ruling against what is on show now, even if no frame has been painted since the last
 * event changed it. */
static void handle_mouse(App *app, const SDL_Event *event, double density) {
    if (app->needs_drawing && event->type != SDL_MOUSEMOTION)
        draw_screen(app);
    if (event->type == SDL_MOUSEMOTION) {
        pointer_move(app, point_of(app, event->motion.x, event->motion.y, density));
        return;
    }
    app->needs_drawing = true;
    if (event->type == SDL_MOUSEWHEEL) {
        pointer_scroll(app, event->wheel.preciseY != 0 ? (double)event->wheel.preciseY
                                                       : (double)event->wheel.y);
        return;
    }
    const Point at = point_of(app, event->button.x, event->button.y, density);
    if (event->type == SDL_MOUSEBUTTONUP && event->button.button == SDL_BUTTON_LEFT)
        pointer_release(app, at);
    else if (event->button.button == SDL_BUTTON_LEFT)
        pointer_press(app, at);
}

void app_handle(App *app, const SDL_Event *event, double density) {
    switch (event->type) {
    case SDL_MOUSEMOTION:
    case SDL_MOUSEWHEEL:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        handle_mouse(app, event, density);
        return;
    case SDL_KEYDOWN:
        press_key(app, &event->key);
        break;
    case SDL_TEXTINPUT:
        if (app->focus)
            field_type(app->focus, event->text.text);
        break;
    case SDL_TEXTEDITING:
        if (app->focus)
            app->focus->composing = phrase_printf("%s", event->edit.text);
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        drop(app, &event->drop);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE && app->pointer.grip == GRIP_NONE)
            app->pointer.at = (Point){-1, -1};
        break;
    case SDL_QUIT:
        close_dialog(app, 0);
        quit(app, 0);
        break;
    case SDL_RENDER_TARGETS_RESET:
        break;
    default:
        return;
    }
    app->needs_drawing = true;
}
