/* The subset table: a count of any size for each set of columns, in each of several layers. */
#include "engines/table/cells.h"

#include <string.h>

#include "base/workers.h"
#include "engines/table/lanes.h"
#include "engines/table/part.h"

enum {
    DIGIT_BITS = 52, /* the other bits of a word hold what a few rows add between two carries */
    GROUP_LANES = 8,
    GROUP = GROUP_LANES * LANES, /* the cells that are held in registers */
    RUN_BITS = 9,
    RUN = 1 << RUN_BITS,    /* the neighbouring cells that one call of the kernel updates */
    POLL_CELLS = 1 << 16,   /* between two looks at the budget */
    THREAD_CELLS = 1 << 19, /* that make one more thread worth starting */
};

static size_t cell_count(const struct cells *cells) {
    return (size_t)cells->layers << cells->width;
}

static size_t round_up(size_t count, size_t unit) {
    return (count + unit - 1) / unit * unit;
}

static bool must_stop(const struct cells *cells, size_t index) {
    return index % POLL_CELLS == POLL_CELLS - 1 && budget_expired(cells->job->budget);
}

static bool set_capacity(struct cells *cells, size_t count) {
    const size_t capacity = round_up(count, RUN);
    for (int place = 0; place < cells->digit_count; place++) {
        uint64_t *digits =
            pool_resize(&cells->pool, cells->digits[place], capacity, sizeof *digits);
        if (!digits)
            return false;
        cells->digits[place] = digits;
    }
    cells->capacity = capacity;
    return true;
}

static bool add_place(struct cells *cells) {
    if (!set_capacity(cells, cell_count(cells)))
        return false;
    uint64_t **places =
        pool_resize(&cells->pool, cells->digits, (size_t)cells->digit_count + 1, sizeof *places);
    if (!places)
        return false;
    cells->digits = places;
    places[cells->digit_count] = pool_alloc(&cells->pool, cells->capacity, sizeof **places);
    return places[cells->digit_count++] != NULL;
}

bool cells_init(struct cells *cells, struct job *job) {
    *cells = (struct cells){.job = job, .pool = {.budget = job->budget}, .layers = 1, .ceiling = 1};
    if (!add_place(cells))
        return false;
    cells->digits[0][0] = 1;
    return true;
}

void cells_release(struct cells *cells) {
    pool_release(&cells->pool);
}

/* Brings every digit below the base, with a new place if the counts need one. */
static bool carry(struct cells *cells) {
    const uint64_t largest_digit = (UINT64_C(1) << DIGIT_BITS) - 1;
    const size_t count = cell_count(cells);
    for (int place = 0; place < cells->digit_count; place++) {
        if (place == cells->digit_count - 1) {
            uint64_t bits = 0;
            for (size_t i = 0; i < count; i++) {
                if (must_stop(cells, i))
                    return false;
                bits |= cells->digits[place][i];
            }
            if (bits <= largest_digit) {
                cells->ceiling = place ? largest_digit : bits;
                break;
            }
            if (!add_place(cells))
                return false;
        }
        uint64_t *digits = cells->digits[place];
        uint64_t *next = cells->digits[place + 1];
        for (size_t i = 0; i < count; i++) {
            if (must_stop(cells, i))
                return false;
            next[i] += digits[i] >> DIGIT_BITS;
            digits[i] &= largest_digit;
        }
    }
    return true;
}

/* Makes sure that sums of `terms` digits stay below 2^63, which leaves room for a carry. */
static bool prepare_sums(struct cells *cells, int terms) {
    if (cells->ceiling > (uint64_t)INT64_MAX / terms && !carry(cells))
        return false;
    cells->ceiling *= terms;
    return true;
}

/* From the top down, because no cell moves to a lower index. */
bool cells_open_column(struct cells *cells, int position) {
    const size_t count = cell_count(cells);
    const size_t bit = (size_t)1 << position;
    if (2 * count > cells->capacity && !set_capacity(cells, 2 * count))
        return false;
    for (int place = 0; place < cells->digit_count; place++) {
        uint64_t *digits = cells->digits[place];
        for (size_t i = count; i-- > 0;) {
            if (must_stop(cells, i))
                return false;
            const size_t moved = i + (i & -bit);
            digits[moved] = digits[i];
            digits[moved + bit] = 0;
        }
    }
    cells->width++;
    return true;
}

/* A new layer is the lower half of the old one of its number, plus the upper half of the one below.
 * From the bottom up, because no cell moves to a higher index. */
