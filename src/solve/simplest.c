/* Brings a request to its simplest equal form, so that the engines for that form can answer it.
 *
 * Each rewriting keeps the very sets of squares that the question is about. */
#include "solve/simplest.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/minmax.h"

/* A rewriting looks at the request so far. If it applies, it changes the request's question, makes
 * a changed copy of its problem, and returns that. */
typedef cc_problem *rewriting_fn(struct request *request, struct pool *pool);

/* It shares the regions. */
static cc_problem *copy_of(const cc_problem *problem, struct pool *pool) {
    const size_t size = sizeof *problem + (size_t)problem_squares(problem);
    cc_problem *copy = pool_alloc(pool, 1, size);
    return copy ? memcpy(copy, problem, size) : NULL;
}

/* With no wall, a ride along a row or a column meets all of it on any surface, so the plane will
 * do. A diagonal of a square cylinder ends where the torus would join it to its own start, and a
 * torus has more shifts. */
static cc_problem *change_surface(struct request *request, struct pool *pool) {
    const cc_problem *problem = request->problem;
    const struct piece *piece = problem->piece;
    const bool slants = piece->families & FAMILIES_SLANTED;
    if (problem->surface == SURFACE_PLANE || problem->walled || piece->leap_count ||
        piece->ride_count != __builtin_popcount(piece->families) ||
        (slants && (problem->surface == SURFACE_TORUS || problem->rows != problem->cols)))
        return NULL;
    cc_problem *changed = copy_of(problem, pool);
    if (changed)
        changed->surface = slants ? SURFACE_TORUS : SURFACE_PLANE;
    return changed;
}

/* Whether every square that has the one flag has the other. */
static bool flag_implies(const cc_problem *problem, enum square_flag one, enum square_flag other) {
    for (int square = 0; square < problem_squares(problem); square++)
        if (problem->flags[square] & one && !(problem->flags[square] & other))
            return false;
    return true;
}

/* An independent piece on a mark is the only guard of that mark. But the largest sets can be asked
 * for only as minimal ones. */
static cc_problem *drop_minimal(struct request *request, struct pool *pool) {
    const cc_problem *problem = request->problem;
    if (!problem->minimal || !problem->independent || problem->total ||
        request_direction(request) != CC_GUARD ||
        !flag_implies(problem, SQUARE_USABLE, SQUARE_MARKED))
        return NULL;
    cc_problem *plain = copy_of(problem, pool);
    if (plain)
        plain->minimal = false;
    return plain;
}

/* How many lines of the family have a site, or 0 if the pool's budget has stopped. */
static int count_lines(const struct instance *instance, int family, struct pool *pool) {
    bool *met = pool_alloc(pool, (size_t)instance->families[family].count, sizeof *met);
    int count = 0;
    for (int square = 0; met && square < instance->squares; square++) {
        if (!instance_site(instance, square))
            continue;
        const int line = instance_line_of(instance, family, square);
        count += !met[line];
        met[line] = true;
    }
    pool_free(pool, met);
    return count;
}

/* Independent pieces that are as many as the lines of a family hold all of those, and so guard
 * every site. And no fewer do if there are just two families, whose lines all cross on sites: an
 * empty line of each would cross on an unguarded one. */
static cc_problem *place_guards(struct request *request, struct pool *pool) {
    const struct instance *instance = request->instance;
    const cc_problem *problem = request->problem;
    if (problem->goal != CC_GUARD || !problem->independent || instance->fixed_count ||
        problem_rules(problem) & ~RULES_OF_ATTACK || !instance->target_count ||
        (request->question != CC_COUNT && request->question != CC_POLYNOMIAL) ||
        !flag_implies(problem, SQUARE_MARKED, SQUARE_USABLE))
        return NULL;
    int fewest = INT_MAX;
    double crossings = 1;
    for (int family = 0; family < instance->family_count; family++) {
        const int lines = count_lines(instance, family, pool);
        fewest = smaller(fewest, lines);
        crossings *= lines;
    }
    const bool one_size = instance->family_count == 2 && !instance->leap_count &&
                          instance->crossing_once && instance->target_count == crossings;
    cc_problem *placing =
        (request->k < 0 ? one_size : request->k == fewest && instance->family_count)
            ? copy_of(problem, pool)
            : NULL;
    if (!placing)
        return NULL;
    placing->goal = CC_PLACE;
    for (int square = 0; square < instance->squares; square++)
        placing->flags[square] |= problem_usable(problem, square) ? SQUARE_MARKED : 0;
    /* A minimum comes with a placement. */
    request->wants_witness |= request_counts_best(request);
    request->question = CC_COUNT;
    request->k = fewest;
    return placing;
}

