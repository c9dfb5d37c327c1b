#include "app/web/link.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "app/web/words.def"
#include "solver/base/buffer.h"
#include "solver/base/names.h"
#include "solver/input/reader.h"
#include "solver/puzzle/type.h"

enum { MAX_LINK_FIELDS = 24, QUOTED_LENGTH = 40 };

static const char *const SCREEN_NAMES[LINK_SCREEN_COUNT] = {"start", "check", "report"};
static const char *const SWITCH_NAMES[] = {"off", "on"};

static void write_field(Buffer *out, const char *name, const char *value) {
    if (value && value[0])
        buffer_printf(out, "&%s=%s", name, value);
}

/* A digit for each cell and a dot between rows, which no messenger takes for the link's end. */
static void write_grids(Buffer *out, const Puzzle *puzzle) {
    for (const GridKind *const *kind = puzzle->type->grids; *kind; kind++) {
        const Grid *grid = grid_in(puzzle, *kind);
        buffer_printf(out, "%s%s", kind == puzzle->type->grids ? "" : "&", (*kind)->name);
        for (int row = 0; row < grid->size; row++) {
            buffer_add_char(out, row ? '.' : '=');
            for (int col = 0; col < grid->size; col++)
                buffer_add_char(out, '0' + grid->cells[row][col]);
        }
    }
}

static void write_search(Buffer *out, const Link *link) {
    const SavedPuzzle *saved = &link->saved;
    if (saved->run) /* the page's own, as is whatever a link leaves out */
        buffer_printf(out, "method=%s", link->method->name);
    else if (link->example && (saved->mark_count == 0 || link->example->slip.story))
        buffer_printf(out, "example=%s", link->example->name);
    else
        write_grids(out, &saved->puzzle);
    for (int i = 0; i < saved->mark_count; i++)
        buffer_printf(out, "%s%" PRId64, i ? "." : "&marks=", saved->marks[i]);
    write_field(out, "marked", saved->mark_count > 0 && !saved->run ? saved->method : NULL);
    write_field(out, "method", link->method && !saved->run ? link->method->name : NULL);
    write_field(out, "compare", link->rival ? link->rival->name : NULL);
    write_field(out, "diagram", link->diagram ? link->diagram->name : NULL);
    write_field(out, "at", link->at);
    write_field(out, "every", link->grain == GRAIN_STEP ? NULL : GRAIN_NAMES[link->grain]);
    write_field(out, "practice", link->is_practice ? SWITCH_NAMES[true] : NULL);
    if (link->is_practice && link->asked > 0)
        buffer_printf(out, "&asked=%d", link->asked);
}

static void write_choice(Buffer *out, const char *name, const char *const *names, unsigned choice,
                         unsigned usual) {
    write_field(out, name, choice == usual ? NULL : names[choice]);
}

static void write_look(Buffer *out, const Look *look, const Look *usual) {
    write_choice(out, "theme", THEME_NAMES, look->theme, usual->theme);
    write_choice(out, "layout", LAYOUT_NAMES, look->layout, usual->layout);
    write_choice(out, "code", CODE_LANGUAGE_NAMES, look->code, usual->code);
    write_choice(out, "digits", SWITCH_NAMES, look->digits, usual->digits);
    write_choice(out, "fit", SWITCH_NAMES, look->fits, usual->fits);
    if (look->text_scale != usual->text_scale)
        buffer_printf(out, "&text-scale=%g", look_text_scale(look));
    write_choice(out, "lang", LANGUAGE_NAMES, look->language, usual->language);
}

char *link_write(const Link *link, const Look *usual) {
    Buffer *out = &(Buffer){0};
    const bool has_puzzle = link->saved.puzzle.type;
    if (has_puzzle)
        write_search(out, link);
    if (link->lesson[0])
        buffer_printf(out, "%slesson=%s&slide=%d", has_puzzle ? "&" : "", link->lesson,
                      link->slide + 1);
    else if (!has_puzzle)
        buffer_add(out, SCREEN_NAMES[link->screen]);
    write_look(out, &link->look, usual);
    return buffer_finish(out);
}

