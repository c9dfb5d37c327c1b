/* The cells of a Jupyter notebook (.ipynb), without what they printed. */
#pragma once

#include "solver/base/buffer.h"
#include "solver/base/error.h"
#include "solver/base/list.h"

typedef struct {
    Buffer source;
    bool is_code;   /* else it is Markdown, or raw */
    int first_line; /* of the file, where its source starts */
} NotebookCell;

typedef struct {
    LIST(NotebookCell) cells; /* in order. There are none if the text is not a notebook */
    Buffer language;          /* as its metadata names it, such as "python"; it may be empty */
} Notebook;

/* Takes what decode_text gives. False for a notebook that is damaged, and then `out` is empty. */
bool notebook_read(const char *text, Notebook *out, Error *error);
void notebook_free(Notebook *notebook);

/* As a source file: the code, with the other cells as comments, each on its line of the file. The
 * caller frees it. NULL without memory. */
char *notebook_as_script(const Notebook *notebook);
