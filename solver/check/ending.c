/* How a failed case ended: in a crash, at a limit, or with a value that is no answer. */
#include <string.h>

#include "solver/check/explain.h"

/* A program that is stopped is watched for this long, to see where it is. */
static const double WATCHING_SECONDS = 1, RECORDING_SECONDS = 0.1;
/* A smaller size is asked until one of its cases takes this long, so that its time tells something.
 */
static const double NOTICEABLE_SECONDS = 0.05;

static bool reaches_limit(const Trial *trial, const void *unused) {
    (void)unused;
    return trial_verdict(trial) == CHECK_SLOW || trial->result.kind == RESULT_TOO_LARGE;
}

static int smallest_size(CaseList list) {
    int size = MAX_GRID_SIZE;
    for (int i = 0; i < list.type->judge->small_count; i++)
        size = min_int(size, small_case_at(list, i).board.size);
    return size;
}

static bool is_telling(const Trial *trial, const void *unused) {
    return reaches_limit(trial, unused) || trial->result.seconds >= NOTICEABLE_SECONDS;
}

/* Asks a few small cases of one size. Returns whether one of them reached a limit. */
static bool try_size(Inquiry *inquiry, int size, double timeout) {
    enum { CASES = 8 };
    Trial *trials = inquiry->trials;
    int count = 0;
    for (int i = 0; count < CASES && i < inquiry->list.type->judge->small_count; i++) {
        const Puzzle puzzle = small_case_at(inquiry->list, i);
        if (puzzle.board.size == size)
            trials[count++] = trial_of(puzzle);
    }
    const int end =
        runner_run(inquiry->runner, (Batch){trials, count, is_telling, .timeout = timeout});
    if (end < count && reaches_limit(&trials[end], NULL)) {
        inquiry->failure = trials[end];
        return true;
    }
    for (int i = 0; i < min_int(end + 1, count); i++)
        inquiry->slowest[size] = max_double(inquiry->slowest[size], trials[i].result.seconds);
    return false;
}

void find_limit(Inquiry *inquiry) {
    const int smallest = smallest_size(inquiry->list);
    const CheckVerdict verdict = inquiry->report->verdict;
    const Trial first = inquiry->failure;
    progress_begin_stage(inquiry->runner->progress, 0, W_STAGE_SHRINKING);
    for (int size = smallest; size < first.puzzle.board.size; size++) {
        /* No search of the smallest size needs the whole of the usual time. */
        const double timeout = size == smallest ? inquiry->runner->timeout / 5 : 0;
        if (inquiry->slowest[size] < NOTICEABLE_SECONDS && try_size(inquiry, size, timeout))
            break;
    }
    if (trial_verdict(&inquiry->failure) != verdict)
        inquiry->failure = first;
    if (inquiry->failure.puzzle.board.size == smallest && verdict == CHECK_SLOW)
        inquiry->report->run =
            record_case(inquiry->runner, &inquiry->failure.puzzle, RECORDING_SECONDS);
}

/* False if it is not known where the program was. */
static bool say_where(const Inspection *seen, int size, FindingKind kind, Report *report) {
    if (seen->loop_first > 0 && seen->loop_last > seen->loop_first)
        report_add(report, kind, SENTENCE(W_IN_LOOP, size, seen->loop_first, seen->loop_last));
    else if (seen->loop_first > 0)
        report_add(report, kind, SENTENCE(W_IN_SHORT_LOOP, size, seen->loop_first));
    else if (seen->line > 0)
        report_add(report, kind, SENTENCE(W_AT_LINE, size, seen->line));
    return seen->loop_first > 0 || seen->line > 0;
}

static Sentence name_limit(const Result *result) {
    if (result->kind == RESULT_TOO_LONG)
        return SENTENCE(W_RAN_TOO_LONG, seconds_text(result->seconds).text);
    return result->kind == RESULT_TOO_LOUD ? SENTENCE(W_PRINTED_TOO_MUCH, OUTPUT_MEGABYTES)
                                           : SENTENCE(W_TOOK_TOO_MUCH, MEMORY_MEGABYTES);
}

static void say_limit(const Inquiry *inquiry, const Inspection *seen) {
    const Judge *judge = inquiry->list.type->judge;
    const Result *result = &inquiry->failure.result;
    Report *report = inquiry->report;
    const int size = inquiry->failure.puzzle.board.size;
    int below = size - 1;
    while (below > 0 && inquiry->slowest[below] < 0)
        below--;
    if (!say_where(seen, size, below > 0 ? FINDING_TRAIT : FINDING_LOOP, report) && below == 0)
        report_add(report, FINDING_LOOP, SENTENCE(W_DOES_NOT_END, size));
    if (below > 0) {
        const Wording *words = result->kind == RESULT_TOO_LARGE ? W_TOO_LARGE_AT : W_TOO_SLOW_AT;
        report_add(report, FINDING_TOO_SLOW,
                   SENTENCE(words, size, below, seconds_text(inquiry->slowest[below]).text));
    }
    report_add(report, FINDING_DETAIL, name_limit(result));
    report->needs_lesson = below > 0 && size < judge->slow_size && judge->slow_lesson;
    if (report->needs_lesson)
        report_add(report, FINDING_DETAIL,
                   SENTENCE(judge->slow_advice, judge->slow_lesson, judge->slow_slide));
    if (size >= judge->slow_size && result->kind == RESULT_TOO_LONG &&
        !inquiry->runner->is_timeout_fixed)
        report_add(report, FINDING_DETAIL, SENTENCE(W_ALLOW_MORE_TIME));
}

