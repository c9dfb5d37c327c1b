/* A list that is too long for a small screen, shown a page at a time. */
#pragma once

#include "app/viewer/widgets/ui.h"

typedef struct {
    int first, end; /* the entries on this page */
    int columns;
    Rect first_entry;
} ListPage;

/* Lays out page `page`, going round. If there are more, it draws a button that does `turn`. */
ListPage lay_out_list(Ui *ui, Rect area, int count, Point least_entry, int page, Action turn);
Rect list_entry(const ListPage *list, int index);
