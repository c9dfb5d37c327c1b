#include "render/export/writers.h"

static bool write_file(const ExportPlan *plan, Progress *progress, Error *error) {
    SafeFile file = {.name = plan->request.path,
                     .old = plan->request.must_be_new ? OLD_STAYS_BESIDE : OLD_IS_REPLACED,
                     .progress = progress};
    if (!safe_file_open(&file, error))
        return false;
    bool is_whole = false;
    if (plan->format == FORMAT_GIF)
        is_whole = write_gif(plan, &file, progress, error);
    else if (plan->format == FORMAT_MP4)
        is_whole = write_video(plan, &file, progress, error);
    else
        is_whole = write_still(plan, &file, progress, error);
    return safe_file_finish(&file, is_whole && !progress_cancelled(progress), error);
}

static bool complete_searches(const ExportPlan *plan, Progress *progress, Error *error) {
    for (int i = 0; i < plan->take_count; i++) {
        const Lineup lineup = plan->takes[i].shot.selection.lineup;
        if (lineup.trace && !lineup_complete(lineup, progress, error))
            return false;
    }
    return true;
}

bool export_run(const ExportPlan *plan, Progress *progress, Error *error) {
    if (complete_searches(plan, progress, error) &&
        (plan->format == FORMAT_FOLDER ? write_folder : write_file)(plan, progress, error))
        return true;
    /* Ctrl+C reaches ffmpeg too, and its death is then not the cause. */
    return progress_cancelled(progress) && give_up(error, E_CANCELLED);
}
