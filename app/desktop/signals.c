#include "app/desktop/signals.h"

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <unistd.h>

#include "app/desktop/services.h"
#include "app/words.h"

static atomic_bool is_signalled;
static int wake_pipe[2];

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
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    return unused;
}

/* Under nohup, a hangup stays ignored. */
void signals_watch(void) {
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    pthread_t waker;
    if (pipe(wake_pipe) != 0 || pthread_create(&waker, NULL, wake_loop, NULL) != 0)
        return;
    pthread_detach(waker);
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

/* If no folder will take it, the terminal at least has it. */
void leave_recovery_file(const Viewer *viewer) {
    const Desk *desk = viewer_desk(viewer);
    const Document *document = desk->bottom->document;
    char *json = document_is_unsaved(document) ? saved_to_json(&document->saved) : NULL;
    if (!json)
        return;
    const char *folders[] = {"", getenv("HOME"), getenv("TMPDIR"), "/tmp"};
    Path where;
    Error unused;
    bool is_saved = false;
    for (int i = 0; !is_saved && i < COUNT_OF(folders); i++)
        is_saved =
            folders[i] && save_under_new_name(path_join(folders[i], "quarterturn-recovered").text,
                                              ".json", json, strlen(json), &where, &unused);
    fprintf(stderr, "quarterturn: %s\n%s",
            SAY(&desk->look, is_saved ? W_RECOVERED : W_NOT_RECOVERED,
                is_saved ? quote_path(where.text).text : "")
                .text,
            is_saved ? "" : json);
    free(json);
}
