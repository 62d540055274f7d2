/* cmocka, with the headers that must come before it. */
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

/* Opens the definition of a test. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* Like assert_true, and static analysis can see that a failure goes no further. */
#define REQUIRE(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            _assert_true(0, #condition, __FILE__, __LINE__);                                       \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

#endif
