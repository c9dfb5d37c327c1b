#include "app/web/module/module.h"

#include <string.h>

#include "app/viewer/modes/modes.h"
#include "app/viewer/modes/report.h"
#include "app/web/words.def"

static bool opening_of(const Link *link, Opening *out, Error *error) {
    *out = (Opening){.source.example = link->example,
                     .method = link->method,
                     .rival = link->rival,
                     .afterwards = link->is_practice ? THEN_PRACTISE : THEN_PAUSE};
    memcpy(out->at, link->at, sizeof out->at);
    return link->example || source_of_puzzle(&link->saved, &out->source, error);
}

static bool show_slide(Viewer *viewer, const Link *link, Error *error) {
    Host *host = viewer->host;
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
            (watching_open(viewer, &visit) || give_up(error, E_NO_MEMORY)));
}

static bool show_screen(Viewer *viewer, LinkScreen screen, const char *packed, Error *error) {
    if (screen != LINK_REPORT) {
        viewer_show_start(viewer);
        if (screen == LINK_CHECK)
            open_solution(viewer->top, LATEST_PUZZLE);
        return true;
    }
    Report report = {0};
    const bool is_read = packed[0] ? report_unpack(packed, strlen(packed), &report, error)
                                   : refuse(error, E_NO_REPORT);
    if (is_read)
        open_report(viewer, &report, true);
    report_free(&report);
    return is_read;
}

Viewer *viewer_open_at(Host *host, Picture *picture, const Link *link, const char *report,
                       uint64_t seed, Error *error) {
    const bool is_puzzle = link->saved.puzzle.type && !link->lesson[0];
    Opening opening;
    if (is_puzzle && !opening_of(link, &opening, error))
        return NULL;
    Viewer *viewer =
        viewer_open(host, picture, &link->look, is_puzzle ? &opening : NULL, seed, error);
    if (!viewer)
        return NULL;
    if (link->lesson[0] ? !show_slide(viewer, link, error)
                        : !is_puzzle && !show_screen(viewer, link->screen, report, error)) {
        viewer_close(viewer);
        return NULL;
    }
    if (is_puzzle && link->diagram)
        viewer_show_diagram(viewer, link->diagram);
    return viewer;
}

/* The mode that owns the topmost document. Practice, the editor and a detour all lie over it. */
static const Mode *topmost_search(const Viewer *viewer) {
    const Mode *mode = mode_foremost(viewer);
    while (mode->below && (!mode->document || mode->document == mode->below->document))
        mode = mode->below;
    return mode;
}

static void name_search(const Mode *mode, Link *link) {
    const TracePair traces = playback_traces(mode->playback);
    link->saved = mode->document->saved;
    link->example = document_example(mode->document);
    link->method = traces.trace->method;
    link->rival = traces.rival ? traces.rival->method : NULL;
    link->diagram = mode->viewer->swaps_map ? presenter_of(link->method)->map_diagram : NULL;
    snprintf(link->at, sizeof link->at, "%lld", (long long)mode->playback->player.position);
}

bool viewer_place(const Viewer *viewer, Link *out) {
    *out = (Link){.look = viewer->look};
    if (start_is_on_show(viewer))
        return true;
    out->screen = solution_is_open(viewer) ? LINK_CHECK
                  : report_is_open(viewer) ? LINK_REPORT
                                           : LINK_START;
    if (out->screen != LINK_START)
        return true;
    const Mode *search = topmost_search(viewer);
    const LessonOrigin *origin = NULL;
    const bool has_slide = lesson_on_show(viewer, &origin, &out->slide);
    if (has_slide)
        memcpy(out->lesson, origin->built_in, sizeof out->lesson);
    if (out->lesson[0] && search == viewer->bottom)
        return true;
    name_search(search, out);
    if (has_slide && search == viewer->bottom) /* a slide of no lesson is a --diagram */
        out->diagram = mode_scene(mode_foremost(viewer)).diagram;
    else /* and nothing else lacks a document */
        out->is_practice = !mode_foremost(viewer)->document;
    return !search->playback->waiting.run;
}
