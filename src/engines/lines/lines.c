/* The lines engine: queens on a torus or a cylinder, under any rule of guarding.
 *
 * search.h gives the method. */
#include "base/minmax.h"
#include "engines/lines/search.h"
#include "os/workers.h"

enum { SIDE_WORTH_THREADS = 12 };

/* Queens that attack each other share a line. A group of s queens thus occupies at least s - 1
 * fewer lines than 4s, and if every queen is attacked there are at most k / 2 groups. The bound
 * rises with k, so it holds for fewer queens too. */
static int lines_most(const struct instance *instance, int k) {
    bool all_attacked = instance->total;
    for (int square = 0; square < instance->squares; square++)
        all_attacked &= instance_target(instance, square) || !instance_site(instance, square);
    const int groups = instance->connected ? smaller(k, 1) : all_attacked ? k / 2 : k;
    return 3 * k + groups;
}

static void note_square(struct lines_search *search, int square, int *fixed_count) {
    const struct instance *instance = search->job->instance;
    struct crossing *crossing = &search->crossings[square];
    for (int family = 0; family < FAMILY_COUNT; family++)
        crossing->lines[family] = (uint8_t)instance_line_of(instance, family, square);
    const int column = crossing->lines[FAMILY_COLUMN];
    if (instance_target(instance, square))
        search->targets[column] |= line_bit(crossing->lines[FAMILY_ROW]);
    if (instance_fixed(instance, square))
        search->fixed[(*fixed_count)++] = *crossing;
    else if (instance_site(instance, square))
        search->free_sites[column] |= line_bit(crossing->lines[FAMILY_ROW]);
    for (int axis = FAMILY_ROW; axis <= FAMILY_COLUMN; axis++) {
        const line_bits line = line_bit(crossing->lines[axis]);
        search->may_hold[axis] |= instance_site(instance, square) ? line : 0;
        search->must_hold[axis] |= instance_fixed(instance, square) ? line : 0;
    }
}

/* A pattern that stands for others is only counted for them, so a list can use no symmetry. */
static bool pose(struct lines_search *search, struct job *job, int k, bool counting) {
    const struct instance *instance = job->instance;
    const bool symmetric = job->request->encoding.symmetry != BREAKING_NONE &&
                           !(counting && request_visits(job->request));
    *search = (struct lines_search){
        .job = job,
        .k = k,
        .counting = counting,
        .lines_most = lines_most(instance, k),
        .side = {instance->rows, instance->cols},
        .shifts = {symmetric && instance->shifts_rows, symmetric && instance->shifts_cols},
        .mirrors = symmetric && symmetry_in(job->symmetries, SYMMETRY_FLIP_ROWS),
        .crossings = pool_alloc(&job->pool, (size_t)instance->squares, sizeof(struct crossing)),
        .fixed = pool_alloc(&job->pool, (size_t)instance->fixed_count, sizeof(struct crossing))};
    if (!search->crossings || !search->fixed)
        return false;
    for (int square = 0, fixed_count = 0; square < instance->squares; square++)
        note_square(search, square, &fixed_count);
    return true;
}

static void work(void *context, int index) {
    (void)index;
    struct lines_search *search = context;
    struct job *job = search->job;
    const size_t k = (size_t)search->k;
    const size_t squares = (size_t)job->instance->squares;
    struct lines_worker worker = {.search = search,
                                  .pool = {.budget = job->budget},
                                  .tasks = task_cursor_new(job->request, &search->tickets)};
    worker.queens = pool_alloc(&worker.pool, k, sizeof *worker.queens);
    worker.open = pool_alloc(&worker.pool, (k + 1) * squares, sizeof *worker.open);
    worker.squares = pool_alloc(&worker.pool, k, sizeof *worker.squares);
    if (worker.queens && worker.open && worker.squares)
        choose_axes(&worker);
    if (worker.count)
        job_add_small_count(job, worker.count);
    job_add_work(job, "nodes", worker.nodes);
    job_add_work(job, "patterns", worker.patterns);
    job_add_work(job, "covers", worker.covers);
    pool_release(&worker.pool);
}

/* Returns whether it found the set that it sought. */
static bool run_search(struct job *job, int k, bool counting) {
    struct lines_search search;
    if (!pose(&search, job, k, counting))
        return false;
    const bool large = job->instance->rows >= SIDE_WORTH_THREADS;
    workers_run(large ? job->request->threads : 1, work, &search);
    return atomic_load(&search.found);
}

static void decide(struct job *job, int k) {
    if (!run_search(job, k, false))
        job_refuted(job, k);
}

static void count(struct job *job, int k) {
    run_search(job, k, true);
}

static const char *declines(const struct request *request) {
    const struct instance *instance = request->instance;
    if (instance->family_count != FAMILY_COUNT)
        return "it takes queens only";
    if (instance->plain)
        return "it leaves a plain board to dense";
    for (int family = 0; family < FAMILY_COUNT; family++)
        if (instance->families[family].count > LINES_MOST)
            return "it takes at most 64 lines in each direction";
    return NULL;
}

/* Lines prune little unless they hold many marks, and some rows stay empty. On a plane, where lines
 * cross once, dense prunes more. */
static struct forecast forecast(const struct request *request) {
    const struct instance *instance = request->instance;
    const bool crowded = instance->target_count >= 3 * (instance->rows + instance->cols) &&
                         4 * instance->site_count >= 3 * instance->squares;
    const bool few = request->question != CC_POLYNOMIAL && request->k != CC_ALL &&
                     request->k < smaller(instance->rows, instance->cols);
    return (struct forecast){.odds = crowded && few && !instance->crossing_once};
}

const struct engine GUARD_LINES_ENGINE = {.name = "lines",
                                          .goal = CC_GUARD,
                                          .choices = CHOICE_SYMMETRY | CHOICE_SHARD,
                                          .rules = RULE_SURFACE | RULE_TOTAL | RULE_CONNECTED,
                                          .split_version = 1,
                                          .declines = declines,
                                          .forecast = forecast,
                                          .decide = decide,
                                          .count = count};
