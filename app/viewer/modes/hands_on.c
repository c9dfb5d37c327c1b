#include "app/viewer/modes/modes.h"

#include "app/viewer/controls/controls.h"
#include "app/viewer/screen/bars.h"

static const Control RETURNING_CONTROLS[] = {
    {C_RETURN,
     "Esc",
     {KEY_ESCAPE},
     mode_close,
     .group = GROUP_LOOK,
     .bar = BAR_BOTTOM,
     .button = B_RETURN},
    {0},
};

static Phrase title_with(const Mode *mode, const Wording *aside) {
    const Scene scene = mode_scene(mode);
    Phrase title = scene_label(&scene);
    phrase_join(&title, " · ", SAY(&scene.look, aside).text);
    phrase_join(&title, " · ", playback_place(mode->playback).text);
    return title;
}

typedef struct {
    Mode mode;
    Playback playback;
} Detour;

static Scene detour_scene(const Mode *mode) {
    Scene scene = playback_scene(mode->playback);
    scene.look = mode->viewer->look;
    return scene;
}

static Phrase detour_title(const Mode *mode) {
    return title_with(mode, T_DETOUR);
}

static bool advance_detour(Mode *mode, double seconds) {
    return playback_advance(mode->playback, seconds, mode->viewer->host->reduces_motion);
}

static double detour_idle_seconds(const Mode *mode) {
    return playback_idle_seconds(mode->playback);
}

static void close_detour(Mode *mode) {
    surveying_stop(&mode->playback->surveying);
}

static const ModeType DETOUR = {
    .size = sizeof(Detour),
    .draw = draw_playback,
    .scene = detour_scene,
    .title = detour_title,
    .controls = (const Control *const[]){RETURNING_CONTROLS, MOVING_CONTROLS, LOOKING_CONTROLS,
                                         ZOOMING_CONTROLS, SHARING_CONTROLS, NULL},
    .passing = KEYS_YIELD,
    .gesture = respond_to_gesture,
    .advance = advance_detour,
    .idle_seconds = detour_idle_seconds,
    .close = close_detour,
};

static void take_detour(Mode *watching, const Choice *choice) {
    const Trace *search = playback_traces(watching->playback).trace;
    Trace *trace = trace_open_detour(search->method, &search->puzzle, choice);
    Detour *detour = trace || viewer_lacks_memory(watching->viewer)
                         ? mode_open(watching->viewer, &DETOUR)
                         : NULL;
    if (!detour) {
        trace_close(trace);
        return;
    }
    Playback *playback = detour->mode.playback = &detour->playback;
    detour->mode.document = watching->document;
    *playback = (Playback){.player = watching->playback->player, .owner = &detour->mode};
    playback_start(playback, (TracePair){.trace = trace});
    player_jump(&playback->player, 1);
    player_toggle(&playback->player, playback_traces(playback));
}

/* Lands on the attempt that tries the wanted choice, or plays it as a detour if none does. */
static void try_wanted(Mode *watching, int64_t unused) {
    Playback *playback = watching->playback;
    const Trace *trace = playback_traces(playback).trace;
    if (where_waits(&playback->wanted, playback_traces(playback)) &&
        playback_waits(playback, action_of(watching, try_wanted, unused)))
        return;
    const int64_t attempt = trace->method->find(trace, &playback->wanted.choice);
    if (attempt > 0) {
        player_jump(&playback->player, trace_attempt_span(trace, attempt).last);
        playback->player.grain = GRAIN_ATTEMPT;
    } else if (watching->viewer->top == watching) {
        take_detour(watching, &playback->wanted.choice);
    }
}

typedef struct {
    Mode mode;
    LIST(HandPlay) moves;
    int made; /* the moves after these have been undone */
    double phase;
} ByHand;

static Scene hand_scene(const Mode *mode) {
    const ByHand *hand = (const ByHand *)mode;
    Scene scene = detour_scene(mode);
    scene.rival = NULL;
    scene.position = mode->playback->player.position;
    scene.by_hand = &hand->moves.items[hand->made - 1];
    scene.phase = hand->phase;
    return scene;
}

static Phrase hand_title(const Mode *mode) {
    return title_with(mode, T_BY_HAND);
}

