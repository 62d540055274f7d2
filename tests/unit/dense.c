/* The dense engine's counts agree with a brute force and with the published tables. */
#include <string.h>

#include "base/minmax.h"
#include "base/random.h"
#include "chesscover.h"
#include "tests/support/ask.h"
#include "tests/support/problems.h"
#include "tests/support/test.h"

/* Boards with more solutions are slow to count, and test the bounds less. */
enum { TIGHT_MAX = 1000, LISTED_MAX = 100 };

static const struct engine *dense(void) {
    return engine_named(CC_GUARD, "dense");
}

/* Counts, lists, decides and splits, under settings that must change nothing. */
static void expect_agreement(uint64_t *seed, const cc_problem *problem, int k,
                             struct solution_counts counts) {
    struct request request = request_of(problem, CC_COUNT, k);
    request.threads = random_below(seed, 4) ? 1 : 3;
    set_switch(&request, SWITCH_PORTABLE, random_below(seed, 4) == 0);
    set_switch(&request, SWITCH_FRAMED, random_below(seed, 2));
    set_switch(&request, SWITCH_WIDEST, random_below(seed, 3) == 0);
    if (random_below(seed, 4) == 0)
        request.encoding.symmetry = BREAKING_NONE;
    if (counts.placements <= LISTED_MAX)
        expect_counts(&request, dense(), counts);
    expect_shard_total(&request, dense(), 1 + random_below(seed, 6), counts.placements);
    request.question = CC_DECIDE;
    request.shards = 1; /* so that the heuristic does not answer */
    if (counts.placements || !problem->independent)
        expect_text(&request, dense(), counts.placements ? "yes" : "no");
}

static void check_planted(uint64_t seed, int trials, int least_side, int most_side, int k,
                          bool conditions) {
    for (int trial = 0; trial < trials; trial++) {
        const int kind = trial % 2 ? 0 : trial / 2 % GROUP_KINDS;
        const int rows = least_side + random_below(&seed, most_side - least_side + 1);
        const int cols = kind < RECTANGLE_GROUP_KINDS
                             ? least_side + random_below(&seed, most_side - least_side + 1)
                             : rows;
        cc_problem *problem = planted_queens(&seed, rows, cols, k, GROUPS[kind]);
        if (conditions)
            add_random_conditions(&seed, problem, GROUPS[kind]);
        const struct solution_counts counts = brute_count(problem, k);
        if (problem_count(problem, SQUARE_USABLE) >= k && counts.placements <= TIGHT_MAX)
            expect_agreement(&seed, problem, k, counts);
        problem_free(problem);
    }
}

TEST(counts_on_tight_boards_of_every_symmetry_match_brute_force) {
    check_planted(1, 300, 5, 11, 3, false);
    check_planted(2, 80, 7, 9, 4, false);
}

TEST(counts_under_side_conditions_match_brute_force) {
    check_planted(3, 300, 5, 10, 3, true);
    check_planted(4, 100, 6, 8, 4, true);
}

/* On these the window slides whenever k is below both sides. */
TEST(counts_on_full_rectangles_match_brute_force_at_and_above_the_minimum) {
    uint64_t seed = 5;
    for (int rows = 1; rows <= 7; rows++)
        for (int cols = 1; cols <= 7; cols++)
            for (int k = 0; k <= (rows * cols <= 25 ? 5 : 4) && k <= rows * cols; k++)
                for (int independent = 0; independent < 2; independent++) {
                    cc_problem *problem = full_problem(CC_GUARD, NULL, rows, cols);
                    problem->independent = independent;
                    expect_agreement(&seed, problem, k, brute_count(problem, k));
                    problem_free(problem);
                }
}

/* Above the minimum, the sums have several spare lines and repeated rows and columns to choose. */
TEST(counts_on_full_rectangles_with_slack_match_the_engine_that_weighs_marks) {
    static const struct {
        int rows, cols, k;
    } boards[] = {{7, 7, 5}, {6, 9, 5}, {9, 7, 5}, {8, 8, 5}, {6, 13, 5}, {10, 9, 6}};
    for (size_t i = 0; i < sizeof boards / sizeof boards[0]; i++) {
        cc_problem *problem = full_problem(CC_GUARD, NULL, boards[i].rows, boards[i].cols);
        struct request request = request_of(problem, CC_COUNT, boards[i].k);
        const uint64_t expected = count_by(&request, engine_named(CC_GUARD, "sparse"));
        expect_number(&request, dense(), expected);
        set_switch(&request, SWITCH_PORTABLE, true);
        expect_number(&request, dense(), expected);
        problem_free(problem);
    }
}

TEST(counts_with_many_queens_on_each_line_match_brute_force) {
    uint64_t seed = 6;
    for (int k = 0; k <= 15; k++) {
        cc_problem *problem = marked_at_random(&seed, CC_GUARD, NULL, 3, 5, 70, GROUPS[k % 5]);
        expect_agreement(&seed, problem, k, brute_count(problem, k));
        problem_free(problem);
    }
    /* Any one square may stay empty. */
    cc_problem *problem = full_problem(CC_GUARD, NULL, 20, 20);
    const struct request request = request_of(problem, CC_COUNT, 399);
    expect_number(&request, dense(), 400);
    problem_free(problem);
}

