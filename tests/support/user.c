#include "tests/support/user.h"

#include <ctype.h>
#include <ftw.h>
#include <poll.h>
#include <unistd.h>

#include "app/cli/opening.h"
#include "app/desktop/desktop.h"
#include "app/lessons/lessons.h"
#include "app/viewer/screen/focus.h"
#include "render/picture/typeface.h"
#include "tests/support/legibility.h"

static Host host, services;
static Viewer *viewer;
static Picture picture;
static Path folder;
static char *clipboard;
static bool wants_paste;
static Point pointer;
static Task *latest_check;

static bool copy(Host *unused, const char *text) {
    (void)unused;
    free(clipboard);
    clipboard = strdup(text);
    return true;
}

static void ask_to_paste(Host *unused) {
    (void)unused;
    wants_paste = true;
}

static Task *note_check(Host *own, const char *bytes, size_t size, const char *path, Error *error) {
    return latest_check = services.start_check(own, bytes, size, path, error);
}

static void forget_task(Host *own, Task *task) {
    latest_check = task == latest_check ? NULL : latest_check;
    services.close_task(own, task);
}

static void open_command(const Options *options) {
    Error error;
    Opening opening;
    const Diagram *diagram = NULL;
    const bool is_lesson = options->input && names_lesson(options->input);
    assert_true(is_lesson || open_for_viewer(options, &opening, &diagram, &error));
    viewer = viewer_open(&host, &picture, &options->request.look, is_lesson ? NULL : &opening, 1,
                         &error);
    assert_non_null(viewer);
    Lesson lesson;
    LessonOrigin origin;
    if (is_lesson) {
        assert_true(read_for_viewer(options, &lesson, &origin, &error));
        viewer_show_lesson(viewer, lesson, &origin, options->request.slide - 1);
    } else if (diagram) {
        viewer_show_diagram(viewer, diagram);
    } else if (wants_start_page(options)) {
        viewer_show_start(viewer);
    }
}

