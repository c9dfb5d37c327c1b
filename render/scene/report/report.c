#include "render/scene/report/report.h"

#include <string.h>

#include "render/scene/code/learner.h"
#include "solver/base/path.h"
#include "solver/run/clues.h"

/* In sizes of the text. */
static const double LEAST_CASE = 10, MOST_CASE = 17, WORDS_BESIDE_CASE = 15, NARROW = 34;
static const double LARGEST_TEXT = 21, LEAST_WIDTH_FOR_SOURCE = 1000, BOTTOMLESS = 1e7;

Scene report_scene(const Report *report, Look look) {
    return (Scene){report->trace, .grain = GRAIN_STEP,   .phase = 1,
                   .look = look,  .slip = &report->slip, .report = report};
}

static void add_paragraph(const View *view, Rect *area, const char *text, Pen style) {
    if (text[0])
        cut_top(area, draw_paragraph(view->picture, *area, text, style), 0.35 * view->text_size);
}

static Pen plain_pen(const View *view, Color ink) {
    return pen(FONT_REGULAR, view->text_size, ink);
}

static void add_rule(const View *view, Rect *area) {
    cut_top(area, 0.35 * view->text_size, 0);
    draw_box(view->picture, cut_top(area, 1, 0.75 * view->text_size), 0, view->theme->line);
}

static void add_findings(const View *view, Rect *area) {
    const Report *report = view->scene->report;
    const Theme *theme = view->theme;
    const bool has_passed = report->verdict == CHECK_PASSED;
    const double size = (area->w < NARROW * view->text_size ? 1.25 : 1.45) * view->text_size;
    Rect lead = *area;
    const Rect mark = cut_left(&lead, size, size / 2.5);
    draw_symbol(view->picture, has_passed ? SYMBOL_CHECK : SYMBOL_CROSS,
                (Point){rect_centre(mark).x, mark.y + size * LINE_HEIGHT / 2}, size,
                has_passed ? theme->good : theme->bad);
    add_paragraph(view, &lead, report_lead(report)->in[view->language].text,
                  as_heading(pen(FONT_BOLD, size, theme->text)));
    cut_top(area, lead.y - area->y, view->text_size / 4);
    for (int i = 1; i < report->findings.count; i++) {
        const Finding *finding = &report->findings.items[i];
        add_paragraph(
            view, area, finding->text.in[view->language].text,
            plain_pen(view, finding->kind == FINDING_DETAIL ? theme->muted : theme->text));
    }
}

static void draw_given_grid(const View *view, Rect area, const GridKind *kind, double largest) {
    const Grid *grid = grid_in(&view->trace->puzzle, kind);
    const Wording *title = kind->is_key ? view->puzzle->key_title : view->puzzle->board_title;
    draw_picture_title(view, &area, SAY(view, title, grid->size).text);
    const Lattice lattice = lattice_fit(cut_top(&area, area.w, 0), grid->size, grid->size, largest);
    note_grid(view->picture, lattice, kind->name, grid->size, grid->size);
    for (int i = 0; i < grid->size * grid->size; i++) {
        const Cell at = {i / grid->size, i % grid->size};
        note_cell(view->picture, at.row, at.col, figure(grid->cells[at.row][at.col]).text);
        view->puzzle->draw_cell(view->picture, view->theme, lattice_cell(lattice, at.row, at.col),
                                kind, grid->cells[at.row][at.col]);
    }
}

/* Where the program gave no answer, the attempt that decides the case says nothing of why. */
static bool shows_attempt(const Report *report) {
    return report->verdict == CHECK_WRONG && !report_has(report, FINDING_NO_ANSWER);
}

/* The grids as they were given, and the attempt that decides them. Returns the width that they
 * take. */
static double draw_case(const View *view, Rect area) {
    const Report *report = view->scene->report;
    const GridKind *const *grids = report->type->grids;
    const double gap = view->text_size, left = area.x;
    const int count = grids[1] ? 2 : 1;
    /* A key that hangs over its lock needs more room than either. */
    const double attempt = !shows_attempt(report) ? 0 : count;
    const double width = fmin(area.h - heading_height(view),
                              (area.w - (count - (attempt == 0)) * gap) / (count + attempt));
    for (int i = 0; i < count; i++)
        draw_given_grid(view, cut_left(&area, width, gap), grids[i],
                        width / report->puzzle.board.size);
    if (attempt > 0)
        view->puzzle->draw_deciding(view, cut_left(&area, attempt * width, gap));
    return area.x - left;
}