typedef struct {
    const char *name, *value;
    bool is_taken;
} LinkField;

/* Each field that is understood is taken, and one that is left at the end breaks the link. */
typedef struct {
    LinkField fields[MAX_LINK_FIELDS];
    int count;
} LinkFields;

static bool refuse_field(const LinkField *field, Error *error) {
    Buffer text = {0};
    buffer_printf(&text, "%s%s%s", field->name, field->value[0] ? "=" : "", field->value);
    refuse(error, E_LINK_PART, phrase_excerpt(buffer_text(&text), QUOTED_LENGTH).text);
    buffer_free(&text);
    return false;
}

/* One that a mail or a messenger has added, such as utm_source=x. A slip in one of ours is none. */
static bool is_foreign(const char *name, const char *value) {
    static const char *const OURS[] = {"start",   "example", "marks",      "marked", "method",
                                       "compare", "diagram", "at",         "every",  "practice",
                                       "asked",   "lesson",  "slide",      "lang",   "theme",
                                       "layout",  "code",    "text-scale", "digits", "fit"};
    bool is_ours = !value[0] || name_nearest(name, OURS, COUNT_OF(OURS)) >= 0;
    for (const char *at = name; *at; at++)
        is_ours |= !isalnum((unsigned char)*at) && !strchr("_-.", *at);
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        for (const GridKind *const *kind = PUZZLE_TYPES[i]->grids; *kind; kind++)
            is_ours |= name_nearest(name, &(*kind)->name, 1) >= 0;
    }
    return !is_ours;
}

/* A link that ends a sentence, or stands in brackets, often takes the signs after it along. */
static void trim_end(char *text) {
    for (size_t length = strlen(text); length > 0 && !isalnum((unsigned char)text[length - 1]);)
        text[--length] = '\0';
}

/* The last field keeps whatever is left, so it is understood by nothing. */
static LinkFields split_fields(char *text) {
    LinkFields all = {.count = 0};
    while (*text) {
        char *name = text;
        text += all.count + 1 < MAX_LINK_FIELDS ? strcspn(text, "&?") : strlen(text);
        if (*text)
            *text++ = '\0';
        char *value = name + strcspn(name, "=");
        if (*value)
            *value++ = '\0';
        if ((*name || *value) && !is_foreign(name, value))
            all.fields[all.count++] = (LinkField){name, .value = value};
    }
    return all;
}

static LinkField *find(LinkFields *all, const char *name) {
    for (int i = 0; i < all->count; i++) {
        if (strcmp(all->fields[i].name, name) == 0)
            return &all->fields[i];
    }
    return NULL;
}

/* NULL if it is absent, or empty or longer than `capacity` can hold. */
static const char *take(LinkFields *all, const char *name, size_t capacity) {
    LinkField *field = find(all, name);
    if (!field || !field->value[0] || strlen(field->value) >= capacity)
        return NULL;
    field->is_taken = true;
    return field->value;
}

static unsigned take_choice(LinkFields *all, const char *name, const char *const *names,
                            unsigned count, unsigned otherwise) {
    LinkField *field = find(all, name);
    for (unsigned i = 0; field && i < count; i++) {
        field->is_taken = strcmp(field->value, names[i]) == 0;
        if (field->is_taken)
            return i;
    }
    return otherwise;
}

static bool take_switch(LinkFields *all, const char *name, bool otherwise) {
    return take_choice(all, name, SWITCH_NAMES, COUNT_OF(SWITCH_NAMES), otherwise);
}

static int take_count(LinkFields *all, const char *name, int otherwise) {
    LinkField *field = find(all, name);
    int64_t number = 0;
    if (!field || !parse_integer(field->value, &number) || number < 0 || number >= INT32_MAX / 2)
        return otherwise;
    field->is_taken = true;
    return (int)number;
}

