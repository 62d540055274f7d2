/* Hands out planes, and shares the passes over them among threads. */
#include "engines/frontier/planes.h"

#include <assert.h>
#include <string.h>
#include <sys/mman.h>

#include "base/lanes.h"
#include "engines/kit/counts.h"
#include "engines/kit/shares.h"
#include "engines/switches.h"

enum {
    QUEUE_MAX = 256,
    SHARE_STATES = 1 << 15,  /* a thread takes about so many at a time */
    THREAD_STATES = 1 << 17, /* fewer do not pay for waking a thread */
    CHAIN_STATES = 1 << 19,  /* a larger plane leaves the cache before it can be reused */
    CHAIN_PASSES = 4,        /* so many make chains even enough */
    HUGE_PAGE = 1 << 21,
};

struct queued_pass {
    struct pass pass;
    struct digit *digit;
    _Atomic uint64_t seen;
};

/* Work on whole planes, which is cut into shares. */
struct batch {
    struct planes *planes;
    size_t shares_a_pass, chains;
    size_t count;         /* the rest is for work that is no pass */
    uint64_t *low, *high; /* for a carry, as are the next two */
    int bits;
    bool fresh; /* the high plane holds nothing yet */
    const void *source;
    uint16_t *costs;
};

static size_t share_length(const struct batch *batch, size_t share) {
    const size_t left = batch->count - share * SHARE_STATES;
    return left < SHARE_STATES ? left : SHARE_STATES;
}

static bool run_on_states(struct batch *batch, share_fn *work) {
    return shares_run(batch->planes->job, 1 + batch->count / THREAD_STATES,
                      (batch->count + SHARE_STATES - 1) / SHARE_STATES, work, batch);
}

bool planes_init(struct planes *planes, struct job *job, enum measure measure, size_t most_states) {
    const size_t entry = measure == MEASURE_COST ? sizeof(uint16_t) : sizeof(uint64_t);
    *planes = (struct planes){.job = job,
                              .pool.budget = job->budget,
                              .measure = measure,
                              .bytes = most_states * entry + sizeof(lanes)};
    planes->queue =
        pool_alloc(&planes->pool, job->request->threads > 1 ? QUEUE_MAX : 1, sizeof *planes->queue);
    return planes->queue != NULL;
}

void planes_release(struct planes *planes) {
    job_add_work(planes->job, "updates", planes->updates);
    pool_release(&planes->pool);
}