static void add_case_words(const View *view, Rect *area) {
    const Report *report = view->scene->report;
    const Theme *theme = view->theme;
    add_paragraph(view, area, report_right_answer(report, view->language).text,
                  plain_pen(view, theme->text));
    add_paragraph(view, area, report_own_answer(report, view->language).text,
                  pen(FONT_BOLD, view->text_size, theme->bad));
    cut_top(area, view->text_size / 2, 0);
    if (report->slip.story)
        add_paragraph(view, area, SAY(view, report->slip.story, report->got_text.text).text,
                      plain_pen(view, theme->text));
    add_paragraph(view, area, report_tally(report, view->language).text,
                  plain_pen(view, theme->muted));
}

static void add_case(const View *view, Rect *area, double spare) {
    const Report *report = view->scene->report;
    const double size = view->text_size;
    const double height = fmin(LEAST_CASE * size + spare, MOST_CASE * size);
    add_paragraph(view, area, SAY(view, report_case_title(report)).text,
                  as_heading(pen(FONT_BOLD, 1.15 * size, view->theme->text)));
    if (area->w < NARROW * size) {
        draw_case(view, cut_top(area, LEAST_CASE * size, size / 2));
        add_case_words(view, area);
        return;
    }
    Rect picture = *area, words = *area;
    cut_right(&picture, fmax(WORDS_BESIDE_CASE * size, picture.w / 3.2), size);
    cut_left(&words, draw_case(view, cut_top(&picture, height, 0)), size);
    cut_top(&words, size / 4, 0);
    add_case_words(view, &words);
    cut_top(area, fmax(picture.y, words.y) - area->y, size / 3);
}

/* A program's own words. A picture cannot scroll, so it leaves out the middle of many lines. */
static void add_quoted(const View *view, Rect *area, const Wording *title, const char *text) {
    enum { LINES_AT_EACH_END = 4 };
    if (!text)
        return;
    add_rule(view, area);
    add_paragraph(view, area, SAY(view, title).text,
                  as_heading(pen(FONT_BOLD, view->text_size, view->theme->text)));
    const Pen style =
        pen(FONT_CODE, fmax(CLOSE_TEXT_SIZE, 0.92 * view->text_size), view->theme->text);
    int count = 0;
    for (const char *at = text; *at; at++)
        count += *at == '\n' || !at[1];
    const int hidden = view->scene->is_live || count <= 2 * LINES_AT_EACH_END + 1
                           ? 0
                           : count - 2 * LINES_AT_EACH_END;
    for (int i = 0; *text; i++) {
        const size_t length = strcspn(text, "\n");
        Buffer line = {0};
        buffer_add_clean(&line, text, length, "");
        if (i < LINES_AT_EACH_END || i >= LINES_AT_EACH_END + hidden) {
            const size_t indent = strspn(buffer_text(&line), " ");
            Rect row = *area;
            cut_left(&row, fmin(row.w / 2, (double)indent * style.size / 2), 0);
            cut_top(area,
                    fmax(style.size,
                         draw_paragraph(view->picture, row, buffer_text(&line) + indent, style)),
                    0);
        } else if (i == LINES_AT_EACH_END) {
            add_paragraph(view, area, SAY(view, L_MORE_LINES, hidden).text,
                          plain_pen(view, view->theme->muted));
        }
        buffer_free(&line);
        text += length + (text[length] != '\0');
    }
    cut_top(area, view->text_size / 3, 0);
}

/* From the top of the area down, however far that is. The case grows into `spare`. Returns the
 * height that it takes. */
static double draw_column(const View *view, Rect area, double spare) {
    const Report *report = view->scene->report;
    const double top = area.y;
    area.h = BOTTOMLESS;
    add_findings(view, &area);
    if (report->verdict != CHECK_PASSED) {
        for (int i = 0; i < MAX_MAPS; i++) {
            if (map_has_shape(&report->maps[i]))
                draw_case_map(view, i, &area);
        }
        add_rule(view, &area);
        add_case(view, &area, spare);
        add_quoted(view, &area, W_ITS_MESSAGE, report->complaint);
        add_quoted(view, &area, W_IT_PRINTED, report->printed);
    }
    for (int i = 0; i < report->notes.count; i++) {
        Buffer note = {0};
        buffer_printf(&note, "%s %s", W_NOTE->text[view->language],
                      report->notes.items[i].in[view->language].text);
        add_paragraph(view, &area, buffer_text(&note), plain_pen(view, view->theme->muted));
        buffer_free(&note);
    }
    return area.y - top;
}

