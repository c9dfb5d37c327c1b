#include "solver/report/report.h"

#include "solver/run/clues.h"
#include <ctype.h>
#include <stdio.h>
#include <string.h>

void report_free(Report *report) {
    free(report->file);
    free(report->source);
    free(report->findings.items);
    free(report->notes.items);
    free(report->complaint);
    free(report->printed);
    run_release(report->run);
    trace_close(report->trace);
    *report = (Report){0};
}

void report_add(Report *report, FindingKind kind, Sentence text) {
    if (!list_push(&report->findings, (Finding){kind, text}))
        return;
    Finding *findings = report->findings.items;
    for (int i = report->findings.count - 1; i > 0 && findings[i - 1].kind > kind; i--) {
        findings[i] = findings[i - 1];
        findings[i - 1] = (Finding){kind, text};
    }
}

bool report_has(const Report *report, FindingKind kind) {
    for (int i = 0; i < report->findings.count; i++) {
        if (report->findings.items[i].kind == kind)
            return true;
    }
    return false;
}

bool report_knows_cause(const Report *report) {
    return report->findings.count > 0 && report->findings.items[0].kind <= FINDING_PATTERN;
}

bool report_settle(Report *report, Error *error) {
    const Puzzle *puzzle = &report->puzzle;
    const Mistake *mistake = report->mistake;
    report->expected = report->type->judge->solve(puzzle);
    report->slip = (mistake ? mistake->simulate : report->type->judge->show)(puzzle);
    report->slip.wrong_answer = report->got;
    if (mistake && !report->slip.story)
        report->slip.story = example_find(mistake->example, error)->slip.story;
    report->trace = trace_open(method_choose(NULL, puzzle, error), puzzle);
    return report->trace ? trace_complete(report->trace, NULL, error) : give_up(error, E_NO_MEMORY);
}

char *report_file_name(const Report *report) {
    char *slash = report->file ? strrchr(report->file, '/') : NULL;
    return slash ? slash + 1 : report->file;
}

const Sentence *report_lead(const Report *report) {
    return report->findings.count > 0 ? &report->findings.items[0].text : &report->headline;
}

Phrase report_cause(const Report *report, Language language) {
    static const Wording *const CAUSES[FINDING_KIND_COUNT] = {
        [FINDING_CRASH] = W_CAUSE_CRASH,       [FINDING_LOOP] = W_CAUSE_LOOP,
        [FINDING_TOO_SLOW] = W_CAUSE_TOO_SLOW, [FINDING_NO_ANSWER] = W_CAUSE_NO_ANSWER,
        [FINDING_TALLY] = W_CAUSE_UNKNOWN,     [FINDING_DETAIL] = W_CAUSE_UNKNOWN};
    static const Wording *const CLUE_CAUSES[CLUE_KIND_COUNT] = {
        [CLUE_SHARED_ROWS] = W_CAUSE_SHARED_ROWS,
        [CLUE_NOT_A_TURN] = W_CAUSE_NOT_A_TURN,
        [CLUE_NEGATIVE_INDEX] = W_CAUSE_NEGATIVE_INDEX,
        [CLUE_LEFT_OVER] = W_CAUSE_LEFT_OVER};
    if (report->verdict == CHECK_PASSED)
        return (Phrase){""};
    const FindingKind kind =
        report->findings.count > 0 ? report->findings.items[0].kind : FINDING_DETAIL;
    const bool is_clue = (kind == FINDING_CLUE || kind == FINDING_WEAK_CLUE) && report->run &&
                         report->run->clues.count > 0;
    if (is_clue && CLUE_CAUSES[report->run->clues.items[0].kind])
        return PHRASE(language, CLUE_CAUSES[report->run->clues.items[0].kind]);
    return CAUSES[kind] ? PHRASE(language, CAUSES[kind]) : report_lead(report)->in[language];
}

Phrase report_right_answer(const Report *report, Language language) {
    return report->type->judge->give_reason(&report->puzzle, language);
}

Phrase report_own_answer(const Report *report, Language language) {
    if (report->ending != RESULT_VALUE)
        return PHRASE(language,
                      report->verdict == CHECK_SLOW ? W_YOURS_IS_STOPPED : W_YOURS_CRASHES);
    return PHRASE(language, report->got_text.text[0] ? W_YOURS_RETURNS : W_YOURS_PRINTS_NOTHING,
                  report->got_text.text);
}

/* A check that met a limit tried too few cases to count. */
Phrase report_tally(const Report *report, Language language) {
    return report->failed > 0 && report->is_shrunk
               ? PHRASE(language, W_FAILS_SOME, report->failed, report->tried)
               : (Phrase){""};
}

const Wording *report_case_title(const Report *report) {
    if (!report->is_shrunk)
        return W_STOPPED_CASE;
    return report->verdict == CHECK_WRONG ? W_SMALLEST_WRONG : W_SMALLEST_CRASH;
}

SavedPuzzle report_saved_case(const Report *report) {
    SavedPuzzle saved = {.puzzle = report->puzzle};
    snprintf(saved.method, sizeof saved.method, "%s", report->trace->method->name);
    saved_mark(&saved, slip_position(&report->slip, report->trace));
    return saved;
}

const Method *report_nearest_method(const Report *report) {
    const Judge *judge = report->type->judge;
    if (!judge->method_like || !report->source)
        return report->type->methods[0];
    Buffer code = {0};
    for (const char *at = report->source; *at; at++)
        buffer_add_bytes(&code, at, !isspace((unsigned char)*at));
    const Method *method = judge->method_like(buffer_text(&code));
    buffer_free(&code);
    return method;
}