static double take_text_scale(LinkFields *all, double otherwise) {
    LinkField *field = find(all, "text-scale");
    if (!field)
        return otherwise;
    char *end = NULL;
    const double number = strtod(field->value, &end);
    field->is_taken = !*end && number >= LEAST_TEXT_SCALE && number <= MOST_TEXT_SCALE;
    return field->is_taken ? number : otherwise;
}

/* Digits, with single dots between them. */
static const char *take_digits(LinkFields *all, const char *name) {
    LinkField *field = find(all, name);
    const char *text = field ? field->value : "";
    const size_t length = strspn(text, "0123456789.");
    if (!isdigit((unsigned char)text[0]) || text[length] || text[length - 1] == '.' ||
        strstr(text, ".."))
        return NULL;
    return take(all, name, MAX_LINK_LENGTH);
}

static void take_look(LinkFields *all, Look *look) {
    look->theme = take_choice(all, "theme", THEME_NAMES, THEME_COUNT, look->theme);
    look->layout = take_choice(all, "layout", LAYOUT_NAMES, LAYOUT_COUNT, look->layout);
    look->code = take_choice(all, "code", CODE_LANGUAGE_NAMES, CODE_LANGUAGE_COUNT, look->code);
    look->digits = take_switch(all, "digits", look->digits);
    look->fits = take_switch(all, "fit", look->fits);
    look->text_scale = take_text_scale(all, look->text_scale);
    look->language = take_choice(all, "lang", LANGUAGE_NAMES, LANGUAGE_COUNT, look->language);
}

/* The puzzle of which the link names a grid, or NULL. */
static const PuzzleType *type_spelled_out(LinkFields *all) {
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        for (const GridKind *const *kind = PUZZLE_TYPES[i]->grids; *kind; kind++) {
            if (find(all, (*kind)->name))
                return PUZZLE_TYPES[i];
        }
    }
    return NULL;
}

static void write_saved_form(Buffer *out, LinkFields *all, const PuzzleType *type) {
    for (const GridKind *const *kind = type->grids; *kind; kind++) {
        buffer_printf(out, "%c\"%s\":[[", kind == type->grids ? '{' : ',', (*kind)->name);
        for (const char *at = take_digits(all, (*kind)->name); *at; at++)
            buffer_printf(out,
                          *at == '.'                      ? "],["
                          : isdigit((unsigned char)at[1]) ? "%c,"
                                                          : "%c",
                          *at);
        buffer_add(out, "]]");
    }
    buffer_add_char(out, '}');
}

/* Through the saved form, so that the one reader judges it. */
static bool take_grids(LinkFields *all, const PuzzleType *type, SavedPuzzle *out, Error *error) {
    for (const GridKind *const *kind = type->grids; *kind; kind++) {
        const LinkField *field = find(all, (*kind)->name);
        if (!take_digits(all, (*kind)->name))
            return field ? refuse_field(field, error) : refuse(error, E_LINK_LACKS, (*kind)->name);
    }
    Buffer text = {0};
    write_saved_form(&text, all, type);
    char *json = buffer_finish(&text);
    if (!json)
        return give_up(error, E_NO_MEMORY);
    const bool is_read = read_first_puzzle(json, out, error);
    free(json);
    return is_read;
}

static bool take_marks(LinkFields *all, SavedPuzzle *saved, Error *error) {
    const char *marks = take_digits(all, "marks");
    const char *marked = take(all, "marked", sizeof saved->method);
    saved->mark_count = marks ? 0 : saved->mark_count;
    for (char *end = NULL; marks && *marks; marks = end + (*end == '.')) {
        if (!saved_mark(saved, strtoll(marks, &end, 10)))
            return refuse_field(find(all, "marks"), error);
    }
    if (marked && !method_choose(marked, &saved->puzzle, error))
        return false;
    if (marked)
        snprintf(saved->method, sizeof saved->method, "%s", marked);
    return true;
}

