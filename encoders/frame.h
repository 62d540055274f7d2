/* The frame count: what follows for queens on a full board from the outermost empty lines. */
#ifndef ENCODERS_FRAME_H
#define ENCODERS_FRAME_H

#include "encoders/formula.h"

/* For the rows, then the columns: the first and the last that hold no piece, from 0. */
struct frame {
    int first[2], last[2];
};

/* Whether the count holds for the formula: it guards a fully marked board along all four families
 * of lines and by no leap, and its k leaves at least two rows and two columns empty. */
bool frame_applies(const struct formula *formula);

/* How many meetings of a diagonal with the frame can be wasted. The fewer, the more it prunes. */
int frame_slack(const struct formula *formula);

/* Adds to `cnf`, which holds the formula, constraints that every placement with this frame meets.
 */
void frame_constrain(const struct formula *formula, const struct frame *frame, struct cnf *cnf);

#endif
