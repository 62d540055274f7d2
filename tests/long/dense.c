/* The dense engine's counts on boards beyond a brute force agree with other ways to reach them. */
#include "base/random.h"
#include "tests/support/ask.h"
#include "tests/support/problems.h"
#include "tests/support/test.h"

static const struct engine *dense(void) {
    return engine_named(CC_GUARD, "dense");
}

/* The sparse engine branches on squares, and shares no search code with this one. */
TEST(minimum_sets_of_larger_tight_boards_match_the_sparse_engine) {
    uint64_t seed = 1;
    for (int trial = 0; trial < 40; trial++) {
        const int kind = trial % 2 ? 0 : trial / 2 % GROUP_KINDS;
        const int rows = 10 + random_below(&seed, 4);
        const int cols = kind < RECTANGLE_GROUP_KINDS ? 10 + random_below(&seed, 4) : rows;
        cc_problem *problem = planted_queens(&seed, rows, cols, 5 + (trial % 3 == 0), GROUPS[kind]);
        problem->independent = trial % 7 == 0;
        struct request request = request_of(problem, CC_COUNT, CC_NONE);
        const uint64_t expected = count_by(&request, engine_named(CC_GUARD, "sparse"));
        request.threads = 1 + trial % 3;
        expect_number(&request, dense(), expected);
        problem_free(problem);
    }
}

TEST(counts_on_larger_full_rectangles_with_slack_match_the_sparse_engine) {
    static const int sides[][2] = {{7, 14}, {11, 11}};
    for (int i = 0; i < 2; i++) {
        cc_problem *problem = full_problem(CC_GUARD, NULL, sides[i][0], sides[i][1]);
        struct request request = request_of(problem, CC_COUNT, 6);
        const uint64_t expected = count_by(&request, engine_named(CC_GUARD, "sparse"));
        expect_number(&request, dense(), expected);
        set_switch(&request, SWITCH_PORTABLE, true);
        expect_number(&request, dense(), expected);
        problem_free(problem);
    }
}

static uint64_t count_with_square(int side, int k, bool fixed) {
    cc_problem *problem = full_problem(CC_GUARD, NULL, side, side);
    REQUIRE((fixed ? cc_problem_fix : cc_problem_forbid)(problem, 3, 3, NULL) == CC_OK);
    const struct request request = request_of(problem, CC_COUNT, k);
    const uint64_t count = count_by(&request, dense());
    problem_free(problem);
    return count;
}

/* A fixed or forbidden square keeps the window from sliding, and leaves one mirror. */
TEST(sets_with_and_without_a_square_add_up_to_all) {
    static const int sides[] = {13, 14, 17, 19};
    for (int i = 0; i < 4; i++) {
        const int side = sides[i], k = side / 2 + 1;
        cc_problem *problem = full_problem(CC_GUARD, NULL, side, side);
        const struct request request = request_of(problem, CC_COUNT, k);
        expect_number(&request, dense(),
                      count_with_square(side, k, true) + count_with_square(side, k, false));
        problem_free(problem);
    }
}

/* OEIS A002564 gives only a lower bound for this board. */
TEST(twenty_by_twenty_is_the_same_in_shards_without_symmetry) {
    cc_problem *problem = full_problem(CC_GUARD, NULL, 20, 20);
    struct request request = request_of(problem, CC_COUNT, 11);
    const uint64_t count = count_by(&request, dense());
    assert_true(count >= 2728);
    request.encoding.symmetry = BREAKING_NONE;
    request.threads = 2;
    expect_shard_total(&request, dense(), 7, count);
    problem_free(problem);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(minimum_sets_of_larger_tight_boards_match_the_sparse_engine),
        cmocka_unit_test(counts_on_larger_full_rectangles_with_slack_match_the_sparse_engine),
        cmocka_unit_test(sets_with_and_without_a_square_add_up_to_all),
        cmocka_unit_test(twenty_by_twenty_is_the_same_in_shards_without_symmetry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
