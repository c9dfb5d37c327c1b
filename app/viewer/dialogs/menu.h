/* The help page, which is the menu too: every key that applies, and a click on one does the same.
 */
#pragma once

#include "app/viewer/model/desk.h"

Handler open_menu;
