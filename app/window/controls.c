#include "app/window/controls.h"

#include "app/window/navigation.h"
#include "app/window/panels/panels.h"
#include "app/window/puzzles.h"
#include "app/window/saving.h"

static void change_look(App *app, int64_t control) {
    Look *look = &app->look;
    if (control == CONTROL_LANGUAGE)
        look->language = (look->language + 1) % LANGUAGE_COUNT;
    else if (control == CONTROL_THEME)
        look->theme = (look->theme + 1) % THEME_COUNT;
    else if (control == CONTROL_LAYOUT)
        look->layout = (look->layout + 1) % LAYOUT_COUNT;
    else if (control == CONTROL_DIGITS)
        look->digits = !look->digits;
    else if (control == CONTROL_FIT)
        app->camera = (Camera){0};
    else
        app->is_full_screen = !app->is_full_screen;
}

/* Backs out of one thing at a time. */
static void escape(App *app, int64_t unused) {
    if (app->page)
        close_page(app, unused);
    else if (app->detour || app->is_by_hand || app->after_search.run)
        return_to_search(app);
    else
        app->is_full_screen = false;
}

/* clang-format off */
const Control CONTROLS[CONTROL_COUNT] = {
    [CONTROL_PLAY] = {C_PLAY, "Space", SDLK_SPACE, .action = {play_or_pause, 0}},
    [CONTROL_STEP_ON] = {C_STEP_ON, "→", SDLK_RIGHT, {move_by_step, 1}, .repeats = true},
    [CONTROL_STEP_BACK] = {C_STEP_BACK, "←", SDLK_LEFT, {move_by_step, -1}, .repeats = true},
    [CONTROL_ROW_ON] = {C_ROW_ON, "↓", SDLK_DOWN, {move_by_row, 1}, .repeats = true},
    [CONTROL_ROW_BACK] = {C_ROW_BACK, "↑", SDLK_UP, {move_by_row, -1}, .repeats = true},
    [CONTROL_ATTEMPT_ON] = {C_ATTEMPT_ON, "PgDn", SDLK_PAGEDOWN, {move_by_attempt, 1}, .repeats = true},
    [CONTROL_ATTEMPT_BACK] = {C_ATTEMPT_BACK, "PgUp", SDLK_PAGEUP, {move_by_attempt, -1}, .repeats = true},
    [CONTROL_FRAME_ON] = {C_FRAME_ON, ".", '.', {move_by_frame, 1}, .repeats = true},
    [CONTROL_FRAME_BACK] = {C_FRAME_BACK, ",", ',', {move_by_frame, -1}, .repeats = true},
    [CONTROL_FASTER] = {C_FASTER, "+", '+', {change_speed, 1}, '=', .repeats = true},
    [CONTROL_SLOWER] = {C_SLOWER, "-", '-', {change_speed, -1}, '_', .repeats = true},
    [CONTROL_START] = {C_START, "Home", SDLK_HOME, .action = {go_to_start, 0}},
    [CONTROL_END] = {C_END, "End", SDLK_END, .action = {go_to_end, 0}},

    [CONTROL_ANSWER] = {C_ANSWER, "A", 'a', .action = {go_to_answer, 0}},
    [CONTROL_SOLUTION_ON] = {C_SOLUTION_ON, "N", 'n', {move_by_solution, 1}, .repeats = true},
    [CONTROL_SOLUTION_BACK] = {C_SOLUTION_BACK, "P", 'p', {move_by_solution, -1}, .repeats = true},
    [CONTROL_GO_TO] = {C_GO_TO, "G", 'g', .action = {ask_where, 0}},
    [CONTROL_METHOD] = {C_METHOD, "M", 'm', .action = {use_next_method, 0}},
    [CONTROL_COMPARE] = {C_COMPARE, "C", 'c', .action = {compare_with_next, 0}},
    [CONTROL_LANGUAGE] = {C_LANGUAGE, "L", 'l', .action = {change_look, CONTROL_LANGUAGE}},
    [CONTROL_THEME] = {C_THEME, "T", 't', .action = {change_look, CONTROL_THEME}},
    [CONTROL_LAYOUT] = {C_LAYOUT, "V", 'v', .action = {change_look, CONTROL_LAYOUT}},
    [CONTROL_DIGITS] = {C_DIGITS, "D", 'd', .action = {change_look, CONTROL_DIGITS}},
    [CONTROL_FIT] = {C_FIT, "0", '0', .action = {change_look, CONTROL_FIT}},
    [CONTROL_FULL_SCREEN] = {C_FULL_SCREEN, "F", 'f', {change_look, CONTROL_FULL_SCREEN}, .other_code = SDLK_F11},
    [CONTROL_HELP] = {C_HELP, "?", '?', {toggle_menu, 0}, .other_code = SDLK_F1},
    [CONTROL_ESCAPE] = {C_ESCAPE, "Esc", SDLK_ESCAPE, .action = {escape, 0}},

    [CONTROL_EXAMPLES] = {C_EXAMPLES, "O", 'o', .action = {toggle_examples, 0}},
    [CONTROL_EDIT] = {C_EDIT, "E", 'e', .action = {toggle_editor, 0}},
    [CONTROL_UNDO] = {C_UNDO, "Ctrl+Z", 'z', {undo_edit, 0}, .control = true, .repeats = true},
    [CONTROL_REDO] = {C_REDO, "Ctrl+Y", 'y', {redo_edit, 0}, .control = true, .repeats = true},
    [CONTROL_PASTE] = {C_PASTE, "Ctrl+V", 'v', {paste_puzzle, 0}, .control = true},
    [CONTROL_COPY] = {C_COPY, "Ctrl+C", 'c', {copy_puzzle, 0}, .control = true},
    [CONTROL_SAVE] = {C_SAVE, "Ctrl+S", 's', {ask_where_to_save, false}, .control = true},
    [CONTROL_MARK] = {C_MARK, "B", 'b', .action = {toggle_mark, 0}},
    [CONTROL_MARK_BACK] = {C_MARK_BACK, "[", '[', {move_by_mark, -1}, .repeats = true},
    [CONTROL_MARK_ON] = {C_MARK_ON, "]", ']', {move_by_mark, 1}, .repeats = true},
    [CONTROL_PICTURE] = {C_PICTURE, "S", 's', .action = {save_picture, 0}},
    [CONTROL_EXPORT] = {C_EXPORT, "X", 'x', .action = {toggle_export, 0}},
    [CONTROL_QUIT] = {C_QUIT, "Q", 'q', .action = {quit, 0}},
};
/* clang-format on */

const Control *control_for(Key key) {
    if (key.control && key.shift && key.code == 'z')
        return &CONTROLS[CONTROL_REDO];
    for (const Control *control = CONTROLS; control < CONTROLS + CONTROL_COUNT; control++) {
        const bool matches =
            key.code == control->code || (key.code && key.code == control->other_code);
        if (matches && key.control == control->control && (control->repeats || !key.is_repeat))
            return control;
    }
    return NULL;
}

Widget control_widget(ControlName name) {
    return (Widget){CONTROLS[name].action, CONTROLS[name].label, CONTROLS[name].keys};
}