/* The brute force takes at most 128 squares, so the plain baseline stands in for it. */
TEST(sides_at_the_edges_of_the_masks_match_the_baseline) {
    static const int sides[] = {4, 31, 32, 33, 63, 64, 65, 127, 128};
    uint64_t seed = 7;
    for (int trial = 0; trial < 81; trial++) {
        cc_problem *problem =
            planted_queens(&seed, sides[trial % 9], sides[trial / 9], 2, SYMMETRY_GROUP_TRIVIAL);
        struct request request = request_of(problem, CC_COUNT, 2);
        const uint64_t expected = count_by(&request, engine_named(CC_GUARD, "dfs"));
        expect_shard_total(&request, dense(), 1 + trial % 3, expected);
        set_switch(&request, SWITCH_PORTABLE, true);
        expect_number(&request, dense(), expected);
        problem_free(problem);
    }
}

TEST(long_full_boards_match_the_engine_that_weighs_marks) {
    static const int lengths[] = {65, 97, 128};
    for (int trial = 0; trial < 18; trial++) {
        const int length = lengths[trial % 3], width = 1 + trial / 3 % 3;
        cc_problem *problem = trial < 9 ? full_problem(CC_GUARD, NULL, width, length)
                                        : full_problem(CC_GUARD, NULL, length, width);
        const struct request request = request_of(problem, CC_COUNT, smaller(width, 2));
        expect_number(&request, dense(), count_by(&request, engine_named(CC_GUARD, "sparse")));
        problem_free(problem);
    }
}

/* The two first stages share no bound, and each must pass on exactly the patterns that a maximum
 * matching allows. */
TEST(both_first_stages_pass_on_the_same_patterns) {
    static const struct {
        int rows, cols, k;
    } boards[] = {{9, 9, 5},   {9, 10, 5},  {10, 10, 5}, {11, 11, 5}, {11, 12, 6},
                  {8, 14, 6},  {14, 9, 6},  {13, 13, 7}, {14, 15, 7}, {16, 16, 8},
                  {13, 17, 7}, {18, 19, 9}, {20, 20, 10}};
    for (size_t i = 0; i < 2 * sizeof boards / sizeof boards[0]; i++) {
        cc_problem *problem = full_problem(CC_GUARD, NULL, boards[i / 2].rows, boards[i / 2].cols);
        problem->independent = i % 2;
        const struct request plain = request_of(problem, CC_COUNT, boards[i / 2].k);
        struct request framed = plain;
        set_switch(&framed, SWITCH_FRAMED, true);
        set_switch(&framed, SWITCH_PORTABLE, i % 3 == 0);
        set_switch(&framed, SWITCH_WIDEST, i % 3 == 1);
        assert_int_equal(work_by(&framed, dense(), "patterns"),
                         work_by(&plain, dense(), "patterns"));
        framed.audit = true;
        expect_number(&framed, dense(), count_by(&plain, dense()));
        problem_free(problem);
    }
}

/* The patterns of a count that must be 0. */
static uint64_t patterns_of_refutation(struct request request, int shards) {
    uint64_t patterns = 0, balance = 0;
    request.shards = shards;
    for (request.shard = 0; request.shard < shards; request.shard++) {
        cc_result result;
        ask(&request, dense(), &result);
        assert_int_equal(mpz_sgn(result.count), 0);
        assert_int_equal(result.audited, request.audit);
        patterns += counter_of(&result, "patterns");
        balance += result.audit_balance;
        result_clear(&result);
    }
    assert_int_equal(balance, 0);
    return patterns;
}

/* (n - 1) / 2 queens guard only the sides 3 and 11 (Finozhenok and Weakley). */
TEST(every_kernel_refutes_large_full_boards_by_the_same_patterns) {
    static const int sides[] = {35, 47, 67};
    for (size_t i = 0; i < sizeof sides / sizeof sides[0]; i++) {
        cc_problem *problem = full_problem(CC_GUARD, NULL, sides[i], sides[i]);
        struct request request = request_of(problem, CC_COUNT, sides[i] / 2);
        const uint64_t patterns = patterns_of_refutation(request, 1);
        assert_true(patterns > 0);
        /* The usual kernel, the widest and the portable one, each with an audit and without. */
        for (int way = 0; way < 6; way++) {
            request.audit = way % 2;
            set_switch(&request, SWITCH_WIDEST, way / 2 == 1);
            set_switch(&request, SWITCH_PORTABLE, way / 2 == 2);
            request.threads = 1 + way % 3;
            if (sides[i] <= 64 || !switched(&request, SWITCH_WIDEST))
                assert_int_equal(patterns_of_refutation(request, 1 + (way / 2 + (int)i) % 2),
                                 patterns);
        }
        problem_free(problem);
    }
}

/* OEIS A075458, A002564 and A002563; the orbits of 16 and 19 are from Rostami and Bright's lists.
 */
