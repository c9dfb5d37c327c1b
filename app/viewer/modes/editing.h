/* The editor: click cells, change sizes, randomize. The answer follows each change. */
#pragma once

#include "app/viewer/model/desk.h"

Handler open_editor;
