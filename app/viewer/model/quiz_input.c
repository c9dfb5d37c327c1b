#include "app/viewer/model/quiz_input.h"

#include <ctype.h>
#include <string.h>

#include "app/viewer/words.def"
#include <stdio.h>

/* Such as 25, [0, 1, 2] or 3 times. */
static bool is_numeric(const char *label) {
    while (is_style_mark(*label) || *label == '[' || *label == '(')
        label++;
    return isdigit((unsigned char)*label);
}

/* False if they are too many to type. */
static bool copy_digits(const char *label, char out[MAX_TYPED + 1]) {
    int count = 0;
    for (; *label && count < MAX_TYPED; label++) {
        if (isdigit((unsigned char)*label))
            out[count++] = *label;
    }
    return !*label;
}

static void choose_keys(QuizInput *quiz_input, const char *const *labels) {
    const int count = min_int(quiz_input->question.option_count, MAX_KEYED_OPTIONS);
    int numeric = 0;
    bool can_type = count == quiz_input->question.option_count;
    for (int i = 0; i < count; i++) {
        numeric += is_numeric(labels[i]);
        can_type &= copy_digits(labels[i], quiz_input->digits[i]);
        for (int j = 0; j < i; j++)
            can_type &= strcmp(quiz_input->digits[i], quiz_input->digits[j]) != 0;
    }
    quiz_input->keys = numeric == 0                   ? KEYS_BY_PLACE
                       : numeric == count && can_type ? KEYS_BY_VALUE
                                                      : KEYS_NONE;
    for (int i = 0; quiz_input->keys == KEYS_BY_PLACE && i < count; i++)
        snprintf(quiz_input->digits[i], sizeof *quiz_input->digits, "%d", i + 1);
}

void quiz_input_begin(QuizInput *quiz_input, const QuestionType *type, const Trace *trace,
                      int64_t position) {
    *quiz_input = (QuizInput){.phase = 1};
    if (type && question_pose(type, trace, position, LANGUAGE_EN, &quiz_input->question))
        quiz_input->quiz = (Quiz){type, QUIZ_ASKING, .reply = quiz_input->question.first};
    const char *labels[MAX_KEYED_OPTIONS] = {NULL};
    for (int i = 0; i < MAX_OPTIONS; i++)
        labels[i] = quiz_input->question.options[i].text;
    if (quiz_input->quiz.type)
        choose_keys(quiz_input, labels);
}

/* Its words and its options are in the slide's body, which draws and speaks them. */
static const QuestionType OWN_QUESTION = {.name = "own", .kind = REPLY_OPTION};