static bool take_place(LinkFields *all, Link *link, Error *error) {
    LinkScreen screen = LINK_SCREEN_COUNT - 1;
    while (screen > LINK_START && !find(all, SCREEN_NAMES[screen]))
        screen--;
    LinkField *named = find(all, SCREEN_NAMES[screen]);
    const char *lesson = take(all, "lesson", sizeof link->lesson);
    const char *example = take(all, "example", PHRASE_CAPACITY);
    const PuzzleType *type = type_spelled_out(all);
    if (named || lesson || example || type)
        *link = (Link){.screen = screen, .look = link->look};
    if (named)
        named->is_taken = !named->value[0];
    if (lesson)
        snprintf(link->lesson, sizeof link->lesson, "%s", lesson);
    if (link->lesson[0])
        link->slide = take_count(all, "slide", link->slide + 1) - 1;
    if (!example)
        return !type || take_grids(all, type, &link->saved, error);
    link->example = example_find(example, error);
    return link->example && example_puzzle(link->example, &link->saved.puzzle, error);
}

/* A place that only a long search can find is left to the viewer. */
static bool check_position(const Link *link, Error *error) {
    const Puzzle *puzzle = &link->saved.puzzle;
    Where where;
    TracePair traces;
    if (!traces_open(&traces, link->method, link->rival, puzzle))
        return give_up(error, E_NO_MEMORY);
    const bool is_well =
        where_parse(link->at, traces.trace, &where, error) &&
        (where_waits(&where, traces) || where_resolve(&where, traces, NULL, &(Span){0}, error));
    traces_close(traces);
    return is_well;
}

static bool take_search(LinkFields *all, Link *link, Error *error) {
    const Puzzle *puzzle = &link->saved.puzzle;
    const char *method = take(all, "method", PHRASE_CAPACITY);
    const char *rival = take(all, "compare", PHRASE_CAPACITY);
    const char *diagram = take(all, "diagram", PHRASE_CAPACITY);
    const char *at = take(all, "at", sizeof link->at);
    link->is_practice = take_switch(all, "practice", false);
    link->asked = link->is_practice ? take_count(all, "asked", 0) : 0;
    link->grain = take_choice(all, "every", GRAIN_NAMES, GRAIN_COUNT, GRAIN_STEP);
    if (!take_marks(all, &link->saved, error))
        return false;
    if (at)
        snprintf(link->at, sizeof link->at, "%s", at);
    if (method || !link->method)
        link->method = method_of_saved(method, &link->saved, error);
    if (rival)
        link->rival = method_choose(rival, puzzle, error);
    if (diagram)
        link->diagram = diagram_find(puzzle->type, diagram, error);
    if (!link->method || (rival && !link->rival) || (diagram && !link->diagram))
        return false;
    if (link->method->run && (diagram || link->is_practice))
        return refuse_field(find(all, diagram ? "diagram" : "practice"), error);
    if (rival && (link->rival == link->method || link->method->run))
        return refuse_field(find(all, "compare"), error);
    if (diagram && link->diagram->method && link->diagram->method != link->method)
        return refuse_field(find(all, "diagram"), error);
    return !link->at[0] || check_position(link, error);
}

bool link_read(const char *text, const Link *home, Link *out, Error *error) {
    if (strlen(text) > MAX_LINK_LENGTH)
        return refuse(error, E_LINK_TOO_LONG, MAX_LINK_LENGTH);
    char *copy = strdup(text);
    if (!copy)
        return give_up(error, E_NO_MEMORY);
    trim_end(copy);
    LinkFields all = split_fields(copy);
    *out = *home;
    take_look(&all, &out->look);
    bool is_well =
        take_place(&all, out, error) && (!out->saved.puzzle.type || take_search(&all, out, error));
    for (int i = 0; is_well && i < all.count; i++)
        is_well = all.fields[i].is_taken || refuse_field(&all.fields[i], error);
    free(copy);
    return is_well;
}
