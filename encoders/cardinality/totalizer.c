/* The totalizer (Bailleux and Boufkhad, 2003): a balanced tree of unary counts, cut off above k.
 * For n literals it has about n log k variables and nk clauses. */
#include "encoders/cardinality/counter.h"

struct threshold totalizer_threshold(struct adder adder, const int *literals, int count) {
    return unary_threshold(adder, unary_tree(adder, literals, count, unary_sum));
}
