/* All that the browser can ask of the module. page/module.js has the same list, with its types. */
#include <string.h>
#include <time.h>

#include "app/viewer/modes/modes.h"
#include "app/web/module/browser.h"
#include "app/web/module/module.h"
#include "app/web/words.def"
#include "render/picture/typeface.h"
#include "solver/run/run.h"

/* While it plays, a screen reader and the address keep up no more often than this. */
static const double SECONDS_BETWEEN_NEWS = 2;
/* Nor does the document follow a held key, or the pointer, more often than this. */
static const double SECONDS_BETWEEN_DOCUMENTS = 0.1;
/* A huge board's tables come less often, so that the keys stay quick. */
static const double DOCUMENT_BYTES_A_SECOND = 400e3;

static struct {
    Host host;
    Picture picture;
    Changes changes;
    Viewer *viewer;
    char *home_text, *title; /* as they were exported */
    Link home;               /* with the browser's language and theme, unless it names its own */
    const Run *run;          /* that the page was made of, or NULL */
    char *report;            /* that it was made of, packed; or "" */
    char *link; /* of the place on show; the address stays as it is until this changes */
    int width, height;
    double density;
    double last_turn, last_news;
    bool is_full_screen;
    struct {
        unsigned picture; /* that it tells of, by the viewer's count */
        double made_at;
        double rest;    /* the seconds that its size asks for before the next */
        bool is_wanted; /* an event may have changed it */
        bool is_urgent; /* the browser is about to use it */
    } document;
} page;

void *EXPORTED(allocate)(size_t size) {
    return malloc(size);
}

void EXPORTED(release)(void *memory) {
    free(memory);
}

/* Whoever reads a file need not go further to have it refused. */
size_t EXPORTED(most_bytes)(void) {
    return MAX_RUN_BYTES + 1;
}

/* `languages` is the browser's list, best first, as in "ko-KR,en". */
static Language first_known(const char *languages) {
    for (const char *tag = languages; tag; tag = strchr(tag, ',')) {
        tag += *tag == ',';
        const Phrase name = phrase_word(tag, strcspn(tag, "-,"));
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            if (strcmp(name.text, LANGUAGE_NAMES[language]) == 0)
                return language;
        }
    }
    return LANGUAGE_EN;
}

bool EXPORTED(open)(const char *home, const char *title, const char *lessons, const char *run,
                    const char *report) {
    page.run = run[0] ? run_read(run, strlen(run), &(Error){0}) : NULL;
    if (run[0] && !page.run)
        return false;
    char *shelved = strdup(lessons);
    if (!shelved)
        return false;
    page.host = browser_services(shelved);
    add_checks(&page.host);
    page.report = strdup(report);
    page.home_text = strdup(home);
    page.title = strdup(title);
    page.picture.typeface = typeface_open();
    return page.report && page.home_text && page.title && page.picture.typeface;
}

/* A theme that the user has changed stays. */
bool EXPORTED(prefer)(const char *languages, bool is_dark, bool reduces_motion) {
    const Link browsers = {page.run ? page.run->saved : (SavedPuzzle){0},
                           .look = {is_dark ? THEME_DARK : THEME_LIGHT, LAYOUT_FULL,
                                    .language = first_known(languages)}};
    const ThemeName before = page.home.look.theme;
    Error unused;
    const bool is_read = link_read(page.home_text, &browsers, &page.home, &unused);
    Viewer *viewer = page.viewer ? page.viewer : NULL;
    if (viewer && viewer->look.theme == before) {
        viewer->look.theme = page.home.look.theme;
        viewer->needs_drawing = true;
    }
    page.host.reduces_motion = reduces_motion;
    return is_read;
}

/* It also has all painted afresh, as a canvas that was lost needs. */
void EXPORTED(resize)(int width, int height, double density) {
    page.width = width;
    page.height = height;
    page.density = density;
    page.document.is_urgent = true;
    changes_forget(&page.changes);
    if (page.viewer)
        viewer_resize(page.viewer, width, height, density);
}

/* --title heads the puzzle or the lesson that it was given to, and no other. */
static const char *title_at(const Link *place) {
    const Link *home = &page.home;
    const bool is_home =
        strcmp(place->lesson, home->lesson) == 0 &&
        (home->lesson[0] || puzzle_equal(&place->saved.puzzle, &home->saved.puzzle));
    return is_home && page.title[0] ? page.title : NULL;
}

static Viewer *open_at(Link *link, Error *error) {
    link->look.title = title_at(link);
    return viewer_open_at(&page.host, &page.picture, link, page.report, (uint64_t)time(NULL),
                          error);
}