/* Undoing the first move returns to the search. */
static void undo_move(Mode *mode, int64_t direction) {
    ByHand *hand = (ByHand *)mode;
    hand->phase = 1;
    if (hand->made + direction == 0)
        mode_close(mode, 0);
    else
        hand->made = min_int(hand->made + (int)direction, hand->moves.count);
}

static bool advance_hand(Mode *mode, double seconds) {
    static const double MOVE_SECONDS = 0.32;
    ByHand *hand = (ByHand *)mode;
    const bool was_moving = hand->phase < 1;
    hand->phase =
        mode->viewer->host->reduces_motion ? 1 : fmin(1, hand->phase + seconds / MOVE_SECONDS);
    return was_moving;
}

static double hand_idle_seconds(const Mode *mode) {
    return ((const ByHand *)mode)->phase < 1 ? FRAME_SECONDS : HUGE_VAL;
}

static void close_hand(Mode *mode) {
    free(((ByHand *)mode)->moves.items);
}

static const Control HAND_CONTROLS[] = {
    {C_UNDO,
     "Ctrl+Z",
     {'z'},
     undo_move,
     -1,
     .with_control = true,
     .group = GROUP_MAKE,
     .bar = BAR_BOTTOM,
     .button = C_UNDO},
    {C_REDO,
     "Ctrl+Y",
     {'y'},
     undo_move,
     1,
     .with_control = true,
     .repeats = true,
     .group = GROUP_MAKE},
    {0},
};

static const ModeType BY_HAND = {
    .size = sizeof(ByHand),
    .draw = draw_playback,
    .scene = hand_scene,
    .title = hand_title,
    .controls = (const Control *const[]){RETURNING_CONTROLS, HAND_CONTROLS, LOOKING_CONTROLS,
                                         ZOOMING_CONTROLS, SHARING_CONTROLS, NULL},
    .passing = KEYS_YIELD,
    .gesture = respond_to_gesture,
    .advance = advance_hand,
    .idle_seconds = hand_idle_seconds,
    .close = close_hand,
};

static void move_by_hand(Mode *watching, const HandPlay *play) {
    Viewer *viewer = watching->viewer;
    ByHand *hand = (ByHand *)viewer->top;
    if (viewer->top->type != &BY_HAND) {
        mode_uncover(watching);
        watching->playback->waiting = (Action){0};
        player_jump(&watching->playback->player, watching->playback->player.position);
        hand = mode_open(viewer, &BY_HAND);
    }
    if (!hand)
        return;
    hand->mode.playback = watching->playback;
    hand->mode.document = watching->document;
    hand->moves.count = hand->made;
    hand->made += list_push(&hand->moves, *play) || viewer_lacks_memory(viewer);
    hand->phase = 0;
    if (hand->made == 0)
        mode_close(&hand->mode, 0);
}

/* The last attempt's picture is of the answer, but clicks go on from the choice that led there. */
static const Choice *choice_on_show(const Playback *playback) {
    const Trace *trace = playback_traces(playback).trace;
    if (playback->wanted.kind != WHERE_CHOICE || !trace_extent(trace).is_final)
        return NULL;
    const int64_t attempt = trace->method->find(trace, &playback->wanted.choice);
    return attempt > 0 && trace_attempt_span(trace, attempt).last == playback->player.position
               ? &playback->wanted.choice
               : NULL;
}

void respond_to_gesture(Mode *mode, const Scene *scene, Gesture gesture) {
    Mode *watching = mode->type == &DETOUR || mode->type == &BY_HAND ? mode->below : mode;
    gesture.latest = mode == watching ? choice_on_show(watching->playback) : NULL;
    const Response response = scene_respond(scene, &gesture);
    if (response.kind == RESPONSE_BY_HAND) {
        move_by_hand(watching, &response.play);
    } else if (response.kind == RESPONSE_STEP && response.step > 0) {
        player_move(&watching->playback->player, response.step, GRAIN_STEP);
    } else if (response.kind == RESPONSE_STEP) {
        viewer_notify(mode->viewer, response.name, false);
    } else if (response.kind == RESPONSE_CHOICE) {
        mode_uncover(watching);
        watching->playback->wanted = (Where){.kind = WHERE_CHOICE, .choice = response.choice};
        try_wanted(watching, 0);
    }
}
