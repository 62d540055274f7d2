/* The bounds from the structure of a full board hold, and come at once. */
#include "engines/bounds/line_choice.h"
#include "tests/support/ask.h"
#include "tests/support/problems.h"
#include "tests/support/test.h"

static uint64_t nodes_to_refute(const cc_problem *problem, int k, bool audit) {
    struct request request = request_of(problem, CC_DECIDE, k);
    request.audit = audit;
    expect_text(&request, engine_named(CC_GUARD, "dense"), "no");
    return work_by(&request, engine_named(CC_GUARD, "dense"), "nodes");
}

/* The lower bound that is known after asking whether one queen suffices. */
static int first_lower_bound(const cc_problem *problem) {
    struct request request = request_of(problem, CC_DECIDE, 1);
    cc_result result;
    ask(&request, engine_named(CC_GUARD, "sparse"), &result);
    const int lower = result.lower;
    result_clear(&result);
    return lower;
}

TEST(the_first_lower_bound_is_never_above_the_minimum_of_a_brute_force) {
    int exact = 0;
    for (int rows = 1; rows <= 16; rows++)
        for (int cols = 1; cols <= 16 && rows * cols <= 72; cols++) {
            cc_problem *problem = full_problem(CC_GUARD, NULL, rows, cols);
            const int lower = first_lower_bound(problem), minimum = brute_minimum(problem, lower);
            assert_true(minimum == CC_NONE || minimum == lower);
            exact += minimum == lower && lower > 2;
            problem_free(problem);
        }
    assert_true(exact > 0);
}

/* The bound is exact for 11x11, among others. */
TEST(too_few_queens_for_the_frame_fail_at_once_but_an_audit_has_them_refuted_by_a_search) {
    for (int rows = 4; rows <= 14; rows++)
        for (int cols = 4; cols <= 14; cols++) {
            cc_problem *problem = full_problem(CC_GUARD, NULL, rows, cols);
            int k = 1;
            while (k + 1 < rows && k + 1 < cols && 4 * (k + 1) < rows + cols - 2)
                k++;
            assert_int_equal(nodes_to_refute(problem, k, false), 0);
            assert_true(nodes_to_refute(problem, k, true) > 0);
            problem_free(problem);
        }
}

static int load_at(const struct line_choice *choice, enum line_kind kind, int index) {
    return choice->loads[line_number(choice->side, kind, index)];
}

static void expect_sound_choice(const struct line_choice *choice) {
    const int side = choice->side;
    for (int kind = 0; kind < LINE_KINDS; kind++) {
        int total = 0;
        for (int index = 1 - side; index < side; index++) {
            total += load_at(choice, kind, index);
            assert_true(!choice->independent || load_at(choice, kind, index) <= 1);
        }
        assert_int_equal(total, choice->queens);
    }
    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++)
            assert_true(load_at(choice, LINE_ROW, row) || load_at(choice, LINE_COLUMN, col) ||
                        load_at(choice, LINE_DIAGONAL, col - row) ||
                        load_at(choice, LINE_ANTIDIAGONAL, col + row - (side - 1)));
}

TEST(chosen_lines_cover_the_board_and_are_as_many_as_the_queens) {
    uint64_t seed = 1;
    for (int side = 26; side <= 45; side++)
        for (int variant = 0; variant < 4; variant++) {
            struct line_choice choice = {side, (side + 1) / 2 + variant / 2, variant % 2};
            int successes = 0;
            for (int draw = 0; draw < 4000; draw++)
                if (line_choice_draw(&choice, &seed)) {
                    expect_sound_choice(&choice);
                    successes++;
                }
            assert_true(successes > 0 || variant < 2);
        }
}

/* The driver checks each placement. */
static void expect_without_search(int side, bool independent, cc_question question, int queens) {
    cc_problem *problem = full_problem(CC_GUARD, NULL, side, side);
    problem->independent = independent;
    struct request request =
        request_of(problem, question, question == CC_DECIDE ? queens : CC_NONE);
    request.limits.seconds = 600; /* a search would never end */
    cc_result result;
    ask(&request, engine_named(CC_GUARD, "sparse"), &result);
    assert_in_range(result.upper, side / 2, queens);
    assert_int_equal(counter_of(&result, "nodes"), 0);
    result_clear(&result);
    problem_free(problem);
}

/* The numbers here and below are those of Östergård and Weakley; 43 and 55 are from Neuhaus. */
TEST(one_queen_more_than_half_the_side_guards_each_board_even_if_independent) {
    static const int SIDES[] = {26, 27, 28, 29, 35, 40, 46, 47, 64, 65, 66, 102};
    for (size_t i = 0; i < sizeof SIDES / sizeof *SIDES; i++)
        for (int independent = 0; independent < 2; independent++)
            expect_without_search(SIDES[i], independent, CC_DECIDE, (SIDES[i] + 1) / 2 + 1);
}

TEST(half_the_side_is_found_where_it_is_known_to_suffice) {
    static const int SIDES[] = {27, 29, 31, 33, 37, 39, 41, 43, 45, 49, 55};
    for (size_t i = 0; i < sizeof SIDES / sizeof *SIDES; i++)
        expect_without_search(SIDES[i], false, CC_DECIDE, (SIDES[i] + 1) / 2);
    expect_without_search(30, false, CC_MINIMUM, 15);
}

/* The general heuristic alone needs about two thirds of the side. */
TEST(a_board_too_large_to_seat_every_queen_is_completed) {
    for (int independent = 0; independent < 2; independent++)
        expect_without_search(300, independent, CC_DECIDE, 180);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_lower_bound_is_never_above_the_minimum_of_a_brute_force),
        cmocka_unit_test(
            too_few_queens_for_the_frame_fail_at_once_but_an_audit_has_them_refuted_by_a_search),
        cmocka_unit_test(chosen_lines_cover_the_board_and_are_as_many_as_the_queens),
        cmocka_unit_test(one_queen_more_than_half_the_side_guards_each_board_even_if_independent),
        cmocka_unit_test(half_the_side_is_found_where_it_is_known_to_suffice),
        cmocka_unit_test(a_board_too_large_to_seat_every_queen_is_completed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