static Viewer *open_with_complaint(const Error *cause) {
    Error complaint = {ERROR_REFUSED, .message = {{""}}};
    Viewer *viewer = open_at(&(Link){.look = page.home.look}, &complaint);
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        complaint.message[language] = phrase_fill(
            language, NUMBERS_PLAIN, BLANKS(E_BROKEN_LINK, cause->message[language].text));
    if (viewer)
        viewer_complain(viewer, &complaint);
    return viewer;
}

/* As a reload would. What was on show stays in the browser's history, edits and all. */
bool EXPORTED(go_to)(const char *fragment) {
    Link link;
    Error error;
    viewer_close(page.viewer);
    free(page.link);
    page.link = NULL;
    page.viewer = link_read(fragment, &page.home, &link, &error) ? open_at(&link, &error) : NULL;
    if (!page.viewer) {
        link = (Link){0};
        page.viewer = open_with_complaint(&error);
    }
    if (!page.viewer)
        return false;
    restore_work(page.viewer, &link, fragment);
    page.viewer->is_full_screen = page.is_full_screen;
    page.document.picture = 0;
    page.last_turn = steady_seconds();
    page_resize(page.width, page.height, page.density);
    return true;
}

/* Before the viewer may be lost. True if the browser should warn of that. */
bool EXPORTED(keep_work)(const char *fragment) {
    return page.viewer && keep_work(page.viewer, fragment);
}

/* The browser has gone to an older address, which is to be written afresh. */
void EXPORTED(go_back)(void) {
    if (viewer_depth(page.viewer) > 0)
        viewer_go_back(page.viewer);
    free(page.link);
    page.link = strdup("");
    page.document.is_urgent = true;
}

/* Called before each event too, so that a motion which the event starts begins at 0. */
void EXPORTED(advance)(void) {
    const double now = steady_seconds();
    viewer_advance(page.viewer, now - page.last_turn);
    page.last_turn = now;
}

static bool document_is_stale(void) {
    return page.viewer->needs_drawing || page.viewer->pictures != page.document.picture;
}

/* What only moves by itself is told once it rests. */
static double seconds_until_document(void) {
    const bool moves =
        viewer_idle_seconds(page.viewer) <= FRAME_SECONDS && !page.document.is_wanted;
    const double rest = clamp(page.document.rest, SECONDS_BETWEEN_DOCUMENTS, SECONDS_BETWEEN_NEWS);
    const double due = page.document.made_at + (moves ? SECONDS_BETWEEN_NEWS : rest);
    return document_is_stale() ? due - steady_seconds() : HUGE_VAL;
}

static void tell_document(void) {
    Buffer json = {0};
    write_document(page.viewer, page.density, &json);
    page.document.picture = page.viewer->pictures;
    page.document.is_wanted = page.document.is_urgent = false;
    TextField *field = viewer_typing(page.viewer);
    if (field) /* from here on, the selection is the browser's */
        field->is_selected = false;
    page.document.rest = (double)json.length / DOCUMENT_BYTES_A_SECOND;
    if (!json.ran_out)
        browser_tell(TOLD_DOCUMENT, buffer_text(&json));
    buffer_free(&json);
    page.document.made_at = steady_seconds();
}

double EXPORTED(idle_seconds)(void) {
    return fmin(viewer_idle_seconds(page.viewer), fmax(FRAME_SECONDS, seconds_until_document()));
}

void EXPORTED(draw)(void) {
    if (viewer_draw(page.viewer))
        paint_picture(&page.picture, &page.changes, false);
}

static void follow_place(Viewer *viewer) {
    Link place;
    /* No link can name a run that was brought in. */
    if (!viewer_place(page.viewer, &place) || (place.saved.run && place.saved.run != page.run)) {
        page.link = page.link ? page.link : strdup(""); /* so wherever it ends up is a change */
        return;
    }
    viewer->needs_drawing |= viewer->look.title != title_at(&place);
    viewer->look.title = title_at(&place);
    Look usual = page.home.look;
    usual.language = LANGUAGE_COUNT;
    char *link = link_write(&place, &usual);
    if (link && page.link && strcmp(link, page.link) != 0)
        browser_tell(TOLD_LINK, link);
    free(page.link);
    page.link = link;
}

/* Tells the browser all that is not in the picture. */
void EXPORTED(report)(void) {
    Viewer *viewer = page.viewer;
    const bool is_playing = viewer->top->playback && viewer->top->playback->player.is_playing;
    if (!is_playing || page.last_turn - page.last_news >= SECONDS_BETWEEN_NEWS) {
        page.last_news = page.last_turn;
        follow_place(viewer);
        Buffer speech = {0};
        viewer_speak(viewer, &speech);
        browser_tell(TOLD_SPEECH, buffer_text(&speech));
        buffer_free(&speech);
    }
    browser_tell(TOLD_TITLE, viewer_title(page.viewer).text);
    browser_tell(TOLD_LANGUAGE, LANGUAGE_NAMES[viewer->look.language]);
    if (seconds_until_document() <= 0)
        tell_document();
}

