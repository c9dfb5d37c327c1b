#include "app/class/marks.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

#include "app/class/words.def"
#include "solver/base/json.h"
#include "solver/base/utf8.h"

enum { WIDEST_NAME = 40, VERDICT_WIDTH = 9, COUNT_WIDTH = 7, LINE_WIDTH = 100 };

static const char REFUSED[] = "refused";

void mark_from_report(Mark *mark, const Report *report, Language language) {
    mark->verdict = report->verdict;
    mark->failed = report->failed;
    mark->tried = report->tried;
    mark->has_tally = report_tally(report, language).text[0];
    if (report->verdict != CHECK_PASSED)
        mark->cause = report_lead(report)->in[language];
    mark->kind = report_cause(report, language);
    report_write_json(report, language, &mark->json);
}

/* Of a message that quotes a tool, the cause is its first line and the one that states the error.
 */
void mark_from_error(Mark *mark, const Error *error, Language language) {
    const char *message = error->message[language].text;
    const int length = (int)strcspn(message, "\n");
    const char *stated = strstr(message + length, "rror:");
    while (stated && stated[-1] != '\n')
        stated--;
    mark->is_refused = true;
    mark->cause = phrase_printf("%.*s", length, message);
    if (stated)
        phrase_append(&mark->cause,
                      phrase_printf(" %.*s", (int)strcspn(stated, "\n"), stated).text);
    mark->kind =
        PHRASE(language, error->kind == ERROR_FAILED ? W_KIND_NOT_CHECKED : W_KIND_REFUSED);
    buffer_add(&mark->json, "{\"file\":");
    buffer_add_json(&mark->json, mark->submission->name);
    buffer_printf(&mark->json, ",\"verdict\":\"%s\",\"message\":", REFUSED);
    buffer_add_json(&mark->json, message);
    buffer_add_char(&mark->json, '}');
}

bool mark_has_passed(const Mark *mark) {
    return !mark->is_refused && mark->verdict == CHECK_PASSED;
}

/* In a terminal's columns. */
static int width_of(const char *text) {
    int width = 0;
    while (*text)
        width += utf8proc_charwidth((utf8proc_int32_t)utf8_next(&text));
    return width;
}

int name_column_width(const Roster *roster, Language language) {
    int widest = width_of(W_COLUMN_FILE->text[language]);
    for (int i = 0; i < roster->count; i++)
        widest = max_int(widest, min_int(WIDEST_NAME, width_of(roster->items[i].shown)));
    return widest;
}

static void add_column(Buffer *out, const char *text, int width) {
    buffer_printf(out, "%s%*s  ", text, max_int(0, width - width_of(text)), "");
}

void write_row(const Mark *mark, int name_width, Language language, Buffer *out) {
    static const Wording *const VERDICTS[CHECK_VERDICT_COUNT] = {[CHECK_PASSED] = W_MARK_PASSED,
                                                                 [CHECK_WRONG] = W_MARK_WRONG,
                                                                 [CHECK_CRASHED] = W_MARK_CRASHED,
                                                                 [CHECK_SLOW] = W_MARK_SLOW};
    const Wording *verdict = !mark              ? W_COLUMN_VERDICT
                             : mark->is_refused ? W_MARK_REFUSED
                                                : VERDICTS[mark->verdict];
    const Phrase count = !mark             ? PHRASE(language, W_COLUMN_FAILED)
                         : mark->has_tally ? phrase_printf("%d/%d", mark->failed, mark->tried)
                                           : (Phrase){""};
    add_column(out, mark ? mark->submission->shown : W_COLUMN_FILE->text[language], name_width);
    add_column(out, verdict->text[language], VERDICT_WIDTH);
    add_column(out, count.text, COUNT_WIDTH);
    buffer_add(out, mark ? mark->cause.text : W_COLUMN_CAUSE->text[language]);
    while (out->length > 0 && out->at[out->length - 1] == ' ')
        out->length--;
    buffer_add_char(out, '\n');
}

static const char *past_number(const char *text) {
    const char *digits = text + (*text == '-');
    return isdigit((unsigned char)*digits) ? digits + strspn(digits, "0123456789") : text;
}

