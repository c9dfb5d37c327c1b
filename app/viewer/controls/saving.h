/* Saving the document, and asking before any of it is lost. */
#pragma once

#include "app/viewer/model/desk.h"

extern const Control SAVING_CONTROLS[];

/* Whether the mode's document is the user's own, and not a lesson's puzzle on a visit. */
bool has_own_document(const Mode *mode);
/* Does the action now, or once unsaved changes have been saved or given up. */
void unless_unsaved(Desk *desk, Action action);
