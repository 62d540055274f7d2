/* The time and memory that one piece of work may use, and the reason why it had to stop. */
#include "base/budget.h"

#include <math.h>
#include <stdint.h>
#include <time.h>

static const double TICK_SECONDS = 0.1;

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

double clock_thread_seconds(void) {
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec + 1e-9 * (double)used.tv_nsec;
}

void budget_init(struct budget *budget, const struct limits *limits) {
    budget->limits = *limits;
    if (!limits->bytes)
        budget->limits.bytes = SIZE_MAX / 2;
    budget->start = clock_seconds();
    atomic_init(&budget->used, 0);
    atomic_init(&budget->stopped, false);
    budget->error.status = CC_OK;
    budget->error.message[0] = '\0';
    budget->stop = CC_STOP_NONE;
    budget->tick = NULL;
    budget->tick_context = NULL;
    atomic_init(&budget->next_tick, budget->start + TICK_SECONDS);
    budget->payer = NULL;
    budget->gate = NULL;
    budget->gate_context = NULL;
}

static struct budget *payer_of(struct budget *budget) {
    return budget->payer ? budget->payer : budget;
}

void budget_init_within(struct budget *budget, struct budget *outer) {
    budget_init(budget, &outer->limits);
    budget->start = outer->start;
    budget->payer = payer_of(outer);
    budget->tick = outer->tick;
    budget->tick_context = outer->tick_context;
    budget->gate = outer->gate;
    budget->gate_context = outer->gate_context;
}

/* The thread that swaps the due time for infinity is the one that calls `tick`. */
static void tick_if_due(struct budget *budget, double now) {
    double due = atomic_load(&budget->next_tick);
    if (now >= due && atomic_compare_exchange_strong(&budget->next_tick, &due, INFINITY)) {
        budget->tick(budget->tick_context);
        atomic_store(&budget->next_tick, now + TICK_SECONDS);
    }
}

bool budget_expired(struct budget *budget) {
    const struct limits *limits = &budget->limits;
    if (limits->cancel && atomic_load(limits->cancel))
        budget_stop(budget, CC_LIMIT, CC_STOP_CANCEL, "interrupted");
    if (budget_stopped(budget))
        return true;
    const double now = clock_seconds();
    if (limits->seconds > 0 && now - budget->start >= limits->seconds)
        budget_stop(budget, CC_LIMIT, CC_STOP_TIME, "the time limit of %g s was reached",
                    limits->seconds);
    else if (budget->tick)
        tick_if_due(budget, now);
    if (budget->gate && !budget_stopped(budget))
        budget->gate(budget->gate_context, budget, now);
    return budget_stopped(budget);
}

PRINTF_LIKE(4, 0)
static void record_stop(struct budget *budget, cc_status status, cc_stop stop, const char *format,
                        va_list arguments) {
    if (atomic_exchange(&budget->stopped, true))
        return;
    budget->stop = stop;
    error_vformat(&budget->error, status, format, arguments);
}

void budget_stop(struct budget *budget, cc_status status, cc_stop stop, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    record_stop(budget, status, stop, format, arguments);
    va_end(arguments);
}

void budget_fail(struct budget *budget, cc_status status, const char *format, ...) {
    const cc_stop stop = status == CC_LIMIT      ? CC_STOP_MEMORY
                         : status == CC_DISAGREE ? CC_STOP_WRONG
                                                 : CC_STOP_FAILURE;
    va_list arguments;
    va_start(arguments, format);
    record_stop(budget, status, stop, format, arguments);
    va_end(arguments);
}

cc_status budget_status(const struct budget *budget, cc_error *error) {
    if (error && budget->error.status != CC_OK)
        *error = budget->error;
    return budget->error.status;
}

double budget_seconds(const struct budget *budget) {
    return clock_seconds() - budget->start;
}

size_t budget_bytes_left(const struct budget *budget) {
    return budget->limits.bytes - atomic_load(budget->payer ? &budget->payer->used : &budget->used);
}

bool budget_require(struct budget *budget, double bytes) {
    if (bytes <= (double)budget_bytes_left(budget))
        return true;
    /* A job that grows into the limit knows only its next step, which says nothing of its need. */
    const double need = ceil(bytes / MEGABYTE);
    const size_t limit = budget->limits.bytes / MEGABYTE;
    if (need > 2.0 * (double)limit)
        budget_fail(budget, CC_LIMIT,
                    "the job needs at least %.6g MB, more than the memory limit of %zu MB", need,
                    limit);
    else
        budget_fail(budget, CC_LIMIT, "the job needs more than the memory limit of %zu MB", limit);
    return false;
}

bool budget_take(struct budget *budget, size_t bytes) {
    atomic_size_t *account = &payer_of(budget)->used;
    size_t used = atomic_load(account);
    do {
        if (bytes > budget->limits.bytes - used)
            return false;
    } while (!atomic_compare_exchange_weak(account, &used, used + bytes));
    return true;
}

void budget_give_back(struct budget *budget, size_t bytes) {
    atomic_fetch_sub(&payer_of(budget)->used, bytes);
}
