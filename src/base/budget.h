/* The time and memory that one piece of work may use, and the reason why it had to stop.
 *
 * Every failure of an encoder or an engine, whether a limit, a cancel or a fault, is recorded here
 * and is final: the first one stands, and all threads see it at their next poll. Work therefore
 * needs no error plumbing. It returns early, and its owner asks budget_status() before trusting
 * anything that it produced. All functions but the two that start a budget are safe from any
 * thread. */
#ifndef BASE_BUDGET_H
#define BASE_BUDGET_H

#include <stdatomic.h>
#include <stddef.h>

#include "base/error.h"

enum { MEGABYTE = 1 << 20 };

struct limits {
    double seconds;            /* wall time, or 0 for no limit */
    size_t bytes;              /* memory, or 0 for no limit */
    const atomic_bool *cancel; /* stops the work when it turns true; may be NULL */
};

struct budget {
    struct limits limits;
    double start;
    atomic_size_t used;
    struct budget *payer; /* whose `used` counts in place of this one's, or NULL */
    atomic_bool stopped;
    cc_error error;
    cc_stop stop; /* the kind of that error */
    /* If set, budget_expired calls it about ten times a second, from one thread at a time. */
    void (*tick)(void *context);
    void *tick_context;
    _Atomic double next_tick;
    /* If set, each budget_expired calls it, from any thread. It may wait, or stop the budget. */
    void (*gate)(void *context, struct budget *budget, double now);
    void *gate_context;
};

/* Seconds on a monotonic clock. */
double clock_seconds(void);

/* The CPU time that the calling thread has used. */
double clock_thread_seconds(void);

/* Starts the clock. A budget owns nothing, and needs no release. */
void budget_init(struct budget *budget, const struct limits *limits);

/* A budget for a part of `outer`'s work, which can be stopped alone. It shares the deadline, the
 * cancel, the memory and the hooks, but not a stop. `outer` must outlive it. */
void budget_init_within(struct budget *budget, struct budget *outer);

/* Whether the work must stop. It reads the clock, so call it every 0.01 to 10 ms of work. */
bool budget_expired(struct budget *budget);

/* Whether a stop has been recorded. One load, with no look at the clock or the cancel flag. */
static inline bool budget_stopped(const struct budget *budget) {
    return atomic_load_explicit(&budget->stopped, memory_order_relaxed);
}

/* Stops the work, for the given cause, unless it has been stopped already. */
void budget_stop(struct budget *budget, cc_status status, cc_stop stop, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* The same, for the status's usual kind: CC_LIMIT is memory, and CC_DISAGREE a wrong claim. */
void budget_fail(struct budget *budget, cc_status status, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* The same for a failed allocation. */
#define budget_no_memory(budget) budget_fail(budget, CC_SYSTEM, "out of memory")

/* CC_OK, or the cause of the stop, which is also copied to `error` unless that is NULL.
 * Call it when the work's threads have ended. */
cc_status budget_status(const struct budget *budget, cc_error *error);

/* Wall time since budget_init. */
double budget_seconds(const struct budget *budget);

/* The bytes that may still be taken. */
size_t budget_bytes_left(const struct budget *budget);

/* Refuses a job before it allocates: if `bytes` more would pass the limit, stops the work and
 * returns false. It takes nothing. */
bool budget_require(struct budget *budget, double bytes);

/* The accounts behind base/pool.h. budget_take returns false, and stops nothing, at the limit. */
bool budget_take(struct budget *budget, size_t bytes);
void budget_give_back(struct budget *budget, size_t bytes);

#endif
