#include "render/export/writers.h"

static bool write_file(const ExportPlan *plan, Progress *progress, Error *error) {
    SafeFile file;
    if (!safe_file_open(&file, plan->request.path, error))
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

bool export_run(const ExportPlan *plan, Progress *progress, Error *error) {
    if (lineup_complete(plan->shot.selection.lineup, progress, error) &&
        (plan->format == FORMAT_FOLDER ? write_folder : write_file)(plan, progress, error))
        return true;
    /* Ctrl+C reaches ffmpeg too, and its death is then not the cause. */
    return progress_cancelled(progress) && give_up(error, E_CANCELLED);
}
