/* A lesson's Markdown, as cmark reads it: its blocks, and its words as styled text. */
#pragma once

#include "solver/base/error.h"

#define LESSON_PREFIX "lesson:"

typedef struct cmark_node cmark_node;

/* Whether it holds a quarterturn block. Quick for a text that does not, however large. */
bool text_is_lesson(const char *bytes, size_t size);

/* UTF-8 with \n between lines and no byte order mark. The caller frees it; NULL on an error. */
char *markdown_source(const char *bytes, size_t size, Error *error);
/* The caller calls cmark_node_free. */
cmark_node *markdown_parse(const char *source);
bool is_quarterturn_block(cmark_node *node);
/* A # or ## that is in no list or quote: the title, or the start of a slide. */
bool is_top_heading(cmark_node *node);
/* The line of a block's fence, a # or a ## that this node has taken for more of its HTML, or 0. */
int line_lost_in_html(cmark_node *node);
