// Forks for each case, so that none sees what another left behind. solver/check/runner.h has the
// protocol, and harness.hpp calls the solution.
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <dlfcn.h>
#include <exception>
#include <new>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness.hpp"

#undef main

namespace quarterturn {

enum { REQUESTS = 3, REPLIES = 4 };

enum { MOST_GRIDS = 2, MOST_NUMBERS = 1 + 64 * 64 };

static int numbers[MOST_GRIDS][MOST_NUMBERS];
static bool is_watched;

int number_at(int grid, int index) {
    return numbers[grid][index];
}

// Returns how many there are.
static int read_grids(char *text) {
    int count = 0;
    for (; count < MOST_GRIDS && *text != '\n'; count++) {
        int *grid = numbers[count];
        for (int i = 0; i == 0 || i <= grid[0] * grid[0]; i++)
            grid[i] = static_cast<int>(std::strtol(text, &text, 10));
    }
    return count;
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
static void watch_and_exit(Answerer answer, double seconds) {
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

static void answer_and_exit(Answerer answer) {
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

// Before any of the learner's globals is made.
__attribute__((constructor(101))) static void say_begun() {
    say("\n");
}

bool serve(Answerer one, Answerer two) {
    // A learner's global named fork would take the place of the library's.
    const auto start_copy = reinterpret_cast<pid_t (*)()>(dlsym(RTLD_NEXT, "fork"));
    std::FILE *requests = fdopen(REQUESTS, "r");
    std::fflush(stdout);
    dprintf(REPLIES, "ready %s%s%c", one ? "1" : "", two ? "2" : "", 0);
    char *request = nullptr;
    for (std::size_t capacity = 0; getline(&request, &capacity, requests) > 0;) {
        char *grids = request;
        const double seconds = *request == 'w' ? std::strtod(request + sizeof "watch", &grids) : 0;
        const Answerer answer = read_grids(grids) == 1 ? one : two;
        if (!answer)
            _exit(1);
        if (*request == 'w')
            watch_and_exit(answer, seconds);
        const pid_t child = start_copy();
        if (child == 0)
            answer_and_exit(answer);
        if (child < 0)
            dprintf(REPLIES, "broken fork: %s", std::strerror(errno));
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
