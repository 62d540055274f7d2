/* The `structure` engines against the brute force, other engines, and known optima. */
#include <stdio.h>

#include "base/random.h"
#include "engines/structure/filling.h"
#include "tests/support/ask.h"
#include "tests/support/problems.h"
#include "tests/support/test.h"

#define PACKER (&PLACE_STRUCTURE_ENGINE)
#define COVERER (&GUARD_STRUCTURE_ENGINE)

static void expect_answer(const cc_problem *problem, cc_question question, int k,
                          const char *expected) {
    const struct request request = request_of(problem, question, k);
    expect_text(&request, problem->goal == CC_PLACE ? PACKER : COVERER, expected);
}

/* `best` is CC_NONE if nothing is a solution. It also decides on both sides of the best. */
static void expect_best(const cc_problem *problem, int best) {
    const bool places = problem->goal == CC_PLACE;
    const cc_question deciding = places ? CC_EXISTS : CC_DECIDE;
    char text[16] = "infeasible";
    if (best != CC_NONE)
        snprintf(text, sizeof text, "%d", best);
    expect_answer(problem, places ? CC_MAXIMUM : CC_MINIMUM, CC_NONE, text);
    if (best == CC_NONE) {
        expect_answer(problem, deciding, 3, "no");
        return;
    }
    expect_answer(problem, deciding, best, "yes");
    if (places || best > 0)
        expect_answer(problem, deciding, places ? best + 1 : best - 1, "no");
}

static int brute_maximum(const cc_problem *problem) {
    int most = CC_NONE;
    for (int k = problem_count(problem, SQUARE_FIXED); brute_count(problem, k).placements; k++)
        most = k;
    return most;
}

/* The local search would hide a placement that the exact one misses. */
static void expect_filler_finds(const cc_problem *problem, int most) {
    struct budget budget;
    budget_init(&budget, &(struct limits){0});
    struct pool pool = {.budget = &budget};
    const struct instance *instance = instance_new(problem, &pool);
    struct packing packing;
    struct filler filler;
    REQUIRE(instance && packing_find(instance, &pool, &packing) &&
            filler_init(&filler, &packing, &pool));
    filler_start(&filler, most - instance->fixed_count, true);
    assert_int_equal(filler_run(&filler, INT64_MAX), FILLING_FOUND);
    pool_release(&pool);
}

TEST(largest_placements_agree_with_brute_force_under_every_rule) {
    uint64_t seed = 1;
    for (int trial = 0; trial < 1000; trial++) {
        cc_problem *problem = random_ruled_problem(&seed, CC_PLACE, trial % 4 ? 16 : 20);
        const int most = brute_maximum(problem);
        expect_best(problem, most);
        if (most != CC_NONE) {
            const struct request request = request_of(problem, CC_COUNT, CC_BEST);
            expect_counts(&request, PACKER, brute_count(problem, most));
            expect_filler_finds(problem, most);
        }
        problem_free(problem);
    }
}

static int best_by(const cc_problem *problem, const char *engine) {
    const struct request request =
        request_of(problem, problem->goal == CC_PLACE ? CC_MAXIMUM : CC_MINIMUM, CC_NONE);
    cc_result result;
    ask(&request, engine_named(problem->goal, engine), &result);
    const int best = result.outcome == OUTCOME_INFEASIBLE ? CC_NONE : result.upper;
    result_clear(&result);
    return best;
}

TEST(largest_placements_agree_with_dancing_links_on_larger_boards) {
    static const char *const pieces[] = {"knight", "king", "queen", "bishop"};
    uint64_t seed = 2;
    for (int trial = 0; trial < 80; trial++) {
        cc_problem *problem =
            marked_at_random(&seed, CC_PLACE, pieces[trial % 4], 9, 10, 35, SYMMETRY_GROUP_TRIVIAL);
        expect_best(problem, best_by(problem, "dlx"));
        problem_free(problem);
    }
}

TEST(thinning_keeps_the_maximum_of_boards_with_many_components) {
    uint64_t seed = 5;
    for (int trial = 0; trial < 60; trial++) {
        cc_problem *problem =
            marked_at_random(&seed, CC_PLACE, "king", 16, 11, 35 + trial, SYMMETRY_GROUP_TRIVIAL);
        problem->surface = trial < 30 ? trial % 3 : SURFACE_PLANE;
        expect_best(problem, best_by(problem, "frontier"));
        problem_free(problem);
    }
}

static cc_problem *line_problem(uint64_t *seed, int rows, int cols) {
    const int kinds = rows == cols ? GROUP_KINDS : RECTANGLE_GROUP_KINDS;
    const symmetry_group group = GROUPS[random_below(seed, 2) ? 0 : random_below(seed, kinds)];
    cc_problem *problem =
        marked_at_random(seed, CC_GUARD, random_below(seed, 2) ? "rook" : "bishop", rows, cols,
                         10 + 10 * random_below(seed, 10), group);
    add_random_conditions(seed, problem, group);
    return problem;
}