/* With "N" for each number. */
static Phrase without_numbers(const char *text) {
    Phrase plain = {""};
    for (char *end = plain.text; *text; end++) {
        *end = (char)(past_number(text) > text ? 'N' : *text);
        text = past_number(text) > text ? past_number(text) : text + 1;
    }
    return plain;
}

static bool share_a_cause(const Mark *a, const Mark *b) {
    return a->is_done && b->is_done && !mark_has_passed(a) && !mark_has_passed(b) &&
           strcmp(without_numbers(a->kind.text).text, without_numbers(b->kind.text).text) == 0;
}

/* How many share its cause, if it is the first of them; else 0. */
static int size_of_group(const Mark *marks, int count, int first) {
    int size = 0;
    for (int i = 0; i < count; i++) {
        if (share_a_cause(&marks[first], &marks[i]) && (size++, i < first))
            return 0;
    }
    return size;
}

static void write_group(const Mark *marks, int count, int first, int size, Language language,
                        Buffer *out) {
    Buffer names = {0};
    Phrase heading = marks[first].kind;
    for (int i = first, column = 0; i < count; i++) {
        const char *name = marks[i].submission->shown;
        if (!share_a_cause(&marks[first], &marks[i]))
            continue;
        if (strcmp(marks[i].kind.text, marks[first].kind.text) != 0)
            heading = without_numbers(heading.text);
        const bool wraps = column + width_of(name) > LINE_WIDTH;
        buffer_join(&names, wraps ? ",\n    " : ", ", name);
        column = (wraps ? 0 : column) + width_of(name) + 2;
    }
    buffer_add_char(out, '\n');
    buffer_fill(out, language, NUMBERS_PLAIN, BLANKS(W_GROUP, size, heading.text));
    buffer_printf(out, "\n    %s\n", buffer_text(&names));
    buffer_free(&names);
}

/* The largest first, as that is what a teacher would go over in class. */
void write_groups(const Mark *marks, int count, Language language, Buffer *out) {
    int *sizes = calloc((size_t)count, sizeof *sizes);
    int done = 0, passed = 0;
    out->ran_out |= !sizes;
    for (int i = 0; sizes && i < count; i++) {
        done += marks[i].is_done;
        passed += marks[i].is_done && mark_has_passed(&marks[i]);
        sizes[i] = size_of_group(marks, count, i);
    }
    buffer_add_char(out, '\n');
    buffer_fill(out, language, NUMBERS_PLAIN,
                BLANKS(done < count ? W_CLASS_STOPPED : W_CLASS_PASSED, passed, done, count));
    buffer_add_char(out, '\n');
    for (int size = done; sizes && size > 0; size--) {
        for (int i = 0; i < count; i++) {
            if (sizes[i] == size)
                write_group(marks, count, i, size, language, out);
        }
    }
    free(sizes);
}

/* A spreadsheet takes a cell that starts with one of these for a formula, even in quotes. */
static void add_cell(Buffer *out, const char *text) {
    const char first = text[strspn(text, " ")];
    const bool is_quoted = strpbrk(text, ",;\"\n");
    buffer_add(out, is_quoted ? "\"" : "");
    buffer_add(out, first && strchr("=+-@", first) ? "'" : "");
    for (; *text; text++)
        buffer_add(out, *text == '"' ? "\"\"" : (char[]){*text, '\0'});
    buffer_add(out, is_quoted ? "\"" : "");
}

/* Without the byte order mark, Excel would not read it as UTF-8. */
void write_csv(const Mark *marks, int count, Buffer *out) {
    buffer_add(out, "\xEF\xBB\xBF"
                    "file,verdict,failed,tried,cause\r\n");
    for (const Mark *mark = marks; mark < marks + count; mark++) {
        if (!mark->is_done)
            continue;
        add_cell(out, mark->submission->shown);
        if (mark->is_refused)
            buffer_printf(out, ",%s,,,", REFUSED);
        else
            buffer_printf(out, ",%s,%d,%d,", VERDICT_NAMES[mark->verdict], mark->failed,
                          mark->tried);
        add_cell(out, mark->cause.text);
        buffer_add(out, "\r\n");
    }
}
