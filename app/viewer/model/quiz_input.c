#include "app/viewer/model/quiz_input.h"

#include <ctype.h>

#include "app/viewer/words.def"

void quiz_input_begin(QuizInput *quiz_input, const QuestionType *type, const Trace *trace,
                      int64_t position) {
    *quiz_input = (QuizInput){.phase = 1};
    if (type && question_pose(type, trace, position, LANGUAGE_EN, &quiz_input->question))
        quiz_input->quiz = (Quiz){type, QUIZ_ASKING, .reply = quiz_input->question.first};
}

/* Its words and its options are in the slide's body, which draws and speaks them. */
static const QuestionType OWN_QUESTION = {.name = "own", .kind = REPLY_OPTION};

void quiz_input_begin_own(QuizInput *quiz_input, Body body, int stage) {
    *quiz_input = (QuizInput){{&OWN_QUESTION, .state = QUIZ_ASKING}, .phase = 1, .stage = stage};
    quiz_input->question.option_count = choices_at(body, stage).count;
}

bool quiz_input_is_asking(const QuizInput *quiz_input) {
    return quiz_input->quiz.type && quiz_input->quiz.state == QUIZ_ASKING;
}

void quiz_input_conclude(QuizInput *quiz_input) {
    quiz_input->quiz.state = quiz_input->has_draft ? QUIZ_REPLIED : QUIZ_SHOWN;
    quiz_input->quiz.shows_cursor = false;
    quiz_input->phase = 0;
}

static void choose_option(QuizInput *quiz_input, int option) {
    quiz_input->quiz.reply.option = option;
    quiz_input->has_draft = true;
    quiz_input_conclude(quiz_input);
}

static void move_to(QuizInput *quiz_input, int row, int col) {
    const Box range = quiz_input->question.range;
    quiz_input->quiz.reply.cell =
        (Cell){clamp_int(row, range.top, range.bottom), clamp_int(col, range.left, range.right)};
    quiz_input->has_draft |= quiz_input->quiz.type->kind == REPLY_PIECE;
}

static void move_by(QuizInput *quiz_input, Point by) {
    const Cell at = quiz_input->quiz.reply.cell;
    move_to(quiz_input, at.row + (int)lround(by.y), at.col + (int)lround(by.x));
}

/* What a click, or Enter, does where the reply is. */
static void press(QuizInput *quiz_input) {
    Reply *reply = &quiz_input->quiz.reply;
    quiz_input->has_draft = true;
    if (quiz_input->quiz.type->kind == REPLY_PIECE)
        reply->option = (reply->option + 1) % PIECE_TURNS;
    else if (quiz_input->quiz.type->kind == REPLY_CELLS)
        reply->cells[reply->cell.row] ^= UINT64_C(1) << reply->cell.col;
    else
        quiz_input_conclude(quiz_input);
}

/* If any option is a digit, each is typed by its own first. Any others count from 1. */
static bool has_digit_options(const Question *question) {
    bool has_digit = false;
    for (int i = 0; i < min_int(question->option_count, MAX_OPTIONS); i++)
        has_digit |=
            isdigit((unsigned char)question->options[i].text[0]) && !question->options[i].text[1];
    return has_digit;
}

/* Numbers come in their order, so a 4 is taken before a 49. */
static bool takes_option_key(QuizInput *quiz_input, Key key) {
    const Question *question = &quiz_input->question;
    for (int i = 0; i < min_int(question->option_count, 9); i++) {
        if ((int)key.code ==
            (has_digit_options(question) ? question->options[i].text[0] : '1' + i)) {
            choose_option(quiz_input, i);
            return true;
        }
    }
    return false;
}

bool quiz_input_takes_key(QuizInput *quiz_input, Key key, bool has_arrows) {
    Quiz *quiz = &quiz_input->quiz;
    if (!quiz_input_is_asking(quiz_input) || key.control)
        return false;
    if (quiz->type->kind == REPLY_OPTION)
        return takes_option_key(quiz_input, key);
    const Point direction = key_direction(key);
    has_arrows |= quiz->shows_cursor;
    if (direction.y != 0 || (direction.x != 0 && has_arrows)) {
        /* The first press only shows where the cursor is. */
        move_by(quiz_input,
                quiz->shows_cursor || quiz->type->kind == REPLY_PIECE ? direction : (Point){0, 0});
    } else if (key.code == KEY_ENTER && has_arrows) {
        if (quiz->shows_cursor || quiz->type->kind == REPLY_PIECE)
            press(quiz_input);
    } else {
        return false;
    }
    quiz->shows_cursor = quiz_input_is_asking(quiz_input);
    return true;
}