TEST(line_covers_agree_with_brute_force_under_every_rule_that_they_take) {
    uint64_t seed = 3;
    for (int trial = 0; trial < 2000; trial++) {
        const int rows = 1 + random_below(&seed, 4), cols = 1 + random_below(&seed, 5);
        cc_problem *problem = line_problem(&seed, rows, cols);
        problem->surface = random_below(&seed, SURFACE_TORUS + 1);
        for (int walls = random_below(&seed, 6) - 2; walls > 0; walls--) {
            problem->flags[random_below(&seed, rows * cols)] = SQUARE_WALL;
            problem->walled = true;
        }
        expect_best(problem, brute_minimum(problem, rows * cols));
        problem_free(problem);
    }
}

TEST(line_covers_agree_with_sparse_on_larger_boards) {
    uint64_t seed = 4;
    for (int trial = 0; trial < 300; trial++) {
        cc_problem *problem =
            line_problem(&seed, 5 + random_below(&seed, 4), 5 + random_below(&seed, 4));
        expect_best(problem, best_by(problem, "sparse"));
        problem_free(problem);
    }
}

TEST(counts_by_twin_lines_agree_with_brute_force) {
    uint64_t seed = 6;
    int counted = 0;
    for (int trial = 0; trial < 600; trial++) {
        const int rows = 1 + random_below(&seed, 4), cols = 1 + random_below(&seed, 4);
        cc_problem *problem = line_problem(&seed, rows, cols);
        struct request request = request_of(problem, CC_COUNT, CC_ALL);
        uint64_t total = 0;
        for (int k = 0; !problem->independent && k <= rows * cols; k++) {
            const uint64_t sets = brute_count(problem, k).placements;
            total += sets;
            request.k = k;
            if (k % 4 == trial % 4)
                expect_number(&request, COVERER, sets);
        }
        request.k = CC_ALL;
        if (!problem->independent)
            expect_number(&request, COVERER, total);
        counted += total > 0;
        problem_free(problem);
    }
    assert_true(counted > 200);
}

/* OEIS A248744 and A287065. */
TEST(rooks_on_full_boards_have_their_published_counts) {
    cc_problem *problem = full_problem(CC_GUARD, "rook", 19, 19);
    expect_answer(problem, CC_COUNT, CC_BEST, "3956839189675526769415958");
    problem_free(problem);
    problem = full_problem(CC_GUARD, "rook", 12, 12);
    expect_answer(problem, CC_COUNT, CC_ALL, "22300364428188338185156192161829091442585827");
    problem_free(problem);
}

/* The optima of full boards are classical: see Yaglom and Yaglom, and OEIS A133143 for amazons. */
TEST(large_full_boards_have_their_known_optima) {
    static const struct {
        cc_goal goal;
        const char *piece;
        int side, best;
    } rows[] = {
        {CC_PLACE, "knight", 101, 5101}, {CC_PLACE, "queen", 200, 200},
        {CC_PLACE, "king", 99, 2500},    {CC_PLACE, "bishop", 100, 198},
        {CC_PLACE, "amazon", 20, 20},    {CC_GUARD, "rook", 200, 200},
        {CC_GUARD, "bishop", 65, 65},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        cc_problem *problem = full_problem(rows[i].goal, rows[i].piece, rows[i].side, rows[i].side);
        expect_best(problem, rows[i].best);
        problem_free(problem);
    }
}

/* OEIS A085801. No search could refute one more queen on the larger of these. */
TEST(line_sums_bound_queens_on_a_torus) {
    static const int most[] = {1,  1,  1,  2,  5,  4,  7,  6,  7,  9,  11, 10, 13,
                               13, 13, 14, 17, 16, 19, 18, 19, 21, 23, 22, 25, 25};
    for (int side = 1; side <= (int)(sizeof most / sizeof *most); side++) {
        cc_problem *problem = full_problem(CC_PLACE, "queen", side, side);
        problem->surface = SURFACE_TORUS;
        expect_best(problem, most[side - 1]);
        if (side <= 9)
            assert_int_equal(best_by(problem, "dfs"), most[side - 1]);
        problem_free(problem);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(largest_placements_agree_with_brute_force_under_every_rule),
        cmocka_unit_test(largest_placements_agree_with_dancing_links_on_larger_boards),
        cmocka_unit_test(thinning_keeps_the_maximum_of_boards_with_many_components),
        cmocka_unit_test(line_covers_agree_with_brute_force_under_every_rule_that_they_take),
        cmocka_unit_test(line_covers_agree_with_sparse_on_larger_boards),
        cmocka_unit_test(counts_by_twin_lines_agree_with_brute_force),
        cmocka_unit_test(rooks_on_full_boards_have_their_published_counts),
        cmocka_unit_test(large_full_boards_have_their_known_optima),
        cmocka_unit_test(line_sums_bound_queens_on_a_torus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
