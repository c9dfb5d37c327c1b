#include "render/scene/quiz/worksheet.h"

#include <string.h>
#include <strings.h>

#include "render/scene/panels.h"
#include "render/scene/quiz/options.h"
#include "render/scene/quiz/worksheet.def"

enum { QUESTIONS = 6, MARGIN = 44, HEADER = 46, FOOTER = 20, GAP = 10, NUMBER_WIDTH = 34 };
enum { WORDS_HEIGHT = 126, BODY_HEIGHT = WORKSHEET_HEIGHT - 2 * MARGIN - HEADER - FOOTER };

/* A worksheet is a column of blocks: the puzzle as given, each question, and the final one. */
static int block_count(const Worksheet *sheet) {
    return sheet->picks.count + 2;
}

/* Larger boards get fewer blocks to a page. */
static int blocks_per_page(const Worksheet *sheet) {
    const Puzzle *puzzle = &sheet->trace->puzzle;
    const int cells = puzzle->board.size + puzzle->key.size;
    return cells <= 8 && puzzle->board.size <= 6 ? 4 : cells <= 14 ? 3 : 2;
}

void worksheet_plan(Worksheet *sheet) {
    sheet->picks = pick_for_paper(sheet->trace, QUESTIONS);
    sheet->page_count = (block_count(sheet) - 1) / blocks_per_page(sheet) + 1;
}

/* Such a block has its words above its picture, and not beside it. */
static bool is_tall(Rect block) {
    return block.w < 2 * block.h;
}

static Pen body_pen(const View *view, Font font, Color ink) {
    return themed(pen(font, view->text_size + (font == FONT_BOLD ? 2 : 0), ink), view->theme);
}

static void draw_rule(const View *view, Rect area, Color ink) {
    draw_box(view->picture, cut_bottom(&area, 1, 0), 0, ink);
}

void draw_blank(const View *view, Rect area, const Wording *word) {
    const Phrase label = SAY(view, word);
    const Pen style = body_pen(view, FONT_REGULAR, view->theme->muted);
    area = cut_bottom(&area, 20, 0);
    draw_text(view->picture, cut_left(&area, text_width(view->picture, label.text, style), 8),
              label.text, style);
    draw_rule(view, area, view->theme->rim);
}

static void draw_given_grid(const View *view, const GridKind *kind, Rect area, double cell) {
    const Grid *grid = grid_in(&view->trace->puzzle, kind);
    const Wording *title = kind->is_key ? view->puzzle->key_title : view->puzzle->board_title;
    draw_text(view->picture, cut_top(&area, 22, 20), SAY(view, title, grid->size).text,
              centred(body_pen(view, FONT_BOLD, view->theme->text)));
    const Lattice lattice = {{rect_centre(area).x - cell * grid->size / 2, area.y}, cell};
    for (int row = 0; row < grid->size; row++) {
        for (int col = 0; col < grid->size; col++)
            view->puzzle->draw_cell(view->picture, view->theme, lattice_cell(lattice, row, col),
                                    kind, grid->cells[row][col]);
    }
    draw_indices(view, lattice, grid->size, 11);
}

static void draw_words(const View *view, Rect *area, const char *text, Font font, Color ink) {
    if (text[0])
        cut_top(area, draw_paragraph(view->picture, *area, text, body_pen(view, font, ink)), 5);
}

/* The rules are what the search says before its first step. */
static void draw_rules(const View *view, Rect area) {
    const Narration rules = view_narration(view);
    draw_paragraph(view->picture, cut_bottom(&area, 40, 4), SAY(view, WS_COUNTING).text,
                   body_pen(view, FONT_REGULAR, view->theme->muted));
    draw_words(view, &area, rules.what.text, FONT_BOLD, view->theme->text);
    draw_words(view, &area, rules.why.text, FONT_REGULAR, view->theme->text);
}

