#include "app/viewer/controls/controls.h"

#include "app/viewer/dialogs/decision.h"
#include "app/viewer/dialogs/dialogs.h"
#include "app/viewer/modes/modes.h"
#include "app/viewer/modes/solution.def"

static void close_questions(Viewer *viewer) {
    while (viewer->top->type->passing == KEYS_STOP)
        mode_close(viewer->top, 0);
}

static void bring_in_lesson(Viewer *viewer, const char *bytes, size_t size, const char *path) {
    Host *host = viewer->host;
    const LessonOrigin origin = {.file = path_join("", path && host->file_stamp ? path : "")};
    Lesson lesson;
    Error error;
    if (!host->parse_lesson(host, bytes, size, path, viewer->look.language, &lesson, &error)) {
        viewer_complain(viewer, &error);
        return;
    }
    if (lesson.has_language)
        viewer->look.language = lesson.language;
    open_lesson(viewer, lesson, &origin, TITLE_SLIDE);
}

void bring_in(Viewer *viewer, const char *bytes, size_t size, const char *path) {
    Host *host = viewer->host;
    if (size == 0 && !path) {
        viewer_notify(viewer, SAY(&viewer->look, N_EMPTY_CLIPBOARD), true);
        return;
    }
    viewer->notice = (Notice){0};
    if (host->is_lesson(host, bytes, size)) {
        bring_in_lesson(viewer, bytes, size, path);
        return;
    }
    Error error;
    const PuzzleSource source = {.reading = read_puzzles(bytes, size, &error),
                                 .file = path_join("", path ? path : "")};
    const bool is_solution = host->start_check && holds_solution(bytes, size);
    if (is_solution || source.reading)
        close_questions(viewer);
    /* The box takes even what is no solution yet. Elsewhere, a puzzle in it may be what is meant.
     */
    if (host->python && (solution_is_open(viewer) ? is_solution || !source.reading
                                                  : is_solution && !source.reading)) {
        reading_free(source.reading);
        edit_solution(viewer, bytes, size, path);
    } else if (is_solution)
        offer_check(viewer, bytes, size, &source);
    else if (source.reading)
        watching_offer(viewer, &(Opening){.source = source});
    else
        viewer_complain(viewer, &error);
}

static void paste(Mode *mode, int64_t unused) {
    (void)unused;
    mode->viewer->host->ask_to_paste(mode->viewer->host);
}

static void ask_for_puzzle(Mode *mode, int64_t unused) {
    (void)unused;
    open_own_puzzle(mode->viewer, bring_in);
}

/* It asks about each tab in turn. */
static void quit_unless_unsaved(Mode *mode, int64_t unused) {
    Viewer *viewer = mode->viewer;
    if (watching_show_unsaved(viewer))
        unless_unsaved(viewer, action_of(viewer->top, quit_unless_unsaved, unused));
    else
        viewer->has_quit = true;
}

void quit(Mode *mode, int64_t unused) {
    Viewer *viewer = mode->viewer;
    close_questions(viewer);
    if (viewer->export)
        ask_to_decide(
            viewer, &(Decision){Q_EXPORTING,
                                SAY(&viewer->look, Q_EXPORTING_TEXT),
                                {{B_QUIT_ANYWAY, 'y',
                                  .action = action_of(viewer->top, quit_unless_unsaved, unused)}}});
    else
        quit_unless_unsaved(viewer->top, unused);
}

static void next_language(Mode *mode, int64_t unused) {
    (void)unused;
    mode->viewer->look.language = (mode->viewer->look.language + 1) % LANGUAGE_COUNT;
    mode->viewer->notice = (Notice){0};
}

static void next_theme(Mode *mode, int64_t unused) {
    (void)unused;
    mode->viewer->look.theme = (mode->viewer->look.theme + 1) % THEME_COUNT;
}

static void toggle_full_screen(Mode *mode, int64_t unused) {
    (void)unused;
    mode->viewer->is_full_screen = !mode->viewer->is_full_screen;
}

/* Backs out of one thing at a time. */
static void escape(Mode *mode, int64_t unused) {
    if (!mode->type->escape)
        mode_close(mode, unused);
    else if (!mode->type->escape(mode))
        mode->viewer->is_full_screen = false;
}

static bool can_quit(const Mode *mode) {
    return mode->viewer->host->can_quit;
}

static bool can_open_solution(const Mode *mode) {
    return !solution_is_open(mode->viewer);
}

static bool can_fill_screen(const Mode *mode) {
    return mode->viewer->host->can_fill_screen;
}

static bool is_on_start_page(const Mode *mode) {
    return start_is_on_show(mode->viewer);
}

/* clang-format off */
const Control CONTROLS_EVERYWHERE[] = {
    {C_START_PAGE, "I", {'i'}, toggle_start, .group = GROUP_LEARN,
     .bar = BAR_TOP, B_START_PAGE, is_on_start_page},
    {C_EXAMPLES, "O", {'o'}, open_examples, .group = GROUP_LEARN},
    {B_CHECK_MINE, "Ctrl+Enter", {KEY_ENTER}, open_solution, NEAREST_PUZZLE, .with_control = true,
     .group = GROUP_LEARN, can_open_solution},
    {C_LANGUAGE, "L", {'l'}, next_language, .group = GROUP_LOOK},
    {C_THEME, "T", {'t'}, next_theme, .group = GROUP_LOOK},
    {C_FULL_SCREEN, "F", {'f', KEY_F11, KEY_F5}, toggle_full_screen, .group = GROUP_LOOK, can_fill_screen},
    {C_HELP, "?", {'?', KEY_F1}, .run = open_menu},
    {C_ESCAPE, "Esc", {KEY_ESCAPE}, .run = escape},
    {C_OWN_PUZZLE, "Ctrl+O", {'o'}, ask_for_puzzle, .with_control = true, .group = GROUP_MAKE},
    {C_PASTE, "Ctrl+V", {'v'}, paste, .with_control = true, .group = GROUP_MAKE},
    {C_QUIT, "Q", {'q'}, quit, .group = GROUP_MAKE, can_quit},
    {0},
};
/* clang-format on */
