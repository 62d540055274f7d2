/* Sums one task of Ryser's formula, with vectors of VECTOR_BYTES.
 *
 * Which products remain is all but random, so a loop over those of one set of outer rows would
 * often be mispredicted. Instead the maps' words from many such sets are listed, and each round
 * takes one product from every word that has any left, in three loops with no branch on the data.
 */
#include "engines/table/ryser.h"

#include <assert.h>

#include "base/lanes.h"

enum {
    MAP_VECTORS = MAP_WORDS * sizeof(uint64_t) / VECTOR_BYTES,
    OUTER_SETS = 64, /* that are listed together */
    HALF_MAP = MAP_WORDS / 2,
    LIST_MAX = OUTER_SETS * HALF_MAP,
    CHUNK = 8, /* factors. None is above 60 in size, so two fit 16 bits, four 32 and eight 64 */
    CHUNKS_MAX = RYSER_COLUMNS / CHUNK,
};

#define VECTOR __attribute__((vector_size(VECTOR_BYTES), aligned(1), may_alias))
typedef int16_t vector16 VECTOR;
typedef int32_t vector32 VECTOR;
typedef int64_t vector64 VECTOR;
typedef int64_t chunk __attribute__((may_alias));

/* Narrower vectors have no product of 64 bits. */
enum { VECTORS_MAKE_CHUNKS = VECTOR_BYTES == 64 };

/* Half of the columns are most often all that there are, so a wider vector would not pay. */
enum { ROW_STEP = VECTOR_BYTES < RYSER_COLUMNS ? VECTOR_BYTES : HALF_COLUMNS };
typedef int8_t vector8 __attribute__((vector_size(ROW_STEP), aligned(1), may_alias));

__extension__ typedef __int128 double_word;

/* Words of the maps whose products have the same sign in the formula. */
struct word_list {
    uint64_t words[LIST_MAX];
    /* Where each came from: its outer set's place in `rests`, then its first inner set's number. */
    uint32_t origins[LIST_MAX];
    double_word sum; /* of its products in this task, but for those that have gone to `total` */
};

struct task_sum {
    struct column_values rests[OUTER_SETS]; /* the offsets, less the marks in a set of outer rows */
    int32_t fours[LIST_MAX * RYSER_COLUMNS / 4]; /* first a round's factors, a byte each */
    struct word_list lists[2];                   /* of the even sets of rows, and of the odd */
    mpz_ptr total;
    uint64_t products;
};

/* Writes the first `columns`, and the rest of the last vector. */
KERNEL void add_columns(int8_t *result, const int8_t *first, int sign, const int8_t *second,
                        int columns) {
    UNROLLED
    for (int col = 0; col < columns; col += ROW_STEP) {
        const vector8 one = *(const vector8 *)(first + col),
                      other = *(const vector8 *)(second + col);
        *(vector8 *)(result + col) = sign > 0 ? one + other : one - other;
    }
}

KERNEL void add_row(struct column_values *values, int sign, const struct column_values *row) {
    add_columns(values->of, values->of, sign, row->of, RYSER_COLUMNS);
}

static void add_limbs(mpz_t total, const mp_limb_t *limbs, int count, bool negative) {
    static_assert(GMP_NUMB_BITS == 64, "a chunk must fit a limb");
    mpz_t view;
    mpz_add(total, total, mpz_roinit_n(view, limbs, negative ? -count : count));
}

static void add_double_word(mpz_t total, double_word value, bool odd) {
    const double_word size = value < 0 ? ~value : value; /* negating might overflow */
    mp_limb_t limbs[2] = {(mp_limb_t)size, (mp_limb_t)(size >> 64)};
    mpn_add_1(limbs, limbs, 2, value < 0);
    add_limbs(total, limbs, 2, odd ^ (value < 0));
}

KERNEL int64_t chunk_at(const int32_t *fours, ptrdiff_t index) {
    return VECTORS_MAKE_CHUNKS ? ((const chunk *)fours)[index]
                               : (int64_t)fours[2 * index] * fours[2 * index + 1];
}

__attribute__((cold, noinline)) static void add_large_product(mpz_t total, const int32_t *fours,
                                                              int chunks, bool odd) {
    mp_limb_t limbs[CHUNKS_MAX + 1] = {1};
    for (int i = 0; i < chunks; i++) {
        const int64_t factor = chunk_at(fours, i);
        odd ^= factor < 0;
        limbs[i + 1] = mpn_mul_1(limbs, limbs, i + 1, (mp_limb_t)(factor < 0 ? -factor : factor));
    }
    add_limbs(total, limbs, chunks + 1, odd);
}

KERNEL void list_words(const struct ryser_sum *sum, int outer, bool odd, struct task_sum *task) {
    vector64 nonzero[MAP_VECTORS];
    UNROLLED
    for (int i = 0; i < MAP_VECTORS; i++)
        nonzero[i] = ((const vector64 *)sum->all_inner_sets)[i];
    uint16_t starts[RYSER_COLUMNS]; /* of each column's map, in words */
    for (int col = 0; col < RYSER_COLUMNS; col++) {
        const uint8_t rest = (uint8_t)task->rests[outer].of[col];
        starts[col] =
            (uint16_t)((col * (NO_SUM + 1) + (rest < NO_SUM ? rest : NO_SUM)) * MAP_WORDS);
    }
#pragma GCC unroll 4
    for (int col = 0; col < sum->side; col++) {
        UNROLLED
        for (int i = 0; i < MAP_VECTORS; i++)
            nonzero[i] &= ((const vector64 *)((const uint64_t *)sum->differs + starts[col]))[i];
    }
    UNROLLED
    for (int half = 0; half < 2; half++) {
        struct word_list *list = &task->lists[half ^ odd];
        const size_t first = (size_t)outer * HALF_MAP;
        UNROLLED
        for (int i = 0; i < MAP_VECTORS / 2; i++)
            ((vector64 *)(list->words + first))[i] = nonzero[half * MAP_VECTORS / 2 + i];
        for (int word = 0; word < HALF_MAP; word++)
            list->origins[first + word] = (uint32_t)(outer << 16 | (half * HALF_MAP + word) * 64);
    }
}

