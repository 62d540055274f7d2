/* The sparse engine where the shared property test does not reach: its cuts with no upper bound to
 * hide behind, trees that are large enough for threads and shards, and the widest boards. */
#include "base/random.h"
#include "tests/support/ask.h"
#include "tests/support/problems.h"
#include "tests/support/test.h"

/* Once the heuristic has met a minimum set, a cut that loses solutions goes unnoticed. */
static struct engine unaided_engine(void) {
    struct engine engine = GUARD_SPARSE_ENGINE;
    engine.unaided = true;
    return engine;
}

static const char *random_piece(uint64_t *seed) {
    return piece_name(random_below(seed, ORTHODOX_PIECES));
}

static int shards_saying_yes(const cc_problem *problem, int k, int shards) {
    struct request request = request_of(problem, CC_DECIDE, k);
    request.shards = shards;
    int count = 0;
    for (; request.shard < shards; request.shard++) {
        cc_result result;
        ask(&request, &GUARD_SPARSE_ENGINE, &result);
        count += result_feasible(&result);
        result_clear(&result);
    }
    return count;
}

static void expect_minimum(const cc_problem *problem, int minimum) {
    const struct engine engine = unaided_engine();
    struct request request = request_of(problem, CC_MINIMUM, CC_NONE);
    if (minimum == CC_NONE) {
        expect_text(&request, &engine, "infeasible");
        return;
    }
    expect_number(&request, &engine, (uint64_t)minimum);
    request = request_of(problem, CC_DECIDE, minimum);
    expect_text(&request, &engine, "yes");
    assert_true(shards_saying_yes(problem, minimum, 3) > 0);
    if (minimum == 0)
        return;
    request.k--;
    expect_text(&request, &engine, "no");
    assert_int_equal(shards_saying_yes(problem, minimum - 1, 3), 0);
}

static void compare_with_brute_force(const cc_problem *problem, int minimum, int most_counted) {
    const struct engine engine = unaided_engine();
    expect_minimum(problem, minimum);
    for (int k = minimum; minimum != CC_NONE && k <= minimum + 1 && k <= most_counted; k++) {
        const struct request request = request_of(problem, CC_COUNT, k);
        const struct solution_counts counts = brute_count(problem, k);
        if (counts.placements < 300)
            expect_counts(&request, &engine, counts);
        else
            expect_number(&request, &engine, counts.placements);
    }
}

TEST(every_cut_keeps_the_minimum_and_the_counts_of_small_boards) {
    uint64_t seed = 11;
    for (int trial = 0; trial < 1200; trial++) {
        cc_problem *problem = random_problem(&seed, CC_GUARD, 5, true);
        compare_with_brute_force(problem, brute_minimum(problem, problem_squares(problem)), 7);
        problem_free(problem);
    }
}

/* Few marks among many squares bring in dominated candidates, twins and separate parts. */
TEST(boards_with_few_marks_agree_with_brute_force) {
    uint64_t seed = 12;
    int compared = 0;
    for (int trial = 0; trial < 300; trial++) {
        const symmetry_group group = GROUPS[trial % GROUP_KINDS];
        const int side = 9 + random_below(&seed, 3);
        cc_problem *problem =
            marked_at_random(&seed, CC_GUARD, random_piece(&seed), side, side, 3, group);
        if (trial % 3 == 0)
            add_random_conditions(&seed, problem, group);
        const int minimum = brute_minimum(problem, 3);
        if (minimum != CC_NONE)
            compare_with_brute_force(problem, minimum, 3);
        compared += minimum > 1;
        problem_free(problem);
    }
    assert_true(compared >= 50);
}

static cc_problem *unmarked_problem(const char *piece, int rows, int cols) {
    uint64_t seed = 0;
    return marked_at_random(&seed, CC_GUARD, piece, rows, cols, 0, SYMMETRY_GROUP_TRIVIAL);
}

static void mark(cc_problem *problem, int row, int col) {
    problem->flags[row * problem->cols + col] |= SQUARE_MARKED;
}

