/* What only a worksheet needs: a note on each turned key, and the form for the answer. */
#include "render/scene/lock/questions/paper.def"
#include "render/scene/lock/questions/questions.h"

/* A question on a turn starts from the key before it, and one on a verdict names its rotation. */
Phrase note_turned_key(const View *view) {
    const QuestionType *type = view->scene->quiz->type;
    const Snapshot *drawn = type == &LOCK_TURN_QUESTION ? &view->before : &view->now;
    const int degrees = drawn->choice.placement.rotation * DEGREES_PER_TURN;
    return degrees == 0 || type == &LOCK_VERDICT_QUESTION ? (Phrase){""}
                                                          : SAY(view, SAY_ALREADY_TURNED, degrees);
}

/* The search stops at the first placement that opens the lock, and a learner may find another. */
static Phrase other_openings(const View *view) {
    enum { MOST_NAMED = 8 };
    const PackedLock *lock = view_lock(view);
    if (lock->hole_count == 0)
        return SAY(view, SAY_ANY_PLACEMENT);
    const int first = 1 - lock->key_size;
    const int side = lock->lock_size - first;
    int count = 0;
    Phrase names = {""};
    for (int i = 0; i < ROTATIONS * side * side; i++) {
        const Placement at = {i / side / side, first + i / side % side, first + i % side};
        if (worst_fault(lock, at).verdict == VERDICT_OPENS && ++count <= MOST_NAMED)
            phrase_join(&names, ", ", placement_text(at).text);
    }
    if (count == 1)
        return SAY(view, SAY_ONLY_PLACEMENT);
    Phrase text = SAY(view, SAY_PLACEMENTS, count);
    if (count <= MOST_NAMED)
        phrase_join(&text, "\n", SAY(view, SAY_THEY_ARE, names.text).text);
    return text;
}

/* A word, and a line that may have its value on it. */
static void draw_field(const View *view, Rect line, const Wording *name, const char *value) {
    const double size = view->text_size;
    draw_text(view->picture, cut_left(&line, 8.5 * size, 0), SAY(view, name).text,
              pen(FONT_REGULAR, size, view->theme->muted));
    draw_text(view->picture, line, value, centred(pen(FONT_BOLD, 1.2 * size, view->theme->text)));
    draw_box(view->picture, (Rect){line.x, rect_centre(line).y + size, line.w, 1}, 0,
             view->theme->rim);
}

void draw_lock_answer_form(const View *view, Rect area, bool is_filled_in) {
    const PackedLock *lock = view_lock(view);
    Placement at = {0};
    const bool is_shown = is_filled_in && find_opening(view, &at);
    if (is_shown) {
        const Pen style = pen(FONT_REGULAR, view->text_size, view->theme->good);
        cut_top(&area, draw_paragraph(view->picture, area, other_openings(view).text, style), 4);
    }
    Rect fields = cut_left(&area, fmin(area.w / 2, 18 * view->text_size), view->text_size);
    const double pitch = fmin(3.2 * view->text_size, fields.h / 3);
    const char *none = is_filled_in ? "–" : "";
    draw_field(view, cut_top(&fields, pitch, 0), L_FORM_OPENS,
               is_filled_in ? answer_text(trace_answer(view->trace)).text : "");
    draw_field(view, cut_top(&fields, pitch, 0), L_FORM_ROTATION,
               is_shown ? phrase_printf("%d°", at.rotation * DEGREES_PER_TURN).text : none);
    draw_field(view, cut_top(&fields, pitch, 0), L_OFFSET,
               is_shown ? pair_text(at.row, at.col).text : none);

    const Pose pose = is_shown ? pose_at(at) : (Pose){0};
    const Rect key = {0, 0, lock->key_size, lock->key_size};
    area.h = fmin(area.h, (lock->key_size + 5) * 2.2 * view->text_size);
    const Board board = board_framing(view, area, is_shown ? cells_in_use(lock, pose) : key, pose);
    if (is_shown) {
        draw_placed_key(&board, NULL);
        return;
    }
    draw_blank_key(&board);
    draw_key_numbers(&board);
}

/* The things are the key's turns, from 1. A picture of one tells where every cell goes, and the
 * last question asks for a drawing of the one that opens. */
Exposure expose_lock(const View *view, const QuestionType *type) {
    if (!type) {
        const Solution *answer = survey_answer(view->survey);
        Snapshot opened;
        trace_seek(view->trace, answer ? answer->step : 0, &opened);
        const uint64_t turns = (uint64_t)opened.choice.placement.rotation;
        return (Exposure){turns ? turns + 1 : 0, {1}};
    }
    const uint64_t now = (uint64_t)view->now.choice.placement.rotation + 1;
    if (type != &LOCK_TURN_QUESTION)
        return (Exposure){.shown = {now}};
    return (Exposure){now, {(uint64_t)view->before.choice.placement.rotation + 1}};
}
