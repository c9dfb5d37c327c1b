// Forks for each case, so that none sees what another left behind. app/check/reply.h has the
// protocol, and harness.hpp calls the solution.
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <sys/wait.h>
#include <unistd.h>

#undef main

namespace quarterturn {

enum { REQUESTS = 3, REPLIES = 4 };

static char *cursor;

int next_number() {
    return static_cast<int>(std::strtol(cursor, &cursor, 10));
}
void say_value(bool value) {
    dprintf(REPLIES, "value %s", value ? "true" : "false");
}
void say_value(long double value) {
    dprintf(REPLIES, "value %.19Lg", value);
}

static void answer_and_exit(void (*answer)()) {
    try {
        answer();
    } catch (const std::bad_alloc &) {
        dprintf(REPLIES, "memory");
    } catch (const std::exception &error) {
        dprintf(REPLIES, "crash %s", error.what());
    }
    _exit(0);
}

int serve(int grid_count, void (*answer)()) {
    std::FILE *requests = fdopen(REQUESTS, "r");
    dprintf(REPLIES, "ready %d%c", grid_count, 0);
    for (std::size_t capacity = 0; getline(&cursor, &capacity, requests) > 0;) {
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

// For a solution that has none of its own.
__attribute__((weak)) int main() {
}