void quiz_input_begin_own(QuizInput *quiz_input, Body body, int stage) {
    *quiz_input = (QuizInput){{&OWN_QUESTION, .state = QUIZ_ASKING}, .phase = 1, .stage = stage};
    const Choices choices = choices_at(body, stage);
    const char *labels[MAX_KEYED_OPTIONS];
    for (int i = 0; i < MAX_KEYED_OPTIONS; i++)
        labels[i] = i < choices.count ? choices.options[i].text : "";
    quiz_input->question.option_count = choices.count;
    choose_keys(quiz_input, labels);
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

/* The option that has been typed becomes the draft. Returns how many options begin so. */
static int follow_typed(QuizInput *quiz_input) {
    const char *typed = quiz_input->typed;
    int begun = 0;
    quiz_input->has_draft = false;
    for (int i = 0; typed[0] && i < MAX_KEYED_OPTIONS; i++) {
        begun += strncmp(quiz_input->digits[i], typed, strlen(typed)) == 0;
        if (strcmp(quiz_input->digits[i], typed) == 0) {
            quiz_input->quiz.reply.option = i;
            quiz_input->has_draft = true;
        }
    }
    return begun;
}

static bool has_long_digits(const QuizInput *quiz_input) {
    bool is_long = false;
    for (int i = 0; i < MAX_KEYED_OPTIONS; i++)
        is_long |= strlen(quiz_input->digits[i]) > 1;
    return is_long;
}

/* What is typed is the reply as soon as it can be no other. A 2 beside a 25 waits for Enter. */
static bool takes_option_key(QuizInput *quiz_input, Key key) {
    char *typed = quiz_input->typed;
    const size_t length = strlen(typed);
    const bool is_digit = key.code >= '0' && key.code <= '9' && quiz_input->keys != KEYS_NONE;
    if (is_digit && !key.is_repeat && length < MAX_TYPED) {
        typed[length] = (char)key.code;
        quiz_input->is_warned = false;
        if (follow_typed(quiz_input) == 1 && quiz_input->has_draft)
            quiz_input_conclude(quiz_input);
        if (has_long_digits(quiz_input))
            return true;
        typed[0] = '\0';
        return !quiz_input_is_asking(quiz_input); /* or 0 may undo a zoom */
    }
    if (key.code == KEY_ENTER && quiz_input->has_draft) {
        quiz_input_conclude(quiz_input);
    } else if (length > 0 &&
               (key.code == KEY_BACKSPACE || key.code == KEY_ENTER || key.code == KEY_ESCAPE)) {
        const size_t kept = key.code == KEY_BACKSPACE ? length - 1 : 0;
        memset(typed + kept, 0, length - kept);
        follow_typed(quiz_input);
    } else {
        return is_digit;
    }
    return true;
}

bool quiz_input_takes_key(QuizInput *quiz_input, Key key) {
    Quiz *quiz = &quiz_input->quiz;
    if (!quiz_input_is_asking(quiz_input) || key.control)
        return false;
    if (quiz->type->kind == REPLY_OPTION)
        return takes_option_key(quiz_input, key);
    const Point direction = key_direction(key);
    /* A piece is in sight from the start. Among cells, the first key only shows the cursor, and
     * until then Left goes back a slide. */
    const bool is_in_sight = quiz->shows_cursor || quiz->type->kind == REPLY_PIECE;
    if (key.code != KEY_ENTER && direction.y == 0 && direction.x <= 0 &&
        !(key.code == KEY_LEFT && is_in_sight))
        return false;
    if (is_in_sight && key.code != KEY_ENTER)
        move_by(quiz_input, direction);
    else if (is_in_sight && !key.is_repeat)
        press(quiz_input);
    quiz->shows_cursor = quiz_input_is_asking(quiz_input);
    quiz_input->is_warned = false;
    return true;
}

void quiz_input_takes_gesture(QuizInput *quiz_input, const Scene *scene, Gesture gesture) {
    const Hotspot *hotspot = &gesture.hotspot;
    if (!quiz_input_is_asking(quiz_input))
        return;
    const ReplyKind kind = quiz_input->quiz.type->kind;
    quiz_input->quiz.shows_cursor = quiz_input->is_warned = false;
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

Phrase quiz_input_hint(const QuizInput *quiz_input, Language language, bool is_by_touch) {
    static const Wording *const HINTS[][2] = {
        [REPLY_OPTION] = {T_KEYS_OF_OPTIONS, T_TOUCH_OF_OPTIONS},
        [REPLY_CELL] = {T_KEYS_OF_CELL, T_TOUCH_OF_CELL},
        [REPLY_CELLS] = {T_KEYS_OF_CELLS, T_TOUCH_OF_CELLS},
        [REPLY_PIECE] = {T_KEYS_OF_PIECE, T_TOUCH_OF_PIECE}};
    const Look look = {.language = language};
    const ReplyKind kind = quiz_input->quiz.type->kind;
    if (quiz_input->is_warned)
        return SAY(&look, T_REPLY_FIRST);
    if (quiz_input->typed[0])
        return SAY(&look, quiz_input->has_draft ? T_TYPED_OPTION : T_TYPED_SO_FAR,
                   quiz_input->typed);
    if (kind == REPLY_OPTION && !is_by_touch && quiz_input->keys != KEYS_BY_PLACE)
        return SAY(&look, quiz_input->keys == KEYS_BY_VALUE ? T_KEYS_OF_DIGITS : T_KEYS_OF_ANY);
    return SAY(&look, HINTS[kind][is_by_touch]);
}

static Phrase reply_so_far(const QuizInput *quiz_input, const Look *look) {
    const Reply *reply = &quiz_input->quiz.reply;
    const ReplyKind kind = quiz_input->quiz.type->kind;
    Phrase said = SAY(look, T_CELL, reply->cell.row, reply->cell.col);
    if (kind == REPLY_PIECE)
        phrase_join(&said, ", ", SAY(look, T_TURNED, reply->option * 360 / PIECE_TURNS).text);
    if (kind == REPLY_CELLS && reply->cells[reply->cell.row] >> reply->cell.col & 1)
        phrase_join(&said, ", ", WORD(look, NOTED_PICKED));
    return said;
}

void quiz_input_speak(const QuizInput *quiz_input, const Scene *scene, Buffer *out) {
    const Language language = scene->look.language;
    const bool asks = quiz_input_is_asking(quiz_input);
    const bool has_news = quiz_input->typed[0] || quiz_input->is_warned;
    if (asks && (has_news || quiz_input->quiz.shows_cursor)) {
        buffer_add(out, has_news ? quiz_input_hint(quiz_input, language, false).text
                                 : reply_so_far(quiz_input, &scene->look).text);
        return;
    }
    scene_add_speech(scene, out);
    if (!asks)
        return;
    Question question = {0};
    if (quiz_input->quiz.type != &OWN_QUESTION)
        question_pose(quiz_input->quiz.type, scene->trace, scene->position, language, &question);
    for (int i = 0; i < question.option_count; i++) {
        const Phrase option = unstyled(question.options[i].text);
        if (quiz_input->keys == KEYS_BY_PLACE)
            buffer_printf(out, " %d: %s.", i + 1, option.text);
        else
            buffer_printf(out, " %s.", option.text);
    }
    buffer_join(out, " ", quiz_input_hint(quiz_input, language, false).text);
}
