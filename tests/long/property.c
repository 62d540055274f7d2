/* The costliest draws of tests/unit/property.c, with more problems. */
#include "tests/support/properties.h"
#include "tests/support/test.h"

TEST(engines_agree_with_brute_force_on_guarding_with_queens) {
    check_random(1, CC_GUARD, 1000, 6, false);
}

TEST(engines_agree_with_brute_force_on_guarding_with_regions_and_minimal_sets) {
    check_with_gaps(7, CC_GUARD, 400, 14);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(engines_agree_with_brute_force_on_guarding_with_queens),
        cmocka_unit_test(engines_agree_with_brute_force_on_guarding_with_regions_and_minimal_sets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
