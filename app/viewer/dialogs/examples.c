#include "app/viewer/dialogs/dialogs.h"

#include "app/viewer/modes/modes.h"
#include "app/viewer/widgets/ui.h"

typedef struct {
    Mode mode;
    Cell chosen; /* its column is its puzzle */
    int page;
} Examples;

static int count_in(int column) {
    int count = 0;
    while (PUZZLE_TYPES[column]->examples[count])
        count++;
    return count;
}

/* As example_at counts. */
static int index_of(Cell place) {
    while (place.col > 0)
        place.row += count_in(--place.col);
    return place.row;
}

static void choose(Mode *mode, int64_t index) {
    const Opening opening = {.source.example = example_at((int)index)};
    if (!visit_from_lesson(mode->viewer, &opening))
        watching_offer(mode->viewer, &opening);
}

static void draw_example(Examples *list, Rect area, int index) {
    Ui *ui = &list->mode.viewer->ui;
    const Example *example = example_at(index);
    const bool is_chosen = index == index_of(list->chosen);
    if (ui_claim(ui, area, widget_named(widget_of(&list->mode, choose, index), example->name)) ||
        is_chosen)
        draw_box(ui->picture, area, 8, ui->theme->tile);
    if (is_chosen)
        draw_frame(ui->picture, area, 8, 1.5, ui->theme->accent);
    area = rect_inset(area, 10, ui->is_compact ? 2 : fmax(0, area.h - 42) / 2);
    draw_text(ui->picture, cut_top(&area, 21, 0), example->name,
              pen(FONT_BOLD, 16, example->slip.story ? ui->theme->key : ui->theme->accent));
    draw_paragraph(ui->picture, area, SAY(ui, example->teaches).text,
                   pen(FONT_REGULAR, ui->is_compact ? 14 : 15, ui->theme->text));
}

static void draw_columns(Examples *list, Rect area) {
    Ui *ui = &list->mode.viewer->ui;
    int most = 1;
    for (int col = 0; col < PUZZLE_TYPE_COUNT; col++)
        most = max_int(most, count_in(col));
    const double width = (area.w + 12) / PUZZLE_TYPE_COUNT - 12;
    for (int col = 0; col < PUZZLE_TYPE_COUNT; col++) {
        Rect column = cut_left(&area, width, 12);
        draw_text(ui->picture, rect_inset(cut_top(&column, 22, 4), 10, 0),
                  SAY(ui, PUZZLE_TYPES[col]->title).text, pen(FONT_BOLD, 15, ui->theme->muted));
        const double height = column.h / most;
        for (int row = 0; row < count_in(col); row++)
            draw_example(list, cut_top(&column, height - 2, 2), index_of((Cell){row, col}));
    }
}

static void turn_page(Mode *mode, int64_t unused) {
    (void)unused;
    ((Examples *)mode)->page++;
}

static void draw(Mode *mode, Rect area) {
    Examples *list = (Examples *)mode;
    Ui *ui = &mode->viewer->ui;
    area = draw_dialog(ui, 1100, ui->is_compact ? 900 : 720, SAY(ui, B_EXAMPLES).text,
                       action_of(mode, mode_close, 0));
    if (!ui->is_compact) {
        draw_columns(list, area);
        return;
    }
    const int count = index_of((Cell){0, PUZZLE_TYPE_COUNT});
    const ListPage page =
        lay_out_list(ui, area, count, (Point){330, 64}, list->page, action_of(mode, turn_page, 0));
    for (int i = page.first; i < page.end; i++)
        draw_example(list, list_entry(&page, i), i);
}

static bool take_key(Mode *mode, Key key) {
    Cell *chosen = &((Examples *)mode)->chosen;
    const Point direction = key_direction(key);
    if (key.code == KEY_ENTER) {
        choose(mode, index_of(*chosen));
        return true;
    }
    chosen->col = (chosen->col + (int)direction.x + PUZZLE_TYPE_COUNT) % PUZZLE_TYPE_COUNT;
    const int count = max_int(1, count_in(chosen->col));
    chosen->row = (min_int(chosen->row, count - 1) + (int)direction.y + count) % count;
    return direction.x != 0 || direction.y != 0;
}

static void speak(const Mode *mode, Buffer *out) {
    const Example *example = example_at(index_of(((const Examples *)mode)->chosen));
    buffer_printf(out, "%s. %s", example->name, SAY(&mode->viewer->look, example->teaches).text);
}

static const ModeType EXAMPLES = {sizeof(Examples), .is_dialog = true,    .draw = draw,
                                  .speak = speak,   .take_key = take_key, .passing = KEYS_YIELD};

void open_examples(Mode *mode, int64_t unused) {
    (void)unused;
    const Example *shown = document_example(mode->viewer->bottom->document);
    mode_uncover(mode_foremost(mode->viewer));
    Examples *list = mode_open(mode->viewer, &EXAMPLES);
    for (int col = 0; list && col < PUZZLE_TYPE_COUNT; col++) {
        for (int row = 0; row < count_in(col); row++) {
            if (PUZZLE_TYPES[col]->examples[row] == shown)
                list->chosen = (Cell){row, col};
        }
    }
}
