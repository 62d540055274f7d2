/* The slow rows of the published tables. */
#include "tests/support/published.h"
#include "tests/support/test.h"

TEST(auto_reproduces_the_slow_published_values) {
    expect_published(false);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(auto_reproduces_the_slow_published_values)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
