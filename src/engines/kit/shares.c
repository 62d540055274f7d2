/* Each thread has a range of the shares, and then helps with the others'. Neighbouring shares most
 * often lie side by side in memory, so threads then seldom meet in a page, and from one call to the
 * next each finds much of its range in its own cache. */
#include "engines/kit/shares.h"

#include "base/minmax.h"

enum { POLL_SHARES = 16, CACHE_LINE = 64 };

struct share_range {
    _Alignas(CACHE_LINE) atomic_size_t next;
    size_t end;
};

struct shares {
    struct budget *budget;
    share_fn *work;
    void *context;
    int threads;
    struct share_range *ranges;
};

static void take_shares(void *context, int worker) {
    const struct shares *shares = context;
    size_t taken = 0;
    for (int i = 0; i < shares->threads; i++) {
        struct share_range *range = &shares->ranges[(worker + i) % shares->threads];
        for (size_t share; (share = atomic_fetch_add(&range->next, 1)) < range->end;) {
            if (++taken % POLL_SHARES == 0 && budget_expired(shares->budget))
                return;
            shares->work(shares->context, share);
        }
    }
}

bool shares_run(struct job *job, size_t useful, size_t count, share_fn *work, void *context) {
    const size_t most = (size_t)smaller(job->request->threads, TEAM_MAX);
    size_t threads = useful < count ? useful : count;
    threads = threads > most ? most : threads ? threads : 1;
    struct share_range ranges[TEAM_MAX];
    for (size_t i = 0; i < threads; i++) {
        atomic_init(&ranges[i].next, count * i / threads);
        ranges[i].end = count * (i + 1) / threads;
    }
    struct shares shares = {job->budget, work, context, (int)threads, ranges};
    if (threads > 1)
        team_run(&job->team, shares.threads, take_shares, &shares);
    else
        take_shares(&shares, 0);
    return !budget_stopped(job->budget);
}