Viewer *user_opens(const char *command) {
    const char *scratch = getenv("TMPDIR");
    folder = path_join(scratch ? scratch : "/tmp", "quarterturn-test-XXXXXX");
    assert_non_null(mkdtemp(folder.text));
    assert_int_equal(chdir(folder.text), 0);
    host = services = desktop_services();
    host.copy = copy;
    host.ask_to_paste = ask_to_paste;
    host.start_check = note_check;
    host.close_task = forget_task;
    picture = (Picture){.typeface = typeface_open()};

    Phrase line = phrase_printf("view --lang en %s", command);
    const char *arguments[16];
    int count = 0;
    for (char *argument = strtok(line.text, " "); argument; argument = strtok(NULL, " "))
        arguments[count++] = argument;
    Options options;
    Error error;
    assert_true(options_parse(count, arguments, &options, &error));
    open_command(&options);
    user_resizes(1440, 810);
    user_waits_for_work();
    return viewer;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

void user_closes(void) {
    viewer_close(viewer);
    typeface_close(picture.typeface);
    picture_free(&picture);
    free(clipboard);
    clipboard = NULL;
    assert_int_equal(chdir("/"), 0);
    assert_int_equal(nftw(folder.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}

Viewer *user_viewer(void) {
    return viewer;
}

int64_t user_position(void) {
    return viewer->top->playback->player.position;
}

static void deliver(UserEvent event) {
    viewer_handle(viewer, &event);
    if (wants_paste) {
        wants_paste = false;
        deliver(
            (UserEvent){USER_PASTES, .bytes = user_clipboard(), .size = strlen(user_clipboard())});
    }
    viewer_draw(viewer);
}

void user_presses_key(Key key) {
    deliver((UserEvent){USER_KEY, .key = key});
}

static KeyCode code_named(const char *name) {
    static const struct {
        const char *name;
        KeyCode code;
    } NAMES[] = {{"Return", KEY_ENTER},   {"Escape", KEY_ESCAPE},       {"Space", KEY_SPACE},
                 {"Tab", KEY_TAB},        {"Backspace", KEY_BACKSPACE}, {"Delete", KEY_DELETE},
                 {"Left", KEY_LEFT},      {"Right", KEY_RIGHT},         {"Up", KEY_UP},
                 {"Down", KEY_DOWN},      {"Home", KEY_HOME},           {"End", KEY_END},
                 {"PageUp", KEY_PAGE_UP}, {"PageDown", KEY_PAGE_DOWN}};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        if (strcmp(name, NAMES[i].name) == 0)
            return NAMES[i].code;
    }
    assert_int_equal(strlen(name), 1);
    return (KeyCode)tolower((unsigned char)name[0]);
}

void user_presses(const char *keys) {
    while (*keys) {
        const size_t length = strcspn(keys, " ");
        const Phrase name = phrase_printf("%.*s", (int)length, keys);
        Key key = {.control = strncmp(keys, "Ctrl+", 5) == 0,
                   .shift = strncmp(keys, "Shift+", 6) == 0};
        key.code = code_named(key.control || key.shift ? strchr(name.text, '+') + 1 : name.text);
        user_presses_key(key);
        keys += length + (keys[length] == ' ');
    }
}

void user_types(const char *text) {
    deliver((UserEvent){USER_TYPES, .bytes = text, .size = strlen(text)});
}

void user_pastes(const char *text) {
    copy(&host, text);
    user_presses("Ctrl+V");
}

void user_drops(const char *path) {
    UserEvent drop = {USER_DROPS, .name = path};
    Error error;
    char *bytes = services.read_file(&host, path, &drop.size, &error);
    assert_non_null(bytes);
    drop.bytes = bytes;
    deliver(drop);
    free(bytes);
}

const char *user_clipboard(void) {
    return clipboard ? clipboard : "";
}

void user_resizes(int width, int height) {
    viewer_resize(viewer, width, height, 1);
    viewer_draw(viewer);
}

void user_holds_phone(int width, int height) {
    host.suits_phones = true;
    host.can_quit = false;
    host.start_export = NULL;
    host.start_check = NULL;
    viewer_resize(viewer, 3 * width, 3 * height, 3);
    viewer_draw(viewer);
}

static void use_pointer(UserEventKind kind, Point at) {
    pointer = (Point){at.x * picture.scale, at.y * picture.scale};
    deliver((UserEvent){kind, .at = pointer});
}

void user_points(Point at) {
    use_pointer(USER_POINTS, at);
}

void user_clicks(Point at) {
    use_pointer(USER_PRESSES, at);
    deliver((UserEvent){USER_RELEASES, .at = pointer});
}

void user_clicks_text(const char *text) {
    user_clicks(rect_centre(find_text(&picture, text)));
}

void user_drags(Point from, Point to) {
    use_pointer(USER_PRESSES, from);
    user_points((Point){(from.x + to.x) / 2, (from.y + to.y) / 2});
    use_pointer(USER_RELEASES, to);
}

void user_scrolls(int notches) {
    deliver((UserEvent){USER_ZOOMS, .at = pointer, .doublings = notches / 4.0});
}

void user_waits(double seconds) {
    for (long frames = lround(seconds * 60); frames > 0; frames--)
        viewer_advance(viewer, 1.0 / 60);
    viewer_draw(viewer);
}

void user_waits_for_work(void) {
    do {
        if (viewer_idle_seconds(viewer) > 0)
            poll(NULL, 0, 1);
        viewer_advance(viewer, 1e-9);
    } while (viewer_idle_seconds(viewer) == 0 || viewer->export ||
             (latest_check && !latest_check->has_ended));
    viewer_advance(viewer, 0);
    viewer_draw(viewer);
}

Hotspot user_sees(HotKind kind, int index) {
    for (int i = 0; i < picture.hotspots.count; i++) {
        if (picture.hotspots.items[i].kind == kind && index-- == 0)
            return picture.hotspots.items[i];
    }
    fail_msg("there is no such hotspot of kind %d", kind);
    return (Hotspot){0};
}

static void append_without_spaces(char *out, const char *text) {
    for (out += strlen(out); *text; text++) {
        if (*text != ' ')
            *out++ = *text;
    }
    *out = '\0';
}

bool user_reads(const char *part) {
    char *all = calloc((size_t)picture.letters.count + 1, 1);
    Phrase wanted = {""};
    append_without_spaces(wanted.text, part);
    for (int i = 0; i < picture.shapes.count; i++) {
        if (picture.shapes.items[i].kind == SHAPE_TEXT)
            append_without_spaces(all, &picture.letters.items[picture.shapes.items[i].text]);
    }
    const bool is_there = strstr(all, wanted.text);
    free(all);
    return is_there;
}

const char *user_title(void) {
    static Phrase title;
    title = viewer_title(viewer);
    return title.text;
}

Phrase user_focus(void) {
    return focus_name(&viewer->top->focus, viewer);
}