/* A browser shows a keyboard or fills the screen only while it handles the user's event. */
void EXPORTED(respond)(void) {
    const Viewer *viewer = page.viewer;
    if (page.document.is_urgent && document_is_stale())
        tell_document();
    page.document.is_urgent = false;
    browser_follow_depth(viewer_depth(viewer));
    if (viewer->is_full_screen != page.is_full_screen) {
        page.is_full_screen = viewer->is_full_screen;
        browser_fill_screen(page.is_full_screen);
    }
}

/* The browser has its own ways in and out. */
void EXPORTED(set_full_screen)(bool is_full) {
    page.is_full_screen = page.viewer->is_full_screen = is_full;
}

bool EXPORTED(key)(const char *key, const char *code, bool control, bool alt, bool shift,
                   bool is_repeat) {
    const Mode *top = page.viewer->top;
    const bool had_focus = top->focus.is_on;
    const bool is_taken =
        press_key(page.viewer, (BrowserKey){key, code, control, alt, shift, is_repeat});
    page.document.is_wanted = true;
    page.document.is_urgent =
        !is_taken || had_focus || page.viewer->top != top || viewer_typing(page.viewer);
    return is_taken;
}

static bool handle(UserEvent event) {
    const Mode *top = page.viewer->top;
    const bool is_used = viewer_handle(page.viewer, &event);
    const bool is_motion = event.kind == USER_POINTS || event.kind == USER_ZOOMS;
    const bool is_quick = page.document.rest < SECONDS_BETWEEN_NEWS / 4;
    page.document.is_wanted |= !is_motion;
    page.document.is_urgent |= (!is_motion && is_quick) || page.viewer->top != top;
    return is_used;
}

/* The browser's focus has gone to the element with that id. False if that is no control. */
bool EXPORTED(focus)(const char *id) {
    page.document.is_urgent = true;
    return viewer_set_focus(page.viewer, focus_of_element(id));
}

/* A click that no pointer made, as a screen reader's. */
void EXPORTED(activate)(const char *id) {
    page.viewer->notice = (Notice){0};
    if (page_focus(id))
        handle((UserEvent){USER_KEY, .key.code = KEY_ENTER});
}

/* The browser's field does the editing, and the viewer's takes the result. */
void EXPORTED(edit)(const char *id, const char *text) {
    if (!page_focus(id) || !viewer_typing(page.viewer))
        return;
    viewer_typing(page.viewer)->is_selected = true;
    handle((UserEvent){USER_TYPES, .bytes = text, .size = strlen(text)});
}

/* From the timeline's slider. */
void EXPORTED(seek)(double position) {
    Playback *playback = page.viewer->top->playback;
    if (playback)
        player_jump(&playback->player,
                    clamp_int64(llround(position), 0, traces_steps(playback_traces(playback))));
    page.viewer->needs_drawing = true;
}

void EXPORTED(point)(double x, double y) {
    handle((UserEvent){USER_POINTS, .at = {x, y}});
}

void EXPORTED(press)(double x, double y) {
    handle((UserEvent){USER_PRESSES, .at = {x, y}});
}

void EXPORTED(lift)(double x, double y) {
    handle((UserEvent){USER_RELEASES, .at = {x, y}});
}

void EXPORTED(leave)(void) {
    handle((UserEvent){.kind = USER_LEAVES});
}

bool EXPORTED(would_drag)(double x, double y) {
    return viewer_would_drag(page.viewer, (Point){x, y});
}

bool EXPORTED(would_scroll)(double x, double y, double down) {
    return viewer_would_scroll(page.viewer, (Point){x, y}, down);
}

bool EXPORTED(zoom)(double x, double y, double doublings, double across, double down) {
    return handle(
        (UserEvent){USER_ZOOMS, .at = {x, y}, .shift = {across, down}, .doublings = doublings});
}

bool EXPORTED(is_replaced_by)(const char *pasted) {
    return solution_gives_way_to(page.viewer, pasted);
}

void EXPORTED(paste)(const char *text) {
    handle((UserEvent){USER_PASTES, .bytes = text, .size = strlen(text)});
}

/* `name` is empty for a text that came from no file. */
void EXPORTED(drop)(const char *bytes, size_t size, const char *name) {
    handle((UserEvent){USER_DROPS, .bytes = bytes, .size = size, .name = name[0] ? name : NULL});
}

typedef enum { REFUSED_PASTE, REFUSED_COPY, REFUSED_FILE } Refusal;

void EXPORTED(refuse)(Refusal refusal) {
    static const Wording *const REASONS[] = {E_PASTE_REFUSED, E_COPY_REFUSED, E_DROP_UNREADABLE};
    Error error;
    give_up(&error, REASONS[refusal]);
    viewer_complain(page.viewer, &error);
}
