/* Chooses the lines that about n / 2 queens could occupy so as to guard a full n x n board. Whether
 * queens fit on them is for engines/bounds/beam.h to find. */
#ifndef ENGINES_BOUNDS_LINE_CHOICE_H
#define ENGINES_BOUNDS_LINE_CHOICE_H

#include <stdbool.h>
#include <stdint.h>

#include "check/search/steps.h"
#include "chesscover.h"

struct line_choice {
    int side, queens;
    bool independent;
    /* How many queens each line is to hold, by line_number. */
    uint8_t loads[LINE_KINDS * 2 * CC_MAX_SIDE];
};

/* A row or a column has its own index, a diagonal has column - row, and an antidiagonal has
 * column + row - (side - 1). So each index is less than `side` from 0. */
static inline int line_number(int side, enum line_kind kind, int index) {
    return (2 * (int)kind + 1) * side + index;
}

/* One random attempt to fill in the loads, at a cost in proportion to the side. Most attempts fail.
 * After a success, the loads of each kind add up to `queens`, every square is on a line with a
 * load, and for independent queens no load is above 1. */
bool line_choice_draw(struct line_choice *choice, uint64_t *random);

#endif