/* It is drawn into a picture whose clip lets nothing through. */
static double column_height(const View *view, double width) {
    Picture unseen = {.scale = view->picture->scale, .typeface = view->picture->typeface};
    View measuring = *view;
    measuring.picture = &unseen;
    const double height = draw_column(&measuring, (Rect){0, 0, width, 0}, 0);
    picture_free(&unseen);
    return height;
}

/* The text shrinks to fit. In the viewer it stays large enough to read, and the rest scrolls. */
static void draw_findings_panel(View *view, Rect area) {
    const Scene *scene = view->scene;
    Rect inside = draw_panel(view, area);
    inside.w -= scene->is_live ? SCROLL_BAR_ROOM : 0;
    const double least = scene->is_live ? CLOSE_TEXT_SIZE + 1 : 6;
    view->text_size = clamp(inside.w / 44, CLOSE_TEXT_SIZE + 1, LARGEST_TEXT);
    double height = column_height(view, inside.w);
    while (height > inside.h && view->text_size > least) {
        view->text_size = fmax(least, view->text_size * SHRINK * SHRINK);
        height = column_height(view, inside.w);
    }
    const double pitch = view->text_size * LINE_HEIGHT;
    const Scroller scroller = {SCROLLER_WORDS, inside, pitch,
                               (int)ceil(fmax(0, height - inside.h) / pitch)};
    const int first = draw_scroller(view, scroller, (int)(inside.h / pitch), 0);
    const Rect outer = picture_clip(view->picture, rect_inset(area, 0, scroller.hidden ? 4 : 0));
    draw_column(view, (Rect){inside.x, inside.y - first * pitch, inside.w, 0},
                fmax(0, inside.h - height));
    picture_clip(view->picture, outer);
}

/* The loop or the line of its end is lit, and the lines of its clues are marked. */
static void draw_source_beside(const View *view, Rect *area) {
    const Report *report = view->scene->report;
    static const CodeLanguage COLOURS[SOURCE_LANGUAGE_COUNT] = {[SOURCE_PYTHON] = CODE_PYTHON,
                                                                [SOURCE_JAVA] = CODE_JAVA,
                                                                [SOURCE_CPP] = CODE_CPP,
                                                                [SOURCE_JAVASCRIPT] = CODE_JAVA};
    int marked[CLUE_KIND_COUNT];
    LearnerSource source = {report->source, &DIALECTS[COLOURS[report->language]], .marked = marked};
    const int clues = report->run && report->verdict != CHECK_PASSED ? report->run->clues.count : 0;
    for (; source.marked_count < min_int(clues, CLUE_KIND_COUNT); source.marked_count++)
        marked[source.marked_count] = report->run->clues.items[source.marked_count].line;
    const int line = report->line ? report->line : clues > 0 ? marked[0] : 0;
    source.lit_first = report->loop_first ? report->loop_first : line;
    source.lit_last = report->loop_first ? report->loop_last : line;

    const double wanted = learner_source_width(view, &source) + 2 * PANEL_PADDING;
    const Section outer = note_section(view->picture, SECTION_ASIDE);
    Rect inside =
        draw_panel(view, cut_left(area, clamp(wanted, 0.28 * area->w, 0.42 * area->w), PANEL_GAP));
    if (report->file)
        draw_heading(view, &inside, quote_path(report_file_name(report)).text);
    draw_learner_source(view, inside, &source);
    note_section(view->picture, outer);
}

void draw_report(Picture *picture, const Scene *scene, Rect area) {
    Scene deciding = *scene; /* an export gives a scene a position of its own choosing */
    deciding.position = slip_position(scene->slip, scene->trace);
    View view;
    view_make(&view, picture, &deciding, scene->trace, DETAIL_BOARD);
    if (scene->report->source && scene->pane == PANE_ALL && area.w >= LEAST_WIDTH_FOR_SOURCE)
        draw_source_beside(&view, &area);
    draw_findings_panel(&view, area);
}