/* For boards beyond the brute force, with an engine that shares no bound and no cut. */
static void compare_with_engine(const cc_problem *problem, const struct engine *engine) {
    const struct request request = request_of(problem, CC_MINIMUM, CC_NONE);
    cc_result other;
    ask(&request, engine, &other);
    expect_minimum(problem, other.upper);
    result_clear(&other);
}

TEST(symmetric_boards_agree_with_the_baseline) {
    uint64_t seed = 13;
    for (int trial = 0; trial < 200; trial++) {
        const symmetry_group group = GROUPS[trial % GROUP_KINDS];
        const char *piece = random_piece(&seed);
        const int side = trial % 2 ? 6 : 7;
        cc_problem *problem = marked_at_random(&seed, CC_GUARD, piece, side, side, 40, group);
        problem->independent = random_below(&seed, 3) == 0;
        compare_with_engine(problem, &GUARD_DFS_ENGINE);
        problem_free(problem);
    }
}

/* Dominance thins these out unevenly, so that their parts are less symmetric than they are. */
TEST(symmetric_boards_of_leaping_pieces_agree_with_the_integer_program) {
    uint64_t seed = 15;
    for (int trial = 0; trial < 120; trial++) {
        const symmetry_group group = GROUPS[trial % GROUP_KINDS];
        const char *piece = random_below(&seed, 2) ? "king" : "knight";
        const int side = 10 + random_below(&seed, 4);
        cc_problem *problem = marked_at_random(&seed, CC_GUARD, piece, side, side, 25, group);
        if (trial % 4 == 0)
            add_random_conditions(&seed, problem, group);
        compare_with_engine(problem, &GUARD_ILP_ENGINE);
        problem_free(problem);
    }
}

/* Here candidates outnumber marks enough for the dominated ones to be dropped at the start. */
TEST(wide_boards_with_a_handful_of_marks_agree_with_the_baseline) {
    uint64_t seed = 14;
    for (int trial = 0; trial < 200; trial++) {
        cc_problem *problem = unmarked_problem(trial % 4 ? "rook" : "queen", 26, 30);
        for (int marks = 3 + random_below(&seed, 4); marks > 0; marks--)
            mark(problem, random_below(&seed, 9) * 3, random_below(&seed, 9) * 3);
        problem->independent = random_below(&seed, 2);
        compare_with_engine(problem, &GUARD_DFS_ENGINE);
        problem_free(problem);
    }
}

/* In the top two rows, the squares above the third mark dominate all others, and they clash. */
TEST(independent_pieces_may_need_a_dominated_square) {
    cc_problem *problem = unmarked_problem("rook", 3, 100);
    problem->independent = true;
    for (int square = 0; square < 300; square++)
        if (square >= 200 || square % 100 < 2)
            problem->flags[square] = 0;
    mark(problem, 0, 0);
    mark(problem, 1, 1);
    mark(problem, 2, 50);
    expect_minimum(problem, 2);
    problem_free(problem);
}

/* OEIS A006075 (knights), A075458 (queens), A075561 (kings), A182333 and A248744. */
/* Shards on different processors must walk one tree. */
TEST(leapers_are_weighed_alike_with_any_instructions) {
    static const char *const pieces[] = {"knight", "king", "wazir", "camel"};
    uint64_t seed = 17;
    for (int trial = 0; trial < 8; trial++) {
        cc_problem *problem = marked_at_random(&seed, CC_GUARD, pieces[trial % 4], 9, 7 + trial / 2,
                                               80, SYMMETRY_GROUP_TRIVIAL);
        problem->total = trial % 3 == 0;
        struct request request = request_of(problem, CC_COUNT, CC_NONE);
        const uint64_t weighings = work_by(&request, &GUARD_SPARSE_ENGINE, "weighings");
        const uint64_t sets = count_by(&request, &GUARD_FRONTIER_ENGINE);
        expect_number(&request, &GUARD_SPARSE_ENGINE, sets);
        set_switch(&request, SWITCH_PORTABLE, true);
        assert_int_equal(work_by(&request, &GUARD_SPARSE_ENGINE, "weighings"), weighings);
        problem_free(problem);
    }
}

