#include "app/viewer/controls/controls.h"

static bool is_asking(const Mode *mode) {
    return quiz_input_is_asking(mode->quiz_input);
}

static bool has_draft(const Mode *mode) {
    return is_asking(mode) && mode->quiz_input->has_draft;
}

static bool asks_for_piece(const Mode *mode) {
    return is_asking(mode) && mode->quiz_input->quiz.type->kind == REPLY_PIECE;
}

/* A zoom ends, or the answer might be out of sight. */
static void conclude(Mode *mode, int64_t unused) {
    (void)unused;
    mode->viewer->camera = (Camera){0};
    quiz_input_conclude(mode->quiz_input);
}

static void show_answer(Mode *mode, int64_t unused) {
    mode->quiz_input->has_draft = false;
    conclude(mode, unused);
}

/* A hand that was going from slide to slide has not asked for the answer. */
static void go_on_unless_hasty(Mode *mode, int64_t unused) {
    QuizInput *quiz_input = mode->quiz_input;
    if (quiz_input->has_draft || quiz_input->is_warned)
        conclude(mode, unused);
    else
        quiz_input->is_warned = true;
}

static void work_piece(Mode *mode, int64_t code) {
    quiz_input_takes_key(mode->quiz_input, (Key){.code = (KeyCode)code});
}

/* clang-format off */
const Control REPLYING_CONTROLS[] = {
    {B_CHECK, "Space", {KEY_SPACE}, conclude, .applies = has_draft},
    {C_GO_ON, "Space", {KEY_SPACE}, go_on_unless_hasty, .applies = is_asking},
    {C_GO_ON, "→", {KEY_RIGHT}, go_on_unless_hasty, .applies = is_asking},
    /* A presenter's remote has only this key to give. */
    {C_GO_ON, "PgDn", {KEY_PAGE_DOWN, ']'}, conclude, .applies = is_asking},
    {C_SHOW_ME, "A", {'a'}, show_answer, .group = GROUP_LEARN, is_asking},

    {B_LEFT, NULL, {KEY_NONE}, work_piece, KEY_LEFT, .repeats = true, .applies = asks_for_piece, BAR_PIECE},
    {B_UP, NULL, {KEY_NONE}, work_piece, KEY_UP, .repeats = true, .applies = asks_for_piece, BAR_PIECE},
    {B_DOWN, NULL, {KEY_NONE}, work_piece, KEY_DOWN, .repeats = true, .applies = asks_for_piece, BAR_PIECE},
    {B_RIGHT, NULL, {KEY_NONE}, work_piece, KEY_RIGHT, .repeats = true, .applies = asks_for_piece, BAR_PIECE},
    {B_TURN, NULL, {KEY_NONE}, work_piece, KEY_ENTER, .applies = asks_for_piece, BAR_PIECE},
    {0},
};
/* clang-format on */
