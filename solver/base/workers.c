#include "solver/base/workers.h"

#include <unistd.h>

#include "solver/base/basics.h"

#ifdef __wasi__

void mutex_open(Mutex *mutex) {
    *mutex = false;
}

void mutex_close(Mutex *mutex) {
    *mutex = false;
}

void mutex_enter(Mutex *mutex) {
    *mutex = true;
}

void mutex_leave(Mutex *mutex) {
    *mutex = false;
}

int count_cores(void) {
    return 1;
}

void run_on_threads(int count, void *(*work)(void *), void *shared) {
    (void)count;
    work(shared);
}

#else

void mutex_open(Mutex *mutex) {
    pthread_mutex_init(mutex, NULL);
}

void mutex_close(Mutex *mutex) {
    pthread_mutex_destroy(mutex);
}

void mutex_enter(Mutex *mutex) {
    pthread_mutex_lock(mutex);
}

void mutex_leave(Mutex *mutex) {
    pthread_mutex_unlock(mutex);
}

int count_cores(void) {
    return (int)clamp_int64(sysconf(_SC_NPROCESSORS_ONLN), 1, MAX_THREADS);
}

void run_on_threads(int count, void *(*work)(void *), void *shared) {
    assert(count <= MAX_THREADS);
    pthread_t helpers[MAX_THREADS];
    int started = 0;
    while (started < count - 1 && pthread_create(&helpers[started], NULL, work, shared) == 0)
        started++;
    work(shared);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
}

#endif
