/* The quick rows of the published tables. */
#include "tests/support/published.h"
#include "tests/support/test.h"

TEST(auto_reproduces_the_quick_published_values) {
    expect_published(true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(auto_reproduces_the_quick_published_values)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
