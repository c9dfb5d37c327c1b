#include "solver/input/notebook.h"

#include <ctype.h>
#include <string.h>

#include "solver/base/utf8.h"

/* The root has "cells", which is a list of objects, whose "source" may be a list of lines. */
enum { ROOT_DEPTH = 1, CELL_DEPTH = 3, DEEPEST_READ = 4 };

static const char WHITE_SPACE[] = " \t\r\n";

/* A place in JSON, with the keys of the objects that lead there. */
typedef struct {
    const char *at;
    int line, depth;
    const char *keys[DEEPEST_READ + 1]; /* each at its opening quote, or NULL */
} Walk;

static bool has_key(const Walk *walk, int depth, const char *quoted) {
    return walk->depth >= depth && walk->keys[depth] &&
           strncmp(walk->keys[depth], quoted, strlen(quoted)) == 0;
}

/* The closing quote, or the end of the text. */
static const char *end_of_string(const char *quote) {
    const char *end = quote + 1;
    while (*end && *end != '"')
        end += 1 + (*end == '\\' && end[1]);
    return end;
}

/* Moves past \uXXXX, if that is next. */
static uint32_t read_code_unit(const char **cursor) {
    char digits[5] = "";
    if (strncmp(*cursor, "\\u", 2) != 0)
        return UTF8_INVALID;
    *cursor += 2;
    for (int i = 0; i < 4 && isxdigit((unsigned char)**cursor); i++)
        digits[i] = *(*cursor)++;
    return (uint32_t)strtoul(digits, NULL, 16);
}

/* Moves past a backslash and what it escapes. */
static uint32_t read_escape(const char **cursor) {
    enum { HIGH = 0xD800, LOW = 0xDC00, HALF = 0x400, SECOND_PLANE = 0x10000 };
    static const char LETTERS[] = "nrtbf", MEANINGS[] = "\n\r\t\b\f";
    if ((*cursor)[1] != 'u') {
        const char *letter = strchr(LETTERS, *++*cursor);
        const uint32_t character = utf8_next(cursor);
        return letter ? (uint8_t)MEANINGS[letter - LETTERS] : character;
    }
    const uint32_t first = read_code_unit(cursor);
    if (first < HIGH || first >= LOW + HALF)
        return first ? first : UTF8_INVALID;
    const uint32_t second = read_code_unit(cursor);
    const bool is_pair = first < LOW && second >= LOW && second < LOW + HALF;
    return is_pair ? SECOND_PLANE + (first - HIGH) * HALF + second - LOW : UTF8_INVALID;
}

static void add_unescaped(Buffer *out, const char *quote, const char *end) {
    for (const char *cursor = quote + 1; cursor < end;) {
        char bytes[UTF8_MAX_BYTES];
        const uint32_t character = *cursor == '\\' ? read_escape(&cursor) : utf8_next(&cursor);
        buffer_add_bytes(out, bytes, utf8_put(character, bytes));
    }
}

typedef struct {
    Notebook *notebook;
    NotebookCell cell; /* that is being read */
    bool has_type;     /* without one, an object in "cells" is some other program's */
    bool is_notebook, ran_out;
} Gathering;

static void take_value(Gathering *found, const Walk *walk, const char *end) {
    const bool in_cells = has_key(walk, ROOT_DEPTH, "\"cells\"");
    Buffer *language = &found->notebook->language;
    if (in_cells && has_key(walk, CELL_DEPTH, "\"cell_type\"")) {
        found->has_type = found->is_notebook = true;
        found->cell.is_code = strncmp(walk->at, "\"code\"", strlen("\"code\"")) == 0;
    } else if (in_cells && has_key(walk, CELL_DEPTH, "\"source\"")) {
        found->cell.first_line = found->cell.first_line ? found->cell.first_line : walk->line;
        add_unescaped(&found->cell.source, walk->at, end);
    } else if (has_key(walk, ROOT_DEPTH, "\"metadata\"") && language->length == 0 &&
               (has_key(walk, 2, "\"language_info\"") ? has_key(walk, 3, "\"name\"")
                                                      : has_key(walk, 3, "\"language\""))) {
        add_unescaped(language, walk->at, end);
    }
}

static void end_cell(Gathering *found) {
    const bool is_kept = found->has_type && list_push(&found->notebook->cells, found->cell);
    found->ran_out |= found->cell.source.ran_out || is_kept != found->has_type;
    if (!is_kept)
        buffer_free(&found->cell.source);
    found->cell = (NotebookCell){0};
    found->has_type = false;
}

/* Leaves the walk on the last character of the string. */
static void take_string(Gathering *found, Walk *walk) {
    const char *end = end_of_string(walk->at);
    if (*end && end[1 + strspn(end + 1, WHITE_SPACE)] != ':')
        take_value(found, walk, end);
    else if (walk->depth <= DEEPEST_READ)
        walk->keys[walk->depth] = walk->at;
    walk->at = *end ? end : end - 1;
}

bool notebook_read(const char *text, Notebook *out, Error *error) {
    *out = (Notebook){0};
    if (text[strspn(text, WHITE_SPACE)] != '{')
        return true;
    Gathering found = {.notebook = out};
    Walk walk = {.at = text, .line = 1};
    for (bool is_closed = false; *walk.at && !is_closed; walk.at++) {
        walk.line += *walk.at == '\n';
        if (*walk.at == '"') {
            take_string(&found, &walk);
        } else if ((*walk.at == '{' || *walk.at == '[') && ++walk.depth <= DEEPEST_READ) {
            walk.keys[walk.depth] = NULL;
        } else if (*walk.at == '}' || *walk.at == ']') {
            if (walk.depth == CELL_DEPTH)
                end_cell(&found);
            is_closed = --walk.depth == 0;
        }
    }
    end_cell(&found);
    if (!found.is_notebook || (walk.depth == 0 && !found.ran_out))
        return true;
    notebook_free(out);
    return found.ran_out ? give_up(error, E_NO_MEMORY) : refuse(error, E_NOTEBOOK_CUT_OFF);
}

void notebook_free(Notebook *notebook) {
    for (int i = 0; i < notebook->cells.count; i++)
        buffer_free(&notebook->cells.items[i].source);
    free(notebook->cells.items);
    buffer_free(&notebook->language);
    *notebook = (Notebook){0};
}

char *notebook_as_script(const Notebook *notebook) {
    Buffer script = {0};
    int line = 1;
    for (int i = 0; i < notebook->cells.count; i++) {
        const NotebookCell *cell = &notebook->cells.items[i];
        for (; line < cell->first_line; line++)
            buffer_add_char(&script, '\n');
        for (const char *at = buffer_text(&cell->source); *at; line++) {
            const int length = (int)strcspn(at, "\n");
            buffer_printf(&script, "%s%.*s\n", cell->is_code ? "" : "# ", length, at);
            at += length + (at[length] == '\n');
        }
    }
    return buffer_finish(&script);
}
