/* A question on one step: asked with the state before it on show, and then answered by the step
 * itself. Each puzzle has its own, and the right reply always comes from the trace. */
#pragma once

#include "render/scene/puzzle_view.h"

typedef enum {
    REPLY_OPTION, /* one of a few buttons */
    REPLY_CELL,   /* a cell of the stage's HOT_REPLY grid */
    REPLY_CELLS,  /* a set of them */
    REPLY_PIECE   /* where the stage's HOT_PIECE lies, and how it is turned */
} ReplyKind;

enum { MAX_OPTIONS = 4, PIECE_TURNS = 4 };

typedef struct {
    int option; /* or a piece's quarter turns */
    Cell cell;  /* or a piece's corner; while cells are being picked, the keyboard's cursor */
    uint64_t cells[MAX_GRID_SIZE]; /* bit c of a row is column c */
} Reply;

typedef struct {
    Phrase text, hint; /* styled; neither gives the reply away */
    int option_count;
    Phrase options[MAX_OPTIONS];
    Box range;   /* where a reply's cell may be */
    Reply first; /* what a learner starts from */
    Reply right;
} Question;

/* In each of these, the view's `now` is the step that is asked about, at grain step. */
struct QuestionType {
    const char *name;
    ReplyKind kind;
    /* False if this question does not suit that step. `out` comes zeroed. */
    bool (*pose)(const View *view, Question *out);
    /* NULL where only the question's `right` is right. */
    bool (*accepts)(const View *view, const Reply *reply);
    /* The board, as the scene's quiz has it: before the step with the reply so far, or after it
     * with any wrong reply shown beside the right one. No counter, and no option button. */
    void (*draw_stage)(const View *view, const Question *question, Rect area);
    /* The right reply and its reason; with `wrong`, why that one fails. */
    Narration (*explain)(const View *view, const Question *question, const Reply *wrong);
    bool states_givens; /* its text has numbers that its picture lacks */
};

typedef enum {
    QUIZ_ASKING,
    QUIZ_REPLIED,
    QUIZ_SHOWN /* the step is shown with no reply given, as in an export */
} QuizState;

struct Quiz {
    const QuestionType *type;
    QuizState state;
    Reply reply;
    bool shows_cursor; /* the keyboard is in use */
};

/* False if the question does not suit that step. The trace has its Survey. */
bool question_pose(const QuestionType *type, const Trace *trace, int64_t position,
                   Language language, Question *out);
/* The first that suits the step, or NULL. */
const QuestionType *question_at(const Trace *trace, int64_t position);
/* The question of the view's quiz. */
void view_question(const View *view, Question *out);
/* Whether the reply in a scene's quiz is right. */
bool quiz_is_right(const Scene *scene);
/* That reply if it has been given and is wrong; otherwise NULL. */
const Reply *quiz_wrong_reply(const Scene *scene);

/* The question and its hint; or whether the reply was right, and why. */
Narration narrate_quiz(const View *view);
void draw_quiz_stage(const View *view, Rect area);
