/* The mouse: clicks, drags, the wheel, and what it hovers over. Points are in the picture's units.
 */
#pragma once

#include "app/window/app.h"

void pointer_press(App *app, Point at);
void pointer_move(App *app, Point at);
void pointer_release(App *app, Point at);
void pointer_scroll(App *app, double notches);

/* Names what lies under the pointer; empty if it has no name. */
Phrase pointer_tip(const App *app);
/* The timeline's action: it follows the pointer until the release. */
Handler grip_timeline;
