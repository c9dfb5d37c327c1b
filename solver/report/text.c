/* A report for a terminal. */
#include <string.h>

#include "solver/base/utf8.h"
#include "solver/report/report.h"
#include "solver/source/source.h"

enum { COLUMNS = 80, CELL_COLUMNS = 3, PANEL_GAP = 2 };

static const char INDENT[] = "    ";

static void write_grid(const char *name, const Grid *grid, Notation notation, const char *indent,
                       Buffer *out) {
    const bool is_large = grid->size > 4;
    buffer_printf(out, "%s%s%s = %c", indent, notation.type, name, notation.brackets[0]);
    for (int row = 0; row < grid->size; row++) {
        buffer_add(out, row == 0 ? "" : is_large ? "," : ", ");
        if (is_large)
            buffer_printf(out, "\n%s%s", indent, INDENT);
        buffer_add_char(out, notation.brackets[0]);
        for (int col = 0; col < grid->size; col++)
            buffer_printf(out, "%s%d", col ? ", " : "", grid->cells[row][col]);
        buffer_add_char(out, notation.brackets[1]);
    }
    if (is_large)
        buffer_printf(out, "\n%s", indent);
    buffer_printf(out, "%c%s\n", notation.brackets[1], notation.ending);
}

void report_write_case(const Report *report, const char *indent, Buffer *out) {
    for (const GridKind *const *kind = report->type->grids; *kind; kind++)
        write_grid((*kind)->name, grid_in(&report->puzzle, *kind),
                   LANGUAGE_FACTS[report->language].notation, indent, out);
}

/* Of our own words, in which only Hangul is wide. */
static int columns_of(const char *text) {
    enum { FIRST_SYLLABLE = 0xAC00 };
    int columns = 0;
    while (*text)
        columns += 1 + (utf8_next(&text) >= FIRST_SYLLABLE);
    return columns;
}

/* Line −2 is the panel's name, and −1 the numbers of its columns. */
static Phrase panel_line(const CaseMap *map, int panel, int line, Language language) {
    static const char MARKS[] = {
        [SQUARE_UNASKED] = ' ', [SQUARE_RIGHT] = '.', [SQUARE_MISSED] = 'X'};
    const MapShape shape = map->type->shape(map);
    if (line == -2)
        return phrase_printf("%*s%s", CELL_COLUMNS + 1, "",
                             map->type->panel_name(map, panel, language).text);
    Phrase text = line < 0 ? phrase_printf("%*s", CELL_COLUMNS, "")
                           : phrase_printf("%*d", CELL_COLUMNS, shape.first + line);
    for (int col = 0; col < shape.side; col++) {
        const Phrase cell =
            line < 0 ? phrase_printf("%*d", CELL_COLUMNS, shape.first + col)
                     : phrase_printf("%*c", CELL_COLUMNS,
                                     MARKS[map->marks[map_index(map, (Square){panel, line, col})]]);
        phrase_append(&text, cell.text);
    }
    return text;
}

static int panel_columns(const CaseMap *map, int panel, Language language) {
    return max_int(columns_of(panel_line(map, panel, -2, language).text),
                   columns_of(panel_line(map, panel, -1, language).text));
}

/* As many panels stand side by side as fit, in rows of equal length. */
static void write_map(const CaseMap *map, Language language, Buffer *out) {
    const MapShape shape = map->type->shape(map);
    int width = -PANEL_GAP;
    for (int panel = 0; panel < shape.panels; panel++)
        width += PANEL_GAP + panel_columns(map, panel, language);
    const int rows = max_int(1, (width + COLUMNS - 1) / COLUMNS);
    const int across = (shape.panels + rows - 1) / rows;
    buffer_printf(out, "\n%s\n%s\n",
                  PHRASE(language, map->type->legend, map->size, map->key_size).text,
                  W_MAP_MARKS->text[language]);
    for (int first = 0; first < shape.panels; first += across) {
        for (int line = -2; line < shape.side; line++) {
            buffer_add(out, line == -2 ? "\n" : "");
            for (int panel = first, gap = 0; panel < min_int(first + across, shape.panels);
                 panel++) {
                const Phrase text = panel_line(map, panel, line, language);
                buffer_printf(out, "%*s%s", gap, "", text.text);
                gap = panel_columns(map, panel, language) - columns_of(text.text) + PANEL_GAP;
            }
            buffer_add_char(out, '\n');
        }
    }
}

/* A user's text, with none of the characters that could command a terminal. */
static void write_quoted(const char *text, size_t length, const char *prefix, Buffer *out) {
    for (const char *end = text + length; text < end;) {
        const size_t line = strcspn(text, "\n");
        buffer_add(out, prefix);
        buffer_add_clean(out, text, line, "\t");
        buffer_add_char(out, '\n');
        text += line + 1;
    }
}

static void write_block(const Wording *title, const char *text, Language language, Buffer *out) {
    if (!text || !text[0])
        return;
    buffer_printf(out, "\n%s:\n", title->text[language]);
    write_quoted(text, strlen(text), INDENT, out);
}

static void write_lines(const char *source, int first, int last, Buffer *out) {
    enum { MOST_LINES = 8 };
    if (!source || first == 0 || last - first >= MOST_LINES)
        return;
    buffer_add_char(out, '\n');
    for (int number = 1; *source && number <= last; number++) {
        const size_t length = strcspn(source, "\n");
        if (number >= first)
            write_quoted(source, length + 1, phrase_printf("%5d | ", number).text, out);
        source += length + (source[length] != '\0');
    }
}

static void write_failure(const Report *report, Language language, Buffer *out) {
    if (report->loop_first > 0)
        write_lines(report->source, report->loop_first, report->loop_last, out);
    else
        write_lines(report->source, report->line, report->line, out);
    for (int i = 0; i < MAX_MAPS; i++) {
        if (map_has_shape(&report->maps[i]))
            write_map(&report->maps[i], language, out);
    }
    buffer_printf(out, "\n%s:\n\n", report_case_title(report)->text[language]);
    report_write_case(report, INDENT, out);
    buffer_printf(out, "\n%s\n%s\n", report_right_answer(report, language).text,
                  report_own_answer(report, language).text);
    write_block(W_ITS_MESSAGE, report->complaint, language, out);
    write_block(W_IT_PRINTED, report->printed, language, out);
}

void report_write_text(const Report *report, Language language, Buffer *out) {
    for (int i = 0; i < report->findings.count; i++)
        buffer_printf(out, "%s\n", report->findings.items[i].text.in[language].text);
    const Phrase tally = report_tally(report, language);
    buffer_printf(out, "%s%s%s\n", report->headline.in[language].text, tally.text[0] ? " " : "",
                  tally.text);
    if (report->verdict != CHECK_PASSED)
        write_failure(report, language, out);
    for (int i = 0; i < report->notes.count; i++)
        buffer_printf(out, "%s %s\n", W_NOTE->text[language],
                      report->notes.items[i].in[language].text);
}
