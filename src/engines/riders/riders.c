/* The `riders` engine: counts and lists placements on sets of bits. */
#include <limits.h>

#include "engines/kit/counts.h"
#include "engines/riders/halves.h"
#include "engines/riders/scheme.h"
#include "engines/riders/series.h"

/* Shorter work is done before a thread has started. */
static const double THREADS_PAY_SECONDS = 5e-4;

static int threads_for(const struct job *job, const struct scheme *scheme) {
    return scheme->cost.seconds < THREADS_PAY_SECONDS ? 1 : job->request->threads;
}

/* The terms here and below are by the number of free pieces, and start at 0. Shards must all take
 * the same way, whatever their memory. */
static void count_placements(struct job *job, const struct scheme *scheme, mpz_t *terms) {
    const bool fits = 2 * scheme->bytes < (double)budget_bytes_left(job->budget);
    const int threads = threads_for(job, scheme), pieces = scheme->whole.most;
    if (scheme->counting == BY_SERIES)
        series_count(job, job->instance->fixed_count + pieces, threads, terms[pieces]);
    else if (scheme->counting == BY_TRIPLES)
        triples_count(job, &scheme->triples, threads, terms[pieces]);
    else if (scheme->counting == BY_WALK || (!fits && !job->request->shards))
        pins_count(job, &scheme->whole, &scheme->pins, threads, terms);
    else if (budget_require(job->budget, scheme->bytes))
        halves_count(job, &scheme->layout, threads, terms[pieces]);
}

static bool is_identity(const int *image, int size) {
    for (int vertex = 0; vertex < size; vertex++)
        if (image[vertex] != vertex)
            return false;
    return true;
}

/* Turns counts of placements into counts of orbits. */
static void count_orbits(struct job *job, const struct scheme *scheme, mpz_t *terms) {
    const struct walk *whole = &scheme->whole;
    const symmetry_group symmetries = job->instance->symmetries;
    uint64_t *kept = pool_alloc(&job->pool, (size_t)whole->most + 1, sizeof *kept);
    unsigned long members = 0, keeping_all = 0;
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        if (!symmetry_in(symmetries, symmetry))
            continue;
        const int *image = vertex_images(&scheme->graph, symmetry, CC_NONE, &job->pool);
        if (!kept || !image)
            return;
        members++;
        if (is_identity(image, scheme->graph.size))
            keeping_all++;
        else
            walk_kept(job, whole, image, kept);
    }
    if (budget_stopped(job->budget))
        return;
    for (int size = whole->least; size <= whole->most; size++) {
        mpz_mul_ui(terms[size], terms[size], keeping_all);
        count_add_word(terms[size], kept[size], 1, 0);
        count_orbits_from_kept(job, terms[size], members);
    }
}

typedef void term_fn(struct job *job, int k, const mpz_t placements);

/* Counts the placements of `least` to `most` pieces, and hands `report` each size's number. */
static void count_sizes(struct job *job, int least, int most, term_fn *report) {
    struct scheme scheme;
    if (!scheme_make(job->request, least, most, &job->pool, &scheme) ||
        scheme.whole.least > scheme.whole.most)
        return;
    mpz_t *terms = counts_new(&job->pool, scheme.whole.most);
    if (!terms)
        return;
    count_placements(job, &scheme, terms);
    if (!scheme.whole.visits && job->request->unique)
        count_orbits(job, &scheme, terms);
    for (int size = scheme.whole.most; !scheme.whole.visits && size >= scheme.whole.least; size--)
        report(job, job->instance->fixed_count + size, terms[size]);
    counts_free(&job->pool, terms, scheme.whole.most);
}

static void add_term(struct job *job, int k, const mpz_t placements) {
    (void)k;
    job_add_count(job, placements);
}

static void count(struct job *job, int k) {
    count_sizes(job, k, k, add_term);
}

static void polynomial(struct job *job) {
    count_sizes(job, 0, INT_MAX, job_set_term);
}

static void count_all(struct job *job) {
    count_sizes(job, 0, INT_MAX, add_term);
}

static struct forecast forecast(const struct request *request) {
    const bool every_size = request->question == CC_POLYNOMIAL || request->k == CC_ALL;
    if (!every_size && (request->question != CC_COUNT || request->k == CC_BEST))
        return (struct forecast){.odds = request->question == CC_COUNT ? 0.3 : 0.02};
    const struct walk_cost cost = every_size ? scheme_forecast(request, 0, INT_MAX)
                                             : scheme_forecast(request, request->k, request->k);
    return cost.sure ? (struct forecast){.seconds = cost.seconds} : (struct forecast){.odds = 0.3};
}

static int split_changes(const struct request *request) {
    return scheme_tries_triples(request->problem);
}

const struct engine PLACE_RIDERS_ENGINE = {.name = "riders",
                                           .general = true,
                                           .goal = CC_PLACE,
                                           .choices = CHOICE_SHARD,
                                           .rules = RULES_OF_ATTACK,
                                           .counts_orbits = true,
                                           .split_version = 1,
                                           .split_changes = split_changes,
                                           .declines = scheme_declines,
                                           .forecast = forecast,
                                           .count = count,
                                           .count_all = count_all,
                                           .polynomial = polynomial};