/* This and the next return how many words are left. */
KERNEL size_t drop_empty_words(struct word_list *list, size_t count) {
    size_t kept = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        const uint64_t word = list->words[kept] = list->words[i];
        list->origins[kept] = list->origins[i];
        kept += word != 0;
    }
    return kept;
}

/* Writes the factors of each word's first product, and takes that off the word. */
KERNEL size_t gather_factors(const struct ryser_sum *sum, struct word_list *list, size_t count,
                             int chunks, struct task_sum *task) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const uint64_t word = list->words[i];
        const uint32_t origin = list->origins[kept] = list->origins[i];
        list->words[kept] = word & (word - 1);
        kept += (word & (word - 1)) != 0;
        const size_t inner = (origin & 0xffff) + (unsigned)__builtin_ctzll(word);
        int8_t *factors = (int8_t *)task->fours + i * CHUNK * chunks;
        UNROLLED
        for (int col = 0; col < CHUNK * chunks; col += HALF_COLUMNS)
            add_columns(factors + col, task->rests[origin >> 16].of + col, -1,
                        sum->inner_sums[col / HALF_COLUMNS][inner],
                        smaller(CHUNK * chunks - col, HALF_COLUMNS));
    }
    return kept;
}

/* Replaces each four neighbours, or each chunk, by their product. Whatever follows the last factor
 * in its vector is treated alike, and any bytes fit. */
KERNEL void multiply_neighbours(int32_t *fours, size_t count) {
    for (size_t i = 0; i < count; i += VECTOR_BYTES / sizeof *fours) {
        const vector16 bytes = *(const vector16 *)(fours + i);
        const vector32 pairs = (vector32)((bytes << 8 >> 8) * (bytes >> 8));
        vector64 products = (vector64)((pairs << 16 >> 16) * (pairs >> 16));
        if (VECTORS_MAKE_CHUNKS)
            products = (products << 32 >> 32) * (products >> 32);
        *(vector64 *)(fours + i) = products;
    }
}

/* Adds a product to `sum`, unless that or half of the factors overflow. Most factors are small. */
KERNEL bool add_small_product(double_word *sum, const int32_t *fours, int chunks) {
    int64_t halves[2] = {chunk_at(fours, 0), chunk_at(fours, 1)};
    UNROLLED
    for (int i = 2; i < chunks; i++)
        if (__builtin_mul_overflow(halves[i % 2], chunk_at(fours, i), &halves[i % 2]))
            return false;
    double_word more;
    if (__builtin_add_overflow(*sum, (double_word)halves[0] * halves[1], &more))
        return false;
    *sum = more;
    return true;
}

KERNEL void add_listed(const struct ryser_sum *sum, size_t count, int chunks, bool odd,
                       struct task_sum *task) {
    assert(sum->side <= chunks * CHUNK);
    struct word_list *list = &task->lists[odd];
    double_word listed = list->sum;
    for (count = drop_empty_words(list, count); count;) {
        const size_t fours = count * 2 * chunks;
        task->products += count;
        count = gather_factors(sum, list, count, chunks, task);
        multiply_neighbours(task->fours, fours);
        for (const int32_t *next = task->fours; next < task->fours + fours;
             next += (ptrdiff_t)2 * chunks)
            if (!add_small_product(&listed, next, chunks))
                add_large_product(task->total, next, chunks, odd);
    }
    list->sum = listed;
}

/* Each case gets loops of a fixed length. */
KERNEL void add_lists(const struct ryser_sum *sum, size_t count, struct task_sum *task) {
    for (int odd = 0; odd < 2; odd++) {
        if (sum->side <= 4 * CHUNK)
            add_listed(sum, count, 4, odd, task);
        else if (sum->side <= 5 * CHUNK)
            add_listed(sum, count, 5, odd, task);
        else
            add_listed(sum, count, CHUNKS_MAX, odd, task);
    }
}

/* The task's number is its set of the last rows. The outer rows before those change one at a time,
 * in the order of Gray's code. */
KERNEL uint64_t sum_task(const struct ryser_sum *sum, uint64_t number, mpz_t total) {
    assert(number < sum->tasks);
    const struct column_values *outer = sum->rows + sum->inner_rows;
    _Alignas(64) struct task_sum task = {.total = total};
    struct column_values rest = sum->offsets;
    for (uint64_t rows = number; rows; rows &= rows - 1)
        add_row(&rest, -1, &outer[sum->task_rows + __builtin_ctzll(rows)]);
    const unsigned steps = 1U << sum->task_rows;
    for (unsigned step = 0; step < steps; step++) {
        if (step) {
            const int row = __builtin_ctz(step);
            add_row(&rest, step >> row & 2 ? 1 : -1, &outer[row]);
        }
        const int place = (int)(step % OUTER_SETS);
        task.rests[place] = rest;
        list_words(sum, place, (step ^ __builtin_parityll(number)) & 1, &task);
        if (place + 1 == OUTER_SETS || step + 1 == steps)
            add_lists(sum, (size_t)(place + 1) * HALF_MAP, &task);
    }
    add_double_word(total, task.lists[0].sum, false);
    add_double_word(total, task.lists[1].sum, true);
    return task.products;
}