/* Huge pages make the first touch of a large array several times cheaper. */
static void *planes_array(struct planes *planes, size_t bytes) {
    char *array = pool_alloc(&planes->pool, bytes, 1);
#ifdef MADV_HUGEPAGE
    const size_t skipped = -(uintptr_t)array % HUGE_PAGE;
    if (array && bytes >= skipped + HUGE_PAGE)
        madvise(array + skipped, (bytes - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#endif
    return array;
}

void *planes_take(struct planes *planes) {
    void *plane = planes->spare;
    if (!plane)
        return planes_array(planes, planes->bytes);
    memcpy(&planes->spare, plane, sizeof planes->spare);
    return plane;
}

void planes_drop(struct planes *planes, struct digit *digit) {
    if (digit->plane) {
        memcpy(digit->plane, &planes->spare, sizeof planes->spare);
        planes->spare = digit->plane;
    }
    *digit = (struct digit){0};
}

static void run_blocks(struct planes *planes, size_t index, size_t part, size_t parts) {
    struct queued_pass *queued = &planes->queue[index];
    const size_t blocks = queued->pass.wiring->block_count - 1;
    atomic_fetch_or(&queued->seen,
                    kernel_run(&queued->pass, blocks * part / parts, blocks * (part + 1) / parts,
                               lanes_are_wide(switched(planes->job->request, SWITCH_PORTABLE))));
}

static void run_pass_share(void *context, size_t share) {
    const struct batch *batch = context;
    run_blocks(batch->planes, share / batch->shares_a_pass, share % batch->shares_a_pass,
               batch->shares_a_pass);
}

/* A chain is a run of passes that one thread makes in order. So each can write to the plane that
 * the one before has replaced, which is still in the cache. */
static size_t chain_start(const struct batch *batch, size_t chain) {
    return (size_t)batch->planes->queued * chain / batch->chains;
}

static void run_chain(void *context, size_t chain) {
    const struct batch *batch = context;
    const size_t end = chain_start(batch, chain + 1);
    for (size_t i = chain_start(batch, chain); i < end; i++)
        if (batch->chains == 1 || i % 4 || !budget_expired(batch->planes->pool.budget))
            run_blocks(batch->planes, i, 0, 1);
        else
            return;
}

static bool is_read_before(const struct planes *planes, const void *plane, size_t end) {
    for (size_t i = 0; i < end; i++)
        for (int choice = 0; choice < planes->step->rule->choices; choice++)
            if (planes->queue[i].pass.after[choice] == plane)
                return true;
    return false;
}

/* No pass reads a plane that an earlier one replaces, but an earlier chain may be at it still. */
static bool give_planes(const struct batch *batch) {
    struct planes *planes = batch->planes;
    for (size_t chain = 0; chain < batch->chains; chain++) {
        const size_t start = chain_start(batch, chain);
        for (size_t i = start; i < chain_start(batch, chain + 1); i++) {
            struct digit *replaced = i > start ? planes->queue[i - 1].digit : NULL;
            void **before = &planes->queue[i].pass.before;
            if (replaced && replaced->plane && !is_read_before(planes, replaced->plane, start)) {
                *before = replaced->plane;
                replaced->plane = NULL;
            } else if (!(*before = planes_take(planes))) {
                return false;
            }
        }
    }
    return true;
}

static bool run_queue(struct planes *planes) {
    const size_t threads = (size_t)planes->job->request->threads;
    const size_t passes = (size_t)planes->queued;
    const size_t states = planes->step->from->count;
    if (passes == 1 && states < THREAD_STATES) {
        if ((planes->queue->pass.before = planes_take(planes)))
            run_blocks(planes, 0, 0, 1);
        return planes->queue->pass.before != NULL;
    }
    const size_t useful = 1 + planes->queued_states / THREAD_STATES;
    struct batch batch = {planes, 1 + states / SHARE_STATES, useful < threads ? useful : threads};
    assert(batch.chains > 0);
    if (states <= CHAIN_STATES &&
        (batch.chains <= 1 || passes >= CHAIN_PASSES * batch.chains || passes % batch.chains == 0))
        return give_planes(&batch) &&
               shares_run(planes->job, useful, batch.chains, run_chain, &batch);
    batch.chains = passes;
    return give_planes(&batch) &&
           shares_run(planes->job, useful, batch.shares_a_pass * passes, run_pass_share, &batch);
}

bool planes_flush(struct planes *planes) {
    if (!planes->queued)
        return true;
    if (!run_queue(planes))
        return false;
    for (int i = 0; i < planes->queued; i++) {
        const struct queued_pass *queued = &planes->queue[i];
        planes_drop(planes, queued->digit);
        *queued->digit = (struct digit){queued->pass.before, queued->seen};
        if (planes->measure == MEASURE_COUNT && !queued->seen)
            planes_drop(planes, queued->digit);
    }
    const bool polls = (planes->updates ^ (planes->updates + planes->queued_states)) >> 18;
    planes->updates += planes->queued_states;
    planes->queued = 0;
    planes->queued_states = 0;
    return !polls || !budget_expired(planes->pool.budget);
}

/* One thread does best to reuse a plane while it is in the cache. Several need enough to share. */
struct pass *planes_queue(struct planes *planes, const struct sweep_step *step,
                          struct digit *digit) {
    if ((planes->job->request->threads == 1 || planes->queued == QUEUE_MAX ||
         step->from->count > CHAIN_STATES) &&
        !planes_flush(planes))
        return NULL;
    planes->step = step;
    struct queued_pass *queued = &planes->queue[planes->queued++];
    queued->pass.measure = planes->measure;
    queued->pass.wiring = &step->wiring;
    queued->digit = digit;
    atomic_init(&queued->seen, 0);
    planes->queued_states += step->from->count;
    return &queued->pass;
}

/* The last lanes may pass the last state; planes have room for that. */
static void run_carry_share(void *context, size_t share) {
    const struct batch *batch = context;
    const uint64_t digit = batch->planes->measure == MEASURE_BOTH ? COUNT_MASK : UINT64_MAX;
    uint64_t *low = batch->low + share * SHARE_STATES;
    uint64_t *high = batch->high + share * SHARE_STATES;
    const size_t length = share_length(batch, share);
    for (size_t i = 0; batch->fresh && i < length; i++)
        high[i] = low[i] & ~digit;
    digits_carry(low, high, length, digit >> batch->bits << batch->bits, batch->bits);
}

bool planes_carry(struct planes *planes, struct digit *low, struct digit *high, size_t count,
                  int bits) {
    const bool fresh = !high->plane;
    if (fresh && !(high->plane = planes_take(planes)))
        return false;
    high->ceiling += low->ceiling >> bits;
    low->ceiling = (UINT64_C(1) << bits) - 1;
    return run_on_states(
        &(struct batch){planes, .count = count, low->plane, high->plane, bits, fresh},
        run_carry_share);
}

static void copy_cost_share(void *context, size_t share) {
    const struct batch *batch = context;
    const size_t start = share * SHARE_STATES;
    const size_t length = share_length(batch, share);
    if (batch->planes->measure == MEASURE_COST)
        memcpy(batch->costs + start, (const uint16_t *)batch->source + start,
               length * sizeof *batch->costs);
    else
        for (size_t i = start; i < start + length; i++)
            batch->costs[i] = (uint16_t)(((const uint64_t *)batch->source)[i] >> COST_SHIFT);
}

uint16_t *planes_costs(struct planes *planes, const struct digit *digit, size_t count) {
    struct batch batch = {planes, .count = count, .source = digit->plane,
                          .costs = planes_array(planes, count * sizeof(uint16_t))};
    return batch.costs && run_on_states(&batch, copy_cost_share) ? batch.costs : NULL;
}
