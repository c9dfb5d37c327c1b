/* Markdown takes the stars of 4*N*N and of 4**n * n**2 for emphasis. */
#pragma once

#include "app/lessons/markdown.h"

/* The stars that this node took from each side of a formula's part; NULL if it is anything else. */
const char *stars_of_product(cmark_node *node);
