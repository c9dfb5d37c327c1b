/* A place in the viewer, as the fragment of an address: `example=lock&method=padded&at=74&lang=ko`.
 * A page opens at one, and keeps its address at one. docs/page.md lists the fields. */
#pragma once

#include "render/scene/puzzle_view.h"
#include "solver/puzzle/saved.h"

enum { MAX_LINK_LENGTH = 32768 };

/* The name under which a page holds the lesson that it was made of. */
#define OWN_LESSON "own"

/* Each of these is named by one word. */
typedef enum { LINK_START, LINK_CHECK, LINK_REPORT, LINK_SCREEN_COUNT } LinkScreen;

/* With neither a puzzle nor a lesson, it is its `screen`. With both, the slide is explored. */
typedef struct {
    SavedPuzzle saved;      /* its puzzle's type is NULL if there is none */
    const Example *example; /* that the puzzle is, or NULL */
    const Method *method, *rival;
    const Diagram *diagram;
    char at[WHERE_CAPACITY];
    Grain grain;
    bool is_practice; /* from there on */
    int asked;        /* in that round, before the question on show */

    char lesson[METHOD_NAME_CAPACITY];
    int slide; /* from 0 */
    LinkScreen screen;
    Look look; /* its title is no part of the text */
} Link;

/* Of the look, it names only what differs from `usual`. The caller frees it; NULL without memory.
 */
char *link_write(const Link *link, const Look *usual);
/* Takes any text, as changes to `home`. Whether the lesson exists is left to the caller. */
bool link_read(const char *text, const Link *home, Link *out, Error *error);
