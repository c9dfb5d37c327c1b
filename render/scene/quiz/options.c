#include "render/scene/quiz/options.h"

enum { GAP = 8, FINGER = 44 };

typedef struct {
    Question question;
    int columns, rows;
    double height; /* of one */
} Buttons;

static Pen label_pen(const View *view) {
    return centred(pen(FONT_BOLD, 1.3 * view->text_size, view->theme->text));
}

int option_columns(const View *view, const Question *question, double width, Pen style,
                   double margin) {
    double widest = 0;
    for (int i = 0; i < question->option_count; i++)
        widest = fmax(widest, text_width(view->picture, question->options[i].text, style));
    int columns = max_int(question->option_count, 1);
    while (columns > 1 && (widest + margin) * columns > width)
        columns = columns > 2 ? 2 : 1;
    return columns;
}

static void arrange(const View *view, double width, Buttons *out) {
    view_question(view, &out->question);
    if (script_asks(view->scene))
        out->question.option_count = 0;
    const int count = out->question.option_count;
    Pen smallest = label_pen(view);
    smallest.size = view->text_size;
    out->columns =
        option_columns(view, &out->question, width + GAP, smallest, 1.2 * view->text_size + GAP);
    out->rows = (count + out->columns - 1) / out->columns;
    out->height = fmax(FINGER, (out->rows == 1 ? 3.8 : 3) * view->text_size);
}

double options_height(const View *view, double width) {
    Buttons buttons;
    arrange(view, width, &buttons);
    return buttons.rows * (buttons.height + GAP);
}

static void draw_option(const View *view, Rect button, const Question *question, int index) {
    const Theme *theme = view->theme;
    const Quiz *quiz = view->scene->quiz;
    const bool is_asking = quiz->state == QUIZ_ASKING;
    const bool is_chosen = quiz->state == QUIZ_REPLIED && quiz->reply.option == index;
    const bool is_right = !is_asking && (index == question->right.option ||
                                         (is_chosen && quiz_is_right(view->scene)));
    const double size = view->text_size;
    Pen label = label_pen(view);
    draw_box(view->picture, button, 10,
             is_right    ? theme->good
             : is_chosen ? theme->bad
                         : theme->tile);
    if (is_right || is_chosen) {
        label.color = theme->on_ink;
        draw_symbol(view->picture, is_right ? SYMBOL_CHECK : SYMBOL_CROSS,
                    (Point){rect_right(button) - 0.7 * size, button.y + 0.62 * size}, 0.8 * size,
                    theme->on_ink);
    } else if (is_asking && quiz->shows_cursor && quiz->reply.option == index) {
        draw_frame(view->picture, button, 10, 3, theme->accent);
    }
    draw_text(view->picture, rect_inset(button, 0.6 * size, 0), question->options[index].text,
              label);
    if (is_asking)
        picture_add_hotspot(view->picture, (Hotspot){HOT_OPTION, button, .value = index});
}

void draw_options(const View *view, Rect *area) {
    Buttons buttons;
    arrange(view, area->w, &buttons);
    const Rect all = cut_bottom(area, buttons.rows * (buttons.height + GAP), 0);
    const double pitch = (all.w + GAP) / buttons.columns;
    const Section outer = note_section(view->picture, SECTION_OPTIONS);
    for (int i = 0; i < buttons.question.option_count; i++) {
        const int row = i / buttons.columns;
        draw_option(view,
                    (Rect){all.x + i % buttons.columns * pitch,
                           all.y + GAP + row * (buttons.height + GAP), pitch - GAP, buttons.height},
                    &buttons.question, i);
    }
    note_section(view->picture, outer);
}
