/* picosat under a budget: it stops at a limit, survives running out of memory, and logs proofs.
 *
 * picosat aborts when an allocation fails, so its allocator never returns a failure: it jumps back
 * out of the call. The instance is then never entered again, and since all of its memory is in one
 * pool, nothing leaks. picosat's own interrupt counts decisions, which on a large formula are too
 * far apart, so the allocator polls as well: nearly every conflict allocates a clause. */
#include "backends/sat_solver.h"

#include <setjmp.h>
#include <string.h>

/* Debian gives the header a folder, and most other systems do not. */
#if __has_include(<picosat/picosat.h>)
#include <picosat/picosat.h>
#else
#include <picosat.h>
#endif

/* Clauses are small and many. They are cut from slabs, and reused through one list for each size,
 * which saves the pool's header on each and lets a huge instance be released at once. */
enum { GRAIN = 8, SMALL_MAX = 512, SLAB_BYTES = 1 << 15, POLL_ALLOCATIONS = 16 };

struct solver {
    struct pool pool;
    PicoSAT *picosat;
    jmp_buf escape;
    bool abandoned;
    const atomic_bool *needless;
    unsigned allocations;
    char *slab;
    size_t slab_left;
    void *unused[SMALL_MAX / GRAIN + 1];
    FILE *proof;
    FILE *log; /* what picosat writes to; it passes on to `proof` all but the first line */
    bool past_header;
    struct solver_work work;
};

static int must_stop(void *context) {
    struct solver *solver = context;
    return budget_expired(solver->pool.budget) ||
           (solver->needless && atomic_load(solver->needless)) ||
           (solver->proof && ferror(solver->proof));
}

static void *or_escape(struct solver *solver, void *memory) {
    if (!memory) {
        solver->abandoned = true;
        longjmp(solver->escape, 1);
    }
    return memory;
}

static size_t grains(size_t bytes) {
    return (bytes + GRAIN - 1) / GRAIN;
}

static void *allocate(void *context, size_t bytes) {
    struct solver *solver = context;
    if (++solver->allocations % POLL_ALLOCATIONS == 0 && must_stop(solver))
        return or_escape(solver, NULL);
    if (bytes > SMALL_MAX)
        return or_escape(solver, pool_alloc(&solver->pool, bytes, 1));
    if (!bytes)
        return NULL;
    void **unused = &solver->unused[grains(bytes)];
    void *memory = *unused;
    if (memory) {
        memcpy(unused, memory, sizeof *unused);
        return memory;
    }
    if (solver->slab_left < SMALL_MAX) {
        solver->slab = or_escape(solver, pool_alloc(&solver->pool, SLAB_BYTES, 1));
        solver->slab_left = SLAB_BYTES;
    }
    solver->slab_left -= grains(bytes) * GRAIN;
    return solver->slab + solver->slab_left;
}

static void release(void *context, void *memory, size_t bytes) {
    struct solver *solver = context;
    if (bytes > SMALL_MAX) {
        pool_free(&solver->pool, memory);
    } else if (memory) {
        memcpy(memory, &solver->unused[grains(bytes)], sizeof memory);
        solver->unused[grains(bytes)] = memory;
    }
}

static void *resize(void *context, void *old, size_t old_bytes, size_t bytes) {
    struct solver *solver = context;
    if (old_bytes > SMALL_MAX && bytes > SMALL_MAX)
        return or_escape(solver, pool_resize(&solver->pool, old, bytes, 1));
    void *memory = allocate(solver, bytes);
    if (old && memory)
        memcpy(memory, old, old_bytes < bytes ? old_bytes : bytes);
    release(solver, old, old_bytes);
    return memory;
}

/* picosat's first line is not DRAT. */
static ssize_t pass_on(void *context, const char *text, size_t size) {
    struct solver *solver = context;
    size_t skipped = 0;
    while (!solver->past_header && skipped < size)
        solver->past_header = text[skipped++] == '\n';
    fwrite(text + skipped, 1, size - skipped, solver->proof);
    return (ssize_t)size;
}

