#include "app/web/module/place.h"

#include <string.h>

#include "app/viewer/modes/start.h"
#include "app/web/words.h"

static bool opening_of(const Link *link, Opening *out, Error *error) {
    *out = (Opening){.source.example = link->example,
                     .method = link->method,
                     .rival = link->rival,
                     .afterwards = link->is_practice ? THEN_PRACTISE : THEN_PAUSE};
    memcpy(out->at, link->at, sizeof out->at);
    return link->example || source_of_puzzle(&link->saved, &out->source, error);
}

static bool show_slide(Viewer *viewer, const Link *link, Error *error) {
    Host *host = viewer_desk(viewer)->host;
    Lesson lesson;
    if (!host->open_built_in(host, link->lesson, link->look.language, &lesson, error))
        return false;
    if (link->slide >= lesson.slides.count) {
        refuse(error, E_LINK_PAST_END, lesson.slides.count);
        lesson_free(&lesson);
        return false;
    }
    LessonOrigin origin = {.built_in = ""};
    memcpy(origin.built_in, link->lesson, sizeof origin.built_in);
    viewer_show_lesson(viewer, lesson, &origin, link->slide);
    Opening visit;
    return !link->saved.puzzle.type ||
           (opening_of(link, &visit, error) &&
            (watching_open(viewer_desk(viewer), &visit) || give_up(error, E_NO_MEMORY)));
}

Viewer *viewer_open_at(Host *host, Picture *picture, const Link *link, uint64_t seed,
                       Error *error) {
    const bool is_puzzle = link->saved.puzzle.type && !link->lesson[0];
    Opening opening;
    if (is_puzzle && !opening_of(link, &opening, error))
        return NULL;
    Viewer *viewer =
        viewer_open(host, picture, &link->look, is_puzzle ? &opening : NULL, seed, error);
    if (!viewer)
        return NULL;
    if (link->lesson[0] && !show_slide(viewer, link, error)) {
        viewer_close(viewer);
        return NULL;
    }
    if (!link->lesson[0] && !is_puzzle)
        viewer_show_start(viewer);
    else if (is_puzzle && link->diagram)
        viewer_show_diagram(viewer, link->diagram);
    return viewer;
}

/* The mode that owns the topmost document. Practice, the editor and a detour all lie over it. */
static const Mode *topmost_search(const Desk *desk) {
    const Mode *mode = desk_foremost(desk);
    while (mode->below && (!mode->document || mode->document == mode->below->document))
        mode = mode->below;
    return mode;
}

static void name_search(const Mode *mode, Link *link) {
    const Lineup lineup = playback_lineup(mode->playback);
    link->saved = mode->document->saved;
    link->example = document_example(mode->document);
    link->method = lineup.trace->method;
    link->rival = lineup.rival ? lineup.rival->method : NULL;
    link->diagram = mode->desk->swaps_map ? presenter_of(link->method)->map_diagram : NULL;
    snprintf(link->at, sizeof link->at, "%lld", (long long)mode->playback->player.position);
}

bool viewer_place(const Viewer *viewer, Link *out) {
    const Desk *desk = viewer_desk(viewer);
    *out = (Link){.look = desk->look};
    if (start_is_on_show(desk))
        return true;
    const Mode *search = topmost_search(desk);
    const LessonOrigin *origin = NULL;
    const bool has_slide = lesson_on_show(desk, &origin, &out->slide);
    if (has_slide)
        memcpy(out->lesson, origin->built_in, sizeof out->lesson);
    if (out->lesson[0] && search == desk->bottom)
        return true;
    name_search(search, out);
    if (has_slide && search == desk->bottom) /* a slide of no lesson is a --diagram */
        out->diagram = mode_scene(desk_foremost(desk)).diagram;
    else /* and nothing else lacks a document */
        out->is_practice = !desk_foremost(desk)->document;
    return !search->playback->waiting.run;
}