static void draw_given(const View *view, Rect area) {
    enum { BESIDE = 40, ABOVE = 42, LARGEST_CELL = 56 };
    const Puzzle *puzzle = &view->trace->puzzle;
    if (view->puzzle->draw_legend)
        view->puzzle->draw_legend(view, cut_bottom(&area, 22, 8));
    draw_rules(view, !is_tall(area) ? cut_left(&area, area.w * 0.44, 14)
                                    : cut_top(&area, WORDS_HEIGHT, 0));
    const int grids = puzzle->key.size > 0 ? 2 : 1;
    const int across = puzzle->key.size + puzzle->board.size;
    const double cell = fmin(fmin(LARGEST_CELL, (area.w - grids * BESIDE) / across),
                             (area.h - ABOVE) / max_int(puzzle->key.size, puzzle->board.size));
    area = rect_around(rect_centre(area), across * cell + grids * BESIDE, area.h);
    for (const GridKind *const *kind = puzzle->type->grids; *kind; kind++)
        draw_given_grid(view, *kind,
                        cut_left(&area, grid_in(puzzle, *kind)->size * cell + BESIDE, 0), cell);
}

static void draw_number(const View *view, Rect *area, int number) {
    const Rect column = cut_left(area, NUMBER_WIDTH, 0);
    const Point centre = {column.x + 12, column.y + 11};
    draw_disc(view->picture, centre, 12, view->theme->text);
    draw_label(view->picture, centre, figure(number).text,
               centred(pen(FONT_BOLD, view->text_size, view->theme->background)));
}

/* Circles to tick, in as many columns as there is room for. */
static void draw_choices(const View *view, const Question *question, Rect *area) {
    enum { PITCH = 26, CIRCLE = 18, SPACE = 8 };
    const Pen style = body_pen(view, FONT_REGULAR, view->theme->text);
    const int columns = option_columns(view, question, area->w, style, CIRCLE + 6 + SPACE);
    const double width = area->w / columns;
    Rect row = {0};
    for (int i = 0; i < question->option_count; i++) {
        if (i % columns == 0)
            row = cut_top(area, PITCH, 0);
        Rect line = cut_left(&row, width, 0);
        const Point centre = rect_centre(cut_left(&line, CIRCLE, 6));
        if (view->scene->quiz->state == QUIZ_SHOWN && i == question->right.option)
            draw_badge(view, centre, CIRCLE / 2.0, SYMBOL_CHECK, view->theme->good);
        else
            draw_ring(view->picture, centre, CIRCLE / 2.0, 1.2, view->theme->muted);
        draw_text(view->picture, line, question->options[i].text, style);
    }
    cut_top(area, 0, 5);
}

static void draw_question(const View *view, Rect area) {
    const Theme *theme = view->theme;
    const Quiz *quiz = view->scene->quiz;
    Question question;
    view_question(view, &question);
    Rect stage = is_tall(area) ? cut_bottom(&area, area.h - WORDS_HEIGHT, 0)
                               : cut_right(&area, area.w * 0.56, 14);
    const Phrase note =
        view->puzzle->note_on_paper ? view->puzzle->note_on_paper(view) : (Phrase){""};
    if (note.text[0])
        draw_text(view->picture, cut_top(&stage, 20, 2), note.text,
                  centred(body_pen(view, FONT_REGULAR, theme->text)));
    quiz->type->draw_stage(view, &question, stage);
    draw_words(view, &area, question.text.text, FONT_BOLD, theme->text);
    if (quiz->state == QUIZ_SHOWN) {
        const Narration told = view_narration(view);
        draw_choices(view, &question, &area);
        draw_words(view, &area, told.what.text, FONT_BOLD, theme->good);
        draw_words(view, &area, told.why.text, FONT_REGULAR, theme->muted);
        return;
    }
    draw_words(view, &area, question.hint.text, FONT_REGULAR, theme->muted);
    draw_choices(view, &question, &area);
    if (question.option_count == 0)
        draw_blank(view, cut_top(&area, 44, 0), WS_ANSWER);
}

