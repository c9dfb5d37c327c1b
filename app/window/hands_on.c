#include "app/window/hands_on.h"

#include "app/window/navigation.h"
#include "solver/clocks/rules.h"
#include "solver/clocks/type.h"

static void take_detour(App *app) {
    const Trace *trace = app->search.lineup.trace;
    Error error;
    Trace *detour = trace_open_detour(trace->method, &trace->puzzle, &app->wanted.choice);
    if (!(detour ? trace_complete(detour, NULL, &error) : give_up(&error, E_NO_MEMORY))) {
        trace_close(detour);
        app_complain(app, &error);
        return;
    }
    app->left_at = app->player.position;
    app->detour = detour;
    player_jump(&app->player, 1);
    player_toggle(&app->player, app_lineup(app));
}

static void land_on_wanted(App *app, int64_t unused) {
    const Trace *trace = app->search.lineup.trace;
    if (where_waits(&app->wanted, app->search.lineup) &&
        wait_for_search(app, (Action){land_on_wanted, unused}))
        return;
    const int64_t attempt = trace->method->find(trace, &app->wanted.choice);
    if (attempt == 0) {
        take_detour(app);
        return;
    }
    player_jump(&app->player, trace_attempt_span(trace, attempt).last);
    app->player.grain = GRAIN_ATTEMPT;
}

void try_choice(App *app, Choice choice) {
    return_to_search(app);
    app->wanted = (Where){.kind = WHERE_CHOICE, .choice = choice};
    land_on_wanted(app, 0);
}

void make_gesture(App *app, const Scene *scene, Gesture gesture) {
    const Response response = scene_respond(scene, &gesture);
    if (response.kind == RESPONSE_CHOICE)
        try_choice(app, response.choice);
    if (response.kind != RESPONSE_BY_HAND)
        return;
    return_to_search(app);
    app->left_at = app->player.position;
    app->is_by_hand = true;
    app->by_hand = response.play;
    player_jump(&app->player, app->left_at);
    app->player.motion = MOTION_ON;
    app->player.phase = 0;
}
