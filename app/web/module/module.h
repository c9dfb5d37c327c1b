/* The parts of the page's module, which page.c joins. */
#pragma once

#include "app/viewer/host.h"
#include "app/viewer/viewer.h"
#include "app/web/link.h"
#include "render/picture/changes.h"

/* The Host that a page gives the viewer.
 * `lessons` is the text that app/web/export.c wrote. It is cut up in place, and must stay. */
Host browser_services(char *lessons);

/* Paints a Picture on the browser's canvas, as render/output/canvas.c does on pixels.
 * Paints what differs from the picture that `changes` last saw. False without memory. */
bool paint_picture(const Picture *picture, Changes *changes, bool is_download);

/* A browser's keys, in the viewer's terms. */
typedef struct {
    const char *key, *code; /* as a KeyboardEvent has them: what it types, and where it is */
    bool control, alt, shift, is_repeat;
} BrowserKey;

/* False if the key is the browser's to act on. */
bool press_key(Viewer *viewer, BrowserKey pressed);

/* Between a Link and the viewer, both ways.
 * `report` is the packed one that the page was made of, or "". NULL on an error. */
Viewer *viewer_open_at(Host *host, Picture *picture, const Link *link, const char *report,
                       uint64_t seed, Error *error);
/* False while it waits for a search to find the place that it is going to. */
bool viewer_place(const Viewer *viewer, Link *out);
/* What a link leaves out, through a reload: each tab's puzzle, and the score of practice. `address`
 * is the fragment on show. True if anything is unsaved. */
bool keep_work(Viewer *viewer, const char *address);
void restore_work(Viewer *viewer, const Link *opened, const char *address);

/* The screen as real elements, in JSON. `density` is the pixels in one of CSS's. */
void write_document(Viewer *viewer, double density, Buffer *out);
/* Of an element's id. It is off for one that is no control. */
Focus focus_of_element(const char *id);

/* checks.c: lets the Host check solutions. */
void add_checks(Host *host);

/* What worker.c tells it. An outcome begins with one of these, and a stage goes by its place. */
enum { OUTCOME_REPORT = 'R', OUTCOME_ERROR = 'E' };
enum { CHECK_STAGE_COUNT = 6 };
extern const Wording *const CHECK_STAGES[CHECK_STAGE_COUNT];
