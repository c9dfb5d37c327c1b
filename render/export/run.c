#include <dirent.h>
#include <sys/stat.h>

#include "render/export/manifest.h"
#include "render/export/watchdog.h"
#include "render/export/writers.h"

static bool is_other_file(const char *path, const struct stat *input, Error *error) {
    struct stat found;
    return stat(path, &found) != 0 || found.st_dev != input->st_dev ||
           found.st_ino != input->st_ino || refuse(error, E_OUTPUT_IS_INPUT, quote_path(path).text);
}

bool export_spares(const char *path, const char *input, Error *error) {
    struct stat source;
    if (stat(input, &source) != 0 || !S_ISREG(source.st_mode))
        return true;
    DIR *listing = opendir(path);
    if (!listing)
        return is_other_file(path, &source, error);
    bool is_spared = true;
    for (const struct dirent *entry; is_spared && (entry = readdir(listing));)
        is_spared = !is_exported_name(entry->d_name) ||
                    is_other_file(path_join(path, entry->d_name).text, &source, error);
    closedir(listing);
    return is_spared;
}

static void discard_draft(void *file) {
    safe_file_discard(file);
}

bool export_file(const ExportRequest *request, WriteFile *write, const void *what,
                 Progress *progress, Error *error) {
    SafeFile file = {.name = request->path,
                     .old = request->must_be_new ? OLD_STAYS_BESIDE : OLD_IS_REPLACED,
                     .progress = progress};
    Watchdog watchdog = {progress, discard_draft, &file, .quit = request->quit};
    bool is_written = safe_file_open(&file, error);
    if (is_written) {
        watchdog_start(&watchdog);
        const bool is_whole = write(what, &file, progress, error);
        watchdog_stop(&watchdog);
        is_written = safe_file_finish(&file, is_whole && !progress_cancelled(progress), error);
    }
    /* Ctrl+C reaches ffmpeg too, and its death is then not the cause. */
    return is_written || (progress_cancelled(progress) && give_up(error, E_CANCELLED));
}

static bool write_plan(const void *plan, SafeFile *file, Progress *progress, Error *error) {
    return write_contents(plan, file, progress, error);
}

static bool complete_searches(const ExportPlan *plan, Progress *progress, Error *error) {
    for (int i = 0; i < plan->segment_count; i++) {
        const TracePair traces = plan->segments[i].sequence.selection.traces;
        if (traces.trace && !traces_complete(traces, progress, error))
            return false;
    }
    return true;
}

bool export_run(const ExportPlan *plan, Progress *progress, Error *error) {
    if (plan->format == FORMAT_HTML)
        return give_up(error, E_NO_PAGE);
    if (!complete_searches(plan, progress, error))
        return false;
    if (plan->format != FORMAT_FOLDER)
        return export_file(&plan->request, write_plan, plan, progress, error);
    return write_folder(plan, progress, error);
}
