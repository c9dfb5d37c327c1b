/* What the export panel has chosen, and the order that this makes of what is on show. */
#pragma once

#include "app/viewer/model/state.h"

typedef enum { STEPS_THIS, STEPS_ATTEMPT, STEPS_ANSWER, STEPS_MARKED, STEPS_COUNT } Steps;
typedef enum {
    SETTING_STEPS,
    SETTING_GRAIN,
    SETTING_FORMAT,
    SETTING_LAYOUT,
    SETTING_THEME,
    SETTING_SIZE,
    SETTING_COUNT
} Setting;

struct ExportForm {
    int chosen[SETTING_COUNT];
    Setting in_hand; /* the one that the arrow keys change */
    TextField destination;
};

const Wording *setting_name(Setting setting);
int setting_choices(Setting setting);

/* In these, `mode` is the panel. The form is its viewer's, which form_open makes or brings up to
 * date. */
bool form_open(const Mode *mode);
Phrase setting_choice_name(const Mode *mode, Setting setting, int choice);
bool form_allows(const Mode *mode, Setting setting, int choice);
void form_choose(const Mode *mode, Setting setting, int choice);
/* Typing another ending chooses that format, and a choice that is no longer there gives way. */
void form_settle(const Mode *mode);
/* Sets every byte of the order, so that two can be compared. */
void form_order(const Mode *mode, ExportOrder *out);
