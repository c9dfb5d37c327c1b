#include "app/export/report.h"

#include <ctype.h>
#include <string.h>
#include <sys/stat.h>

#include "app/export/words.def"
#include "app/input.h"
#include "app/web/export.h"
#include "render/export/export.h"

static void drop_spaces(char *text) {
    char *end = text;
    for (; *text; text++) {
        if (!isspace((unsigned char)*text))
            *end++ = *text;
    }
    *end = '\0';
}

/* Many files read as a puzzle, a solution with its tests among them. Only one that would be written
 * back the same holds nothing else. */
static bool holds_only_a_puzzle(const char *path) {
    Error unused;
    size_t size = 0;
    SavedPuzzle saved;
    char *text = input_load(path, &size, &unused);
    char *same = text && !is_run_file(text, size) && read_first_puzzle(text, &saved, &unused)
                     ? saved_to_json(&saved)
                     : NULL;
    if (same)
        drop_spaces(text);
    const bool is_so = same && strcmp(text, same) == 0;
    free(same);
    free(text);
    return is_so;
}

bool may_save_report(const char *path, const char *solution, Error *error) {
    const Format format = format_by_ending(path);
    struct stat found;
    if (format == FORMAT_GIF || format == FORMAT_MP4 || format == FORMAT_FOLDER)
        return refuse(error, E_REPORT_FORMAT, quote_path(path).text);
    if (solution &&
        !export_spares(path, strcmp(solution, "-") == 0 ? "/dev/stdin" : solution, error))
        return false;
    return format != FORMAT_COUNT || stat(path, &found) != 0 || !S_ISREG(found.st_mode) ||
           found.st_size == 0 || holds_only_a_puzzle(path) ||
           refuse(error, E_NOT_A_SAVED_PUZZLE, quote_path(path).text);
}

static bool save_case(const Report *report, const char *path, Error *error) {
    const SavedPuzzle saved = report_saved_case(report);
    char *json = saved_to_json(&saved);
    if (!json)
        return give_up(error, E_NO_MEMORY);
    const size_t length = strlen(json);
    json[length] = '\n';
    const bool is_saved =
        may_save_report(path, NULL, error) && write_file_safely(path, json, length + 1, error);
    free(json);
    return is_saved;
}

static bool save_picture(const Options *options, const Report *report, const char *path,
                         Error *error) {
    ExportRequest request = options->request;
    request.path = path;
    request.report = report;
    request.look.layout = LAYOUT_FULL;
    const SavedPuzzle saved = {.puzzle = report->puzzle};
    ExportPlan plan;
    if (!export_plan(&request, (TracePair){report->trace, NULL}, &saved, NULL, &plan, error))
        return false;
    const bool is_saved = export_run(&plan, NULL, error);
    export_plan_free(&plan);
    return is_saved;
}

bool save_report(const Options *options, const Report *report, const char *path, Error *error) {
    if (format_by_ending(path) == FORMAT_HTML)
        return export_report_page(options, report, error);
    if (format_by_ending(path) != FORMAT_COUNT)
        return save_picture(options, report, path, error);
    return report->verdict == CHECK_PASSED || save_case(report, path, error);
}
