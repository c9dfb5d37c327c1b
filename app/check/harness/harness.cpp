// Forks for each case, so that none sees what another left behind. solver/check/runner.h has the
// protocol, and harness.hpp calls the solution.
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <exception>
#include <new>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness.hpp"

#undef main

namespace quarterturn {

enum { REQUESTS = 3, REPLIES = 4 };

static char *cursor;
static bool is_watched;

int next_number() {
    return static_cast<int>(std::strtol(cursor, &cursor, 10));
}

void say(const char *text, int length) {
    if (!is_watched)
        dprintf(REPLIES, "%.*s", length, text);
}

void say_number(long double value) {
    if (!is_watched)
        dprintf(REPLIES, "%.19Lg", value);
}

void say_type(const char *signature) {
    const char *name = std::strstr(signature, "= ");
    name = name ? name + 2 : "object";
    say("<");
    say(name, static_cast<int>(std::strcspn(name, "<;]")));
    say(">");
}

static double halfway; // through a watch
static const Loop *volatile never_left;

static double now() {
    timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

Loop::Loop(int first, int last) : first(first), last(last), outer(never_left) {
    if (now() < halfway)
        never_left = this;
}

Loop::~Loop() {
    never_left = outer;
}

// The sanitizers, if they are built in, then tell which line it was on.
static void end_watch(int) {
    const Loop *loop = never_left;
    dprintf(REPLIES, "seen 0 %d %d", loop ? loop->first : 0, loop ? loop->last : 0);
    std::abort();
}

// What is thrown is not caught, so that the stack is still there to be read.
static void watch_and_exit(void (*answer)()) {
    const double seconds = std::strtod(cursor + std::strlen("watch"), &cursor);
    const long microseconds = static_cast<long>(1e6 * seconds);
    const itimerval timer = {{0, 0}, {microseconds / 1000000, microseconds % 1000000}};
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    unbuffer_streams();
#ifndef _GLIBCXX_DEBUG
    std::set_terminate(std::abort); // its own last words are none of the learner's prints
#endif
    is_watched = true;
    halfway = now() + seconds / 2;
    struct sigaction action = {};
    action.sa_handler = end_watch;
    sigaction(SIGALRM, &action, nullptr);
    setitimer(ITIMER_REAL, &timer, nullptr);
    answer();
    _exit(0);
}

static void answer_and_exit(void (*answer)()) {
    try {
        answer();
    } catch (const std::bad_alloc &) {
        say("memory");
    } catch (const std::exception &error) {
        say("crash ");
        say(error.what());
    }
    _exit(0);
}

int serve(int grid_count, void (*answer)()) {
    std::FILE *requests = fdopen(REQUESTS, "r");
    std::fflush(stdout);
    dprintf(REPLIES, "ready %d%c", grid_count, 0);
    for (std::size_t capacity = 0; getline(&cursor, &capacity, requests) > 0;) {
        if (*cursor == 'w')
            watch_and_exit(answer);
        const pid_t child = fork();
        if (child == 0)
            answer_and_exit(answer);
        int status = 0;
        waitpid(child, &status, 0);
        if (status != 0)
            dprintf(REPLIES, "exit %d",
                    WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status));
        dprintf(REPLIES, "%c", 0);
    }
    _exit(0);
}

} // namespace quarterturn

// NOLINTBEGIN(bugprone-reserved-identifier): the sanitizers ask for these by name
extern "C" const char *__asan_default_options() {
    return "handle_abort=1:handle_sigill=1:detect_leaks=0:malloc_context_size=0:print_legend=0:"
           "stack_trace_format='#%n %s:%l'";
}

extern "C" const char *__ubsan_default_options() {
    return "print_stacktrace=1:stack_trace_format='#%n %s:%l'";
}
// NOLINTEND(bugprone-reserved-identifier)

// For a solution that has none of its own.
__attribute__((weak)) int main() {
}
