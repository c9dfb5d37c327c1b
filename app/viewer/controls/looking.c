#include "app/viewer/controls/controls.h"

#include "app/viewer/dialogs/dialogs.h"
#include "render/scene/code/listing.h"

static void next_layout(Mode *mode, int64_t unused) {
    (void)unused;
    mode->viewer->look.layout = (mode->viewer->look.layout + 1) % LAYOUT_COUNT;
}

static bool has_room_for_layouts(const Mode *mode) {
    return !mode->viewer->ui.is_compact;
}

static void toggle_digits(Mode *mode, int64_t unused) {
    (void)unused;
    mode->viewer->look.digits = !mode->viewer->look.digits;
}

static bool can_show_digits(const Mode *mode) {
    const Trace *trace = mode_scene(mode).trace;
    return trace && !trace->run; /* a run always has them */
}

static bool shows_digits(const Mode *mode) {
    return mode->viewer->look.digits;
}

static void reset_camera(Mode *mode, int64_t unused) {
    (void)unused;
    mode->viewer->camera = (Camera){0};
}

static bool has_moved_camera(const Mode *mode) {
    return camera_has_moved(mode->viewer->camera);
}

static bool shows_code(const Mode *mode) {
    const Scene scene = mode_scene(mode);
    return scene.trace && !scene.trace->run && (mode->playback || scene.look.layout == LAYOUT_FULL);
}

/* Asking for a panel's contents brings that panel into view. */
static void reveal(Mode *mode, Pane pane) {
    if (mode->playback) {
        mode->viewer->look.layout = LAYOUT_FULL;
        mode->viewer->pane = pane;
    }
}

static void next_code(Mode *mode, int64_t unused) {
    (void)unused;
    mode->viewer->look.code = (mode_scene(mode).look.code + 1) % CODE_LANGUAGE_COUNT;
    mode->viewer->camera.scrolls[SCROLLER_CODE] = (Scroll){0};
    reveal(mode, PANE_CODE);
}

static void copy_code(Mode *mode, int64_t unused) {
    (void)unused;
    const Scene scene = mode_scene(mode);
    viewer_copy(mode->viewer,
                listing_text(scene.trace->method, scene.look.code, scene.look.language),
                N_CODE_COPIED);
}

static bool has_map_diagram(const Mode *mode) {
    return presenter_of(playback_traces(mode->playback).trace->method)->map_diagram;
}

static void swap_map(Mode *mode, int64_t unused) {
    (void)unused;
    mode->viewer->swaps_map = !mode->viewer->swaps_map;
    reveal(mode, PANE_MAP);
}

static bool has_swapped_map(const Mode *mode) {
    return mode->viewer->swaps_map;
}

static void save_picture(Mode *mode, int64_t unused) {
    (void)unused;
    enum { LEAST_LONG_SIDE = 1920 };
    Viewer *viewer = mode->viewer;
    const Picture *screen = viewer->ui.picture;
    Scene scene = mode_scene(mode);
    scene.is_live = false;
    scene.pane = PANE_ALL;
    const double zoom = clamp(LEAST_LONG_SIDE / fmax(screen->width, screen->height), 1, 3);
    Picture picture = {.typeface = screen->typeface};
    scene_compose(&picture, &scene, (int)lround(screen->width * zoom),
                  (int)lround(screen->height * zoom));
    const Phrase stem =
        phrase_printf("quarterturn-%s-%s", scene.trace ? scene.trace->method->name : "slide",
                      phrase_number(scene.position, NUMBERS_PLAIN).text);
    Path where;
    Error error;
    if (viewer->host->save_picture(viewer->host, stem.text, &picture, &where, &error))
        TELL(viewer, picture.cut_texts > 0 ? N_SAVED_CUT : N_SAVED, quote_path(where.text).text);
    else
        viewer_complain(viewer, &error);
    picture_free(&picture);
}

static bool can_export(const Mode *mode) {
    return mode->viewer->host->start_export;
}

/* clang-format off */
const Control LOOKING_CONTROLS[] = {
    {C_CODE, "K", {'k'}, next_code, .group = GROUP_LOOK, shows_code, BAR_CODE},
    {C_COPY_CODE, "Y", {'y'}, copy_code, .group = GROUP_SHARE, shows_code, BAR_CODE, B_COPY},
    {C_DIGITS, "D", {'d'}, toggle_digits, .group = GROUP_LOOK, can_show_digits, .is_on = shows_digits},
    {C_PICTURE, "S", {'s'}, save_picture, .group = GROUP_SHARE},
    {0},
};

const Control ZOOMING_CONTROLS[] = {
    {C_FIT, "0", {'0'}, reset_camera, .group = GROUP_LOOK, has_moved_camera, BAR_STAGE, B_FIT},
    {0},
};

const Control SHARING_CONTROLS[] = {
    {C_EXPORT, "X", {'x'}, open_export, .group = GROUP_SHARE, can_export},
    {C_SWAP_MAP, "H", {'h'}, swap_map, .group = GROUP_LOOK, has_map_diagram, .is_on = has_swapped_map},
    {C_LAYOUT, "V", {'v'}, next_layout, .group = GROUP_LOOK, .applies = has_room_for_layouts},
    {0},
};
/* clang-format on */
