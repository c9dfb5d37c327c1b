#include "app/viewer/model/asker.h"

#include <ctype.h>

#include "app/viewer/words.h"

void asker_begin(Asker *asker, const QuestionType *type, const Trace *trace, int64_t position) {
    *asker = (Asker){.phase = 1};
    if (type && question_pose(type, trace, position, LANGUAGE_EN, &asker->question))
        asker->quiz = (Quiz){type, QUIZ_ASKING, .reply = asker->question.first};
}

bool asker_is_asking(const Asker *asker) {
    return asker->quiz.type && asker->quiz.state == QUIZ_ASKING;
}

void asker_conclude(Asker *asker) {
    asker->quiz.state = asker->has_draft ? QUIZ_REPLIED : QUIZ_SHOWN;
    asker->quiz.shows_cursor = false;
    asker->phase = 0;
}

static void choose_option(Asker *asker, int option) {
    asker->quiz.reply.option = option;
    asker->has_draft = true;
    asker_conclude(asker);
}

static void move_to(Asker *asker, int row, int col) {
    const Box range = asker->question.range;
    asker->quiz.reply.cell =
        (Cell){clamp_int(row, range.top, range.bottom), clamp_int(col, range.left, range.right)};
    asker->has_draft |= asker->quiz.type->kind == REPLY_PIECE;
}

static void move_by(Asker *asker, Point by) {
    const Cell at = asker->quiz.reply.cell;
    move_to(asker, at.row + (int)lround(by.y), at.col + (int)lround(by.x));
}

/* What a click, or Enter, does where the reply is. */
static void press(Asker *asker) {
    Reply *reply = &asker->quiz.reply;
    asker->has_draft = true;
    if (asker->quiz.type->kind == REPLY_PIECE)
        reply->option = (reply->option + 1) % PIECE_TURNS;
    else if (asker->quiz.type->kind == REPLY_CELLS)
        reply->cells[reply->cell.row] ^= UINT64_C(1) << reply->cell.col;
    else
        asker_conclude(asker);
}

/* If any option is a digit, each is typed by its own first. Any others count from 1. */
static bool has_digit_options(const Question *question) {
    bool has_digit = false;
    for (int i = 0; i < question->option_count; i++)
        has_digit |=
            isdigit((unsigned char)question->options[i].text[0]) && !question->options[i].text[1];
    return has_digit;
}

/* Numbers come in their order, so a 4 is taken before a 49. */
static bool takes_option_key(Asker *asker, Key key) {
    const Question *question = &asker->question;
    for (int i = 0; i < question->option_count; i++) {
        if ((int)key.code ==
            (has_digit_options(question) ? question->options[i].text[0] : '1' + i)) {
            choose_option(asker, i);
            return true;
        }
    }
    return false;
}

bool asker_takes_key(Asker *asker, Key key, bool has_arrows) {
    Quiz *quiz = &asker->quiz;
    if (!asker_is_asking(asker) || key.control)
        return false;
    if (quiz->type->kind == REPLY_OPTION)
        return takes_option_key(asker, key);
    const Point direction = key_direction(key);
    has_arrows |= quiz->shows_cursor;
    if (direction.y != 0 || (direction.x != 0 && has_arrows)) {
        /* The first press only shows where the cursor is. */
        move_by(asker,
                quiz->shows_cursor || quiz->type->kind == REPLY_PIECE ? direction : (Point){0, 0});
    } else if (key.code == KEY_ENTER && has_arrows) {
        if (quiz->shows_cursor || quiz->type->kind == REPLY_PIECE)
            press(asker);
    } else {
        return false;
    }
    quiz->shows_cursor = asker_is_asking(asker);
    return true;
}

void asker_takes_gesture(Asker *asker, const Scene *scene, Gesture gesture) {
    const Hotspot *hotspot = &gesture.hotspot;
    if (!asker_is_asking(asker))
        return;
    const ReplyKind kind = asker->quiz.type->kind;
    asker->quiz.shows_cursor = false;
    if (hotspot->kind == HOT_OPTION) {
        choose_option(asker, (int)hotspot->value);
    } else if (hotspot->kind == HOT_REPLY && (kind == REPLY_CELL || kind == REPLY_CELLS)) {
        const Cell cell = hotspot_cell(hotspot, gesture.at);
        move_to(asker, cell.row, cell.col);
        press(asker);
    } else if (hotspot->kind == HOT_PIECE && kind == REPLY_PIECE) {
        if (gesture.is_drag)
            move_by(asker, scene->drag);
        else
            press(asker);
    }
}

bool asker_advance(Asker *asker, double seconds, bool reduces_motion) {
    static const double ANSWER_SECONDS = 0.7;
    if (!asker->quiz.type || asker->phase >= 1)
        return false;
    asker->phase = reduces_motion ? 1 : fmin(1, asker->phase + seconds / ANSWER_SECONDS);
    return true;
}

void asker_dress(const Asker *asker, Scene *scene) {
    if (!asker->quiz.type)
        return;
    scene->quiz = &asker->quiz;
    scene->phase = asker->phase;
}

const Wording *asker_key_hint(const Asker *asker) {
    static const Wording *const HINTS[] = {[REPLY_OPTION] = T_KEYS_OF_OPTIONS,
                                           [REPLY_CELL] = T_KEYS_OF_CELL,
                                           [REPLY_CELLS] = T_KEYS_OF_CELLS,
                                           [REPLY_PIECE] = T_KEYS_OF_PIECE};
    if (!asker_is_asking(asker))
        return NULL;
    const ReplyKind kind = asker->quiz.type->kind;
    return kind == REPLY_OPTION && has_digit_options(&asker->question) ? T_KEYS_OF_DIGITS
                                                                       : HINTS[kind];
}

const Wording *asker_touch_hint(const Asker *asker) {
    static const Wording *const HINTS[] = {[REPLY_OPTION] = T_TOUCH_OF_OPTIONS,
                                           [REPLY_CELL] = T_TOUCH_OF_CELL,
                                           [REPLY_CELLS] = T_TOUCH_OF_CELLS,
                                           [REPLY_PIECE] = T_TOUCH_OF_PIECE};
    return asker_is_asking(asker) ? HINTS[asker->quiz.type->kind] : NULL;
}

Phrase asker_speech(const Asker *asker, const Scene *scene) {
    const Narration told = scene_narration(scene);
    Phrase speech = unstyled(told.what.text);
    phrase_join(&speech, " ", unstyled(told.why.text).text);
    Question question;
    if (!asker_is_asking(asker) || !question_pose(asker->quiz.type, scene->trace, scene->position,
                                                  scene->look.language, &question))
        return speech;
    for (int i = 0; i < question.option_count; i++) {
        const Phrase option = unstyled(question.options[i].text);
        phrase_join(&speech, " ",
                    has_digit_options(&question)
                        ? option.text
                        : phrase_printf("%d: %s.", i + 1, option.text).text);
    }
    const Reply *reply = &asker->quiz.reply;
    if (asker->quiz.shows_cursor)
        return SAY(&scene->look, T_CELL, reply->cell.row, reply->cell.col);
    phrase_join(&speech, " ", SAY(&scene->look, asker_key_hint(asker)).text);
    return speech;
}