/* A message ends with what went wrong. */
static Phrase last_line(const char *text) {
    enum { LONGEST = 120 };
    size_t end = strlen(text);
    while (end > 0 && strchr(" \r\n", text[end - 1]))
        end--;
    size_t start = end;
    while (start > 0 && text[start - 1] != '\n')
        start--;
    start += strspn(text + start, " \t");
    return phrase_excerpt(phrase_word(text + start, end - start).text, LONGEST);
}

static void say_crash(const Result *result, Report *report) {
    const Phrase message = last_line(report->complaint ? report->complaint : "");
    const bool has_message = message.text[0];
    if (report->line > 0 && has_message)
        report_add(report, FINDING_CRASH, SENTENCE(W_CRASHES_AT, report->line, message.text));
    else if (report->line > 0)
        report_add(report, FINDING_CRASH, SENTENCE(W_ENDS_AT, report->line));
    else if (result->kind == RESULT_CRASH)
        report_add(report, FINDING_CRASH, SENTENCE(W_CRASHES, message.text));
    if (result->kind == RESULT_EXIT)
        report_add(report, report->line > 0 ? FINDING_DETAIL : FINDING_CRASH,
                   result->status < 0
                       ? SENTENCE(W_KILLED, -result->status, strsignal(-result->status))
                       : SENTENCE(W_EXITED, result->status));
}

/* NULL if it cannot be told. A command prints its answer, so there only a number has a type. */
static const Wording *type_of_value(const Result *result, bool has_harness) {
    const char *text = result->text.text;
    if (result->answer.kind != ANSWER_NO_SOLUTION)
        return result->answer.kind == ANSWER_BOOL ? W_A_TRUTH_VALUE : W_A_NUMBER;
    if (!has_harness || is_word_for_nothing(text))
        return NULL;
    return strchr("'\"", text[0]) ? W_A_STRING : strchr("[(", text[0]) ? W_A_LIST : NULL;
}

static void say_value(const Inquiry *inquiry) {
    const Trial *failure = &inquiry->failure;
    const Result *result = &failure->result;
    Report *report = inquiry->report;
    const Wording *wanted = failure->expected.kind == ANSWER_BOOL ? W_WANTS_BOOL : W_WANTS_NUMBER;
    const Wording *type = type_of_value(result, inquiry->runner->source);
    /* Where a search finds nothing, what it began with is only a symptom. */
    const FindingKind kind =
        report->failed == report->tried || type || failure->expected.kind == ANSWER_BOOL
            ? FINDING_NO_ANSWER
            : FINDING_TRAIT;
    if (result->answer.kind != failure->expected.kind)
        report_add(report, kind,
                   type ? SENTENCE(W_RETURNS_TYPE, type, result->text.text, wanted)
                   : result->text.text[0] ? SENTENCE(W_RETURNS_VALUE, result->text.text, wanted)
                                          : SENTENCE(W_PRINTS_NO_ANSWER, wanted));
    /* A fault that the usual build lives through. */
    if (report->line > 0 && report->complaint)
        report_add(report, FINDING_CRASH,
                   SENTENCE(W_FAULT_AT, report->line, last_line(report->complaint).text));
}

static char *finish_unless_empty(Buffer *buffer) {
    if (buffer->length == 0)
        buffer_free(buffer);
    return buffer->at;
}

/* The caller frees its texts. */
static Inspection inspect(Runner *runner, const Trial *trial) {
    Inspection seen = {0};
    const double seconds = trial_verdict(trial) == CHECK_SLOW
                               ? min_double(WATCHING_SECONDS, runner->timeout)
                               : runner->timeout;
    progress_begin_stage(runner->progress, 0, W_STAGE_INSPECTING);
    if (runner->inspect)
        runner->inspect(runner, &trial->puzzle, trial->result.kind, runner_limits(runner, seconds),
                        &seen);
    return seen;
}

void say_also_stopped(const Inquiry *inquiry, const Trial *stopped) {
    const int size = stopped->puzzle.board.size;
    Inspection seen = inspect(inquiry->runner, stopped);
    report_add(inquiry->report, FINDING_TRAIT,
               SENTENCE(W_ALSO_STOPPED, seconds_text(stopped->result.seconds).text, size));
    say_where(&seen, size, FINDING_TRAIT, inquiry->report);
    buffer_free(&seen.complaint);
    buffer_free(&seen.printed);
}

void say_ending(const Inquiry *inquiry) {
    Report *report = inquiry->report;
    const Result *result = &inquiry->failure.result;
    Inspection seen = inspect(inquiry->runner, &inquiry->failure);
    if (seen.complaint.length == 0 && result->kind != RESULT_VALUE)
        buffer_add(&seen.complaint, result->text.text);
    report->line = seen.line;
    report->loop_first = seen.loop_first;
    report->loop_last = seen.loop_last;
    report->complaint = finish_unless_empty(&seen.complaint);
    report->printed = finish_unless_empty(&seen.printed);
    if (reaches_limit(&inquiry->failure, NULL))
        say_limit(inquiry, &seen);
    else if (result->kind == RESULT_VALUE)
        say_value(inquiry);
    else
        say_crash(result, report);
}
