/* The blocks of code in a post or a notebook, and which of them a solution needs. */
#pragma once

#include "solver/input/notebook.h"

typedef struct {
    Buffer code;
    int place;    /* of a post's block, its first line; of a notebook's, its cell's number */
    char tag[16]; /* the start of what its fence calls it */
    bool is_taken;
} CodeBlock;

typedef struct {
    LIST(CodeBlock) list;
    bool are_cells;
} CodeBlocks;

/* There are none in a text that is neither. Whatever this says, the caller calls code_blocks_free.
 */
bool code_blocks_read(const char *text, CodeBlocks *out, Error *error);
void code_blocks_free(CodeBlocks *blocks);

/* For Python and JavaScript: takes, from those before `end`, each block that defines a name which
 * the taken ones use and lack. `solution` is taken already, and the nearest before it is best. */
void take_needed_blocks(CodeBlocks *blocks, int solution, int end);
