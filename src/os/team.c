#include "os/team.h"

#include <assert.h>

void team_init(struct team *team) {
    *team = (struct team){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER,
                          PTHREAD_COND_INITIALIZER};
}

static void *serve(void *argument) {
    struct team *team = argument;
    pthread_mutex_lock(&team->lock);
    while (!team->ending) {
        if (!team->vacancies) {
            pthread_cond_wait(&team->wanted, &team->lock);
            continue;
        }
        const int worker = team->vacancies--;
        team->working++;
        pthread_mutex_unlock(&team->lock);
        team->work(team->context, worker);
        pthread_mutex_lock(&team->lock);
        if (--team->working == 0)
            pthread_cond_signal(&team->idle);
    }
    pthread_mutex_unlock(&team->lock);
    return NULL;
}

void team_run(struct team *team, int count, void (*work)(void *context, int worker),
              void *context) {
    pthread_mutex_lock(&team->lock);
    assert(count >= 1 && count <= TEAM_MAX && !team->vacancies && !team->working);
    while (team->size < count - 1 && thread_start(&team->threads[team->size], serve, team))
        team->size++;
    team->work = work;
    team->context = context;
    team->vacancies = count - 1;
    pthread_mutex_unlock(&team->lock);
    for (int i = 1; i < count; i++)
        pthread_cond_signal(&team->wanted);
    work(context, 0);
    pthread_mutex_lock(&team->lock);
    team->vacancies = 0;
    while (team->working)
        pthread_cond_wait(&team->idle, &team->lock);
    pthread_mutex_unlock(&team->lock);
}

void team_release(struct team *team) {
    pthread_mutex_lock(&team->lock);
    team->ending = true;
    pthread_cond_broadcast(&team->wanted);
    pthread_mutex_unlock(&team->lock);
    for (int i = 0; i < team->size; i++)
        pthread_join(team->threads[i], NULL);
    pthread_cond_destroy(&team->idle);
    pthread_cond_destroy(&team->wanted);
    pthread_mutex_destroy(&team->lock);
}
