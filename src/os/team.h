/* Threads that wait between short pieces of work, where starting new ones would cost too much. */
#ifndef OS_TEAM_H
#define OS_TEAM_H

#include "os/workers.h"

enum { TEAM_MAX = 64 };

struct team {
    pthread_mutex_t lock; /* over all the rest */
    pthread_cond_t wanted, idle;
    void (*work)(void *context, int worker);
    void *context;
    int vacancies, working;
    bool ending;
    int size;
    pthread_t threads[TEAM_MAX - 1];
};

/* It starts no thread yet. */
void team_init(struct team *team);

/* Calls work(context, 0) on the calling thread, and returns when all calls have. Workers 1 to
 * count - 1, below TEAM_MAX, join in only if they wake before that call has returned. So worker 0
 * must go on until no task is left. */
void team_run(struct team *team, int count, void (*work)(void *context, int worker), void *context);

void team_release(struct team *team);

#endif
