/* Every engine that accepts a random small problem agrees with the brute force on it. */
#include "tests/support/problems.h"
#include "tests/support/properties.h"
#include "tests/support/test.h"

TEST(engines_agree_with_brute_force_on_guarding_with_queens) {
    check_random(1, CC_GUARD, 300, 6, false);
}

TEST(engines_agree_with_brute_force_on_placing_rooks) {
    check_random(2, CC_PLACE, 1000, 6, false);
}

TEST(engines_agree_with_brute_force_on_guard_variants) {
    check_random(3, CC_GUARD, 800, 5, true);
}

TEST(engines_agree_with_brute_force_on_place_variants) {
    check_random(4, CC_PLACE, 800, 5, true);
}

TEST(engines_agree_with_brute_force_on_guarding_under_every_rule) {
    check_rules(5, CC_GUARD, 500, 16);
}

TEST(engines_agree_with_brute_force_on_placing_under_every_rule) {
    check_rules(6, CC_PLACE, 300, 18);
}

TEST(engines_agree_with_brute_force_on_guarding_with_regions_and_minimal_sets) {
    check_with_gaps(7, CC_GUARD, 250, 14);
}

TEST(engines_agree_with_brute_force_on_independent_guards_of_every_size) {
    uint64_t seed = 9;
    for (int trial = 0; trial < 200; trial++) {
        cc_problem *problem = random_ruled_problem(&seed, CC_GUARD, 16);
        problem->independent = true;
        problem->connected = false;
        check_every_size(&seed, problem);
        problem_free(problem);
    }
}

TEST(engines_agree_with_brute_force_on_placing_in_regions) {
    check_with_gaps(8, CC_PLACE, 500, 18);
}

TEST(random_boards_have_every_kind_of_symmetry_and_shape) {
    uint64_t seed = 1;
    int by_group[SYMMETRY_GROUP_FULL + 1] = {0};
    int empty = 0;
    int one_row = 0;
    for (int trial = 0; trial < 2000; trial++) {
        cc_problem *problem = random_problem(&seed, CC_GUARD, 6, false);
        by_group[symmetry_group_of(problem)]++;
        empty += problem_count(problem, SQUARE_MARKED) == 0;
        one_row += problem->rows == 1;
        problem_free(problem);
    }
    for (int kind = 0; kind < GROUP_KINDS; kind++)
        assert_true(by_group[GROUPS[kind]] >= 10);
    assert_true(empty >= 10 && one_row >= 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(engines_agree_with_brute_force_on_guarding_with_queens),
        cmocka_unit_test(engines_agree_with_brute_force_on_placing_rooks),
        cmocka_unit_test(engines_agree_with_brute_force_on_guard_variants),
        cmocka_unit_test(engines_agree_with_brute_force_on_place_variants),
        cmocka_unit_test(engines_agree_with_brute_force_on_guarding_under_every_rule),
        cmocka_unit_test(engines_agree_with_brute_force_on_placing_under_every_rule),
        cmocka_unit_test(engines_agree_with_brute_force_on_guarding_with_regions_and_minimal_sets),
        cmocka_unit_test(engines_agree_with_brute_force_on_independent_guards_of_every_size),
        cmocka_unit_test(engines_agree_with_brute_force_on_placing_in_regions),
        cmocka_unit_test(random_boards_have_every_kind_of_symmetry_and_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
