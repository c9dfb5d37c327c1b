#include "app/viewer/model/own_code.h"

#include <string.h>

#include "app/viewer/modes/solution.def"
#include "solver/input/decode.h"
#include "solver/puzzle/type.h"
#include "solver/source/language.h"

enum { LONGEST_KILOBYTES = 200 };

static const char LATEST_KEY[] = "solution's puzzle";

static Phrase key_of(const OwnCode *code, const char *which) {
    return phrase_printf("%s %s", which, PUZZLE_TYPES[code->puzzle]->name);
}

/* For the visit too, so that two tabs each get their own back. */
static void keep(Viewer *viewer, const char *key, const char *text) {
    viewer_remember(viewer, KEEP_FOR_VISIT, key, text);
    viewer_remember(viewer, KEEP_FOR_GOOD, key, text);
}

static char *recall(const Viewer *viewer, const char *key) {
    char *text = viewer_recall(viewer, KEEP_FOR_VISIT, key);
    return text ? text : viewer_recall(viewer, KEEP_FOR_GOOD, key);
}

static Phrase template_of(const PuzzleType *type, SourceLanguage language) {
    Phrase grids = {""};
    for (const GridKind *const *kind = type->grids; *kind; kind++)
        phrase_join(&grids, ", ", (*kind)->name);
    const bool is_bool = type->judge->returns == ANSWER_BOOL;
    if (language == SOURCE_PYTHON)
        return phrase_printf("def solution(%s):\n    answer = %s\n    return answer\n", grids.text,
                             is_bool ? "True" : "0");
    return phrase_printf("function solution(%s) {\n    var answer = %s;\n    return answer;\n}\n",
                         grids.text, is_bool ? "true" : "0");
}

bool own_code_is_template(const OwnCode *code) {
    const char *text = field_text(&code->box);
    return !text[strspn(text, " \t\n")] ||
           strcmp(text, template_of(PUZZLE_TYPES[code->puzzle], code->language).text) == 0;
}

static bool runs_in_page(SourceLanguage language) {
    return language == SOURCE_PYTHON || language == SOURCE_JAVASCRIPT;
}

static void tell_language(OwnCode *code) {
    const char *text = field_text(&code->box);
    Source source;
    code->tells_language =
        source_read(NULL, text, code->box.value.length, NULL, &source, &(Error){0});
    const KnownLanguage *other = code->tells_language ? NULL : language_by_text(text);
    code->other_language = other ? other->name : NULL;
    if (code->tells_language && runs_in_page(source.language))
        code->language = source.language;
    else if (code->tells_language)
        code->other_language = LANGUAGE_FACTS[source.language].name;
    source_free(&source);
}

static void keep_text(OwnCode *code, Viewer *viewer, bool is_file) {
    code->is_file = is_file;
    keep(viewer, key_of(code, "solution").text, field_text(&code->box));
    keep(viewer, key_of(code, "is a file").text, is_file ? "yes" : "");
}

bool own_code_follow(OwnCode *code, Viewer *viewer) {
    if (code->followed_edits == code->box.edits)
        return false;
    code->followed_edits = code->box.edits;
    keep_text(code, viewer, false);
    tell_language(code);
    return true;
}

static void show_text(OwnCode *code, const char *text) {
    code->box.has_lines = code->box.is_code = true;
    field_set(&code->box, text);
    code->followed_edits = code->box.edits;
    tell_language(code);
}

static void replace_text(OwnCode *code, Viewer *viewer, const char *text, bool is_file) {
    const char *old = field_text(&code->box);
    if (!code->is_file && !own_code_is_template(code) && strcmp(text, old) != 0) {
        keep(viewer, key_of(code, "earlier").text, old);
        code->has_earlier = true;
    }
    show_text(code, text);
    keep_text(code, viewer, is_file);
}

static bool has_kept(const Viewer *viewer, const char *key) {
    char *text = recall(viewer, key);
    const bool has_text = text && text[0];
    free(text);
    return has_text;
}

void own_code_open(OwnCode *code, Viewer *viewer, const PuzzleType *type) {
    char *latest = recall(viewer, LATEST_KEY);
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        if (type ? type == PUZZLE_TYPES[i] : latest && strcmp(latest, PUZZLE_TYPES[i]->name) == 0)
            code->puzzle = i;
    }
    free(latest);
    type = PUZZLE_TYPES[code->puzzle];
    keep(viewer, LATEST_KEY, type->name);
    char *text = recall(viewer, key_of(code, "solution").text);
    show_text(code, text ? text : template_of(type, code->language).text);
    free(text);
    code->has_earlier = has_kept(viewer, key_of(code, "earlier").text);
    code->is_file = has_kept(viewer, key_of(code, "is a file").text);
}

void own_code_free(OwnCode *code) {
    field_free(&code->box);
}

void own_code_use_template(OwnCode *code, Viewer *viewer, SourceLanguage language) {
    replace_text(code, viewer, template_of(PUZZLE_TYPES[code->puzzle], language).text, false);
}

static const PuzzleType *puzzle_named_in(const char *code) {
    for (int i = 0; i < PUZZLE_TYPE_COUNT; i++) {
        if (solution_names_grids(code, PUZZLE_TYPES[i]))
            return PUZZLE_TYPES[i];
    }
    return NULL;
}

bool own_code_bring_in(OwnCode *code, Viewer *viewer, const char *bytes, size_t size,
                       const char *path, Error *error) {
    Source source;
    const bool is_read = source_read(path, bytes, size, NULL, &source, error);
    const bool is_document = is_named_as_document(path);
    /* A text that is no solution yet can still be mended here. */
    bool is_taken = source.code && (is_read || !is_document);
    if (is_taken && strlen(source.code) > LONGEST_KILOBYTES * 1024)
        is_taken = refuse(error, E_SOLUTION_TOO_LONG, source.name.text, LONGEST_KILOBYTES);
    if (is_taken) {
        own_code_open(code, viewer, puzzle_named_in(source.code));
        replace_text(code, viewer, source.code + (is_document ? strspn(source.code, "\n") : 0),
                     path);
        if (!code->tells_language && is_read && runs_in_page(source.language))
            code->language = source.language;
    }
    source_free(&source);
    return is_taken;
}

void own_code_swap_with_earlier(OwnCode *code, Viewer *viewer) {
    char *earlier = recall(viewer, key_of(code, "earlier").text);
    code->is_file = false;
    if (earlier)
        replace_text(code, viewer, earlier, false);
    free(earlier);
}
