/* Times the methods of one row side by side, and checks their answers. */
#ifndef TESTS_BENCH_MEASURE_H
#define TESTS_BENCH_MEASURE_H

#include "tests/bench/bench.h"

enum outcome { OUTCOME_ABSENT, OUTCOME_ANSWERED, OUTCOME_LATE, OUTCOME_FAILED };

struct timing {
    enum outcome outcome;
    double seconds; /* the median, or the limit if it was late */
    long size;      /* its answer, under MEASURE_SIZE */
};

struct measured {
    struct timing ours, peer, release;
    char peers[80]; /* the name of the fastest peer, or of all if all were late */
    bool unchecked; /* the board was shuffled, and no peer answered */
};

/* A failure, as by a wrong answer, is explained on standard error. */
struct measured measure_row(const struct table *table, const struct row *row);

#endif
