#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for F_SETPIPE_SZ */
#include "render/output/video.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): macOS has none */

enum { PATIENCE_MILLISECONDS = 20, PIPE_BYTES = 1 << 20 };

/* 0, or an errno. */
static int start_ffmpeg(Video *video, int input, VideoFormat format) {
    const SafeFile *file = video->file;
    Phrase size = phrase_printf("%dx%d", format.width, format.height);
    Phrase rate = phrase_printf("%d", format.fps);
    /* Frames that went in untagged would be converted a second time by a newer ffmpeg. */
    Phrase filters =
        phrase_printf("setparams=colorspace=bt709:range=tv:color_primaries=bt709:color_trc=bt709,"
                      "pad=%d:%d:color=0x%02X%02X%02X",
                      format.width + format.width % 2, format.height + format.height % 2,
                      format.background.r, format.background.g, format.background.b);
    char draft[sizeof "file:" + PATH_CAPACITY]; /* the prefix keeps any name a plain file name */
    snprintf(draft, sizeof draft, "file:%s", file->draft.text);
    /* A stream cannot be rewound to put the index first, so it gets the video in fragments. */
    char *flags = file->is_stream ? "frag_keyframe+empty_moov+delay_moov" : "+faststart";
    /* clang-format off */
    char *arguments[] = {
        "ffmpeg", "-loglevel", "error", "-y",
        "-f", "rawvideo", "-pix_fmt", "yuv420p", "-s", size.text, "-r", rate.text, "-i", "pipe:0",
        "-vf", filters.text, "-c:v", "libx264", "-preset", "veryfast", "-crf", "18",
        "-pix_fmt", "yuv420p", "-colorspace", "bt709", "-color_primaries", "bt709",
        "-color_trc", "bt709", "-color_range", "tv", "-movflags", flags,
        "-f", "mp4", file->is_stream ? "pipe:1" : draft, NULL};
    /* clang-format on */

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(
        &actions, file->is_stream ? file->descriptor : fileno(video->complaints), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(video->complaints), STDERR_FILENO);
    pid_t ffmpeg = 0;
    const int cause = posix_spawnp(&ffmpeg, "ffmpeg", &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    video->file->writer = cause ? 0 : ffmpeg;
    return cause;
}

bool video_open(Video *video, SafeFile *file, VideoFormat format, Error *error) {
    *video = (Video){file, .complaints = tmpfile()};
    int ends[2];
    int cause = video->complaints && pipe(ends) == 0 ? 0 : errno;
    if (video->complaints && !cause) {
        video->pipe = ends[1];
        fcntl(video->pipe, F_SETFD, FD_CLOEXEC);
        fcntl(video->pipe, F_SETFL, O_NONBLOCK);
#ifdef F_SETPIPE_SZ /* or a frame takes fifty turns of each program */
        fcntl(video->pipe, F_SETPIPE_SZ, PIPE_BYTES);
#endif
        cause = start_ffmpeg(video, ends[0], format);
        close(ends[0]);
        if (!cause)
            return true;
        close(video->pipe);
    }
    if (video->complaints)
        fclose(video->complaints);
    return give_up(error, E_NO_FFMPEG, strerror(cause));
}

bool video_add(Video *video, const Bytes *frame) {
    const int cause = write_patiently(video->pipe, frame->at, frame->size, video->file->progress);
    video->is_broken |= cause != 0 && cause != ECANCELED;
    return cause == 0;
}

/* Returns its status. */
static int wait_for_ffmpeg(const Video *video, bool is_abandoned) {
    int status = 0;
    while (waitpid(video->file->writer, &status, WNOHANG) == 0) {
        if (is_abandoned || progress_cancelled(video->file->progress))
            kill(video->file->writer, SIGKILL);
        poll(NULL, 0, PATIENCE_MILLISECONDS);
    }
    video->file->writer = 0;
    return status;
}

static bool is_empty(const SafeFile *file) {
    struct stat found;
    return !file->is_stream && (stat(file->draft.text, &found) != 0 || found.st_size == 0);
}

static Phrase cause_of_failure(const char *complaint, int status) {
    if (complaint[0])
        return phrase_excerpt(complaint, 200);
    if (WIFSIGNALED(status))
        return phrase_printf("%s", strsignal(WTERMSIG(status)));
    return phrase_printf("exit %d", WEXITSTATUS(status));
}

bool video_close(Video *video, bool is_whole, Error *error) {
    const bool is_abandoned = !is_whole && !video->is_broken;
    close(video->pipe);
    const int status = wait_for_ffmpeg(video, is_abandoned);

    /* ffmpeg can exit 0 when the disk fills at the very end, but it does complain. */
    char complaint[PHRASE_CAPACITY] = "";
    rewind(video->complaints);
    if (fgets(complaint, sizeof complaint, video->complaints))
        complaint[strcspn(complaint, "\n")] = '\0';
    fclose(video->complaints);
    if (is_abandoned)
        return false;
    /* The options that only libx264 has are refused before the encoder is looked for. */
    if (strstr(complaint, "encoder 'libx264'") || strstr(complaint, "option 'preset'") ||
        strstr(complaint, "option 'crf'"))
        return give_up(error, E_NO_X264);
    const bool lost_bytes = strstr(complaint, "Error") || strstr(complaint, strerror(ENOSPC));
    return (status == 0 && !video->is_broken && !lost_bytes && !is_empty(video->file)) ||
           give_up(error, E_FFMPEG_FAILED, cause_of_failure(complaint, status).text);
}
