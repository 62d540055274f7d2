/* Draws a board and a placement as text. */
#ifndef CLI_DRAWING_H
#define CLI_DRAWING_H

#include <stdio.h>

#include "board/problem.h"

/* `squares` is in rising order; a count of CC_NONE draws the board alone. */
void drawing_print(const cc_problem *problem, const int *squares, int count, FILE *out);

#endif
