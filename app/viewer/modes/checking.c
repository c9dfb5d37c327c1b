#include "app/viewer/modes/modes.h"

#include <string.h>

#include "app/viewer/dialogs/decision.h"
#include "app/viewer/dialogs/dialogs.h"
#include "app/viewer/modes/report.h"
#include "app/viewer/modes/solution.def"
#include "solver/puzzle/type.h"

static const double POLL_SECONDS = 0.08;

typedef struct {
    Mode mode;
    char *bytes;
    size_t size;
    PuzzleSource source;
    Task *task; /* NULL until the user agrees */
    bool has_result;
} Checking;

static void start_check(Mode *mode, int64_t unused) {
    (void)unused;
    Checking *checking = (Checking *)mode;
    Host *host = mode->viewer->host;
    const char *path = checking->source.file.text;
    Error error;
    checking->task =
        host->start_check(host, checking->bytes, checking->size, path[0] ? path : NULL, &error);
    if (!checking->task)
        viewer_complain(mode->viewer, &error);
}

static void put_in_box(Mode *mode, int64_t unused) {
    Checking *checking = (Checking *)mode;
    const char *path = checking->source.file.text;
    char *bytes = checking->bytes;
    checking->bytes = NULL;
    mode_close(mode, unused);
    edit_solution(mode->viewer, bytes, checking->size, path[0] ? path : NULL);
    free(bytes);
}

static void open_its_puzzle(Mode *mode, int64_t unused) {
    Checking *checking = (Checking *)mode;
    const Opening opening = {.source = checking->source};
    checking->source.reading = NULL;
    mode_close(mode, unused);
    watching_offer(mode->viewer, &opening);
}

static Decision decision_of(const Mode *shown) {
    Mode *mode = (Mode *)shown; /* its ways act on it later */
    const Checking *checking = (const Checking *)mode;
    const Look *look = &mode->viewer->look;
    const Task *task = checking->task;
    if (mode->viewer->host->python)
        return (Decision){Q_CHECK,
                          SAY(look, T_SOLUTION_AND_PUZZLE),
                          {{B_CHECK_MINE, 'y', action_of(mode, put_in_box, 0), .is_safe = true},
                           {B_OPEN_PUZZLE, 'o', .action = action_of(mode, open_its_puzzle, 0)}}};
    if (!task) {
        const char *file = checking->source.file.text;
        return (Decision){
            Q_CHECK,
            SAY(look, file[0] ? Q_CHECK_FILE : Q_CHECK_TEXT, phrase_excerpt(file, 60).text),
            {{B_RUN_CHECK, 'y', .action = action_of(mode, start_check, 0)},
             {checking->source.reading ? B_OPEN_PUZZLE : NULL, 'o',
              action_of(mode, open_its_puzzle, 0), .is_safe = true}}};
    }
    if (checking->has_result)
        return (Decision){
            Q_NOT_CHECKED, style_refusal(task->message.message[look->language].text), {{0}}};
    Phrase text = SAY(look, T_CHECKING);
    phrase_join(&text, "\n", progress_stage(&task->progress, look->language).text);
    return (Decision){Q_CHECKING, text, {{0}}};
}

static void draw(Mode *mode, Rect area) {
    (void)area;
    const Decision decision = decision_of(mode);
    draw_decision(mode, &decision);
}

static bool take_key(Mode *mode, Key key) {
    const Decision decision = decision_of(mode);
    return decision_takes_key(mode, &decision, key);
}

static void speak(const Mode *mode, Buffer *out) {
    const Decision decision = decision_of(mode);
    decision_speak(mode, &decision, out);
}

static bool is_running(const Checking *checking) {
    return checking->task && !checking->has_result;
}

static bool advance(Mode *mode, double seconds) {
    (void)seconds;
    Checking *checking = (Checking *)mode;
    const bool was_running = is_running(checking);
    checking->has_result = checking->task && checking->task->has_ended;
    if (checking->has_result && checking->task->succeeded) {
        Report report = checking->task->report;
        checking->task->report = (Report){0};
        mode_close(mode, 0);
        open_report(mode->viewer, &report, false);
    }
    return was_running;
}

static double idle_seconds(const Mode *mode) {
    return is_running((const Checking *)mode) ? POLL_SECONDS : HUGE_VAL;
}

static void close_checking(Mode *mode) {
    Checking *checking = (Checking *)mode;
    if (checking->task)
        mode->viewer->host->close_task(mode->viewer->host, checking->task);
    reading_free(checking->source.reading);
    free(checking->bytes);
}

static const ModeType CHECKING = {
    .size = sizeof(Checking),
    .is_dialog = true,
    .draw = draw,
    .speak = speak,
    .take_key = take_key,
    .passing = KEYS_STOP,
    .advance = advance,
    .idle_seconds = idle_seconds,
    .close = close_checking,
};

void offer_check(Viewer *viewer, const char *bytes, size_t size, const PuzzleSource *source) {
    char *copy = malloc(size + 1);
    Checking *checking = copy || viewer_lacks_memory(viewer) ? mode_open(viewer, &CHECKING) : NULL;
    if (!checking || !copy) {
        free(copy);
        reading_free(source->reading);
        return;
    }
    checking->bytes = memcpy(copy, bytes, size + 1);
    checking->size = size;
    checking->source = *source;
}

static void open_named_file(Mode *mode, int64_t unused) {
    Prompt *prompt = (Prompt *)mode;
    Viewer *viewer = mode->viewer;
    const PuzzleSource source = {.file = path_join("", field_text(&prompt->field))};
    size_t size = 0;
    Error error;
    char *bytes = viewer->host->read_file(viewer->host, source.file.text, &size, &error);
    if (!bytes) {
        prompt->complaint = error.message[viewer->look.language];
        return;
    }
    mode_close(mode, unused);
    offer_check(viewer, bytes, size, &source);
    free(bytes);
}

void open_solution(Mode *mode, int64_t puzzle) {
    if (mode->viewer->host->python)
        open_solution_box(mode->viewer, puzzle == NEAREST_PUZZLE ? NULL : PUZZLE_TYPES[puzzle]);
    else
        prompt_open(mode->viewer, B_CHECK_MINE, P_SOLUTION_FILE, B_OPEN_NAMED, open_named_file, "");
}
