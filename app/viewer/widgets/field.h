/* A text of any length to edit: one line, or a box of many. Where the host has fields of its own,
 * as a page does, one of those lies over it and does the editing. */
#pragma once

#include "app/viewer/event.h"
#include "app/viewer/widgets/ui.h"

/* Starts as all zeroes, or with `has_lines` set, and ends with field_free. */
struct TextField {
    bool has_lines;
    bool is_code;    /* a host's own box numbers its lines, and Tab indents there */
    int marked_line; /* of code, from 1, until the next edit; or 0 */
    Buffer value;
    size_t caret;     /* in bytes */
    bool is_selected; /* all of it, so that typing replaces it */
    Phrase composing; /* an input method's unfinished syllable */
    unsigned edits;   /* goes up with each change of the value */
    Rect drawn_at;
};

static inline const char *field_text(const TextField *field) {
    return buffer_text(&field->value);
}

/* A single line starts out selected. */
void field_set(TextField *field, const char *text);
/* Leaves out control characters, but for a box's line ends and tabs. */
void field_type(TextField *field, const char *text);
/* False for a key that is not for editing. */
bool field_take_key(TextField *field, Key key);
void field_free(TextField *field);

/* A line is typed into while it is its mode's `field`. */
void draw_field(Ui *ui, Rect area, TextField *field, const char *name, Action on_click);
/* A box is typed into while it has the focus: after a click or a Tab, or once its mode's `focus`
 * is set to this. */
void draw_text_box(Ui *ui, Rect area, TextField *box, const char *name);
Focus focus_on_box(TextField *box);
