/* Measures the default engines against the judges' limits of 1 s and 10 MB. */
#include <stdlib.h>

#include "base/random.h"
#include "tests/bench/boards.h"
#include "tests/bench/measure.h"
#include "tests/bench/sections.h"
#include "tests/support/problems.h"

/* Boards from half marked to full; a POJ case asks for 1 to `side` rooks. */
static void measure_cases(const char *work, cc_goal goal, int cases, int side) {
    uint64_t seed = 1;
    char *input;
    size_t size;
    FILE *out = open_memstream(&input, &size);
    for (int i = 0; i < cases; i++) {
        cc_problem *problem = marked_at_random(&seed, goal, NULL, side, side, 100 - 10 * (i % 6),
                                               SYMMETRY_GROUP_TRIVIAL);
        fprintf(out, "%d %d\n", side, goal == CC_GUARD ? side : 1 + random_below(&seed, side));
        write_grid(problem, goal == CC_GUARD ? 'X' : '#', out);
        problem_free(problem);
    }
    fclose(out);
    const struct timing timing = measure_one(command_on(goal == CC_GUARD ? GUARD : PLACE, input));
    print_ratio(work, timing.seconds, 1, 1);
    print_ratio("  peak memory, MB", timing.megabytes, 10, 1);
    free(input);
}

void bench_judges(void) {
    print_heading("The judges' inputs", "their limit");
    measure_cases("15 UVa cases of 9x9", CC_GUARD, 15, 9);
    measure_cases("1,000 POJ cases of 8x8", CC_PLACE, 1000, 8);
}