TEST(published_minima_are_found_without_the_heuristic) {
    const struct {
        const char *piece;
        int side, minimum;
    } rows[] = {{"knight", 9, 14}, {"knight", 10, 16}, {"queen", 11, 5},
                {"king", 16, 36},  {"bishop", 12, 12}, {"rook", 12, 12}};
    for (size_t i = 0; i < sizeof rows / sizeof rows[0]; i++) {
        cc_problem *problem = full_problem(CC_GUARD, rows[i].piece, rows[i].side, rows[i].side);
        const struct engine engine = unaided_engine();
        const struct request request = request_of(problem, CC_MINIMUM, CC_NONE);
        expect_number(&request, &engine, (uint64_t)rows[i].minimum);
        problem_free(problem);
    }
}

/* Returns the first work counter, and adds the count to `total`. */
static uint64_t count_with_work(struct request request, int threads, mpz_t total) {
    cc_result result;
    request.threads = threads;
    ask(&request, &GUARD_SPARSE_ENGINE, &result);
    mpz_add(total, total, result.count);
    REQUIRE(result.counter_count > 0);
    const uint64_t work = result.counters[0].value;
    result_clear(&result);
    return work;
}

/* 4,860 sets of five queens guard 8x8, and 638 up to symmetry (OEIS A002564 and A002563). */
TEST(threads_change_neither_the_count_nor_the_work) {
    cc_problem *problem = full_problem(CC_GUARD, "queen", 8, 8);
    struct request request = request_of(problem, CC_COUNT, 5);
    mpz_t total;
    mpz_init(total);
    const uint64_t work = count_with_work(request, 1, total);
    assert_int_equal(count_with_work(request, 2, total), work);
    assert_int_equal(count_with_work(request, 7, total), work);
    assert_int_equal(mpz_get_ui(total), 3 * 4860);
    mpz_clear(total);
    request.threads = 4;
    request.unique = true;
    expect_number(&request, &GUARD_SPARSE_ENGINE, 638);
    problem_free(problem);
}

/* Only two sets of five queens guard 11x11, and none of four (OEIS A002564). */
TEST(threads_find_a_rare_set) {
    cc_problem *problem = full_problem(CC_GUARD, "queen", 11, 11);
    const struct engine engine = unaided_engine();
    struct request request = request_of(problem, CC_MINIMUM, CC_NONE);
    request.threads = 4;
    request.encoding.symmetry = BREAKING_NONE;
    expect_number(&request, &engine, 5);
    problem_free(problem);
}

/* 114 sets of five queens guard 9x9 (OEIS A002564). */
TEST(shards_are_balanced_and_the_same_on_any_threads) {
    enum { SHARDS = 4 };
    cc_problem *problem = full_problem(CC_GUARD, "queen", 9, 9);
    struct request request = request_of(problem, CC_COUNT, 5);
    mpz_t alone, together;
    mpz_inits(alone, together, NULL);
    uint64_t sum = 0;
    uint64_t largest = 0;
    for (request.shards = SHARDS; request.shard < SHARDS; request.shard++) {
        const uint64_t work = count_with_work(request, 1, alone);
        assert_int_equal(count_with_work(request, 3, together), work);
        assert_int_equal(mpz_cmp(alone, together), 0);
        sum += work;
        largest = work > largest ? work : largest;
    }
    assert_int_equal(mpz_get_ui(alone), 114);
    assert_true(largest < 2 * sum / SHARDS);
    mpz_clears(alone, together, NULL);
    problem_free(problem);
}

/* Nine squares guard an inner mark and three a corner, so 40 and 4 of them give 9^40 * 3^4. */
TEST(counts_of_parts_multiply_beyond_128_bits_on_the_widest_board) {
    enum { LAST = BOARD_MAX_SIDE - 1 };
    cc_problem *problem = unmarked_problem("knight", 12, BOARD_MAX_SIDE);
    for (int i = 0; i < 40; i++)
        mark(problem, 5, 20 + 25 * i);
    for (int corner = 0; corner < 4; corner++)
        mark(problem, corner / 2 * 11, corner % 2 * LAST);
    const struct request request = request_of(problem, CC_COUNT, CC_NONE);
    expect_text(&request, &GUARD_SPARSE_ENGINE, "11972515182562019788602740026717047105681");
    problem_free(problem);
}

