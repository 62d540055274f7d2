/* The sequential counter (Sinz, 2005): a unary count of each prefix of the literals.
 * For n literals it has about nk variables and 2nk clauses. */
#include "encoders/cardinality/counter.h"

struct threshold seqcounter_threshold(struct adder adder, const int *literals, int count) {
    return unary_threshold(adder, unary_chain(adder, literals, count));
}
