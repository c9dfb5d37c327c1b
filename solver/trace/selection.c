#include "solver/trace/selection.h"

#include "solver/run/run.h"
#include <stdlib.h>
#include <string.h>

static bool resolve(const char *text, TracePair traces, Progress *progress, Span *out,
                    Error *error) {
    Where where;
    return where_parse(text, traces.trace, &where, error) &&
           where_resolve(&where, traces, progress, out, error);
}

static bool append(Selection *selection, const char *text, Progress *progress, Error *error) {
    Span span;
    if (!resolve(text, selection->traces, progress, &span, error))
        return false;
    int64_t *longer = realloc(selection->list, (size_t)(selection->count + 1) * sizeof *longer);
    if (!longer)
        return give_up(error, E_NO_MEMORY);
    selection->list = longer;
    selection->list[selection->count++] = span.last;
    return true;
}

static bool append_marks(Selection *selection, const SavedPuzzle *saved, Progress *progress,
                         Error *error) {
    const char *method = selection->traces.trace->method->name;
    if (saved->mark_count == 0)
        return refuse(error, E_NO_MARKS);
    if (saved->method[0] && strcmp(saved->method, method) != 0)
        return refuse(error, E_MARKS_OF_OTHER_METHOD, saved->method, method);
    const int64_t listed = selection->count;
    for (int i = 0; i < saved->mark_count; i++) {
        const Phrase mark = phrase_number(saved->marks[i], NUMBERS_PLAIN);
        if (append(selection, mark.text, progress, error))
            continue;
        /* They ascend, so the rest lie past the end too. */
        selection->stray_marks = saved->mark_count - i;
        return error->kind == ERROR_REFUSED && selection->count > listed;
    }
    return true;
}

static bool make_list(const char *text, const SavedPuzzle *saved, Progress *progress,
                      Selection *out, Error *error) {
    do {
        text += strspn(text, " ");
        const size_t length = strcspn(text, ",");
        const Phrase item = phrase_word(text, length);
        if (!(strcmp(item.text, "marks") == 0 ? append_marks(out, saved, progress, error)
                                              : append(out, item.text, progress, error)))
            return false;
        text += length;
    } while (*text++ == ',');
    return true;
}

static bool make_range(const SelectionRequest *request, Progress *progress, Selection *out,
                       Error *error) {
    const Trace *trace = out->traces.trace;
    if (!grain_suits(trace, request->grain))
        return refuse(error, trace->run ? E_GRAIN_OF_SEARCH : E_GRAIN_OF_RUN,
                      GRAIN_NAMES[request->grain]);
    if (trace->run && trace->run->step_count == 0 && !request->from && !request->to)
        return true;
    const char *from_text = request->from ? request->from : "1";
    const char *to_text = request->to ? request->to : "end";
    Span from;
    Span to;
    if (!resolve(from_text, out->traces, progress, &from, error) ||
        !resolve(to_text, out->traces, progress, &to, error))
        return false;
    if (from.first > to.last)
        return refuse(error, E_BACKWARDS, from.first, to.last);
    if (request->grain == GRAIN_SOLUTION && !trace_complete(out->traces.trace, progress, error))
        return false;

    out->grain = request->grain;
    out->range = (Span){from.first, to.last};
    /* The start is kept at every grain by whoever asks for it. */
    out->count = out->grain == GRAIN_STEP
                     ? to.last - from.first + 1
                     : grain_count(out->traces.trace, out->grain, out->range) + (from.first == 0);
    return true;
}

bool selection_make(const SelectionRequest *request, TracePair traces, const SavedPuzzle *saved,
                    Progress *progress, Selection *out, Error *error) {
    *out = (Selection){.traces = traces, .grain = GRAIN_STEP};
    if (request->at ? make_list(request->at, saved, progress, out, error)
                    : make_range(request, progress, out, error))
        return true;
    selection_free(out);
    return false;
}

void selection_free(Selection *selection) {
    free(selection->list);
    selection->list = NULL;
}

int64_t selection_at(const Selection *selection, int64_t index, int64_t previous) {
    assert(index >= 0 && index < selection->count);
    if (selection->list)
        return selection->list[index];
    if (selection->grain == GRAIN_STEP || (index == 0 && selection->range.first == 0))
        return selection->range.first + index;
    return grain_next(selection->traces.trace, selection->grain,
                      index == 0 ? selection->range.first - 1 : previous);
}
