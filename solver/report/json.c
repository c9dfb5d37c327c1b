/* A report as `check --json` prints it. Programs rely on these names. */
#include "solver/base/json.h"

#include <string.h>

#include "solver/report/report.h"
#include "solver/run/clues.h"

const char *const VERDICT_NAMES[CHECK_VERDICT_COUNT] = {[CHECK_PASSED] = "passed",
                                                        [CHECK_WRONG] = "wrong",
                                                        [CHECK_CRASHED] = "crashed",
                                                        [CHECK_SLOW] = "slow"};

static void write_text(const char *name, const char *text, Buffer *out) {
    if (!text || !text[0])
        return;
    buffer_printf(out, ",\"%s\":", name);
    buffer_add_json(out, text);
}

/* What is no answer at all is quoted, unless it is a language's word for nothing. */
static void write_got(const Report *report, Buffer *out) {
    if (report->got.kind == ANSWER_NO_SOLUTION && !is_word_for_nothing(report->got_text.text))
        write_text("got", report->got_text.text, out);
    else
        buffer_printf(out, ",\"got\":%s", answer_json(report->got).text);
}

static void write_case(const Report *report, Buffer *out) {
    char *input = saved_to_json(&(SavedPuzzle){.puzzle = report->puzzle});
    out->ran_out |= !input;
    buffer_printf(out, ",\"input\":%s,\"expected\":%s", input ? input : "",
                  answer_json(report->expected).text);
    free(input);
    if (report->verdict == CHECK_WRONG)
        write_got(report, out);
    write_text("mistake", report->mistake ? report->mistake->example : NULL, out);
    write_text("message", report->complaint, out);
}

static void write_map(const CaseMap *map, Buffer *out) {
    buffer_printf(out, ",\"%s\":{", map->type->field);
    if (map->key_size > 0)
        buffer_printf(out, "\"m\":%d,", map->key_size);
    buffer_printf(out, "\"n\":%d,\"missed\":[", map->size);
    for (int i = 0, count = 0; i < map_square_count(map); i++) {
        if (map->marks[i] == SQUARE_MISSED)
            buffer_printf(out, "%s[%s]", count++ ? "," : "",
                          map->type->square_json(map, map_square(map, i)).text);
    }
    buffer_add(out, "]}");
}

static void write_clues(const Run *run, Language language, Buffer *out) {
    for (int i = 0; i < run->clues.count; i++) {
        const Clue *clue = &run->clues.items[i];
        buffer_printf(out, "%s{\"kind\":\"%s\",\"line\":%d,\"step\":%d", i ? "," : ",\"clues\":[",
                      clue_kind_name(clue->kind), clue->line, clue->step);
        write_text("text", clue_text(clue).in[language].text, out);
        buffer_add(out, i + 1 < run->clues.count ? "}" : "}]");
    }
}

static void write_item(const Sentence *sentence, int index, Language language, Buffer *out) {
    buffer_add(out, index ? "," : "");
    buffer_add_json(out, sentence->in[language].text);
}

void report_write_json(const Report *report, Language language, Buffer *out) {
    buffer_printf(out, "{\"puzzle\":\"%s\",\"verdict\":\"%s\",\"cases\":%d", report->type->name,
                  VERDICT_NAMES[report->verdict], report->cases);
    if (report->verdict != CHECK_PASSED)
        write_case(report, out);
    for (int i = 0; i < report->findings.count; i++) {
        buffer_add(out, i ? "" : ",\"findings\":[");
        write_item(&report->findings.items[i].text, i, language, out);
    }
    buffer_add(out, report->findings.count > 0 ? "],\"notes\":[" : ",\"notes\":[");
    for (int i = 0; i < report->notes.count; i++)
        write_item(&report->notes.items[i], i, language, out);
    buffer_add_char(out, ']');
    write_text("file", report->file, out);
    buffer_printf(out, ",\"failed\":%d,\"tried\":%d", report->failed, report->tried);
    if (report->line > 0)
        buffer_printf(out, ",\"line\":%d", report->line);
    write_text("printed", report->printed, out);
    for (int i = 0; i < MAX_MAPS; i++) {
        if (report->maps[i].type)
            write_map(&report->maps[i], out);
    }
    if (report->run && report->verdict != CHECK_PASSED)
        write_clues(report->run, language, out);
    buffer_add_char(out, '}');
}
