/* Sets up Ryser's formula for a board: the square matrix, its offsets and the bit maps. */
#include "engines/table/ryser.h"

#include <assert.h>
#include <string.h>

#include "base/random.h"

enum {
    TASK_ROWS = 8, /* a task runs through the sets of at most this many outer rows */
    MIN_SAMPLES = 32,
    CACHE_LINE = 64,
};

/* An added column takes the rook of a row that stays empty, and an added row that of a column. */
static void pad_to_square(struct ryser_sum *sum, const struct matrix *board) {
    for (int row = 0; row < sum->side; row++) {
        for (int col = 0; col < sum->side; col++) {
            const bool marked = row < board->rows
                                    ? col >= board->cols || bit_test(matrix_row(board, row), col)
                                    : col < board->cols;
            sum->rows[row].of[col] = (int8_t)marked;
            sum->columns[col] |= (uint64_t)marked << row;
        }
    }
}

/* Gives the column the offset that zeroes the most samples, and returns how many others remain. */
static size_t choose_offset(struct ryser_sum *sum, int col, uint64_t *samples, size_t count) {
    const uint64_t column = sum->columns[col];
    int offset = __builtin_popcountll(column) / 2;
    size_t zeroed[PERMANENT_MAX_SIDE + 1] = {0};
    for (size_t i = 0; count >= MIN_SAMPLES && i < count; i++)
        zeroed[__builtin_popcountll(samples[i] & column)]++;
    for (int value = 0; value <= sum->side; value++)
        if (zeroed[value] > zeroed[offset])
            offset = value;
    sum->offsets.of[col] = (int8_t)offset;
    size_t left = 0;
    for (size_t i = 0; i < count; i++)
        if (__builtin_popcountll(samples[i] & column) != offset)
            samples[left++] = samples[i];
    return left;
}

/* The samples are sets of rows. They are seeded, because all shards must use the same offsets. */
static bool choose_offsets(struct ryser_sum *sum, struct pool *pool) {
    size_t count = (size_t)1 << smaller(sum->side / 2, 16);
    uint64_t *samples = pool_alloc(pool, count, sizeof *samples);
    if (!samples)
        return false;
    uint64_t seed = 0;
    for (size_t i = 0; i < count; i++)
        samples[i] = random_next(&seed);
    memset(&sum->offsets, 1, sizeof sum->offsets);
    for (int col = 0; col < sum->side; col++)
        count = choose_offset(sum, col, samples, count);
    return true;
}

static void map_inner_sets(struct ryser_sum *sum) {
    memset(sum->differs, 0xff, (size_t)sum->side * sizeof sum->differs[0]);
    for (int set = 0; set < 1 << sum->inner_rows; set++) {
        const int number = set / 2 | __builtin_parity(set) << (INNER_ROWS - 1);
        bit_set(sum->all_inner_sets, number);
        for (int col = 0; col < sum->side; col++) {
            const int marks = __builtin_popcountll(sum->columns[col] & (uint64_t)set);
            sum->inner_sums[col / HALF_COLUMNS][number][col % HALF_COLUMNS] = (int8_t)marks;
            sum->differs[col][marks][number / 64] &= ~(UINT64_C(1) << number % 64);
        }
    }
}

const struct ryser_sum *ryser_prepare(struct pool *pool, const struct part *part) {
    char *room = pool_alloc(pool, 1, sizeof(struct ryser_sum) + CACHE_LINE);
    if (!room)
        return NULL;
    struct ryser_sum *sum = (void *)(room + -(uintptr_t)room % CACHE_LINE);
    sum->side = permanent_side(part);
    assert(sum->side <= PERMANENT_MAX_SIDE);
    sum->inner_rows = smaller(sum->side, INNER_ROWS);
    const int outer_rows = sum->side - sum->inner_rows;
    sum->task_rows = smaller(outer_rows / 2, TASK_ROWS);
    sum->tasks = UINT64_C(1) << (outer_rows - sum->task_rows);
    pad_to_square(sum, &part->board);
    if (!choose_offsets(sum, pool))
        return NULL;
    map_inner_sets(sum);
    return sum;
}
