#include "app/viewer/everywhere.h"

#include "app/viewer/controls/saving.h"
#include "app/viewer/dialogs/decision.h"
#include "app/viewer/dialogs/examples.h"
#include "app/viewer/dialogs/menu.h"
#include "app/viewer/modes/checking.h"
#include "app/viewer/modes/lesson.h"
#include "app/viewer/modes/start.h"

static void close_questions(Desk *desk) {
    while (desk->top->type->passing == KEYS_STOP)
        mode_close(desk->top, 0);
}

static void bring_in_lesson(Desk *desk, const char *bytes, size_t size, const char *path) {
    Host *host = desk->host;
    const LessonOrigin origin = {.file = path_join("", path && host->file_stamp ? path : "")};
    Lesson lesson;
    Error error;
    if (host->parse_lesson(host, bytes, size, path, desk->look.language, &lesson, &error))
        open_lesson(desk, lesson, &origin, 0);
    else
        desk_complain(desk, &error);
}

void bring_in(Desk *desk, const char *bytes, size_t size, const char *path) {
    Host *host = desk->host;
    if (size == 0 && !path) {
        desk_notify(desk, SAY(&desk->look, N_EMPTY_CLIPBOARD), true);
        return;
    }
    desk->notice = (Notice){0};
    close_questions(desk);
    if (host->is_lesson(host, bytes, size)) {
        bring_in_lesson(desk, bytes, size, path);
        return;
    }
    Error error;
    const PuzzleSource source = {.reading = read_puzzles(bytes, size, &error),
                                 .file = path_join("", path ? path : "")};
    if (host->start_check && holds_solution(bytes, size))
        offer_check(desk, bytes, size, &source);
    else if (source.reading)
        watching_offer(desk, &(Opening){.source = source});
    else
        desk_complain(desk, &error);
}

static void paste(Mode *mode, int64_t unused) {
    (void)unused;
    mode->desk->host->ask_to_paste(mode->desk->host);
}

static void quit_now(Mode *mode, int64_t unused) {
    (void)unused;
    mode->desk->has_quit = true;
}

static void quit_unless_unsaved(Mode *mode, int64_t unused) {
    unless_unsaved(mode->desk, action_of(mode, quit_now, unused));
}

void quit(Mode *mode, int64_t unused) {
    Desk *desk = mode->desk;
    close_questions(desk);
    if (desk->export)
        ask_to_decide(desk,
                      &(Decision){Q_EXPORTING,
                                  SAY(&desk->look, Q_EXPORTING_TEXT),
                                  {{B_QUIT_ANYWAY, 'y',
                                    .action = action_of(desk->top, quit_unless_unsaved, unused)}}});
    else
        quit_unless_unsaved(desk->top, unused);
}

static void next_language(Mode *mode, int64_t unused) {
    (void)unused;
    mode->desk->look.language = (mode->desk->look.language + 1) % LANGUAGE_COUNT;
    mode->desk->notice = (Notice){0};
}

static void next_theme(Mode *mode, int64_t unused) {
    (void)unused;
    mode->desk->look.theme = (mode->desk->look.theme + 1) % THEME_COUNT;
}

static void toggle_full_screen(Mode *mode, int64_t unused) {
    (void)unused;
    mode->desk->is_full_screen = !mode->desk->is_full_screen;
}

/* Backs out of one thing at a time. */
static void escape(Mode *mode, int64_t unused) {
    if (!mode->type->escape)
        mode_close(mode, unused);
    else if (!mode->type->escape(mode))
        mode->desk->is_full_screen = false;
}

static bool can_quit(const Mode *mode) {
    return mode->desk->host->can_quit;
}

static bool can_fill_screen(const Mode *mode) {
    return mode->desk->host->can_fill_screen;
}

static bool is_on_start_page(const Mode *mode) {
    return start_is_on_show(mode->desk);
}

/* clang-format off */
const Control CONTROLS_EVERYWHERE[] = {
    {C_START_PAGE, "I", {'i'}, toggle_start, .group = GROUP_LOOK,
     .bar = BAR_TOP, B_START_PAGE, is_on_start_page},
    {C_LANGUAGE, "L", {'l'}, next_language, .group = GROUP_LOOK, .bar = BAR_TOP, B_OTHER_LANGUAGE},
    {C_THEME, "T", {'t'}, next_theme, .group = GROUP_LOOK},
    {C_FULL_SCREEN, "F", {'f', KEY_F11, KEY_F5}, toggle_full_screen, .group = GROUP_LOOK, can_fill_screen},
    {C_HELP, "?", {'?', KEY_F1}, open_menu, .group = GROUP_LOOK, .bar = BAR_TOP, B_MENU},
    {C_ESCAPE, "Esc", {KEY_ESCAPE}, escape, .group = GROUP_LOOK},
    {C_EXAMPLES, "O", {'o'}, open_examples, .group = GROUP_MAKE, .bar = BAR_TOP, B_EXAMPLES},
    {C_PASTE, "Ctrl+V", {'v'}, paste, .with_control = true, .group = GROUP_MAKE},
    {C_QUIT, "Q", {'q'}, quit, .group = GROUP_MAKE, can_quit},
    {0},
};
/* clang-format on */
