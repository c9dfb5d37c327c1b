#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): to spawn in a session and a folder */
#include "app/check/child.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>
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
static bool keep_ends(int made[2], int ends[2]) {
    for (int i = 0; i < 2; i++) {
        ends[i] = fcntl(made[i], F_DUPFD_CLOEXEC, FIRST_FREE_DESCRIPTOR);
        close_once(&made[i]);
    }
    return ends[READ_END] >= 0 && ends[WRITE_END] >= 0;
}

static bool open_pipe(int ends[2]) {
    int made[2] = {-1, -1};
    const bool is_made = pipe(made) == 0;
    return keep_ends(made, ends) && is_made;
}

/* Every language writes each line to a terminal at once, where it would hold it back from a pipe.
 */
static bool open_terminal(int ends[2]) {
    int made[2] = {posix_openpt(O_RDWR | O_NOCTTY), -1};
    if (made[READ_END] >= 0 && grantpt(made[READ_END]) == 0 && unlockpt(made[READ_END]) == 0)
        made[WRITE_END] = open(ptsname(made[READ_END]), O_WRONLY | O_NOCTTY);
    struct termios settings;
    if (tcgetattr(made[WRITE_END], &settings) != 0) {
        close_once(&made[READ_END]);
        close_once(&made[WRITE_END]);
        return open_pipe(ends);
    }
    cfmakeraw(&settings);
    tcsetattr(made[WRITE_END], TCSANOW, &settings);
    return keep_ends(made, ends);
}

/* Should we be killed outright, the lifeline closes, and that ends the child's group. */
#ifdef F_SETSIG
static const char *const GUARD[] = {NULL};

static void tie_lifeline(const Child *child) {
    fcntl(child->lifeline[READ_END], F_SETOWN, -child->id);
    fcntl(child->lifeline[READ_END], F_SETSIG, SIGKILL);
    fcntl(child->lifeline[READ_END], F_SETFL, O_ASYNC);
}
#else
/* Only Linux can have a pipe send a signal that kills. Elsewhere, a shell waits in the group. */
static const char *const GUARD[] = {
    "/bin/sh", "-c", "( (read _ <&5; kill -s KILL 0) >&- 2>&- 3<&- 4>&- & ); exec \"$@\"", "sh",
    NULL};

static void tie_lifeline(const Child *child) {
    (void)child;
}
#endif

static int spawn(Child *child, const int outputs[STREAM_COUNT]) {
    const Launch *launch = &child->launch;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, child->requests[READ_END],
                                     launch->is_harness ? REQUESTS_DESCRIPTOR : STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, outputs[STREAM_OUTPUT], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(
        &actions, outputs[launch->prints ? STREAM_OUTPUT : STREAM_ERRORS], STDERR_FILENO);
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

    const char *arguments[COUNT_OF(GUARD) + MAX_RUN_ARGUMENTS] = {0};
    memcpy(arguments, GUARD, sizeof GUARD);
    for (int i = 0; launch->arguments[i]; i++)
        arguments[COUNT_OF(GUARD) - 1 + i] = launch->arguments[i];
    const int cause = posix_spawn(&child->id, arguments[0], &actions, &attributes,
                                  (char *const *)arguments, launch->environment);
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
        const bool is_heard = i == STREAM_OUTPUT && launch.prints && !launch.is_harness;
        has_pipes &= is_heard ? open_terminal(ends) : open_pipe(ends);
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
    tie_lifeline(child);
    session_follow(child->id);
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

static size_t read_stream(Child *child, StreamName name) {
    Stream *stream = &child->streams[name];
    const bool keeps_start = child->launch.keeps_start;
    char bytes[KEPT_BYTES];
    const ssize_t result = read(stream->descriptor, bytes, sizeof bytes);
    if (result == 0 || (result < 0 && errno == EIO)) /* as a terminal ends */
        close_once(&stream->descriptor);
    const size_t size = result > 0 ? (size_t)result : 0;
    if (child->launch.prints && name == STREAM_OUTPUT)
        prints_add(child->launch.prints, bytes, size);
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
        for (StreamName i = 0; i < STREAM_COUNT; i++)
            size += polled[i].revents ? read_stream(child, i) : 0;
    }
    return size;
}

/* It is not reaped yet, so that its id cannot pass to another while its session is killed. */
static bool has_exited(const Child *child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child->id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

static bool has_replied(const Child *child) {
    const Stream *replies = &child->streams[STREAM_REPLIES];
    return replies->length > 0 && replies->text[replies->length - 1] == '\0';
}

static WaitEnd watch(Child *child, Limits limits) {
    double start = steady_seconds();
    int pauses = count_pauses();
    const double tick = fmin(TICK_SECONDS, limits.seconds);
    double last_look = start, charged = 0, last_cpu = INFINITY;
    for (size_t printed = 0; printed <= (size_t)OUTPUT_MEGABYTES * MEGABYTE;) {
        const bool is_over = has_exited(child);
        const size_t size = read_streams(child, is_over || has_replied(child) ? 0 : tick);
        const double now = steady_seconds();
        printed += size;
        if (pauses != count_pauses()) {
            pauses = count_pauses();
            start += now - last_look;
            last_look = now;
        }
        child->seconds = charged + (now - last_look);
        /* A reply may overtake what was printed before it. */
        if (has_replied(child) && (!child->launch.prints || size == 0))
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