/* Five marks on each of the two longest diagonals. A queen off one guards at most three of its
 * marks, and the diagonals of an even board do not meet, so one queen is too few and two do. */
TEST(lines_of_the_largest_board_stay_apart) {
    enum { LAST = BOARD_MAX_SIDE - 1 };
    cc_problem *problem = unmarked_problem("queen", BOARD_MAX_SIDE, BOARD_MAX_SIDE);
    const int rows[] = {0, 63, 256, 700, LAST};
    for (int i = 0; i < 5; i++) {
        mark(problem, rows[i], rows[i]);
        mark(problem, rows[i], LAST - rows[i]);
    }
    const struct engine engine = unaided_engine();
    const struct request request = request_of(problem, CC_MINIMUM, CC_NONE);
    expect_number(&request, &engine, 2);
    problem_free(problem);
}

/* With one mark, in a corner, all but the sets that miss its four guards: C(100,50) - C(96,50). */
TEST(sets_far_above_the_minimum_are_counted_without_visiting_them) {
    cc_problem *problem = unmarked_problem("king", 10, 10);
    mark(problem, 0, 0);
    mpz_t all, missing;
    mpz_inits(all, missing, NULL);
    mpz_bin_uiui(all, 100, 50);
    mpz_bin_uiui(missing, 96, 50);
    mpz_sub(all, all, missing);
    char *expected = count_text(all);
    const struct request request = request_of(problem, CC_COUNT, 50);
    expect_text(&request, &GUARD_SPARSE_ENGINE, expected);
    free(expected);
    mpz_clears(all, missing, NULL);
    problem_free(problem);
}

/* Wherever memory runs out, it is the right count or a limit. 127 is from OEIS A103315. */
TEST(a_memory_limit_never_gives_a_wrong_count) {
    cc_problem *problem = full_problem(CC_GUARD, "knight", 6, 6);
    struct request request = request_of(problem, CC_COUNT, CC_NONE);
    int answered = 0;
    int stopped = 0;
    for (size_t bytes = 100; bytes < 40000; bytes += 150) {
        cc_result result;
        result_init(&result);
        request.limits.bytes = bytes;
        const cc_status status = solve(&request, &GUARD_SPARSE_ENGINE, &result, NULL);
        assert_true(status == CC_OK ? mpz_cmp_ui(result.count, 127) == 0 : status == CC_LIMIT);
        assert_true(result.lower <= 8);
        ++*(status == CC_OK ? &answered : &stopped);
        result_clear(&result);
    }
    assert_true(answered > 0 && stopped > 0);
    problem_free(problem);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cut_keeps_the_minimum_and_the_counts_of_small_boards),
        cmocka_unit_test(boards_with_few_marks_agree_with_brute_force),
        cmocka_unit_test(symmetric_boards_agree_with_the_baseline),
        cmocka_unit_test(symmetric_boards_of_leaping_pieces_agree_with_the_integer_program),
        cmocka_unit_test(wide_boards_with_a_handful_of_marks_agree_with_the_baseline),
        cmocka_unit_test(independent_pieces_may_need_a_dominated_square),
        cmocka_unit_test(leapers_are_weighed_alike_with_any_instructions),
        cmocka_unit_test(published_minima_are_found_without_the_heuristic),
        cmocka_unit_test(threads_change_neither_the_count_nor_the_work),
        cmocka_unit_test(threads_find_a_rare_set),
        cmocka_unit_test(shards_are_balanced_and_the_same_on_any_threads),
        cmocka_unit_test(counts_of_parts_multiply_beyond_128_bits_on_the_widest_board),
        cmocka_unit_test(lines_of_the_largest_board_stay_apart),
        cmocka_unit_test(sets_far_above_the_minimum_are_counted_without_visiting_them),
        cmocka_unit_test(a_memory_limit_never_gives_a_wrong_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
