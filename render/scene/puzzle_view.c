#include "render/scene/puzzle_view.h"

#include "solver/base/names.h"
#include <string.h>

const PuzzleView *puzzle_view_of(const PuzzleType *type) {
    return PUZZLE_VIEWS[puzzle_type_index(type)];
}

const Presenter *presenter_of(const Method *method) {
    if (method->run)
        return &RUN_PRESENTER;
    const Presenter *const *presenter = puzzle_view_of(method->type)->presenters;
    while (presenter[1] && (*presenter)->method != method)
        presenter++;
    return *presenter;
}

const Diagram *diagram_find(const PuzzleType *type, const char *name, Error *error) {
    enum { MAX_DIAGRAMS = 16 };
    const Diagram *const *diagrams = puzzle_view_of(type)->diagrams;
    const char *names[MAX_DIAGRAMS];
    int count = 0;
    for (; count < MAX_DIAGRAMS && diagrams[count]; count++)
        names[count] = diagrams[count]->name;
    const int index = name_find(name, names, count, W_NOUN_DIAGRAM, error);
    return index < 0 ? NULL : diagrams[index];
}

const char *method_title(const Method *method, Language language) {
    const Wording *title = presenter_of(method)->title;
    return title ? title->text[language] : method->name;
}

Phrase method_in_full(const Method *method, Language language) {
    const char *title = method_title(method, language);
    return strcmp(title, method->name) == 0 ? phrase_printf("%s", title)
                                            : phrase_printf("%s(%s)", title, method->name);
}
