/* A process that is watched, and stopped at a limit. It leads a session of its own, so Ctrl+C does
 * not reach it, and all that it starts ends with it. */
#pragma once

#include <sys/types.h>

#include "solver/check/runner.h"

/* A harness reads requests from descriptor 3, and writes replies to 4. Each reply ends in a NUL. */
typedef enum { STREAM_OUTPUT, STREAM_ERRORS, STREAM_REPLIES, STREAM_COUNT } StreamName;

enum { KEPT_BYTES = 16 * 1024, MAX_RUN_ARGUMENTS = 32 };

typedef struct {
    int descriptor; /* −1 once it has ended */
    size_t length;
    char text[KEPT_BYTES + 1]; /* the last of what came in one wait */
} Stream;

typedef struct {
    const char *const *arguments; /* the first is the program's path; the last is NULL */
    char *const *environment;
    const char *folder; /* to run in; or NULL */
    bool is_harness;    /* if not, its one request is its standard input */
    bool keeps_start;   /* of each stream, and not the end */
    Prints *prints;     /* if set, both printed streams are one, and all of it is added here */
} Launch;

/* Starts as all zeroes. */
typedef struct {
    pid_t id; /* 0 unless it is to be stopped */
    Launch launch;
    int requests[2], lifeline[2];
    Stream streams[STREAM_COUNT];
    double seconds; /* that the last wait took, but for time spent waiting for a core */
    int status;     /* once it has exited; the signal's number, negated, if one ended it */
} Child;

typedef enum {
    WAIT_REPLIED,
    WAIT_EXITED,
    WAIT_TOO_LONG,
    WAIT_TOO_LOUD,
    WAIT_TOO_LARGE,
    WAIT_ABANDONED
} WaitEnd;

/* 0, or an errno. */
int child_start(Child *child, Launch launch);
/* A request is short, so this never blocks. */
void child_send(Child *child, const char *request);
/* Unless it replied, the child is then stopped. Its streams can still be read. */
WaitEnd child_wait(Child *child, Limits limits);
void child_stop(Child *child);

/* A process and all that it starts, as /proc shows them. Without /proc, a session looks empty. */
typedef struct {
    double cpu_seconds;
    int64_t resident_bytes;
    bool wants_a_core; /* it is running, or waiting its turn */
} Usage;

Usage session_usage(pid_t leader);
/* From now on, Ctrl+Z pauses its group with us, since nobody would hold it to its limits. */
void session_follow(pid_t leader);
/* How often that has happened. */
int count_pauses(void);
/* Kills them all, and waits for them to die. The leader is left to be reaped. */
void session_kill(pid_t leader);
