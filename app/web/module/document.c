/* The screen as a document: a real element for each control, text and table of the Picture, as JSON
 * that page/document.js lays over the canvas. Each is [tag, attributes, contents], and the contents
 * are a text or more elements. */
#include "app/web/module/module.h"

#include <inttypes.h>
#include <string.h>

#include "app/viewer/screen/focus.h"
#include "app/web/words.def"
#include "solver/base/json.h"

typedef struct {
    Buffer *out;
    const Viewer *viewer;
    const Picture *picture;
    const Notes *notes;
    double density;
    int counts[NOTE_GRID + 1]; /* of the notes that are written, which gives each its id */
} Writer;

static void separate(Buffer *out) {
    if (out->length > 0 && !strchr("[{", out->at[out->length - 1]))
        buffer_add_char(out, ',');
}

static void set(Writer *writer, const char *name, const char *value) {
    separate(writer->out);
    buffer_printf(writer->out, "\"%s\":", name);
    buffer_add_json(writer->out, value);
}

static void begin(Writer *writer, const char *tag) {
    separate(writer->out);
    buffer_printf(writer->out, "[\"%s\",{", tag);
}

static void end_with_text(Writer *writer, const char *text) {
    buffer_add(writer->out, "},");
    buffer_add_json(writer->out, text);
    buffer_add_char(writer->out, ']');
}

static void begin_children(Writer *writer) {
    buffer_add(writer->out, "},[");
}

static void end_children(Writer *writer) {
    buffer_add(writer->out, "]]");
}

static void write_plain(Writer *writer, const char *tag, const char *text) {
    begin(writer, tag);
    end_with_text(writer, text);
}

static void place(Writer *writer, Rect pixels) {
    const Rect own = rect_scaled(pixels, 1 / writer->density);
    set(writer, "style",
        phrase_printf("left:%ldpx;top:%ldpx;width:%ldpx;height:%ldpx", lround(own.x), lround(own.y),
                      lround(fmax(1, own.w)), lround(fmax(1, own.h)))
            .text);
}

static Rect in_pixels(const Writer *writer, Rect units) {
    return rect_scaled(units, writer->picture->scale);
}

static Phrase id_of(const Focus *focus) {
    return phrase_printf("c%" PRIu32 "_%d_%d_%d", focus->key, focus->rank, focus->cell.row,
                         focus->cell.col);
}

Focus focus_of_element(const char *id) {
    Focus focus = {0};
    if (id[0] != 'c')
        return focus;
    char *rest = NULL;
    focus.key = (uint32_t)strtoul(id + 1, &rest, 10);
    int *const numbers[] = {&focus.rank, &focus.cell.row, &focus.cell.col};
    for (int i = 0; i < COUNT_OF(numbers) && *rest == '_'; i++) {
        *numbers[i] = (int)strtol(rest + 1, &rest, 10);
        focus.is_on = true;
    }
    return focus;
}

static bool has_focus(const Writer *writer, const Focus *own) {
    const Focus *focus = &writer->viewer->top->focus;
    return focus->is_on && focus->key == own->key && focus->rank == own->rank;
}

static void begin_control(Writer *writer, const char *tag, const Focus *own, Rect units,
                          bool is_focused) {
    begin(writer, tag);
    set(writer, "id", id_of(own).text);
    place(writer, in_pixels(writer, units));
    if (is_focused)
        set(writer, "data-focused", "");
}

/* The words that are drawn on one of these are its name, and not a text of their own. */
static bool takes_words(const Writer *writer, const Hotspot *hotspot) {
    return hotspot->lattice.cell == 0 && is_control(writer->viewer, hotspot);
}

static bool is_words_on(const Note *note, Rect pixels) {
    return note->kind <= NOTE_HEADING && rect_holds(pixels, rect_centre(note->rect));
}

static void write_button(Writer *writer, const Hotspot *hotspot, Focus own) {
    const Widget *widget = ui_widget(&writer->viewer->ui, hotspot);
    const bool is_focused = has_focus(writer, &own);
    own.cell = is_focused ? writer->viewer->top->focus.cell : own.cell;
    Buffer name = {0};
    for (int i = 0; hotspot->lattice.cell == 0 && i < writer->notes->all.count; i++) {
        const Note *note = &writer->notes->all.items[i];
        if (is_words_on(note, in_pixels(writer, hotspot->rect)))
            buffer_join(&name, " ", buffer_text(&note->text));
    }
    if (name.length == 0)
        buffer_add(&name, widget ? widget_name(&writer->viewer->ui, widget).text
                                 : focus_name(&own, writer->viewer).text);
    begin_control(writer, "button", &own, focus_rect(&own, hotspot), is_focused);
    if (widget && !widget->action.run)
        set(writer, "disabled", "");
    if (widget && widget->style == BUTTON_CHOSEN)
        set(writer, "aria-pressed", "true");
    end_with_text(writer, buffer_text(&name));
    buffer_free(&name);
}