static void draw_block(const View *page, const Worksheet *sheet, int index, Rect area) {
    if (index == 0) {
        draw_given(page, area);
        return;
    }
    draw_number(page, &area, index);
    Scene scene = *page->scene;
    Quiz quiz = {.state = sheet->shows_answers ? QUIZ_SHOWN : QUIZ_ASKING};
    if (index <= sheet->picks.count) {
        const Pick pick = sheet->picks.at[index - 1];
        Question question;
        question_pose(pick.type, scene.trace, pick.position, page->language, &question);
        quiz.type = pick.type;
        quiz.reply = question.first;
        scene.position = pick.position;
        scene.quiz = &quiz;
    } else if (sheet->shows_answers) {
        scene.position = page->extent.steps;
    }
    View view;
    view_make(&view, page->picture, &scene, scene.trace, DETAIL_BOARD);
    if (scene.quiz) {
        draw_question(&view, area);
    } else if (view.puzzle->draw_answer_form) {
        draw_words(&view, &area, SAY(&view, view.puzzle->final_question).text, FONT_BOLD,
                   view.theme->text);
        view.puzzle->draw_answer_form(&view, area, sheet->shows_answers);
    }
}

static bool mentions(const char *title, const Wording *word) {
    for (; *title; title++) {
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            if (strncasecmp(title, word->text[language], strlen(word->text[language])) == 0)
                return true;
        }
    }
    return false;
}

void worksheet_add_heading(Buffer *out, const char *title, bool is_key, Language language) {
    const Wording *kind = is_key ? WS_KEY : WS_WORKSHEET;
    if (mentions(title, kind))
        buffer_add(out, title);
    else
        buffer_fill(out, language, NUMBERS_TYPESET,
                    BLANKS(is_key ? WS_ANSWERS : WS_QUESTIONS, title, kind));
}

static void draw_header(const View *view, const Worksheet *sheet, Rect area) {
    Buffer name = {0}, heading = {0};
    if (!look_add_title(&sheet->look, &name))
        buffer_add(&name, SAY(view, view->trace->puzzle.type->title).text);
    if (!sheet->shows_answers)
        draw_blank(view, cut_right(&area, 200, 16), WS_NAME);
    worksheet_add_heading(&heading, buffer_text(&name), sheet->shows_answers, view->language);
    if (sheet->total > 1)
        buffer_join(&heading, " · ", SAY(view, WS_PUZZLE_OF, sheet->number, sheet->total).text);
    Pen style = pen(FONT_BOLD, 21, view->theme->text);
    style.smallest = 11;
    draw_paragraph(view->picture, area, buffer_text(&heading), style);
    buffer_free(&name);
    buffer_free(&heading);
}

void worksheet_compose(Picture *picture, const Worksheet *sheet, int page, int width, int height) {
    const Look look = {.theme = sheet->look.theme,
                       .layout = LAYOUT_FULL,
                       .language = sheet->look.language,
                       .digits = sheet->look.digits};
    const Scene scene = {.trace = sheet->trace, .phase = 1, .look = look};
    const double scale = fmin((double)width / WORKSHEET_WIDTH, (double)height / WORKSHEET_HEIGHT);
    picture_begin(picture, width, height, scale, look_background(&look));
    View view;
    view_make(&view, picture, &scene, scene.trace, DETAIL_BOARD);

    Rect area = rect_inset((Rect){0, 0, WORKSHEET_WIDTH, WORKSHEET_HEIGHT}, MARGIN, MARGIN);
    draw_header(&view, sheet, cut_top(&area, HEADER - 14, 14));
    draw_text(picture, cut_bottom(&area, FOOTER, 0),
              SAY(&view, WS_PAGE_OF, page + 1, sheet->page_count).text,
              flush_right(body_pen(&view, FONT_REGULAR, view.theme->muted)));
    const int per_page = blocks_per_page(sheet);
    for (int i = page * per_page; i < min_int(block_count(sheet), (page + 1) * per_page); i++) {
        const bool is_final = i == block_count(sheet) - 1;
        /* The last page's questions leave more room for the grids that are to be filled in. */
        const double pitch = (page == sheet->page_count - 1 ? 0.9 : 1) * BODY_HEIGHT / per_page;
        Rect block = cut_top(&area, is_final ? fmin(area.h, 1.8 * pitch) : pitch, 0);
        draw_rule(&view, cut_top(&block, 1, GAP), view.theme->line);
        cut_bottom(&block, GAP, 0);
        draw_block(&view, sheet, i, block);
    }
}
