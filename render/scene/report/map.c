#include "render/scene/report/report.h"

/* In sizes of the text. */
static const double LARGEST_SQUARE = 1.75, LEAST_SQUARE = 1.15, RULER = 1.5, NAME = 1.5, GAP = 0.9;

static void draw_square(const View *view, Rect cell, SquareMark mark) {
    const Theme *theme = view->theme;
    const bool is_missed = mark == SQUARE_MISSED;
    const Rect box = rect_inset(cell, cell.w * 0.06, cell.w * 0.06);
    if (mark == SQUARE_UNASKED) {
        draw_frame(view->picture, box, cell.w * 0.16, 1, theme->line);
        return;
    }
    draw_box(view->picture, box, cell.w * 0.16,
             is_missed ? theme->bad : tint(theme->panel, theme->good));
    draw_symbol(view->picture, is_missed ? SYMBOL_CROSS : SYMBOL_CHECK, rect_centre(cell),
                cell.w * 0.56, is_missed ? theme->on_ink : theme->good);
}

static void draw_numbers(const View *view, MapShape shape, Lattice lattice) {
    const double size = view->text_size;
    const Pen style =
        centred(pen(FONT_REGULAR, fmax(CLOSE_TEXT_SIZE - 2, 0.8 * size), view->theme->muted));
    const int stride = lattice.cell < 1.3 * style.size ? 2 : 1;
    for (int i = 0; i < shape.side; i++) {
        const Point centre = rect_centre(lattice_cell(lattice, i, i));
        const Phrase number = figure(shape.first + i);
        if ((shape.first + i) % stride != 0)
            continue;
        draw_label(view->picture, (Point){centre.x, lattice.origin.y - 0.65 * size}, number.text,
                   style);
        draw_label(view->picture, (Point){lattice.origin.x - 0.75 * size, centre.y}, number.text,
                   style);
    }
}

/* Its rows and columns do not count from 0, so it is a table with headings of its own. */
static void note_panel(const View *view, const CaseMap *map, int panel, Rect squares) {
    static const Wording *const MARKS[] = {[SQUARE_UNASKED] = L_SQUARE_UNASKED,
                                           [SQUARE_RIGHT] = L_SQUARE_RIGHT,
                                           [SQUARE_MISSED] = L_SQUARE_MISSED};
    const MapShape shape = map->type->shape(map);
    note_table(view->picture, squares, map->type->panel_name(map, panel, view->language).text,
               shape.side + 1, shape.side + 1);
    note_cell(view->picture, 0, 0, SAY(view, L_ROW_AND_COLUMN).text);
    for (int row = 0; view->picture->notes && row < shape.side; row++) {
        note_cell(view->picture, 0, row + 1, figure(shape.first + row).text);
        note_cell(view->picture, row + 1, 0, figure(shape.first + row).text);
        for (int col = 0; col < shape.side; col++)
            note_cell(
                view->picture, row + 1, col + 1,
                MARKS[map->marks[map_index(map, (Square){panel, row, col})]]->text[view->language]);
    }
}

static void draw_map_panel(const View *view, int which, int panel, Rect area, double cell) {
    const CaseMap *map = &view->scene->report->maps[which];
    const MapShape shape = map->type->shape(map);
    const double size = view->text_size;
    const Rect name = cut_top(&area, NAME * size, (RULER - 0.2) * size);
    const Lattice lattice = {{rect_centre(area).x + (RULER * size - shape.side * cell) / 2, area.y},
                             cell};
    const Rect squares = lattice_span(lattice, 0, 0, shape.side, shape.side);
    draw_text(view->picture,
              rect_around((Point){rect_centre(squares).x, rect_centre(name).y},
                          name.w - RULER * size / 2, name.h),
              map->type->panel_name(map, panel, view->language).text,
              centred(pen(FONT_BOLD, size, view->theme->text)));
    draw_numbers(view, shape, lattice);
    note_panel(view, map, panel, squares);
    for (int i = 0; i < shape.side * shape.side; i++) {
        const Square square = {panel, i / shape.side, i % shape.side};
        draw_square(view, lattice_cell(lattice, square.row, square.col),
                    map->marks[map_index(map, square)]);
    }
    picture_add_hotspot(view->picture, (Hotspot){HOT_MAP, squares, lattice, which, .value = panel});
}

static double widest_name(const View *view, const CaseMap *map) {
    const Pen style = pen(FONT_BOLD, view->text_size, view->theme->text);
    double widest = 0;
    for (int panel = 0; panel < map->type->shape(map).panels; panel++)
        widest =
            fmax(widest, text_width(view->picture,
                                    map->type->panel_name(map, panel, view->language).text, style));
    return widest;
}

void draw_case_map(const View *view, int which, Rect *area) {
    const CaseMap *map = &view->scene->report->maps[which];
    const MapShape shape = map->type->shape(map);
    const double size = view->text_size;
    Phrase legend = SAY(view, map->type->legend, map->size, map->key_size);
    if (view->scene->is_live)
        phrase_join(&legend, " ", SAY(view, L_CLICK_A_SQUARE).text);
    cut_top(area,
            draw_paragraph(view->picture, *area, legend.text,
                           pen(FONT_REGULAR, size, view->theme->muted)),
            size / 3);

    const double name = widest_name(view, map) + RULER * size / 2;
    const double least = fmax(name, (RULER + LEAST_SQUARE * fmin(shape.side, 7)) * size);
    int across = shape.panels;
    while (across > 1 && across * (least + GAP * size) - GAP * size > area->w)
        across = across % 2 == 0 ? across / 2 : across - 1;
    const double room = (area->w + GAP * size) / across - GAP * size;
    const double cell = fmin(LARGEST_SQUARE * size, (room - RULER * size) / shape.side);
    const double width = fmin(room, fmax(name, RULER * size + shape.side * cell));
    Rect row = {0};
    for (int panel = 0; panel < shape.panels; panel++) {
        if (panel % across == 0)
            row = cut_top(area, (NAME + RULER - 0.2) * size + shape.side * cell, size / 2);
        draw_map_panel(view, which, panel, cut_left(&row, width, GAP * size), cell);
    }
}

bool case_at_square(const Report *report, const Hotspot *hotspot, Point at, Puzzle *out,
                    Choice *deciding) {
    const CaseMap *map = &report->maps[hotspot->part];
    const int last = map->type->shape(map).side - 1;
    const Cell cell = hotspot_cell(hotspot, at);
    const int index = map_index(map, (Square){(int)hotspot->value, clamp_int(cell.row, 0, last),
                                              clamp_int(cell.col, 0, last)});
    return map->marks[index] != SQUARE_UNASKED && map_case(map, index, 0, out, deciding);
}

Phrase name_square(const Scene *scene, const Hotspot *hotspot, Point at) {
    Puzzle puzzle;
    Choice deciding;
    return case_at_square(scene->report, hotspot, at, &puzzle, &deciding)
               ? puzzle.type->judge->give_reason(&puzzle, scene->look.language)
               : (Phrase){""};
}
