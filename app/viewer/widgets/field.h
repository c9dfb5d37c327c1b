/* One line of text to edit, with an input method's unfinished syllable shown at the caret. */
#pragma once

#include "app/viewer/event.h"
#include "app/viewer/widgets/ui.h"

typedef struct {
    Phrase value;
    size_t caret;     /* in bytes */
    bool is_selected; /* all of it, so that typing replaces it */
    Phrase composing;
    Rect drawn_at;
} TextField;

/* The text starts out selected. */
void field_set(TextField *field, const char *text);
/* Leaves out control characters, and whatever does not fit. */
void field_type(TextField *field, const char *text);
/* False for a key that is not for editing. */
bool field_take_key(TextField *field, Key key);
void draw_field(Ui *ui, Rect area, TextField *field, bool has_focus, Action on_click);
