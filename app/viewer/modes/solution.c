#include "app/viewer/modes/solution.h"

#include <string.h>

#include "app/viewer/modes/modes.h"

static Scene scene(const Mode *mode) {
    const bool has_report = ((const SolutionMode *)mode)->state == CHECK_REPORTED;
    return has_report ? scene_of_report(mode) : (Scene){.look = mode->viewer->look, .phase = 1};
}

static Phrase title(const Mode *mode) {
    return phrase_printf("quarterturn · %s", SAY(&mode->viewer->look, B_CHECK_MINE).text);
}

static bool take_key(Mode *mode, Key key) {
    if (key.code == KEY_ENTER && key.control) {
        start_or_stop_check(mode, 0);
        return true;
    }
    return false;
}

static bool escape(Mode *mode) {
    const bool was_running = is_checking(mode);
    if (was_running)
        start_or_stop_check(mode, 0);
    return was_running;
}

static void close_solution(Mode *mode) {
    set_check_state((SolutionMode *)mode, CHECK_UNASKED);
    own_code_free(&((SolutionMode *)mode)->code);
}

static const ModeType SOLUTION_MODE = {
    .size = sizeof(SolutionMode),
    .draw = draw_solution,
    .draw_heading = draw_solution_heading,
    .draw_over_visit = draw_report_tabs,
    .scene = scene,
    .title = title,
    .speak = speak_solution,
    .take_key = take_key,
    .controls = (const Control *const[]){REPORT_CONTROLS, NULL},
    .gesture = visit_square,
    .escape = escape,
    .advance = advance_check,
    .idle_seconds = check_idle_seconds,
    .close = close_solution,
};

bool solution_is_open(const Viewer *viewer) {
    return mode_find(viewer, &SOLUTION_MODE);
}

bool solution_gives_way_to(const Viewer *viewer, const char *pasted) {
    const SolutionMode *own = (const SolutionMode *)mode_find(viewer, &SOLUTION_MODE);
    return own && viewer_typing(viewer) == &own->code.box && own_code_is_template(&own->code) &&
           holds_solution(pasted, strlen(pasted));
}

static SolutionMode *show_solution(Viewer *viewer, const PuzzleType *type) {
    SolutionMode *own = (SolutionMode *)mode_find(viewer, &SOLUTION_MODE);
    if (own) {
        mode_uncover(&own->shown.mode);
        return own;
    }
    own = mode_open(viewer, &SOLUTION_MODE);
    if (!own)
        return NULL;
    own_code_open(&own->code, viewer, type);
    if (was_check_cut_off(viewer))
        set_check_state(own, CHECK_CUT_OFF);
    return own;
}

void open_solution_box(Viewer *viewer, const PuzzleType *type) {
    show_solution(viewer, type ? type : lesson_puzzle(viewer));
}

void edit_solution(Viewer *viewer, const char *bytes, size_t size, const char *path) {
    SolutionMode *own = show_solution(viewer, NULL);
    Error error;
    if (own && own_code_bring_in(&own->code, viewer, bytes, size, path, &error))
        set_check_state(own, CHECK_UNASKED);
    else if (own)
        viewer_complain(viewer, &error);
}
