/* Splits a formula into cubes, and into the parts that are solved one by one.
 *
 * A cube is a conjunction of the formula's literals, and no two cubes can hold together. Part i is
 * the formula, cube i, and the constraints that the frame count (encoders/frame.h) derives from
 * them. One last part is the formula with every cube denied. So whatever the cubes are, the parts
 * share out the formula's placements, and the last one's refutation proves that the cubes cover. */
#ifndef ENCODERS_CUBES_H
#define ENCODERS_CUBES_H

#include "encoders/frame.h"

struct cube {
    size_t start; /* in `literals` */
    int length;
    struct frame frame;
};

struct cubes {
    struct formula *formula;
    bool framed;
    int count;
    struct cube *items;
    int *literals; /* the cubes one after another, each ended by 0 */
    size_t length, item_capacity, literal_capacity;
};

/* Whether the frame count applies, and is likely to be quicker than the formula as it is. */
bool cubes_frames_pay(const struct formula *formula);

/* With `framed`, which needs frame_applies, makes a cube for each frame; a greater `wanted` divides
 * the costliest of them further. Without, makes about `wanted` cubes, or none if that is at most 1:
 * the one part is then the formula. The split is the same on any machine, and lives in the
 * formula's pool. Returns false if the budget stopped it. */
bool cubes_split_as(struct cubes *cubes, struct formula *formula, bool framed, int wanted);

static inline bool cubes_split(struct cubes *cubes, struct formula *formula, int wanted) {
    return cubes_split_as(cubes, formula, cubes_frames_pay(formula), wanted);
}

static inline int cubes_parts(const struct cubes *cubes) {
    return cubes->count + 1;
}

/* Starts `part` as part `index`, from 0: a copy of the formula's clauses as they are at this call,
 * then its own. Safe from any thread. Returns cnf_ok; the caller releases `part` either way. */
bool cubes_part(const struct cubes *cubes, int index, struct cnf *part);

/* For a solver that takes the cubes as assumptions: adds to the formula the constraints of each
 * frame, on the condition that its cube holds. Returns cnf_ok. */
bool cubes_embed(const struct cubes *cubes);

#endif
