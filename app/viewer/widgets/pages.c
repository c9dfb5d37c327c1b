#include "app/viewer/widgets/ui.h"

#include "app/viewer/words.def"

static int count_fitting(double room, double least) {
    return max_int(1, (int)((room + BUTTON_GAP) / (least + BUTTON_GAP)));
}

ListPage lay_out_list(Ui *ui, Rect area, int count, Point least_entry, int page, Action turn) {
    const int columns = count_fitting(area.w, least_entry.x);
    const bool has_pages = count > columns * count_fitting(area.h, least_entry.y);
    const Rect foot = has_pages ? cut_bottom(&area, button_height(ui), BUTTON_GAP) : (Rect){0};
    const int on_a_page = columns * count_fitting(area.h, least_entry.y);
    const int pages = max_int(1, (count + on_a_page - 1) / on_a_page);
    const int first = page % pages * on_a_page;
    if (has_pages)
        draw_button(ui, foot, SAY(ui, B_MORE, page % pages + 1, pages).text, BUTTON_PRIMARY,
                    (Widget){.action = turn});
    return (ListPage){
        first,
        min_int(count, first + on_a_page),
        columns,
        {area.x, area.y, (area.w + BUTTON_GAP) / columns - BUTTON_GAP, least_entry.y}};
}

Rect list_entry(const ListPage *list, int index) {
    const int row = (index - list->first) / list->columns;
    Rect entry = list->first_entry;
    entry.x += (index - list->first) % list->columns * (entry.w + BUTTON_GAP);
    entry.y += row * (entry.h + BUTTON_GAP);
    return entry;
}
