/* Solves the formula for one number of pieces, part by part, on a job's threads.
 *
 * Each part gets a fresh solver, so its work does not depend on which thread takes it, and the
 * clauses that block counted placements do not pile up. Shard i of n takes every n-th part. */
#include "engines/sat/conquer.h"

#include "base/workers.h"
#include "encoders/cubes.h"
#include "engines/sat/solver.h"

enum { CUBES_PER_WORKER = 16, CUBES_TO_COUNT = 64, CUBES_MAX = 1 << 16 };

struct conquest {
    struct job *job;
    struct formula formula;
    struct cubes cubes;
    model_fn *found; /* NULL when counting */
    int first, stride, tasks;
    atomic_int taken, finished;
    atomic_bool satisfied;
};

/* Reports a model. Returns whether more are wanted, and then leaves in `squares` the clause that
 * blocks this one: every model has k pieces, so it is enough that one of these moves. */
static bool take_model(struct conquest *conquest, int *squares, int count) {
    if (conquest->found) {
        conquest->found(conquest->job, squares, count);
        atomic_store(&conquest->satisfied, true);
        return false;
    }
    job_count_orbit(conquest->job, squares, count);
    for (int i = 0; i < count; i++)
        squares[i] = -cnf_square(squares[i]);
    return true;
}

static void solve_inside(struct conquest *conquest, struct cnf *part, int *squares) {
    struct job *job = conquest->job;
    struct solver *solver = solver_new(part, NULL, &conquest->satisfied);
    if (!solver)
        return;
    while (solver_solve(solver) == VERDICT_SATISFIABLE) {
        int count = 0;
        for (int square = 0; square < problem_squares(job->problem); square++)
            if (solver_value(solver, cnf_square(square)))
                squares[count++] = square;
        if (!take_model(conquest, squares, count))
            break;
        solver_add(solver, squares, count);
    }
    job_add_work(job, "propagations", solver_work(solver).propagations);
    job_add_work(job, "decisions", solver_work(solver).decisions);
    solver_free(solver);
}

static void solve_part(struct conquest *conquest, int index) {
    struct job *job = conquest->job;
    struct cnf part;
    if (cubes_part(&conquest->cubes, index, &part)) {
        int *squares = pool_alloc(&part.pool, (size_t)problem_squares(job->problem), sizeof(int));
        if (squares)
            solve_inside(conquest, &part, squares);
    }
    cnf_release(&part);
}

static void work(void *context, int worker) {
    (void)worker;
    struct conquest *conquest = context;
    struct job *job = conquest->job;
    while (!atomic_load(&conquest->satisfied) && !budget_expired(job->budget)) {
        const int task = atomic_fetch_add(&conquest->taken, 1);
        if (task >= conquest->tasks)
            return;
        solve_part(conquest, conquest->first + task * conquest->stride);
        const int finished = atomic_fetch_add(&conquest->finished, 1) + 1;
        job_set_share(job, (double)finished / conquest->tasks);
    }
}

/* For shards it must not depend on the threads. A small board is not worth many cubes. */
static int cubes_wanted(const struct job *job, const struct model_spec *spec) {
    const struct settings *settings = job->settings;
    if (settings->shards) {
        const int wanted = CUBES_PER_WORKER * settings->shards;
        return wanted < CUBES_MAX ? wanted : CUBES_MAX;
    }
    const int usable = problem_count(job->problem, SQUARE_USABLE);
    const int worth =
        usable * (int64_t)usable / 128 < CUBES_MAX ? usable * usable / 128 : CUBES_MAX;
    int wanted =
        settings->threads > 1 && spec->k != CC_NONE ? CUBES_PER_WORKER * settings->threads : 1;
    if (spec->exact && wanted < CUBES_TO_COUNT)
        wanted = CUBES_TO_COUNT;
    return wanted < worth ? wanted : worth;
}

static bool conquer(struct job *job, int k, model_fn *found) {
    const struct settings *settings = job->settings;
    struct model_spec spec = {job->problem, k, .exact = !found, .encoding = settings->encoding};
    if (spec.encoding.symmetry == CC_NONE)
        spec.encoding.symmetry = BREAKING_LEX;
    struct conquest conquest = {.job = job,
                                .found = found,
                                .first = settings->shards ? settings->shard : 0,
                                .stride = settings->shards ? settings->shards : 1};
    if (formula_build(&conquest.formula, &spec, job->budget) &&
        cubes_split(&conquest.cubes, &conquest.formula, cubes_wanted(job, &spec))) {
        const int parts = cubes_parts(&conquest.cubes);
        conquest.tasks = (parts - conquest.first + conquest.stride - 1) / conquest.stride;
        job_add_work(job, "propagations", 0);
        job_note_size(job, "variables", (uint64_t)conquest.formula.cnf.variables);
        job_note_size(job, "clauses", conquest.formula.cnf.clauses);
        job_note_size(job, "cubes", (uint64_t)conquest.cubes.count);
        if (conquest.tasks)
            workers_run(conquest.tasks < settings->threads ? conquest.tasks : settings->threads,
                        work, &conquest);
    }
    cnf_release(&conquest.formula.cnf);
    return atomic_load(&conquest.satisfied);
}

bool conquer_find(struct job *job, int k, model_fn *found) {
    return conquer(job, k, found);
}

void conquer_count(struct job *job, int k) {
    conquer(job, k, NULL);
}
