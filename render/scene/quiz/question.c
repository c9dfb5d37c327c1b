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

Narration narrate_quiz(const View *view) {
    const Quiz *quiz = view->scene->quiz;
    Question question;
    view_question(view, &question);
    if (quiz->state == QUIZ_ASKING)
        return (Narration){.what = question.text, .why = question.hint};
    const Reply *wrong = quiz_wrong_reply(view->scene);
    Narration told = quiz->type->explain(view, &question, wrong);
    if (quiz->state == QUIZ_REPLIED)
        told.what = SAY(view, wrong ? SAY_NOT_QUITE : SAY_RIGHT, told.what.text);
    return told;
}

/* The camera enlarges the room that a question is given, so none has to know of it. */
void draw_quiz_stage(const View *view, Rect area) {
    Question question;
    view_question(view, &question);
    Scene unmoved = *view->scene;
    unmoved.camera = (Camera){0};
    View own = *view;
    own.scene = &unmoved;
    const Lattice units = view_through_camera(view, (Lattice){{area.x, area.y}, 1}, area);
    const Rect outer = view->picture->clip;
    picture_clip(view->picture, camera_has_moved(view->scene->camera) ? area : outer);
    unmoved.quiz->type->draw_stage(&own, &question, lattice_span(units, 0, 0, area.h, area.w));
    picture_clip(view->picture, outer);
}
