/* Markdown's words, gathered node by node into styled text. */
#pragma once

#include "app/lessons/markdown.h"
#include "solver/base/list.h"

/* It starts as all zeroes. */
typedef struct {
    LIST(char) bytes;
    int characters; /* that are seen */
    int bold_depth, list_depth;
    char pen;        /* the mark in force; 0 before the first */
    int line_ends;   /* that are due before the next word */
    bool has_bullet; /* and nothing after it yet */
    bool lacks_memory;
} Prose;

/* Takes each step of a walk through the document. */
void prose_add(Prose *prose, cmark_node *node, bool is_entering);
/* Hands over the text, and starts again. The caller frees it; NULL without memory. */
char *prose_take(Prose *prose);
