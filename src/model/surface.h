/* Steps on a plane, a cylinder or a torus. */
#ifndef MODEL_SURFACE_H
#define MODEL_SURFACE_H

#include <assert.h>

#include "model/problem.h"

static inline int wrap(int value, int side) {
    assert(side > 0);
    const int rest = value % side;
    return rest < 0 ? rest + side : rest;
}

/* Moves `place` by `step`, and returns its square, or CC_NONE if that is off the board or a wall.
 */
static inline int advance(const cc_problem *problem, struct offset *place, struct offset step) {
    place->row += step.row;
    place->col += step.col;
    if ((unsigned)place->row >= (unsigned)problem->rows) {
        if (problem->surface != SURFACE_TORUS)
            return CC_NONE;
        place->row = wrap(place->row, problem->rows);
    }
    if ((unsigned)place->col >= (unsigned)problem->cols) {
        if (problem->surface == SURFACE_PLANE)
            return CC_NONE;
        place->col = wrap(place->col, problem->cols);
    }
    const int square = place->row * problem->cols + place->col;
    return problem->walled && problem_wall(problem, square) ? CC_NONE : square;
}

#endif
