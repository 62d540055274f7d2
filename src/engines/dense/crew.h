/* Shares the dense engine's tasks among shards and threads, and gathers what the workers find. */
#ifndef ENGINES_DENSE_CREW_H
#define ENGINES_DENSE_CREW_H

#include "engines/dense/search.h"

struct crew;

/* One thread's view of the crew. */
struct worker {
    struct crew *crew;
    const struct question *question;
    void *levels;              /* room for k + 1 of the kernel's */
    int *squares;              /* room for the k of a solution, and 2 k for the crew */
    bool stopped;              /* the answer is known or the budget has stopped: unwind */
    bool dealing;              /* offer each task to crew_deal before working on it */
    bool busy;                 /* it has a task */
    bool report_due;           /* call crew_report at the next task */
    uint64_t nodes;            /* of all four stages */
    uint64_t patterns, covers; /* the cases that the first and the second stage passed on */
    uint64_t held;             /* the length of its pending tasks, as last reported */
};

/* Searches the job's shard of `count` disjoint tasks with the kernel. Returns true if the question
 * is not `counting` and a solution was found. */
bool crew_run(const struct question *question, const struct kernel *kernel, struct task *tasks,
              size_t count);

/* The rest is for kernels. */

/* Waits for the worker's next task. False if there will be none. */
bool crew_take(struct worker *worker, struct task *task);

/* Takes the task off a `dealing` worker, and returns true, once it is settled whether it belongs to
 * this shard. */
bool crew_deal(struct worker *worker, const struct task *task);

/* Tells the crew of the worker's pending tasks, the oldest first. Returns how many of them, from
 * the start, the crew has taken over. */
int crew_report(struct worker *worker, const struct task *pending, int count);

/* Hands in the solution in worker->squares. Its images under `tied` must be handed in too. */
void crew_solution(struct worker *worker, symmetry_group tied);

/* Sets the worker's `stopped` and `report_due`. */
void crew_poll(struct worker *worker);

/* Counts a node. Returns whether the worker may go on. */
static inline bool crew_step(struct worker *worker) {
    enum { NODES_A_POLL = 1024 };
    if (++worker->nodes % NODES_A_POLL == 0)
        crew_poll(worker);
    return !worker->stopped;
}

#endif
