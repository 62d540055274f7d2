/* Shares the dense engine's tasks among shards and threads, and gathers what the workers find. */
#ifndef ENGINES_DENSE_SCHEDULER_H
#define ENGINES_DENSE_SCHEDULER_H

#include "engines/dense/search.h"
#include "solve/audit.h"

struct scheduler;

/* One thread's view of the scheduler. */
struct dense_worker {
    struct scheduler *scheduler;
    const struct dense_question *question;
    void *levels;              /* room for k + 1 of the kernel's */
    int *squares;              /* room for the k of a solution, and 2 k for the scheduler */
    bool stopped;              /* the answer is known or the budget has stopped: unwind */
    bool sharding;             /* offer each task to worker_settle_shard first */
    bool busy;                 /* it has a task */
    bool report_due;           /* call worker_report at the next task */
    uint64_t nodes;            /* of all four stages */
    uint64_t patterns, covers; /* the cases that the first and the second stage passed on */
    uint64_t held;             /* the length of its pending tasks, as last reported */
    struct tracer *own_tracer; /* NULL without an audit */
    struct tracer *tracer;     /* the same, but NULL during a step that another shard explains */
};

/* Searches the job's shard of `count` disjoint tasks with the kernel. Returns true if the question
 * is not `counting` and a solution was found. */
bool scheduler_run(const struct dense_question *question, const struct dense_kernel *kernel,
                   struct dense_task *tasks, size_t count);

/* The rest is for kernels. */

/* Waits for the worker's next task. False if there will be none. */
bool worker_take(struct dense_worker *worker, struct dense_task *task);

/* Several shards take the same steps while they assign tasks, and each step must be explained once.
 * A `sharding` worker calls this before each, and explains it if the task starts in its own
 * shard. */
void worker_assign(struct dense_worker *worker, const struct dense_task *task);

/* Takes the task off a `sharding` worker, and returns true, once it is settled whether it belongs
 * to this shard. */
bool worker_settle_shard(struct dense_worker *worker, const struct dense_task *task);

/* Tells the scheduler of the worker's pending nodes, the oldest first. Each has `size` bytes and
 * begins with its task. The scheduler may take over some of them, and removes those. */
void worker_report(struct dense_worker *worker, void *pending, size_t size, int *count);

/* Hands in the solution in worker->squares. Its images under `tied` must be handed in too. */
void worker_solution(struct dense_worker *worker, symmetry_group tied);

/* Sets the worker's `stopped` and `report_due`. */
void worker_poll(struct dense_worker *worker);

#ifdef KERNEL_SILENT
enum { KERNEL_EXPLAINS = false };
#else
enum { KERNEL_EXPLAINS = true };
#endif

/* A worker that has stopped skips cases, so it has nothing more to explain. */
static inline bool worker_explains(const struct dense_worker *worker) {
    return KERNEL_EXPLAINS && worker->tracer && !worker->stopped;
}

static inline void worker_explain(struct dense_worker *worker, enum step_kind kind, int first,
                                  int second) {
    if (worker_explains(worker))
        tracer_step(worker->tracer, kind, first, second);
}

/* Counts a node. Returns whether the worker may go on. */
static inline bool worker_step(struct dense_worker *worker) {
    enum { NODES_A_POLL = 1024 };
    if (++worker->nodes % NODES_A_POLL == 0)
        worker_poll(worker);
    return !worker->stopped;
}

#endif
