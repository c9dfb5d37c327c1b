#include "render/scene/quiz/question.h"

#include <string.h>

static bool pose_in(const QuestionType *type, const View *view, Question *out) {
    memset(out, 0, sizeof *out);
    return view->now.position > 0 && type->pose(view, out);
}

bool question_pose(const QuestionType *type, const Trace *trace, int64_t position,
                   Language language, Question *out) {
    const Scene scene = {
        .trace = trace, .position = position, .phase = 1, .look.language = language};
    View view;
    view_make(&view, NULL, &scene, trace, DETAIL_STAGE);
    return pose_in(type, &view, out);
}

const QuestionType *question_at(const Trace *trace, int64_t position) {
    const Scene scene = {.trace = trace, .position = position, .phase = 1};
    View view;
    view_make(&view, NULL, &scene, trace, DETAIL_STAGE);
    Question question;
    const QuestionType *const *type = view.puzzle->questions;
    while (*type && !pose_in(*type, &view, &question))
        type++;
    return *type;
}

void view_question(const View *view, Question *out) {
    pose_in(view->scene->quiz->type, view, out);
}

bool quiz_is_right(const Scene *scene) {
    const QuestionType *type = scene->quiz->type;
    const Reply *reply = &scene->quiz->reply;
    View view;
    view_make(&view, NULL, scene, scene->trace, DETAIL_STAGE);
    if (type->accepts)
        return type->accepts(&view, reply);
    Question question;
    pose_in(type, &view, &question);
    const Reply *right = &question.right;
    if (type->kind == REPLY_CELLS)
        return memcmp(reply->cells, right->cells, sizeof reply->cells) == 0;
    const bool is_same_cell =
        reply->cell.row == right->cell.row && reply->cell.col == right->cell.col;
    return (type->kind == REPLY_CELL || reply->option == right->option) &&
           (type->kind == REPLY_OPTION || is_same_cell);
}

const Reply *quiz_wrong_reply(const Scene *scene) {
    return scene->quiz->state == QUIZ_REPLIED && !quiz_is_right(scene) ? &scene->quiz->reply : NULL;
}
