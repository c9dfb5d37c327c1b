/* A folder of PNGs. They are made in a hidden folder inside it, and move up once all are whole. */
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "render/export/captions.h"
#include "render/export/frames.h"
#include "render/export/manifest.h"
#include "render/export/writers.h"

typedef struct {
    const char *folder;
    Path drafts;
    FILE *captions, *manifest;
    int64_t begun; /* frames */
} FolderWriter;

/* Makes each missing folder of the path. Gives the length of the first that it made, or 0. */
static size_t make_folders(const char *folder) {
    Path path = path_join(folder, "");
    size_t first_made = 0;
    for (size_t end = 1; end < strlen(path.text); end++) {
        if (path.text[end] != '/')
            continue;
        path.text[end] = '\0';
        if (mkdir(path.text, 0777) == 0 && first_made == 0)
            first_made = end;
        path.text[end] = '/';
    }
    return first_made;
}

static void unmake_folders(const char *folder, size_t first_made) {
    Path path = path_join(folder, "");
    for (size_t end = strlen(path.text); first_made > 0 && end >= first_made; end--) {
        if (path.text[end] == '/') {
            path.text[end] = '\0';
            rmdir(path.text);
        }
    }
}

static FILE *open_draft(const FolderWriter *writer, const char *name) {
    return fopen(path_join(writer->drafts.text, name).text, "wb");
}

static bool close_draft(FILE *draft) {
    if (!draft)
        return false;
    const bool is_whole = !ferror(draft);
    return fclose(draft) == 0 && is_whole;
}

static bool emit_frame(void *context, const Frame *frame, const Bytes *png, Error *error) {
    FolderWriter *writer = context;
    const Phrase name = frame_name(++writer->begun);
    FILE *draft = open_draft(writer, name.text);
    if (draft)
        fwrite(png->at, 1, png->size, draft);
    if (!close_draft(draft))
        return cannot_write(error, writer->folder, errno);
    manifest_add_bytes(writer->manifest, name.text, png->at, png->size);
    captions_add(writer->captions, &frame->scene, name.text);
    return true;
}

static bool write_drafts(FolderWriter *writer, const ExportPlan *plan, Progress *progress,
                         Error *error) {
    writer->manifest = open_draft(writer, MANIFEST_NAME);
    writer->captions = writer->manifest ? open_draft(writer, CAPTIONS_NAME) : NULL;
    bool is_drawn = true;
    if (writer->captions) {
        manifest_begin(writer->manifest);
        captions_begin(writer->captions, &plan->takes->shot.scene);
        is_drawn = run_png_frames(plan, emit_frame, writer, progress, error);
    }
    const bool has_captions =
        close_draft(writer->captions) &&
        manifest_add_file(writer->manifest, writer->drafts.text, CAPTIONS_NAME);
    const bool has_manifest = close_draft(writer->manifest);
    return is_drawn &&
           ((has_captions && has_manifest) || cannot_write(error, writer->folder, errno));
}

/* Every draft's name in turn, from 1. The manifest is last, so it never lists what is not there. */
static Phrase draft_name(const FolderWriter *writer, int64_t number) {
    if (number <= writer->begun)
        return frame_name(number);
    return phrase_printf("%s", number == writer->begun + 1 ? CAPTIONS_NAME : MANIFEST_NAME);
}

static bool publish_drafts(const FolderWriter *writer, bool force, Error *error) {
    int64_t listed = 0;
    /* Checked again, as a long export leaves time to edit a file. */
    if (!manifest_check(writer->folder, writer->begun, force, &listed, error))
        return false;
    for (int64_t stale = writer->begun + 1; stale <= listed; stale++)
        unlink(path_join(writer->folder, frame_name(stale).text).text);
    for (int64_t number = 1; number <= writer->begun + 2; number++) {
        const Phrase name = draft_name(writer, number);
        const Path destination = path_join(writer->folder, name.text);
        if (rename(path_join(writer->drafts.text, name.text).text, destination.text) != 0)
            return cannot_write(error, destination.text, errno);
    }
    return true;
}

bool write_folder(const ExportPlan *plan, Progress *progress, Error *error) {
    const ExportRequest *request = &plan->request;
    int64_t listed = 0;
    if (!manifest_check(request->path, plan->frame_count, request->force, &listed, error))
        return false;

    FolderWriter writer = {request->path,
                           .drafts = path_join(request->path, temporary_name().text)};
    const size_t first_made = make_folders(writer.folder);
    const bool is_published = mkdir(writer.drafts.text, 0777) == 0
                                  ? write_drafts(&writer, plan, progress, error) &&
                                        publish_drafts(&writer, request->force, error)
                                  : cannot_write(error, writer.folder, errno);
    for (int64_t number = 1; !is_published && number <= writer.begun + 2; number++)
        unlink(path_join(writer.drafts.text, draft_name(&writer, number).text).text);
    rmdir(writer.drafts.text);
    if (!is_published)
        unmake_folders(writer.folder, first_made);
    return is_published;
}
