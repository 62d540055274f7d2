/* Adds one row of the board to the subset table: the inner loop of a sweep. */
#include "engines/table/row.h"

#include <string.h>

#include "base/lanes.h"
#include "engines/kit/shares.h"
#include "engines/switches.h"

enum {
    GROUP_LANES = 8,
    GROUP = GROUP_LANES * LANES, /* the cells that are held in registers */
};

/* Adds to each cell of a group the cells that lack one of its columns within the group. */
KERNEL void add_within_group(const lanes *old, uint64_t columns, lanes *sums) {
    if (columns & 1) {
        UNROLLED
        for (int i = 0; i < GROUP_LANES; i++)
            sums[i] += __builtin_shufflevector(old[i], (lanes){0}, 4, 0, 6, 2);
    }
    if (columns & 2) {
        UNROLLED
        for (int i = 0; i < GROUP_LANES; i++)
            sums[i] += __builtin_shufflevector(old[i], (lanes){0}, 4, 5, 0, 1);
    }
    UNROLLED
    for (int bit = 1; bit < GROUP_LANES; bit *= 2) {
        if (!(columns & (uint64_t)bit * LANES))
            continue;
        UNROLLED
        for (int i = 0; i < GROUP_LANES; i++)
            if (i & bit)
                sums[i] += old[i - bit];
    }
}

/* Each cell gains the cells that lack one of its columns that the row has too. Those have lower
 * indices, so from the top down they still hold the counts from before the row. */
KERNEL void update_cells(uint64_t *digits, size_t start, size_t end, uint64_t columns) {
    for (size_t index = end; index > start;) {
        index -= GROUP;
        lanes *group = (lanes *)(digits + index);
        lanes sums[GROUP_LANES];
        UNROLLED
        for (int i = 0; i < GROUP_LANES; i++)
            sums[i] = group[i];
        add_within_group(group, columns, sums);
        for (uint64_t shared = columns & index; shared; shared &= shared - 1) {
            const lanes *lacking = (const lanes *)(digits + index - (shared & -shared));
            UNROLLED
            for (int i = 0; i < GROUP_LANES; i++)
                sums[i] += lacking[i];
        }
        UNROLLED
        for (int i = 0; i < GROUP_LANES; i++)
            group[i] = sums[i];
    }
}

static void update_portably(uint64_t *digits, size_t start, size_t end, uint64_t columns) {
    update_cells(digits, start, end, columns);
}

WIDE static void update_widely(uint64_t *digits, size_t start, size_t end, uint64_t columns) {
    update_cells(digits, start, end, columns);
}

/* A row links only cells that differ in its own columns. So the runs fall into independent sets,
 * one for each value of the other bits of the index. One thread takes a whole set, which is small
 * enough to stay in the cache, so that a row reads the table from memory once. */
struct row_work {
    const struct cells *cells;
    void (*update)(uint64_t *digits, size_t start, size_t end, uint64_t columns);
    uint64_t columns;
    int least, most;
    size_t end;    /* the cells, in whole groups */
    size_t linked; /* the row's columns that lead from run to run */
    size_t sets, shares_a_digit;
    _Atomic uint64_t updates;
};

/* The lowest index of a set: its number, spread over the bits that are not linked. */
static size_t set_start(const struct row_work *work, size_t set) {
    size_t index = set * CELLS_RUN;
    for (size_t bits = work->linked; bits; bits &= bits - 1)
        index += index & -(bits & -bits);
    return index;
}

static bool run_is_wanted(const struct row_work *work, size_t start) {
    const int width = work->cells->width;
    if (width < CELLS_RUN_BITS)
        return true;
    const int layer = (int)(start >> width);
    const int rooks = layer + __builtin_popcountll(start - ((size_t)layer << width));
    return rooks <= work->most && rooks + CELLS_RUN_BITS >= work->least;
}

/* A share is a few sets of one digit's array. */
static void update_sets(void *context, size_t share) {
    struct row_work *work = context;
    const struct cells *cells = work->cells;
    uint64_t *digits = cells->digits[share / work->shares_a_digit];
    const size_t part = share % work->shares_a_digit;
    const size_t last = work->sets * (part + 1) / work->shares_a_digit;
    uint64_t updates = 0;
    size_t runs = 0;
    for (size_t set = work->sets * part / work->shares_a_digit; set < last; set++) {
        const size_t base = set_start(work, set);
        size_t subset = 0;
        do {
            subset = (subset - 1) & work->linked;
            if (++runs % (CELLS_POLL / CELLS_RUN) == 0 && budget_expired(cells->job->budget))
                return;
            const size_t start = base | subset;
            const size_t end = start + CELLS_RUN < work->end ? start + CELLS_RUN : work->end;
            if (run_is_wanted(work, start)) {
                work->update(digits, start, end, work->columns);
                updates += end - start;
            }
        } while (subset);
    }
    atomic_fetch_add(&work->updates, updates);
}

bool row_add(struct cells *cells, uint64_t columns, int least, int most) {
    if (!cells_prepare_sums(cells, 1 + __builtin_popcountll(columns)))
        return false;
    const struct request *request = cells->job->request;
    const size_t count = cells_count(cells);
    struct row_work work = {.cells = cells,
                            .update = lanes_are_wide(switched(request, SWITCH_PORTABLE))
                                          ? update_widely
                                          : update_portably,
                            .columns = columns,
                            .least = least,
                            .most = most,
                            .end = round_up(count, GROUP),
                            .linked = columns & -(size_t)CELLS_RUN};
    work.sets = round_up(count, CELLS_RUN) / CELLS_RUN >> __builtin_popcountll(work.linked);
    for (int place = 0; place < cells->digit_count; place++)
        memset(cells->digits[place] + count, 0, (work.end - count) * sizeof(uint64_t));
    const size_t shares = 1 + count / CELLS_POLL;
    work.shares_a_digit = shares < work.sets ? shares : work.sets;
    shares_run(cells->job, 1 + count * cells->digit_count / CELLS_THREAD,
               work.shares_a_digit * cells->digit_count, update_sets, &work);
    cells->updates += work.updates;
    return !budget_stopped(cells->job->budget);
}
