/* The frame count: what follows for queens on a full board from the outermost empty lines. */
#ifndef ENCODERS_FRAME_H
#define ENCODERS_FRAME_H

#include "encoders/formula.h"

/* By FAMILY_ROW and FAMILY_COLUMN: the first and the last line that holds no piece, from 0. */
struct frame {
    int first[2], last[2];
};

/* Whether the count holds for the formula: it guards a fully marked board along all four families
 * of lines and by no leap, and its k leaves at least two rows and two columns empty. */
bool frame_applies(const struct formula *formula);

/* How many diagonals can be wasted if the frame's sides cross the lines of `family`, for a frame
 * that is not square. The fewer, the more the count prunes. */
int frame_slack(const struct formula *formula, int family);

/* Adds to `cnf`, which holds the formula, constraints that each placement with this frame meets. */
void frame_constrain(const struct formula *formula, const struct frame *frame, struct cnf *cnf);

#endif
