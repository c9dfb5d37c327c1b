/* The ideas behind Clock Hands, each drawn with the puzzle at hand. */
#pragma once

#include "render/scene/puzzle_view.h"

extern const Diagram DIAGRAM_PLUS, DIAGRAM_FORCED, DIAGRAM_TREE;
