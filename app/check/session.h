/* A process and all that it starts, as /proc shows them. Without /proc, a session looks empty. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct {
    double cpu_seconds;
    int64_t resident_bytes;
    bool wants_a_core; /* it is running, or waiting its turn */
} Usage;

Usage session_usage(pid_t leader);
/* Kills them all, and waits for them to die. The leader is left to be reaped. */
void session_kill(pid_t leader);
