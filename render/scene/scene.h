/* A scene is a pure function: from a position in a trace, and how to look at it, to a Picture. */
#pragma once

#include "render/scene/look.h"
#include "solver/examples.h"
#include "solver/grain.h"

/* What the user did to the automatic view. All zeroes is none. */
typedef struct {
    double zoom; /* in doublings */
    Point pan;
} Camera;

/* Clocks that a learner turns, outside any search. */
typedef struct {
    ClockGrid hands, turns;
    Cell last;
} HandPlay;

typedef struct {
    const Trace *trace;
    const Trace *rival; /* to stand beside it, or NULL */
    int64_t position;
    Grain grain;  /* whether it covers the step, the row or the attempt that ends here */
    double phase; /* of the motion that leads here: 1 is at rest */
    Look look;
    Camera camera;

    const Example *example;  /* that the puzzle came from, or NULL; it may tell of a mistake */
    const HandPlay *by_hand; /* or NULL */
    Point key_drag;          /* how far the key is held from its place, in cells */
    bool is_live;            /* in the window, where hints about clicking make sense */
} Scene;

typedef struct {
    Phrase what, why;
    Phrase brief; /* a shorter `why`, for a caption */
} Narration;

void scene_draw(Picture *picture, const Scene *scene, Rect area);
/* A whole picture of that size in pixels. */
void scene_compose(Picture *picture, const Scene *scene, int width, int height);
Narration scene_narration(const Scene *scene);
/* The title, or else the puzzle and the method. */
Phrase scene_heading(const Scene *scene);

/* Names the attempt under a point of the map, and gives its choice. False off the map. */
bool scene_map_choice(const Scene *scene, const Hotspot *map, Point point, Choice *choice,
                      Phrase *name);
