/* Shares the dense engine's tasks among threads, and gathers what the workers find.
 *
 * For a shard, one worker first splits the tasks until it is settled which are the shard's own. The
 * calling thread then works alone, and starts others only if the search proves long enough. A
 * worker with nothing to do is given another's oldest pending task. The span that is no longer
 * pending is the share done. */
#include "engines/dense/scheduler.h"

#include <string.h>

#include "engines/dense/explain.h"
#include "engines/dense/span.h"
#include "os/workers.h"

enum { SOLO_NODES = 4096 }; /* about a millisecond, which is worth starting threads for */

struct scheduler {
    const struct dense_question *question;
    const struct dense_kernel *kernel;
    char *levels; /* for all workers */
    int *squares;
    uint64_t part; /* while sharding, the length of a shard's parts; else 0 */
    bool lone;     /* one worker does the whole search, or a traced shard of it */
    bool solo;     /* one worker runs, and more may be started */

    pthread_mutex_t lock; /* guards the rest while threads run */
    pthread_cond_t changed;
    struct dense_task *tasks;
    size_t count;
    struct dense_task *own; /* the tasks assigned to this shard */
    size_t own_count, own_capacity;
    int busy, waiting;
    uint64_t total, left; /* lengths of spans */
    atomic_bool found;
};

void worker_poll(struct dense_worker *worker) {
    worker->report_due = !worker->sharding;
    if (atomic_load(&worker->scheduler->found) || budget_expired(worker->question->job->budget))
        worker->stopped = true;
}

void worker_solution(struct dense_worker *worker, symmetry_group tied) {
    int *squares = worker->squares;
    const struct dense_question *question = worker->question;
    struct job *job = question->job;
    if (!job_admits(job, squares, question->k))
        return;
    if (!question->counting) {
        job_found(job, squares, question->k);
        atomic_store(&worker->scheduler->found, true);
        worker->stopped = true;
    } else if (symmetry_is_least(&job->instance->permutations, tied, squares, question->k,
                                 squares + question->k)) {
        job_count_orbit(job, squares, question->k);
        worker->stopped = budget_stopped(job->budget);
    }
}

bool worker_settle_shard(struct dense_worker *worker, const struct dense_task *task) {
    struct scheduler *scheduler = worker->scheduler;
    struct job *job = scheduler->question->job;
    const enum owner owner = span_owner(task, scheduler->part, (uint64_t)job->request->shard,
                                        (uint64_t)job->request->shards);
    if (owner != OWNER_THIS_SHARD)
        return owner == OWNER_OTHERS;
    struct dense_task *own = pool_reserve(&job->pool, scheduler->own, &scheduler->own_capacity,
                                          scheduler->own_count + 1, sizeof *own);
    if (own) {
        scheduler->own = own;
        own[scheduler->own_count++] = *task;
    } else
        worker->stopped = true;
    return true;
}

void worker_assign(struct dense_worker *worker, const struct dense_task *task) {
    const struct request *request = worker->question->job->request;
    const bool own = span_starts_in(task, worker->scheduler->part, (uint64_t)request->shard,
                                    (uint64_t)request->shards);
    worker->tracer = own ? worker->own_tracer : NULL;
    if (worker_explains(worker))
        explain_claiming(worker->tracer, worker->question, task);
}

/* Notes the length of all that the worker has yet to do. The caller holds the lock. */
static void hold(struct dense_worker *worker, uint64_t length) {
    struct scheduler *scheduler = worker->scheduler;
    scheduler->left = scheduler->left - worker->held + length;
    worker->held = length;
    if (scheduler->total && !worker->sharding)
        job_set_share(scheduler->question->job,
                      1 - (double)scheduler->left / (double)scheduler->total);
}

static bool wants_help(const struct dense_worker *worker) {
    return worker->scheduler->solo && worker->nodes >= SOLO_NODES;
}