static Phrase css_color(Color color) {
    return phrase_printf("rgb(%d,%d,%d)", color.r, color.g, color.b);
}

/* The line numbers are a background, which scrolls with the text by itself. page.css has the same
 * measures. */
static void set_line_numbers(Writer *writer, const TextField *field) {
    enum { PITCH = 22, BASELINE = 16, RIGHT = 34, WIDTH = 4000, MOST_LINES = 3000 };
    const Theme *theme = writer->viewer->ui.theme;
    int count = 1;
    for (const char *at = field_text(field); count < MOST_LINES && (at = strchr(at, '\n')); at++)
        count++;
    Buffer svg = {0};
    buffer_printf(&svg,
                  "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' fill='%s' "
                  "font-family='monospace' font-size='13' text-anchor='end'>",
                  WIDTH, count * PITCH, css_color(theme->muted).text);
    if (field->marked_line > 0 && field->marked_line <= count)
        buffer_printf(&svg, "<rect y='%d' width='%d' height='%d' fill='%s'/>",
                      (field->marked_line - 1) * PITCH, WIDTH, PITCH,
                      css_color(tint(theme->background, theme->bad)).text);
    for (int i = 0; i < count; i++)
        buffer_printf(&svg, "<text x='%d' y='%d'>%d</text>", RIGHT, i * PITCH + BASELINE, i + 1);
    buffer_add(&svg, "</svg>");
    set(writer, "data-code", buffer_text(&svg));
    buffer_free(&svg);
}

static void write_field(Writer *writer, const Hotspot *hotspot, const Widget *widget, Focus own) {
    const TextField *field = widget->field;
    const Color ink = writer->viewer->ui.theme->text;
    begin_control(writer, field->has_lines ? "textarea" : "input", &own, hotspot->rect,
                  field == viewer_typing(writer->viewer));
    set(writer, "aria-label", widget->name);
    set(writer, "data-ink", css_color(ink).text);
    if (field->is_code)
        set_line_numbers(writer, field);
    set(writer, "class", "field");
    set(writer, "autocomplete", "off");
    set(writer, "autocapitalize", "off");
    set(writer, "autocorrect", "off");
    set(writer, "spellcheck", "false");
    if (field->is_selected)
        set(writer, "data-selected", "");
    end_with_text(writer, field_text(field));
}

static void write_timeline(Writer *writer, const Hotspot *hotspot, const Widget *widget,
                           Focus own) {
    const Playback *playback = writer->viewer->top->playback;
    begin_control(writer, "input", &own, hotspot->rect, has_focus(writer, &own));
    set(writer, "type", "range");
    set(writer, "aria-label", widget->name);
    set(writer, "max", phrase_number(traces_steps(playback_traces(playback)), NUMBERS_PLAIN).text);
    end_with_text(writer, phrase_number(playback->player.position, NUMBERS_PLAIN).text);
}

static bool lies_on(const Writer *writer, const Hotspot *hotspot, const Note *grid) {
    const Rect corner = in_pixels(writer, lattice_cell(hotspot->lattice, 0, 0));
    return grid->kind == NOTE_GRID && is_grid(hotspot) &&
           fabs(corner.x - grid->rect.x) + fabs(corner.y - grid->rect.y) +
                   fabs(corner.w * grid->cols - grid->rect.w) <
               1;
}

/* A board's buttons stand in the cells of its table. Of two tables, the one drawn last is on top.
 */
static const Note *table_under(const Writer *writer, const Hotspot *hotspot) {
    for (int i = writer->notes->all.count; i-- > 0;) {
        if (lies_on(writer, hotspot, &writer->notes->all.items[i]))
            return &writer->notes->all.items[i];
    }
    return NULL;
}

static void write_control(Writer *writer, const Hotspot *hotspot) {
    const Widget *widget = ui_widget(&writer->viewer->ui, hotspot);
    const Focus own = focus_on(writer->viewer, hotspot);
    if (widget && widget->kind == WIDGET_FIELD)
        write_field(writer, hotspot, widget, own);
    else if (widget && widget->kind == WIDGET_TIMELINE)
        write_timeline(writer, hotspot, widget, own);
    else if (!table_under(writer, hotspot))
        write_button(writer, hotspot, own);
}

