/* The export panel: the settings on the left, and on the right what they will make. An export goes
 * on when the panel closes. */
#pragma once

#include "app/viewer/model/desk.h"

Handler open_export, cancel_export;
/* Tells how the desk's export went, once it has ended. */
void watch_export(Desk *desk);