void worker_report(struct dense_worker *worker, void *pending, size_t size, int *count) {
    struct scheduler *scheduler = worker->scheduler;
    char *nodes = pending;
    worker->report_due = false;
    pthread_mutex_lock(&scheduler->lock);
    const int wanted = scheduler->count ? 0 : smaller(scheduler->waiting, *count - 1);
    const int given = wants_help(worker) ? *count : wanted;
    assert(*count >= 1 && *count <= DENSE_PENDING_MAX && (!given || !scheduler->lone));
    uint64_t kept = 0;
    for (int i = *count - 1; i >= 0; i--) {
        const struct dense_task *task = (const void *)(nodes + (size_t)i * size);
        *(i < given ? &scheduler->left : &kept) += spans_length(task, 1);
        if (i < given)
            scheduler->tasks[scheduler->count++] = *task;
    }
    hold(worker, kept);
    if (given)
        pthread_cond_broadcast(&scheduler->changed);
    pthread_mutex_unlock(&scheduler->lock);
    *count -= given;
    memmove(nodes, nodes + (size_t)given * size, (size_t)*count * size);
}

/* Only a busy worker can add tasks, so the last to finish ends
 * the others' wait, and one whose thread never started is not waited for. */
/* A traced shard takes whole windows. They are numbered from the largest, and dealt in turn, as the
 * proved checker expects. */
static bool is_traced_elsewhere(const struct dense_question *question,
                                const struct dense_task *task) {
    const struct request *request = question->job->request;
    const int rows = question->side[ROWS] - task->window[ROWS];
    const int cols = question->side[COLS] - task->window[COLS];
    return request->trace && request->shards &&
           (rows * (rows + 1) / 2 + cols) % request->shards != request->shard;
}

/* The caller holds the lock. */
static void pass_over_others(struct dense_worker *worker) {
    struct scheduler *scheduler = worker->scheduler;
    for (; scheduler->count; scheduler->count--) {
        const struct dense_task *task = &scheduler->tasks[scheduler->count - 1];
        if (!is_traced_elsewhere(scheduler->question, task))
            return;
        explain_leaving(worker->tracer, scheduler->question, task);
        scheduler->total -= spans_length(task, 1);
        scheduler->left -= spans_length(task, 1);
    }
}

bool worker_take(struct dense_worker *worker, struct dense_task *task) {
    struct scheduler *scheduler = worker->scheduler;
    const bool leaving = worker->stopped || wants_help(worker);
    pthread_mutex_lock(&scheduler->lock);
    hold(worker, 0);
    if (!leaving)
        pass_over_others(worker);
    if (worker->busy && --scheduler->busy == 0)
        pthread_cond_broadcast(&scheduler->changed);
    scheduler->waiting++;
    while (!leaving && !scheduler->count && scheduler->busy)
        pthread_cond_wait(&scheduler->changed, &scheduler->lock);
    scheduler->waiting--;
    worker->busy = !leaving && scheduler->count;
    if (worker->busy) {
        *task = scheduler->tasks[--scheduler->count];
        worker->held = spans_length(task, 1);
        scheduler->busy++;
    }
    pthread_mutex_unlock(&scheduler->lock);
    if (worker->busy && worker->sharding)
        worker_assign(worker, task);
    else if (worker->busy && worker_explains(worker))
        (scheduler->lone ? explain_taking : explain_claiming)(worker->tracer, scheduler->question,
                                                              task);
    return worker->busy;
}

static void work_explaining(struct scheduler *scheduler, struct dense_worker *worker) {
    struct tracer *tracer = tracer_begin(scheduler->question->job->audit, scheduler->lone);
    if (!tracer)
        return;
    worker->tracer = worker->own_tracer = tracer;
    if (scheduler->lone)
        explain_first_tasks(tracer, scheduler->question, scheduler->tasks);
    scheduler->kernel->work[scheduler->question->framed](worker);
    if (!scheduler->lone)
        tracer_step(tracer, STEP_RESTART, 0, 0);
    else if (!worker->stopped)
        explain_ending(tracer, scheduler->question);
    tracer_end(tracer);
}

