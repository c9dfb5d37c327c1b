#include "app/desktop/desktop.h"

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "solver/base/basics.h"

static atomic_bool is_signalled;
static int wake_pipe[2];
static pthread_t waker;
static bool is_watching;

static void note_signal(int number) {
    const int earlier = errno;
    is_signalled = true;
    (void)!write(wake_pipe[1], &number, 1);
    errno = earlier;
}

/* A handler may not call SDL, so this thread does. */
static void *wake_loop(void *unused) {
    char byte = 0;
    while (read(wake_pipe[0], &byte, 1) < 0 && errno == EINTR)
        continue;
    if (is_signalled)
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    return unused;
}

/* Under nohup, a hangup stays ignored. */
void signals_watch(void) {
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    is_watching = pipe(wake_pipe) == 0 && pthread_create(&waker, NULL, wake_loop, NULL) == 0;
    if (!is_watching)
        return;
    fcntl(wake_pipe[0], F_SETFD, FD_CLOEXEC);
    fcntl(wake_pipe[1], F_SETFD, FD_CLOEXEC);
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        struct sigaction old;
        if (sigaction(SIGNALS[i], NULL, &old) == 0 &&
            (old.sa_handler != SIG_IGN || SIGNALS[i] != SIGHUP))
            sigaction(SIGNALS[i],
                      &(struct sigaction){.sa_handler = note_signal, .sa_flags = SA_RESTART}, NULL);
    }
}

bool signals_ask_to_end(void) {
    return is_signalled;
}

void signals_stop_waking(void) {
    if (is_watching && write(wake_pipe[1], "", 1) == 1)
        pthread_join(waker, NULL);
    is_watching = false;
}