static rewriting_fn *const REWRITINGS[] = {change_surface, drop_minimal, place_guards};

static bool is_solution(struct simplest *simplest, const int *squares, int count) {
    const cc_problem *problem = simplest->posed->problem;
    struct fault fault;
    char text[FAULT_TEXT_SIZE];
    if (check_placement(problem, squares, count, simplest->check_scratch, &fault, 1) == 0)
        return true;
    error_format(&simplest->fault, CC_DISAGREE, "the simpler form of the problem is wrong: %s",
                 fault_describe(problem, &fault, text));
    return false;
}

static bool list_as_posed(void *context, const int *squares, int count) {
    struct simplest *simplest = context;
    return is_solution(simplest, squares, count) &&
           simplest->posed->list(simplest->posed->list_context, squares, count);
}

bool simplest_find(const struct request *posed, struct pool *pool, struct simplest *simplest) {
    assert(posed->instance);
    *simplest = (struct simplest){*posed, posed};
    for (size_t i = 0; !request_choices(posed) && i < sizeof REWRITINGS / sizeof *REWRITINGS; i++) {
        struct request next = simplest->request;
        next.problem = REWRITINGS[i](&next, pool);
        next.instance = next.problem ? instance_new(next.problem, pool) : NULL;
        /* A simpler form may have more symmetries, and then has other orbits. */
        if (next.instance &&
            (!posed->unique || next.instance->symmetries == posed->instance->symmetries))
            simplest->request = next;
    }
    if (simplest->request.problem == posed->problem)
        return false;
    if (posed->list) {
        simplest->request.list = list_as_posed;
        simplest->request.list_context = simplest;
    }
    simplest->check_scratch = pool_alloc(pool, (size_t)posed->instance->squares, 1);
    return !budget_stopped(pool->budget);
}

/* The count of k pieces becomes the one term of a polynomial. */
static void make_term(cc_result *result, int k, struct budget *budget) {
    assert(!result->polynomial);
    free(result->answer);
    result->answer = NULL;
    result->polynomial = calloc((size_t)k + 1, sizeof *result->polynomial);
    if (result->polynomial) {
        while (result->terms <= k)
            mpz_init(result->polynomial[result->terms++]);
        mpz_swap(result->polynomial[k], result->count);
    }
    struct budget own;
    budget_init_within(&own, budget);
    if (!result->polynomial)
        budget_no_memory(&own);
    result_end(result, result->polynomial, &own);
}

cc_status simplest_restate(struct simplest *simplest, cc_status status, cc_result *result,
                           cc_error *error) {
    const struct request *posed = simplest->posed;
    if (posed->problem->goal != simplest->request.problem->goal) {
        const int k = simplest->request.k;
        assert(!result->placement || result_pieces(result) == k);
        result_begin(result, posed, result->engine);
        result->lower = posed->k < 0 ? k : 1;
        result->upper = result->placement ? k : CC_NONE;
        if (posed->question == CC_POLYNOMIAL && result_answered(result)) {
            make_term(result, k, posed->budget);
            if (!result_answered(result))
                return error_no_memory(error);
        }
    }
    if (result->placement)
        is_solution(simplest, result->placement, result_pieces(result));
    if (simplest->fault.status == CC_OK)
        return status;
    result_retract(result, &simplest->fault);
    return error_set(error, CC_DISAGREE, "%s", simplest->fault.message);
}