static void work(void *context, int index) {
    struct scheduler *scheduler = context;
    struct job *job = scheduler->question->job;
    const size_t start = (size_t)index * ((size_t)scheduler->question->k + 1);
    struct dense_worker worker = {.scheduler = scheduler,
                                  .question = scheduler->question,
                                  .levels =
                                      scheduler->levels + start * scheduler->kernel->level_size,
                                  .squares = scheduler->squares + 3 * start,
                                  .sharding = scheduler->part != 0};
    if (job->audit)
        work_explaining(scheduler, &worker);
    else
        scheduler->kernel->work[scheduler->question->framed](&worker);
    job_add_work(job, "nodes", worker.nodes);
    job_add_work(job, "patterns", worker.patterns);
    job_add_work(job, "covers", worker.covers);
}

static void run_workers(struct scheduler *scheduler, int count) {
    struct job *job = scheduler->question->job;
    if (!scheduler->count || atomic_load(&scheduler->found) || budget_stopped(job->budget))
        return;
    const size_t depths = (size_t)count * ((size_t)scheduler->question->k + 1);
    scheduler->levels = pool_alloc(&job->pool, depths, scheduler->kernel->level_size);
    scheduler->squares = pool_alloc(&job->pool, 3 * depths, sizeof *scheduler->squares);
    if (scheduler->levels && scheduler->squares)
        workers_run(count, work, scheduler);
}

/* Leaves room for all that one worker may hand over. */
static void load(struct scheduler *scheduler, const struct dense_task *tasks, size_t count) {
    scheduler->tasks =
        pool_alloc(&scheduler->question->job->pool, count + DENSE_PENDING_MAX, sizeof *tasks);
    scheduler->count = scheduler->tasks ? count : 0;
    if (scheduler->count)
        memcpy(scheduler->tasks, tasks, count * sizeof *tasks);
    scheduler->total = scheduler->left = spans_length(tasks, count);
}

/* Has one checker leave the first tasks to whichever workers, of any shard, will claim them. */
static void give_out(const struct dense_question *question, const struct dense_task *tasks,
                     size_t count) {
    struct tracer *tracer = tracer_begin(question->job->audit, true);
    if (tracer && tracer_is_root(tracer)) {
        explain_first_tasks(tracer, question, tasks);
        while (count)
            explain_leaving(tracer, question, &tasks[--count]);
        explain_ending(tracer, question);
    }
    tracer_end(tracer);
}

bool scheduler_run(const struct dense_question *question, const struct dense_kernel *kernel,
                   struct dense_task *tasks, size_t count) {
    const struct request *request = question->job->request;
    const uint64_t length = spans_lay_out(tasks, count);
    struct scheduler scheduler = {.question = question,
                                  .kernel = kernel,
                                  .lone = request->threads == 1 &&
                                          (request->shards < 2 || request->trace)};
    assert(count > 0);
    if (question->job->audit && !scheduler.lone)
        give_out(question, tasks, count);
    pthread_mutex_init(&scheduler.lock, NULL);
    pthread_cond_init(&scheduler.changed, NULL);
    load(&scheduler, tasks, count);
    if (request->shards > 1 && !scheduler.lone) {
        scheduler.part = span_part(length, question->k, request->shards);
        run_workers(&scheduler, 1);
        scheduler.part = 0;
        load(&scheduler, scheduler.own, scheduler.own_count);
    }
    scheduler.solo = request->threads > 1;
    run_workers(&scheduler, 1);
    scheduler.solo = false;
    run_workers(&scheduler, smaller(request->threads, WORKERS_MAX));
    pthread_cond_destroy(&scheduler.changed);
    pthread_mutex_destroy(&scheduler.lock);
    return atomic_load(&scheduler.found);
}
