/* Holds every engine that accepts a problem against the brute force. */
#include "tests/support/properties.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/random.h"
#include "tests/support/ask.h"
#include "tests/support/problems.h"
#include "tests/support/test.h"

/* Longer lists are only counted, and engines that find one placement at a time skip those. */
enum { LISTED_MAX = 150 };

/* Draws the settings that must never change an answer. */
static struct request varied_request(uint64_t *seed, const cc_problem *problem,
                                     cc_question question, int k) {
    struct request request = request_of(problem, question, k);
    request.threads = random_below(seed, 8) ? 1 : 3;
    set_switch(&request, SWITCH_PORTABLE, random_below(seed, 2));
    if (random_below(seed, 4) == 0)
        request.encoding.symmetry = BREAKING_NONE;
    return request;
}

static void check_text(uint64_t *seed, const cc_problem *problem, cc_question question, int k,
                       const char *expected, bool long_count) {
    for (int i = 0; engine_at(&ENGINES, problem->goal, i); i++) {
        const struct engine *engine = engine_at(&ENGINES, problem->goal, i);
        const struct request request = varied_request(seed, problem, question, k);
        if (!engine_declines(engine, &request) && !(long_count && engine->choices & CHOICE_SOLVER))
            expect_text(&request, engine, expected);
    }
}

static void check_count(uint64_t *seed, const cc_problem *problem, int k,
                        struct solution_counts counts) {
    if (counts.placements > LISTED_MAX) {
        char text[24];
        snprintf(text, sizeof text, "%" PRIu64, counts.placements);
        check_text(seed, problem, CC_COUNT, k, text, true);
        return;
    }
    for (int i = 0; engine_at(&ENGINES, problem->goal, i); i++) {
        const struct engine *engine = engine_at(&ENGINES, problem->goal, i);
        const struct request request = varied_request(seed, problem, CC_COUNT, k);
        if (engine_declines(engine, &request))
            continue;
        expect_counts(&request, engine, counts);
        struct request unique = request;
        unique.unique = true;
        if (problem->minimal && !engine_declines(engine, &unique))
            expect_number(&unique, engine, counts.orbits);
        struct request split = request;
        split.shards = 1 + random_below(seed, 5);
        if (k >= 0 && random_below(seed, 4) == 0 && !engine_declines(engine, &split))
            expect_shard_total(&request, engine, split.shards, counts.placements);
    }
}

static void check_guard(uint64_t *seed, const cc_problem *problem) {
    const int minimum = brute_minimum(problem, problem_squares(problem));
    char text[16] = "infeasible";
    if (minimum != CC_NONE)
        snprintf(text, sizeof text, "%d", minimum);
    check_text(seed, problem, CC_MINIMUM, CC_NONE, text, false);
    const int k = minimum > 0 ? minimum - 1 + random_below(seed, 3) : random_below(seed, 3);
    check_text(seed, problem, CC_DECIDE, k, minimum != CC_NONE && k >= minimum ? "yes" : "no",
               false);
    if (random_below(seed, 2))
        check_count(seed, problem, k, brute_count(problem, k));
    else
        check_count(seed, problem, CC_NONE, brute_count(problem, minimum > 0 ? minimum : 0));
}

static void check_place(uint64_t *seed, const cc_problem *problem) {
    char polynomial[1024] = "0";
    char maximum[16] = "infeasible";
    int length = 0;
    int most = 0;
    uint64_t total = 0;
    for (int k = 0; k <= problem_count(problem, SQUARE_FIXED) || k == most + 1; k++) {
        const uint64_t count = brute_count(problem, k).placements;
        total += count;
        most = count ? k : most;
    }
    for (int k = 0; total && k <= most; k++) {
        length += snprintf(polynomial + length, sizeof polynomial - length, "%s%" PRIu64,
                           k ? " " : "", brute_count(problem, k).placements);
        snprintf(maximum, sizeof maximum, "%d", k);
    }
    check_text(seed, problem, CC_POLYNOMIAL, CC_NONE, polynomial, total > LISTED_MAX);
    check_text(seed, problem, CC_MAXIMUM, CC_NONE, maximum, total > LISTED_MAX);
    const int k = random_below(seed, most + 2);
    check_count(seed, problem, k, brute_count(problem, k));
}

void check_random(uint64_t seed, cc_goal goal, int trials, int max_side, bool variants) {
    for (int trial = 0; trial < trials; trial++) {
        cc_problem *problem = random_problem(&seed, goal, max_side, variants);
        if (goal == CC_GUARD)
            check_guard(&seed, problem);
        else
            check_place(&seed, problem);
        problem_free(problem);
    }
}

void check_rules(uint64_t seed, cc_goal goal, int trials, int max_squares) {
    for (int trial = 0; trial < trials; trial++) {
        cc_problem *problem = random_ruled_problem(&seed, goal, max_squares);
        if (goal == CC_GUARD)
            check_guard(&seed, problem);
        else
            check_place(&seed, problem);
        problem_free(problem);
    }
}

bool check_every_size(uint64_t *seed, const cc_problem *problem) {
    const bool guard = problem->goal == CC_GUARD;
    const int sites = problem_count(problem, SQUARE_USABLE);
    struct solution_counts counts[32] = {0}, all = {0};
    int most = CC_NONE;
    for (int k = 0; k <= sites; k++) {
        counts[k] = brute_count(problem, k);
        most = counts[k].placements ? k : most;
        all =
            (struct solution_counts){all.placements + counts[k].placements,
                                     all.orbits + counts[k].orbits, all.digest + counts[k].digest};
    }
    char polynomial[1024] = "0";
    char maximum[16] = "infeasible";
    for (int k = 0, length = 0; k <= most; k++) {
        length += snprintf(polynomial + length, sizeof polynomial - length, "%s%" PRIu64,
                           k ? " " : "", counts[k].placements);
        snprintf(maximum, sizeof maximum, "%d", k);
    }
    check_text(seed, problem, CC_POLYNOMIAL, CC_NONE, polynomial, all.placements > LISTED_MAX);
    check_count(seed, problem, CC_ALL, all);
    if (!guard || problem->minimal) {
        check_text(seed, problem, CC_MAXIMUM, CC_NONE, maximum, false);
        check_count(seed, problem, guard ? CC_LARGEST : CC_BEST, counts[most > 0 ? most : 0]);
    }
    const int k = most > 0 && random_below(seed, 2) ? most - random_below(seed, 2)
                                                    : random_below(seed, sites + 2);
    check_count(seed, problem, k, counts[k]);
    if (guard)
        check_guard(seed, problem);
    else
        check_text(seed, problem, CC_EXISTS, k, counts[k].placements ? "yes" : "no", false);
    return most != CC_NONE;
}

void check_with_gaps(uint64_t seed, cc_goal goal, int trials, int max_squares) {
    int solvable = 0;
    int symmetric = 0;
    for (int trial = 0; trial < trials; trial++) {
        cc_problem *problem = random_ruled_problem(&seed, goal, max_squares);
        add_regions_or_minimal(&seed, problem);
        const bool solved = check_every_size(&seed, problem);
        solvable += solved;
        symmetric += solved && problem->region_count && symmetry_group_of(problem) > 1;
        problem_free(problem);
    }
    assert_true(solvable > trials / 5 && symmetric > trials / 40);
}
