#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): to spawn in a session and a folder */
#include "app/check/child.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "solver/base/basics.h"
#include "solver/base/slices.h"

enum { REQUESTS_DESCRIPTOR = 3, REPLIES_DESCRIPTOR, LIFELINE_DESCRIPTOR, FIRST_FREE_DESCRIPTOR };
enum { READ_END, WRITE_END, MEGABYTE = 1 << 20 };

static const double TICK_SECONDS = 0.05;
/* However busy the machine is, a wait ends after this many times its limit. */
static const double MOST_STRETCH = 10;

static void close_once(int *descriptor) {
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

/* Both ends lie above the descriptors that they are to become, and no other child inherits them. */
static bool open_pipe(int ends[2]) {
    int made[2];
    ends[READ_END] = ends[WRITE_END] = -1;
    if (pipe(made) != 0)
        return false;
    for (int i = 0; i < 2; i++) {
        ends[i] = fcntl(made[i], F_DUPFD_CLOEXEC, FIRST_FREE_DESCRIPTOR);
        close(made[i]);
    }
    return ends[READ_END] >= 0 && ends[WRITE_END] >= 0;
}

static int spawn(Child *child, const int outputs[STREAM_COUNT]) {
    const Launch *launch = &child->launch;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, child->requests[READ_END],
                                     launch->is_harness ? REQUESTS_DESCRIPTOR : STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, outputs[STREAM_OUTPUT], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, outputs[STREAM_ERRORS], STDERR_FILENO);
    if (launch->is_harness)
        posix_spawn_file_actions_adddup2(&actions, outputs[STREAM_REPLIES], REPLIES_DESCRIPTOR);
    posix_spawn_file_actions_adddup2(&actions, child->lifeline[READ_END], LIFELINE_DESCRIPTOR);
    if (launch->folder)
        posix_spawn_file_actions_addchdir_np(&actions, launch->folder);

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    const int cause = posix_spawn(&child->id, launch->arguments[0], &actions, &attributes,
                                  (char *const *)launch->arguments, launch->environment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

static void close_pipes(Child *child) {
    for (int i = 0; i < 2; i++) {
        close_once(&child->requests[i]);
        close_once(&child->lifeline[i]);
    }
    for (int i = 0; i < STREAM_COUNT; i++)
        close_once(&child->streams[i].descriptor);
}

/* We keep the read end of the requests open too, so that a dead child brings no SIGPIPE. */
int child_start(Child *child, Launch launch) {
    static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER; /* a new pipe is inheritable */
    pthread_mutex_lock(&starting);
    child->launch = launch;
    bool has_pipes = open_pipe(child->requests);
    has_pipes &= open_pipe(child->lifeline);
    int outputs[STREAM_COUNT];
    for (int i = 0; i < STREAM_COUNT; i++) {
        int ends[2];
        has_pipes &= open_pipe(ends);
        child->streams[i].descriptor = ends[READ_END];
        outputs[i] = ends[WRITE_END];
    }
    const int cause = has_pipes ? spawn(child, outputs) : EMFILE;
    for (int i = 0; i < STREAM_COUNT; i++)
        close_once(&outputs[i]);
    pthread_mutex_unlock(&starting);

    if (cause) {
        child->id = 0;
        close_pipes(child);
        return cause;
    }
    /* Should we be killed outright, the pipe's closing sends the group a SIGIO, which ends it. */
    fcntl(child->lifeline[READ_END], F_SETOWN, -child->id);
    fcntl(child->lifeline[READ_END], F_SETFL, O_ASYNC);
    return 0;
}

void child_send(Child *child, const char *request) {
    while (write(child->requests[WRITE_END], request, strlen(request)) < 0 && errno == EINTR)
        continue;
    if (!child->launch.is_harness)
        close_once(&child->requests[WRITE_END]);
}

void child_stop(Child *child) {
    if (!child->id)
        return;
    session_kill(child->id);
    int status = 0;
    while (waitpid(child->id, &status, 0) < 0 && errno == EINTR)
        continue;
    child->status = WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
    child->id = 0;
    close_pipes(child);
}

static size_t read_stream(Stream *stream, bool keeps_start) {
    char bytes[KEPT_BYTES];
    const ssize_t result = read(stream->descriptor, bytes, sizeof bytes);
    if (result == 0)
        close_once(&stream->descriptor);
    const size_t size = result > 0 ? (size_t)result : 0;
    const size_t excess =
        stream->length + size > KEPT_BYTES ? stream->length + size - KEPT_BYTES : 0;
    const size_t dropped = keeps_start ? 0 : excess;
    const size_t taken = keeps_start ? size - excess : size;
    memmove(stream->text, stream->text + dropped, stream->length - dropped);
    memcpy(stream->text + stream->length - dropped, bytes, taken);
    stream->length += taken - dropped;
    stream->text[stream->length] = '\0';
    return size;
}

/* Returns how many bytes came. With every stream ended, an exit is near, and the wait is short. */
static size_t read_streams(Child *child, double seconds) {
    struct pollfd polled[STREAM_COUNT];
    bool is_any_open = false;
    for (int i = 0; i < STREAM_COUNT; i++) {
        polled[i] = (struct pollfd){.fd = child->streams[i].descriptor, .events = POLLIN};
        is_any_open |= polled[i].fd >= 0;
    }
    size_t size = 0;
    if (poll(polled, STREAM_COUNT, (int)ceil(1e3 * (is_any_open ? seconds : fmin(seconds, 1e-3)))) >
        0) {
        for (int i = 0; i < STREAM_COUNT; i++)
            size +=
                polled[i].revents ? read_stream(&child->streams[i], child->launch.keeps_start) : 0;
    }
    return size;
}

/* It is not reaped yet, so that its id cannot pass to another while its session is killed. */
static bool has_exited(const Child *child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child->id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

static WaitEnd watch(Child *child, Limits limits) {
    const Stream *replies = &child->streams[STREAM_REPLIES];
    const double start = steady_seconds();
    const double tick = fmin(TICK_SECONDS, limits.seconds);
    double last_look = start, charged = 0, last_cpu = INFINITY;
    for (size_t printed = 0; printed <= (size_t)OUTPUT_MEGABYTES * MEGABYTE;) {
        const bool is_over = has_exited(child);
        const size_t size = read_streams(child, is_over ? 0 : tick);
        const double now = steady_seconds();
        printed += size;
        child->seconds = charged + (now - last_look);
        if (replies->length > 0 && replies->text[replies->length - 1] == '\0')
            return WAIT_REPLIED;
        if (is_over && size == 0)
            return WAIT_EXITED;
        if (now - last_look < tick)
            continue;

        /* A busy machine must not fail a program, so waiting for a core is free. Sleep is not. */
        const Usage usage = session_usage(child->id);
        const double worked = fmin(now - last_look, fmax(0, usage.cpu_seconds - last_cpu));
        charged += usage.wants_a_core ? worked : now - last_look;
        last_cpu = usage.cpu_seconds;
        last_look = now;
        if (usage.resident_bytes > (int64_t)limits.megabytes * MEGABYTE)
            return WAIT_TOO_LARGE;
        if (charged >= limits.seconds || now - start > MOST_STRETCH * limits.seconds + 1)
            return WAIT_TOO_LONG;
        if (limits.is_abandoned(limits.context))
            return WAIT_ABANDONED;
    }
    return WAIT_TOO_LOUD;
}

WaitEnd child_wait(Child *child, Limits limits) {
    for (int i = 0; i < STREAM_COUNT; i++) {
        child->streams[i].length = 0;
        child->streams[i].text[0] = '\0';
    }
    const WaitEnd end = watch(child, limits);
    if (end != WAIT_REPLIED)
        child_stop(child);
    return end;
}