void quiz_input_takes_gesture(QuizInput *quiz_input, const Scene *scene, Gesture gesture) {
    const Hotspot *hotspot = &gesture.hotspot;
    if (!quiz_input_is_asking(quiz_input))
        return;
    const ReplyKind kind = quiz_input->quiz.type->kind;
    quiz_input->quiz.shows_cursor = false;
    if (hotspot->kind == HOT_OPTION) {
        choose_option(quiz_input, (int)hotspot->value);
    } else if (hotspot->kind == HOT_REPLY && (kind == REPLY_CELL || kind == REPLY_CELLS)) {
        const Cell cell = hotspot_cell(hotspot, gesture.at);
        move_to(quiz_input, cell.row, cell.col);
        press(quiz_input);
    } else if (hotspot->kind == HOT_PIECE && kind == REPLY_PIECE) {
        if (gesture.is_drag)
            move_by(quiz_input, scene->drag);
        else
            press(quiz_input);
    }
}

bool quiz_input_advance(QuizInput *quiz_input, double seconds, bool reduces_motion) {
    static const double ANSWER_SECONDS = 0.7;
    if (!quiz_input->quiz.type || quiz_input->phase >= 1)
        return false;
    quiz_input->phase = reduces_motion ? 1 : fmin(1, quiz_input->phase + seconds / ANSWER_SECONDS);
    return true;
}

/* A slide's own quiz only sets the board for such a question, and moves with the first answer. */
static void dress_with_own(const QuizInput *quiz_input, Scene *scene) {
    const Quiz *quiz = &quiz_input->quiz;
    scene->script.stage = quiz_input->stage + (quiz->state != QUIZ_ASKING);
    scene->script.reply = quiz->state == QUIZ_REPLIED ? quiz->reply.option + 1 : 0;
    if (scene->script.stage == 1 && scene->quiz)
        scene->phase = quiz_input->phase;
}

void quiz_input_dress(const QuizInput *quiz_input, Scene *scene) {
    if (quiz_input->quiz.type == &OWN_QUESTION)
        dress_with_own(quiz_input, scene);
    if (!quiz_input->quiz.type || quiz_input->quiz.type == &OWN_QUESTION)
        return;
    scene->quiz = &quiz_input->quiz;
    scene->phase = quiz_input->phase;
}

const Wording *quiz_input_key_hint(const QuizInput *quiz_input) {
    static const Wording *const HINTS[] = {[REPLY_OPTION] = T_KEYS_OF_OPTIONS,
                                           [REPLY_CELL] = T_KEYS_OF_CELL,
                                           [REPLY_CELLS] = T_KEYS_OF_CELLS,
                                           [REPLY_PIECE] = T_KEYS_OF_PIECE};
    if (!quiz_input_is_asking(quiz_input))
        return NULL;
    const ReplyKind kind = quiz_input->quiz.type->kind;
    return kind == REPLY_OPTION && has_digit_options(&quiz_input->question) ? T_KEYS_OF_DIGITS
                                                                            : HINTS[kind];
}

const Wording *quiz_input_touch_hint(const QuizInput *quiz_input) {
    static const Wording *const HINTS[] = {[REPLY_OPTION] = T_TOUCH_OF_OPTIONS,
                                           [REPLY_CELL] = T_TOUCH_OF_CELL,
                                           [REPLY_CELLS] = T_TOUCH_OF_CELLS,
                                           [REPLY_PIECE] = T_TOUCH_OF_PIECE};
    return quiz_input_is_asking(quiz_input) ? HINTS[quiz_input->quiz.type->kind] : NULL;
}

void quiz_input_speak(const QuizInput *quiz_input, const Scene *scene, Buffer *out) {
    Question question = {0};
    const bool asks =
        quiz_input_is_asking(quiz_input) &&
        (script_asks(scene) || question_pose(quiz_input->quiz.type, scene->trace, scene->position,
                                             scene->look.language, &question));
    const Reply *reply = &quiz_input->quiz.reply;
    if (asks && quiz_input->quiz.shows_cursor) {
        buffer_add(out, SAY(&scene->look, T_CELL, reply->cell.row, reply->cell.col).text);
        return;
    }
    scene_add_speech(scene, out);
    if (!asks)
        return;
    for (int i = 0; i < question.option_count; i++) {
        const Phrase option = unstyled(question.options[i].text);
        if (has_digit_options(&question))
            buffer_join(out, " ", option.text);
        else
            buffer_printf(out, " %d: %s.", i + 1, option.text);
    }
    buffer_join(out, " ", SAY(&scene->look, quiz_input_key_hint(quiz_input)).text);
}
