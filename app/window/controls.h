/* The one table behind the keys, the buttons, their tooltips and the menu. */
#pragma once

#include "app/window/app.h"

typedef enum {
    CONTROL_PLAY,
    CONTROL_STEP_ON,
    CONTROL_STEP_BACK,
    CONTROL_ROW_ON,
    CONTROL_ROW_BACK,
    CONTROL_ATTEMPT_ON,
    CONTROL_ATTEMPT_BACK,
    CONTROL_FRAME_ON,
    CONTROL_FRAME_BACK,
    CONTROL_FASTER,
    CONTROL_SLOWER,
    CONTROL_START,
    CONTROL_END,

    CONTROL_ANSWER,
    CONTROL_SOLUTION_ON,
    CONTROL_SOLUTION_BACK,
    CONTROL_GO_TO,
    CONTROL_METHOD,
    CONTROL_COMPARE,
    CONTROL_LANGUAGE,
    CONTROL_THEME,
    CONTROL_LAYOUT,
    CONTROL_DIGITS,
    CONTROL_FIT,
    CONTROL_FULL_SCREEN,
    CONTROL_HELP,
    CONTROL_ESCAPE,

    CONTROL_EXAMPLES,
    CONTROL_EDIT,
    CONTROL_UNDO,
    CONTROL_REDO,
    CONTROL_PASTE,
    CONTROL_COPY,
    CONTROL_SAVE,
    CONTROL_MARK,
    CONTROL_MARK_BACK,
    CONTROL_MARK_ON,
    CONTROL_PICTURE,
    CONTROL_EXPORT,
    CONTROL_QUIT,
    CONTROL_COUNT
} ControlName;

typedef struct {
    const Wording *label;
    const char *keys; /* as the menu shows them */
    SDL_Keycode code;
    Action action;
    SDL_Keycode other_code; /* or 0 */
    bool control, repeats;
} Control;

extern const Control CONTROLS[CONTROL_COUNT];

/* NULL if the key does nothing. */
const Control *control_for(Key key);
Widget control_widget(ControlName name);
