#include "app/check/child.h"

#include <dirent.h>
#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "solver/base/names.h"

/* The next of a folder's entries that is a number; 0 past the last. */
static pid_t next_id(DIR *folder) {
    int64_t id = 0;
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        if (parse_integer(entry->d_name, &id))
            return (pid_t)id;
    }
    return 0;
}

static pid_t next_member(DIR *processes, pid_t leader) {
    pid_t id = next_id(processes);
    while (id && getsid(id) != leader)
        id = next_id(processes);
    return id;
}

static void close_folder(DIR *folder) {
    if (folder)
        closedir(folder);
}

typedef struct {
    char state; /* 0 if it is gone */
    long ticks, pages;
} Status;

static Status read_status(Phrase path) {
    Status status = {0};
    char line[PHRASE_CAPACITY];
    FILE *file = fopen(path.text, "re");
    /* The fields follow a name in parentheses, which may hold anything. */
    const char *fields = file && fgets(line, sizeof line, file) ? strrchr(line, ')') : NULL;
    long ticks[4];
    if (fields &&
        sscanf(fields,
               ") %c %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %ld %ld"
               " %*s %*s %*s %*s %*s %*s %ld",
               &status.state, &ticks[0], &ticks[1], &ticks[2], &ticks[3], &status.pages) == 6)
        status.ticks = ticks[0] + ticks[1] + ticks[2] + ticks[3];
    if (file)
        fclose(file);
    return status;
}

static bool has_running_thread(pid_t id) {
    DIR *threads = opendir(phrase_printf("/proc/%d/task", id).text);
    pid_t thread = next_id(threads);
    while (thread && read_status(phrase_printf("/proc/%d/task/%d/stat", id, thread)).state != 'R')
        thread = next_id(threads);
    close_folder(threads);
    return thread != 0;
}

Usage session_usage(pid_t leader) {
    Usage usage = {0};
    DIR *processes = opendir("/proc");
    for (pid_t id; (id = next_member(processes, leader));) {
        const Status status = read_status(phrase_printf("/proc/%d/stat", id));
        usage.cpu_seconds += (double)status.ticks / (double)sysconf(_SC_CLK_TCK);
        usage.resident_bytes += (int64_t)status.pages * sysconf(_SC_PAGESIZE);
        usage.wants_a_core = usage.wants_a_core || has_running_thread(id);
    }
    close_folder(processes);
    return usage;
}

/* Some, as `timeout` does, leave the leader's group. Returns whether any was still alive. */
static bool kill_members(pid_t leader) {
    bool has_lived = false;
    DIR *processes = opendir("/proc");
    for (pid_t id; (id = next_member(processes, leader));) {
        const char state = read_status(phrase_printf("/proc/%d/stat", id)).state;
        has_lived |= state && state != 'Z' && kill(id, SIGKILL) == 0;
    }
    close_folder(processes);
    return has_lived;
}

enum { MOST_SESSIONS = 256 };

/* Where the signal handler can reach them. A free place holds 0. */
static _Atomic pid_t leaders[MOST_SESSIONS];
static atomic_int pauses;

static void signal_every_group(int signal_number) {
    for (int i = 0; i < MOST_SESSIONS; i++) {
        const pid_t leader = leaders[i];
        if (leader)
            kill(-leader, signal_number);
    }
}

static void pause_together(int signal_number) {
    const int cause = errno;
    struct sigaction ours;
    signal_every_group(SIGSTOP);
    pauses++;
    sigaction(signal_number, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    raise(signal_number);
    sigaction(signal_number, &ours, NULL);
    signal_every_group(SIGCONT);
    errno = cause;
}

static void handle_pausing(void) {
    struct sigaction before;
    if (sigaction(SIGTSTP, NULL, &before) == 0 && before.sa_handler == SIG_DFL)
        sigaction(
            SIGTSTP,
            &(struct sigaction){.sa_handler = pause_together, .sa_flags = SA_NODEFER | SA_RESTART},
            NULL);
}

static void replace_leader(pid_t old, pid_t leader) {
    for (int i = 0; i < MOST_SESSIONS; i++) {
        pid_t expected = old;
        if (atomic_compare_exchange_strong(&leaders[i], &expected, leader))
            return;
    }
}

void session_follow(pid_t leader) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, handle_pausing);
    replace_leader(0, leader);
}

int count_pauses(void) {
    return pauses;
}

void session_kill(pid_t leader) {
    enum { MOST_MILLISECONDS = 2000 };
    replace_leader(leader, 0);
    kill(-leader, SIGKILL);
    for (int i = 0; i < MOST_MILLISECONDS && kill_members(leader); i++)
        poll(NULL, 0, 1);
}
