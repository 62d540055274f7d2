/* Rook boards that have a formula. */
#include "tests/support/rooks.h"

#include "base/random.h"
#include "tests/support/ask.h"
#include "tests/support/problems.h"
#include "tests/support/test.h"

bool derangement_mark(int side, int row, int col) {
    (void)side;
    return row != col;
}

bool menage_mark(int side, int row, int col) {
    return (col - row + side) % side > 1;
}

bool staircase_mark(int side, int row, int col) {
    (void)side;
    return col <= row;
}

bool tridiagonal_mark(int side, int row, int col) {
    (void)side;
    return abs(row - col) <= 1;
}

bool domino_mark(int side, int row, int col) {
    int half = 1;
    while (2 * half * half < side)
        half++;
    const int black_x = 2 * (row % half) + row / half % 2;
    const int white_x = 2 * (col % half) + 1 - col / half % 2;
    return abs(row / half - col / half) + abs(black_x - white_x) == 1;
}

void shuffle_numbers(uint64_t *seed, int *numbers, int count) {
    for (int i = 0; i < count; i++) {
        const int other = random_below(seed, i + 1);
        numbers[i] = other == i ? i : numbers[other];
        numbers[other] = i;
    }
}

cc_problem *rook_problem(mark_fn *mark, int side, uint64_t *seed) {
    int rows[BOARD_MAX_SIDE];
    int cols[BOARD_MAX_SIDE];
    if (seed) {
        shuffle_numbers(seed, rows, side);
        shuffle_numbers(seed, cols, side);
    }
    cc_problem *problem = full_problem(CC_PLACE, "rook", side, side);
    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++)
            if (!(seed ? mark(side, rows[row], cols[col]) : mark(side, row, col)))
                problem->flags[row * side + col] = 0;
    return problem;
}

void expect_big_count(const struct request *request, const struct engine *engine,
                      const mpz_t expected) {
    char *text = count_text(expected);
    REQUIRE(text);
    expect_text(request, engine, text);
    free(text);
}
