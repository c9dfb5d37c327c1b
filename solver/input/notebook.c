#include "solver/input/notebook.h"

#include <string.h>

#include "solver/base/basics.h"
#include "solver/base/json.h"

typedef enum {
    CELLS,
    METADATA,
    CELL_TYPE,
    SOURCE,
    KERNELSPEC,
    LANGUAGE_INFO,
    LANGUAGE,
    NAME
} Field;

static const char *const FIELDS[] = {"cells",      "metadata",      "cell_type", "source",
                                     "kernelspec", "language_info", "language",  "name"};

typedef struct {
    JsonReader json;
    Notebook *notebook;
    const char *counted; /* the lines are counted up to here */
    int line;
    bool ran_out;
} NotebookReader;

/* Takes a key and its colon. Any other key is −1. */
static int read_field(JsonReader *json) {
    return json_word(json, FIELDS, COUNT_OF(FIELDS), true);
}

static void add_source(NotebookReader *reader, NotebookCell *cell) {
    json_peek(&reader->json);
    for (; reader->counted < reader->json.at; reader->counted++)
        reader->line += *reader->counted == '\n';
    cell->first_line = cell->first_line ? cell->first_line : reader->line;
    json_string(&reader->json, &cell->source);
}

/* An object without a type is some other program's, and is left out. */
static void read_cell(NotebookReader *reader) {
    JsonReader *json = &reader->json;
    NotebookCell cell = {0};
    bool has_type = false;
    for (int i = 0; json_has_item(json, "{}", i); i++) {
        const int field = read_field(json);
        if (field == CELL_TYPE) {
            has_type = true;
            cell.is_code = json_word(json, (const char *[]){"code"}, 1, false) == 0;
        } else if (field != SOURCE) {
            json_copy(json, NULL);
        } else if (json_peek(json) == '"') {
            add_source(reader, &cell);
        } else {
            for (int line = 0; json_has_item(json, "[]", line); line++)
                add_source(reader, &cell);
        }
    }
    const bool is_kept = has_type && list_push(&reader->notebook->cells, cell);
    reader->ran_out |= cell.source.ran_out || is_kept != has_type;
    if (!is_kept)
        buffer_free(&cell.source);
}

/* It is kernelspec.language, or language_info.name. */
static void read_language(JsonReader *json, int parent, Buffer *out) {
    for (int i = 0; json_has_item(json, "{}", i); i++) {
        const int field = read_field(json);
        const bool is_language = field == (parent == LANGUAGE_INFO ? NAME : LANGUAGE);
        if ((field == KERNELSPEC || field == LANGUAGE_INFO) && parent == METADATA &&
            json_peek(json) == '{')
            read_language(json, field, out);
        else if (is_language && out->length == 0 && json_peek(json) == '"')
            json_string(json, out);
        else
            json_copy(json, NULL);
    }
}

bool notebook_read(const char *text, Notebook *out, Error *error) {
    *out = (Notebook){0};
    NotebookReader reader = {{.at = text, .end = text + strlen(text)}, out, text, .line = 1};
    JsonReader *json = &reader.json;
    for (int i = 0; json_has_item(json, "{}", i); i++) {
        const int field = read_field(json);
        for (int cell = 0; field == CELLS && json_has_item(json, "[]", cell); cell++)
            read_cell(&reader);
        if (field == METADATA)
            read_language(json, METADATA, &out->language);
        else if (field != CELLS)
            json_copy(json, NULL);
    }
    const bool is_notebook = out->cells.count > 0;
    if (is_notebook && !json->has_failed && !reader.ran_out)
        return true;
    notebook_free(out);
    if (reader.ran_out)
        return give_up(error, E_NO_MEMORY);
    return !is_notebook || refuse(error, E_NOTEBOOK_DAMAGED);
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