static void load(struct solver *solver, const struct cnf *cnf) {
    if (setjmp(solver->escape))
        return;
    PicoSAT *picosat = picosat_minit(solver, allocate, resize, release);
    solver->picosat = picosat;
    picosat_set_global_default_phase(picosat, 0);
    /* Probing for failed literals costs more than it saves here, and cannot be interrupted. */
    picosat_set_plain(picosat, 1);
    picosat_set_interrupt(picosat, solver, must_stop);
    if (solver->log)
        picosat_set_incremental_rup_file(picosat, solver->log, cnf->variables, (int)cnf->clauses);
    if (cnf->contradictory) {
        picosat_add(picosat, 0);
        return;
    }
    /* One variable at a time, because a million of them take a while. */
    for (int variable = 1; variable <= cnf->variables; variable++) {
        if (variable % 4096 == 0 && must_stop(solver))
            or_escape(solver, NULL);
        picosat_inc_max_var(picosat);
    }
    for (size_t i = 0; i < cnf->length; i++) {
        if (i % 4096 == 0 && must_stop(solver))
            or_escape(solver, NULL);
        picosat_add(picosat, cnf->literals[i]);
    }
}

struct solver *solver_new(const struct cnf *cnf, FILE *proof, const atomic_bool *needless) {
    /* Less than picosat takes for the formula alone. */
    enum { VARIABLE_BYTES = 80, CLAUSE_BYTES = 32 };
    struct pool pool = {.budget = cnf->pool.budget};
    if (cnf->clauses > INT_MAX / 2)
        budget_fail(pool.budget, CC_LIMIT, "the formula has too many clauses for picosat");
    budget_require(pool.budget,
                   (double)cnf->variables * VARIABLE_BYTES + (double)cnf->clauses * CLAUSE_BYTES);
    struct solver *solver = cnf_ok(cnf) ? pool_alloc(&pool, 1, sizeof *solver) : NULL;
    if (!solver)
        return NULL;
    solver->pool = pool;
    solver->needless = needless;
    solver->proof = proof;
    if (proof)
        solver->log = fopencookie(solver, "w", (cookie_io_functions_t){.write = pass_on});
    if (proof && !solver->log)
        budget_no_memory(pool.budget);
    else
        load(solver, cnf);
    if (cnf_ok(cnf))
        return solver;
    solver_free(solver);
    return NULL;
}

void solver_free(struct solver *solver) {
    if (!solver)
        return;
    if (solver->log)
        fclose(solver->log);
    struct pool pool = solver->pool;
    pool_release(&pool);
}

static int search(struct solver *solver, const int *literals, int count, int decisions) {
    if (setjmp(solver->escape))
        return PICOSAT_UNKNOWN;
    for (int i = 0; i < count; i++)
        picosat_assume(solver->picosat, literals[i]);
    return picosat_sat(solver->picosat, decisions);
}

enum verdict solver_solve_assuming(struct solver *solver, const int *literals, int count,
                                   int decisions) {
    if (solver->abandoned || must_stop(solver))
        return VERDICT_NONE;
    const int answer = search(solver, literals, count, decisions);
    /* These two only read a member, so they are safe after a jump too. */
    solver->work.propagations = picosat_propagations(solver->picosat);
    solver->work.decisions = picosat_decisions(solver->picosat);
    if (answer != PICOSAT_UNSATISFIABLE)
        return answer == PICOSAT_SATISFIABLE ? VERDICT_SATISFIABLE : VERDICT_NONE;
    /* picosat writes nothing for a formula that holds the empty clause. */
    if (solver->log) {
        fflush(solver->log);
        fputs("0\n", solver->proof);
    }
    return VERDICT_UNSATISFIABLE;
}

enum verdict solver_solve(struct solver *solver) {
    return solver_solve_assuming(solver, NULL, 0, CC_NONE);
}

bool solver_failed(struct solver *solver, int literal) {
    if (solver->abandoned)
        return false;
    if (setjmp(solver->escape))
        return false;
    return picosat_failed_assumption(solver->picosat, literal);
}

bool solver_value(const struct solver *solver, int variable) {
    return picosat_deref(solver->picosat, variable) > 0;
}

void solver_add(struct solver *solver, const int *literals, int count) {
    if (solver->abandoned)
        return;
    if (setjmp(solver->escape))
        return;
    for (int i = 0; i < count; i++)
        picosat_add(solver->picosat, literals[i]);
    picosat_add(solver->picosat, 0);
}

struct solver_work solver_work(const struct solver *solver) {
    return solver->work;
}