TEST(minimum_sets_of_square_boards_match_the_published_tables) {
    static const struct {
        int side, minimum, sets, orbits;
    } published[] = {{8, 5, 4860, 638}, {9, 5, 114, 21},  {10, 5, 8, 1},      {11, 5, 2, 1},
                     {12, 6, 8, 1},     {13, 7, 288, 41}, {14, 8, 4632, 588}, {16, 9, 2968, 371},
                     {17, 9, 124, 22},  {18, 9, 16, 2},   {19, 10, 84, 11}};
    for (size_t i = 0; i < sizeof published / sizeof published[0]; i++) {
        cc_problem *problem = full_problem(CC_GUARD, NULL, published[i].side, published[i].side);
        struct request request = request_of(problem, CC_COUNT, published[i].minimum);
        request.threads = 1 + (int)i % 4;
        set_switch(&request, SWITCH_FRAMED, i % 2 == 0);
        set_switch(&request, SWITCH_WIDEST, i % 3 == 0);
        cc_result result;
        ask(&request, dense(), &result);
        assert_int_equal(mpz_get_ui(result.count), published[i].sets);
        assert_int_equal(counter_of(&result, "orbits"), published[i].orbits);
        result_clear(&result);
        request.k--;
        expect_number(&request, dense(), 0);
        problem_free(problem);
    }
}

TEST(shards_do_the_same_work_with_any_kernel_and_threads) {
    cc_problem *problem = full_problem(CC_GUARD, NULL, 13, 13);
    struct request request = request_of(problem, CC_COUNT, 7);
    const uint64_t whole = work_by(&request, dense(), "patterns");
    uint64_t sum = 0;
    for (request.shards = 7; request.shard < 7; request.shard++) {
        struct request other = request;
        set_switch(&other, SWITCH_PORTABLE, true);
        assert_int_equal(work_by(&other, dense(), "nodes"), work_by(&request, dense(), "nodes"));
        other.threads = 4;
        const uint64_t patterns = work_by(&request, dense(), "patterns");
        assert_int_equal(work_by(&other, dense(), "patterns"), patterns);
        assert_int_equal(work_by(&other, dense(), "orbits"), work_by(&request, dense(), "orbits"));
        assert_in_range(patterns, 1, whole / 2);
        sum += patterns;
    }
    assert_int_equal(sum, whole);
    problem_free(problem);
}

static void cancel_once_under_way(void *context, const cc_progress *progress) {
    if (progress->share >= 0 && progress->share < 1)
        atomic_store((atomic_bool *)context, true);
}

/* These searches would never end. The larger k spend their time in the later stages. */
TEST(a_cancel_stops_every_thread_and_leaves_no_count) {
    cc_problem *problem = full_problem(CC_GUARD, NULL, 64, 64);
    for (int k = 34; k < 200; k += k / 2) {
        atomic_bool cancel = false;
        struct request request = request_of(problem, CC_COUNT, k);
        request.threads = 3;
        request.limits.cancel = &cancel;
        request.progress = cancel_once_under_way;
        request.progress_context = &cancel;
        cc_result result;
        result_init(&result);
        assert_int_equal(solve(&request, dense(), &result, NULL), CC_LIMIT);
        assert_false(result_answered(&result));
        result_clear(&result);
    }
    problem_free(problem);
}

TEST(other_pieces_and_longer_sides_are_declined) {
    cc_problem *problems[] = {
        full_problem(CC_GUARD, "rook", 4, 4), full_problem(CC_GUARD, "king", 4, 4),
        full_problem(CC_GUARD, NULL, 2, 129), full_problem(CC_GUARD, NULL, 129, 2)};
    for (int i = 0; i < 4; i++) {
        const struct request request = request_of(problems[i], CC_MINIMUM, CC_NONE);
        const char *reason = engine_declines(dense(), &request);
        REQUIRE(reason && strstr(reason, i < 2 ? "queens" : "sides"));
        problem_free(problems[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_on_tight_boards_of_every_symmetry_match_brute_force),
        cmocka_unit_test(counts_under_side_conditions_match_brute_force),
        cmocka_unit_test(counts_on_full_rectangles_match_brute_force_at_and_above_the_minimum),
        cmocka_unit_test(counts_on_full_rectangles_with_slack_match_the_engine_that_weighs_marks),
        cmocka_unit_test(counts_with_many_queens_on_each_line_match_brute_force),
        cmocka_unit_test(sides_at_the_edges_of_the_masks_match_the_baseline),
        cmocka_unit_test(long_full_boards_match_the_engine_that_weighs_marks),
        cmocka_unit_test(both_first_stages_pass_on_the_same_patterns),
        cmocka_unit_test(every_kernel_refutes_large_full_boards_by_the_same_patterns),
        cmocka_unit_test(minimum_sets_of_square_boards_match_the_published_tables),
        cmocka_unit_test(shards_do_the_same_work_with_any_kernel_and_threads),
        cmocka_unit_test(a_cancel_stops_every_thread_and_leaves_no_count),
        cmocka_unit_test(other_pieces_and_longer_sides_are_declined),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