/* Tab stops at one cell of a board, and the arrows go on from there. */
static void write_cell_button(Writer *writer, const Hotspot *board, Cell cell, const char *text) {
    Focus own = focus_on(writer->viewer, board);
    const bool is_in_board = has_focus(writer, &own);
    const Cell stop = hotspot_cell(
        board, rect_centre(focus_rect(is_in_board ? &writer->viewer->top->focus : &own, board)));
    const bool is_stop = stop.row == cell.row && stop.col == cell.col;
    own.cell = cell;
    Buffer name = {0};
    buffer_add(&name, SAY(&writer->viewer->look, T_CELL, cell.row, cell.col).text);
    if (text[0])
        buffer_join(&name, ": ", text);
    begin_control(writer, "button", &own, focus_rect(&own, board), is_in_board && is_stop);
    set(writer, "aria-label", buffer_text(&name));
    set(writer, "tabindex", is_stop ? "0" : "-1");
    end_with_text(writer, text);
    buffer_free(&name);
}

static void write_header(Writer *writer, const char *scope, const char *text) {
    begin(writer, text[0] ? "th" : "td");
    if (text[0])
        set(writer, "scope", scope);
    end_with_text(writer, text);
}

static void write_grid_row(Writer *writer, const Note *grid, int row, const Hotspot *board) {
    const Look *look = &writer->viewer->look;
    write_header(writer, "row", row < 0 ? "" : SAY(look, W_ROW_HEADER, row).text);
    for (int col = 0; col < grid->cols; col++) {
        const char *text = row < 0 ? "" : buffer_text(&grid->cells[row * grid->cols + col]);
        if (row < 0) {
            write_header(writer, "col", SAY(look, W_COLUMN_HEADER, col).text);
        } else if (board && box_holds(cells_in_sight(board), row, col)) {
            begin(writer, "td");
            begin_children(writer);
            write_cell_button(writer, board, (Cell){row, col}, text);
            end_children(writer);
        } else {
            write_plain(writer, "td", text);
        }
    }
}

static bool has_words_in(const Note *table, int first_row, int rows) {
    for (int i = first_row * table->cols; i < (first_row + rows) * table->cols; i++) {
        if (table->cells[i].length > 0)
            return true;
    }
    return false;
}

static void write_table_row(Writer *writer, const Note *table, int row) {
    for (int col = 0; col < table->cols; col++) {
        const char *text = buffer_text(&table->cells[row * table->cols + col]);
        if (row == 0)
            write_header(writer, "col", text);
        else
            write_plain(writer, "td", text);
    }
}

static void write_table(Writer *writer, const Note *table) {
    const Hotspot *board = NULL;
    for (int i = 0; i < writer->picture->hotspots.count; i++) {
        const Hotspot *hotspot = &writer->picture->hotspots.items[i];
        if (lies_on(writer, hotspot, table) && is_control(writer->viewer, hotspot) &&
            table_under(writer, hotspot) == table)
            board = hotspot;
    }
    set(writer, "role", "table"); /* or a browser takes one with no headers for a layout */
    if (table->text.length > 0)
        set(writer, "aria-label", buffer_text(&table->text));
    begin_children(writer);
    for (int row = table->kind == NOTE_GRID ? -1 : 0; row < table->rows; row++) {
        if (table->kind == NOTE_TABLE && !has_words_in(table, row, 1))
            continue;
        begin(writer, "tr");
        begin_children(writer);
        if (table->kind == NOTE_GRID)
            write_grid_row(writer, table, row, board);
        else
            write_table_row(writer, table, row);
        end_children(writer);
    }
    end_children(writer);
}

/* The line that is lit is a <mark>, between the lines before it and those after. */
static void write_code(Writer *writer, const Note *note) {
    const char *code = buffer_text(&note->text);
    const char *lit = note->lit_line < 0 ? strchr(code, '\0') : code;
    for (int line = 0; line < note->lit_line && strchr(lit, '\n'); line++)
        lit = strchr(lit, '\n') + 1;
    const char *const bounds[] = {code, lit, lit + strcspn(lit, "\n"), strchr(lit, '\0')};
    begin_children(writer);
    for (int i = 0; i + 1 < COUNT_OF(bounds); i++) {
        Buffer part = {0};
        buffer_add_bytes(&part, bounds[i], (size_t)(bounds[i + 1] - bounds[i]));
        if (part.length > 0)
            write_plain(writer, bounds[i] == lit ? "mark" : "code", buffer_text(&part));
        buffer_free(&part);
    }
    end_children(writer);
}