bool cells_close_column(struct cells *cells, int dropped, int kept) {
    if (!prepare_sums(cells, 2))
        return false;
    const size_t count = cell_count(cells);
    const size_t half = (size_t)1 << --cells->width;
    for (int place = 0; place < cells->digit_count; place++) {
        uint64_t *digits = cells->digits[place];
        for (size_t i = 0; i < kept * half; i++) {
            if (must_stop(cells, i))
                return false;
            const size_t unused = i + (i & -half) + 2 * half * dropped;
            digits[i] = (unused < count ? digits[unused] : 0) +
                        (unused >= half ? digits[unused - half] : 0);
        }
    }
    cells->layers = kept;
    return true;
}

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
 * one for each value of the other bits of the index. A set is a thread's task, and is small enough
 * to stay in the cache, so that a row reads the table from memory once. */
struct row_work {
    const struct cells *cells;
    void (*update)(uint64_t *digits, size_t start, size_t end, uint64_t columns);
    uint64_t columns;
    int least, most;
    size_t end;    /* the cells, in whole groups */
    size_t linked; /* the row's columns that lead from run to run */
    size_t sets;
    atomic_size_t next_set;
    _Atomic uint64_t updates;
};

/* The lowest index of a set: its number, spread over the bits that are not linked. */
static size_t set_start(const struct row_work *work, size_t set) {
    size_t index = set * RUN;
    for (size_t bits = work->linked; bits; bits &= bits - 1)
        index += index & -(bits & -bits);
    return index;
}

static bool run_is_wanted(const struct row_work *work, size_t start) {
    const int width = work->cells->width;
    if (width < RUN_BITS)
        return true;
    const int layer = (int)(start >> width);
    const int rooks = layer + __builtin_popcountll(start - ((size_t)layer << width));
    return rooks <= work->most && rooks + RUN_BITS >= work->least;
}

static void update_sets(void *context, int worker) {
    (void)worker;
    struct row_work *work = context;
    const struct cells *cells = work->cells;
    uint64_t updates = 0;
    size_t runs = 0;
    for (size_t task;
         (task = atomic_fetch_add(&work->next_set, 1)) < work->sets * cells->digit_count;) {
        uint64_t *digits = cells->digits[task / work->sets];
        const size_t base = set_start(work, task % work->sets);
        size_t subset = 0;
        do {
            subset = (subset - 1) & work->linked;
            if (++runs % (POLL_CELLS / RUN) == 0 && budget_expired(cells->job->budget))
                return;
            const size_t start = base | subset;
            const size_t end = start + RUN < work->end ? start + RUN : work->end;
            if (run_is_wanted(work, start)) {
                work->update(digits, start, end, work->columns);
                updates += end - start;
            }
        } while (subset);
    }
    atomic_fetch_add(&work->updates, updates);
}

bool cells_add_row(struct cells *cells, uint64_t columns, int least, int most) {
    if (!prepare_sums(cells, 1 + __builtin_popcountll(columns)))
        return false;
    const struct settings *settings = cells->job->settings;
    const size_t count = cell_count(cells);
    struct row_work work = {.cells = cells,
                            .update = lanes_are_wide(settings) ? update_widely : update_portably,
                            .columns = columns,
                            .least = least,
                            .most = most,
                            .end = round_up(count, GROUP),
                            .linked = columns & -(size_t)RUN};
    work.sets = round_up(count, RUN) / RUN >> __builtin_popcountll(work.linked);
    for (int place = 0; place < cells->digit_count; place++)
        memset(cells->digits[place] + count, 0, (work.end - count) * sizeof(uint64_t));
    const size_t worth = 1 + count * cells->digit_count / THREAD_CELLS;
    workers_run(worth < (size_t)settings->threads ? (int)worth : settings->threads, update_sets,
                &work);
    cells->updates += work.updates;
    return !budget_stopped(cells->job->budget);
}

void cells_read(const struct cells *cells, size_t index, mpz_t count) {
    mpz_t digit;
    mpz_init(digit);
    count_set_word(count, cells->digits[cells->digit_count - 1][index]);
    for (int place = cells->digit_count - 2; place >= 0; place--) {
        count_set_word(digit, cells->digits[place][index]);
        mpz_mul_2exp(count, count, DIGIT_BITS);
        mpz_add(count, count, digit);
    }
    mpz_clear(digit);
}
