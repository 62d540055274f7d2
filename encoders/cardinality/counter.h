/* Counts in unary, from which every cardinality encoding is built. */
#ifndef ENCODERS_CARDINALITY_COUNTER_H
#define ENCODERS_CARDINALITY_COUNTER_H

#include "encoders/cnf.h"

/* How counts are added. A digit is true if its count is reached; with `defined`, only then. */
struct adder {
    struct cnf *cnf;
    int limit; /* greater counts read as this one */
    bool defined;
};

/* Digit i, from 0, says that the count is more than i. The digits are in the formula's pool;
 * after a failure there are none. */
struct unary {
    int size;
    int *digits;
};

/* The literal of "the count is at least `value`", for any value up to the adder's limit. */
static inline int unary_at_least(struct unary unary, int value) {
    return value <= 0 ? CNF_TRUE : value > unary.size ? CNF_FALSE : unary.digits[value - 1];
}

/* Room for `size` digits, or for `limit` if that is fewer. */
struct unary unary_new(struct adder adder, int size);
void unary_free(struct adder adder, struct unary unary);

/* The count of one literal. */
struct unary unary_of(struct adder adder, int literal);

/* Returns the sum of two counts, and frees them. */
typedef struct unary sum_fn(struct adder adder, struct unary first, struct unary second);

/* The sum with one clause for each pair of values. */
sum_fn unary_sum;

/* Count literals by adding one at a time, or by adding the counts of the two halves. */
struct unary unary_chain(struct adder adder, const int *literals, int count);
struct unary unary_tree(struct adder adder, const int *literals, int count, sum_fn *sum);

/* Two digits of a count, for k = limit - 1. Only a defined count needs `reached`. */
struct threshold {
    int reached;  /* at least k */
    int exceeded; /* more than k */
};

/* Frees the count. */
struct threshold unary_threshold(struct adder adder, struct unary unary);

/* What a cardinality encoding provides, for 0 < k < count. */
typedef struct threshold threshold_fn(struct adder adder, const int *literals, int count);

threshold_fn seqcounter_threshold, totalizer_threshold, mtotalizer_threshold, cardnetwrk_threshold;

#endif
