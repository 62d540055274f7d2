/* Reproduces the values in tests/data/published.tsv, each credited there to its source. */
#ifndef TESTS_SUPPORT_PUBLISHED_H
#define TESTS_SUPPORT_PUBLISHED_H

#include <stdbool.h>

/* Asks `auto` for the quick rows, or for all the others, and gives each a minute. The test fails
 * on a wrong answer, and if no row was asked. */
void expect_published(bool quick);

#endif
