#include "app/web/module/module.h"

#include <string.h>

#include "app/viewer/modes/modes.h"
#include "app/viewer/modes/report.h"
#include "app/web/words.def"

static bool opening_of(const Link *link, Opening *out, Error *error) {
    *out = (Opening){.source.example = link->example,
                     .method = link->method,
                     .rival = link->rival,
                     .grain = link->grain,
                     .afterwards = link->is_practice ? THEN_PRACTISE : THEN_PAUSE,
                     .asked = link->asked};
    memcpy(out->at, link->at, sizeof out->at);
    return (link->example && link->saved.mark_count == 0) ||
           source_of_puzzle(&link->saved, &out->source, error);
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
            open_solution(viewer->top, NEAREST_PUZZLE);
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

static void name_position(Link *link, int64_t position) {
    snprintf(link->at, sizeof link->at, "%lld", (long long)position);
}

static void name_search(const Mode *mode, Link *link) {
    const TracePair traces = playback_traces(mode->playback);
    link->saved = mode->document->saved;
    link->example = document_example(mode->document);
    link->method = traces.trace->method;
    link->rival = traces.rival ? traces.rival->method : NULL;
    link->diagram = mode->viewer->swaps_map ? presenter_of(link->method)->map_diagram : NULL;
    link->grain = playback_grain(mode->playback);
    name_position(link, mode->playback->player.position);
}

static void name_practice(const Mode *mode, Link *link) {
    const Trace *trace = NULL;
    int64_t position = 0;
    link->is_practice = practice_on_show(mode, &trace, &position, &link->asked);
    if (!link->is_practice)
        return;
    if (!puzzle_equal(&trace->puzzle, &link->saved.puzzle)) {
        link->saved = (SavedPuzzle){.puzzle = trace->puzzle};
        link->example = NULL;
    }
    link->grain = GRAIN_STEP;
    name_position(link, position);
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
    name_practice(mode_foremost(viewer), out);
    return !search->playback->waiting.run;
}

/* What is kept of a tab is its link, after this if it has unsaved changes. */
static const char UNSAVED = '*';
static const char SCORE[] = "score";

static Phrase tab_name(const PuzzleType *type) {
    return phrase_printf("tab of %s", type->name);
}

/* An untouched example needs no keeping, and no link can name a run. */
static void keep_tab(Viewer *viewer, const Document *document, Link *link) {
    link->saved = document->saved;
    link->example = document_example(document);
    link->look = viewer->look;
    const bool is_own = !link->saved.run && (!link->example || link->saved.mark_count > 0);
    char *written = is_own ? link_write(link, &link->look) : NULL;
    Buffer text = {0};
    if (written && document_is_unsaved(document))
        buffer_add_char(&text, UNSAVED);
    buffer_add(&text, written ? written : "");
    viewer_remember(viewer, KEEP_FOR_VISIT, tab_name(link->saved.puzzle.type).text,
                    buffer_text(&text));
    buffer_free(&text);
    free(written);
}

bool keep_work(Viewer *viewer, const char *address) {
    bool has_unsaved = document_is_unsaved(viewer->bottom->document);
    Link link;
    for (int i = 0; i < viewer->other_tabs.count; i++) {
        const Tab *tab = &viewer->other_tabs.items[i];
        link = (Link){.method = tab->method, .rival = tab->rival, .grain = tab->grain};
        name_position(&link, tab->position);
        keep_tab(viewer, &tab->document, &link);
        has_unsaved |= document_is_unsaved(&tab->document);
    }
    link = (Link){0};
    name_search(viewer->bottom, &link);
    keep_tab(viewer, viewer->bottom->document, &link);

    Buffer score = {0};
    buffer_printf(&score, "%d %d %d %s", viewer->score.right, viewer->score.asked,
                  viewer->score.counts_latest, address);
    viewer_remember(viewer, KEEP_FOR_VISIT, SCORE, buffer_text(&score));
    buffer_free(&score);
    return has_unsaved;
}

/* Another address begins a new score. */
static void restore_score(Viewer *viewer, const char *address) {
    char *text = viewer_recall(viewer, KEEP_FOR_VISIT, SCORE);
    char *rest = text;
    int numbers[3] = {0};
    for (int i = 0; text && i < COUNT_OF(numbers); i++)
        numbers[i] = (int)strtol(rest, &rest, 10);
    if (text && *rest == ' ' && strcmp(rest + 1, address) == 0)
        viewer->score = (Score){numbers[0], numbers[1], numbers[2]};
    free(text);
}

void restore_work(Viewer *viewer, const Link *opened, const char *address) {
    const bool has_own_puzzle = opened->saved.puzzle.type && !opened->lesson[0];
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        char *text = viewer_recall(viewer, KEEP_FOR_VISIT, tab_name(PUZZLE_TYPES[i]).text);
        const bool is_unsaved = text && text[0] == UNSAVED;
        Link link;
        Opening opening;
        Error unused;
        if (text && link_read(text + is_unsaved, &(Link){0}, &link, &unused) &&
            link.saved.puzzle.type && opening_of(&link, &opening, &unused))
            watching_restore(viewer, &opening, is_unsaved, has_own_puzzle);
        free(text);
    }
    restore_score(viewer, address);
}