/* A table that was only measured has no words. */
static bool is_empty(const Note *note) {
    return note->kind == NOTE_TABLE && !has_words_in(note, 0, note->rows);
}

static bool is_told_elsewhere(const Writer *writer, const Note *note) {
    for (int i = 0; i < writer->picture->hotspots.count; i++) {
        const Hotspot *hotspot = &writer->picture->hotspots.items[i];
        if (is_words_on(note, in_pixels(writer, hotspot->rect)) && takes_words(writer, hotspot))
            return true;
    }
    /* A board that is zoomed reaches under other panels, whose words are not its own. */
    for (int i = 0; i < writer->notes->all.count; i++) {
        const Note *other = &writer->notes->all.items[i];
        if ((other->kind == NOTE_CODE || other->kind == NOTE_TABLE ||
             (other->kind == NOTE_GRID && other < note && other->section == note->section)) &&
            is_words_on(note, other->rect) && !is_empty(other))
            return true;
    }
    return false;
}

static void write_note(Writer *writer, const Note *note) {
    static const char *const TAGS[] = {
        [NOTE_TEXT] = "p",      [NOTE_TITLE] = "h1", [NOTE_HEADING] = "h2",  [NOTE_LINK] = "a",
        [NOTE_PICTURE] = "div", [NOTE_CODE] = "pre", [NOTE_TABLE] = "table", [NOTE_GRID] = "table"};
    if (is_empty(note) || is_told_elsewhere(writer, note))
        return;
    begin(writer, TAGS[note->kind]);
    set(writer, "id", phrase_printf("n%d_%d", (int)note->kind, writer->counts[note->kind]++).text);
    place(writer, note->rect);
    if (note->kind == NOTE_LINK) {
        set(writer, "href", buffer_text(&note->address));
        set(writer, "target", "_blank");
        set(writer, "rel", "noopener noreferrer");
    }
    if (note->kind == NOTE_PICTURE) {
        set(writer, "role", "img");
        set(writer, "aria-label", buffer_text(&note->text));
        end_with_text(writer, "");
    } else if (note->kind == NOTE_CODE)
        write_code(writer, note);
    else if (note->kind == NOTE_TABLE || note->kind == NOTE_GRID)
        write_table(writer, note);
    else
        end_with_text(writer, buffer_text(&note->text));
}

/* Its notes and its controls, in the order that they were drawn. */
static void write_section(Writer *writer, Section section) {
    const Picture *picture = writer->picture;
    for (int i = 0, next = 0; i <= writer->notes->all.count; i++) {
        for (; next < picture->hotspots.count && picture->hotspots.items[next].notes_before <= i;
             next++) {
            const Hotspot *hotspot = &picture->hotspots.items[next];
            if (hotspot->section == section && is_control(writer->viewer, hotspot))
                write_control(writer, hotspot);
        }
        if (i < writer->notes->all.count && writer->notes->all.items[i].section == section)
            write_note(writer, &writer->notes->all.items[i]);
    }
}

static void write_landmark(Writer *writer, const char *tag, Section first, Section last) {
    begin(writer, tag);
    set(writer, "id", tag);
    if (first == SECTION_DIALOG) {
        set(writer, "open", "");
        set(writer, "aria-modal", "true");
        set(writer, "aria-labelledby", phrase_printf("n%d_0", (int)NOTE_TITLE).text);
    }
    if (last > first || first == SECTION_DIALOG)
        set(writer, "tabindex", "-1"); /* the focus rests here when no control has it */
    begin_children(writer);
    for (Section section = first; section <= last; section++)
        write_section(writer, section);
    end_children(writer);
}

void write_document(Viewer *viewer, double density, Buffer *out) {
    Notes notes = {0};
    viewer_take_notes(viewer, &notes);
    Writer writer = {out, viewer, viewer->ui.picture, &notes, .density = density};
    buffer_add_char(out, '[');
    if (viewer->top->type->is_dialog) {
        write_landmark(&writer, "dialog", SECTION_DIALOG, SECTION_DIALOG);
    } else {
        write_landmark(&writer, "header", SECTION_TOP_BAR, SECTION_TOP_BAR);
        write_landmark(&writer, "main", SECTION_CAPTION, SECTION_BOTTOM_BAR);
    }
    buffer_add_char(out, ']');
    notes_free(&notes);
}
