/* The foot of a lesson or of practice. Show me, Check and Next each have a place of their own, so
 * that a second click on one never lands on another. */
#include "app/viewer/screen/bars.h"

enum { NOTE_HEIGHT = 22, PAD_WIDTH = 340 };

static bool is_upright(const Ui *ui) {
    return ui->is_compact && picture_bounds(ui->picture).w < 560;
}

static bool has_piece(const Mode *mode) {
    const QuestionType *type = mode->quiz_input->quiz.type;
    return type && type->kind == REPLY_PIECE;
}

/* Buttons that do what a drag does, for a screen reader and an unsteady finger. */
static void draw_pad(Mode *mode, Rect row) {
    Ui *ui = &mode->viewer->ui;
    const Offers offers = offers_of(mode);
    int count = 0;
    for (int i = 0; i < offers.count; i++)
        count += offers.actions[i].control->bar == BAR_PIECE;
    row = rect_around(rect_centre(row), fmin(row.w, PAD_WIDTH), row.h);
    for (int i = 0; i < offers.count; i++) {
        if (offers.actions[i].control->bar == BAR_PIECE)
            add_button_sharing(ui, &row, count--, WORD(ui, offers.actions[i].control->label),
                               BUTTON_FRAMED, (Widget){.action = offers.actions[i]});
    }
}

static void draw_note(Mode *mode, Rect area, const char *text) {
    Ui *ui = &mode->viewer->ui;
    const QuizInput *quiz_input = mode->quiz_input;
    const bool is_news =
        quiz_input_is_asking(quiz_input) && (quiz_input->is_warned || quiz_input->typed[0]);
    const Pen style = pen(is_news ? FONT_BOLD : FONT_REGULAR, ui->is_compact ? 14 : 15,
                          is_news ? ui->theme->accent : ui->theme->muted);
    draw_wrapped(ui, rect_inset(area, 4, 0), text, themed(centred(style), ui->theme));
}

static void draw_way(Ui *ui, Rect area, const Wording *label, ButtonStyle style, Widget widget) {
    draw_button(ui, area, WORD(ui, label), widget.action.run ? style : BUTTON_DISABLED, widget);
}

/* Takes their room off the right of the row. */
static void draw_replies(Mode *mode, Rect *row) {
    Ui *ui = &mode->viewer->ui;
    const QuizInput *quiz_input = mode->quiz_input;
    const ReplyKind kind = quiz_input->quiz.type->kind;
    const bool has_check = kind == REPLY_CELLS || kind == REPLY_PIECE || quiz_input->typed[0];
    const double width = fmin(ui->is_compact ? 84 : 104, (row->w - BUTTON_GAP) / 2);
    const Rect check = has_check ? cut_right(row, width, BUTTON_GAP) : (Rect){0};
    draw_way(ui, cut_right(row, width, BUTTON_GAP), B_SHOW_ME, BUTTON_FRAMED,
             key_widget(mode, 'a'));
    if (has_check)
        draw_way(ui, check, B_CHECK, BUTTON_PRIMARY,
                 quiz_input->has_draft ? key_widget(mode, KEY_SPACE) : (Widget){0});
}

Rect footer_leaves(const Mode *mode, Rect area, bool has_note) {
    const Ui *ui = &mode->viewer->ui;
    cut_bottom(&area, ui->is_compact ? THUMB_SIZE + 4 : 38, 8);
    if (has_piece(mode) && (is_upright(ui) || !ui->is_compact))
        cut_bottom(&area, button_height(ui), BUTTON_GAP);
    if (is_upright(ui) && (has_note || mode->quiz_input->quiz.type))
        cut_bottom(&area, NOTE_HEIGHT, 2);
    return area;
}

void draw_footer(Mode *mode, Rect area, const Footer *footer) {
    Ui *ui = &mode->viewer->ui;
    const bool is_asking = quiz_input_is_asking(mode->quiz_input);
    const Phrase note =
        is_asking ? quiz_input_hint(mode->quiz_input, ui->language, ui->is_compact) : footer->note;
    note_section(ui->picture, SECTION_BOTTOM_BAR);
    Rect row = cut_bottom(&area, ui->is_compact ? THUMB_SIZE + 4 : 38, 8);
    const Rect back = cut_left(&row, ui->is_compact ? 66 : 88, BUTTON_GAP);
    const Rect on = cut_right(&row, ui->is_compact ? fmin(100, row.w * 0.38) : 140, BUTTON_GAP);
    const bool has_pad_row = has_piece(mode) && (is_upright(ui) || !ui->is_compact);
    Rect above = has_pad_row ? cut_bottom(&area, button_height(ui), BUTTON_GAP) : (Rect){0};
    if (has_pad_row)
        draw_pad(mode, is_upright(ui) ? above : cut_left(&above, PAD_WIDTH, BUTTON_GAP));

    draw_way(ui, back, footer->back, BUTTON_FRAMED, footer->go_back);
    if (is_asking)
        draw_replies(mode, &row);
    else
        row = draw_bar_buttons(mode, BAR_BOTTOM, row);
    if (is_asking && has_piece(mode) && !has_pad_row)
        draw_pad(mode, row);
    else if (note.text[0])
        draw_note(mode,
                  is_upright(ui) ? cut_bottom(&area, NOTE_HEIGHT, 0)
                  : has_pad_row  ? above
                                 : row,
                  note.text);
    draw_way(ui, on, footer->on, BUTTON_PRIMARY, is_asking ? (Widget){0} : footer->go_on);
}
