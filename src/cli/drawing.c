/* Draws a board and a placement as text. */
#include "cli/drawing.h"

void drawing_print(const cc_problem *problem, const int *squares, int count, FILE *out) {
    for (int square = 0, next = 0; square < problem_squares(problem); square++) {
        const bool occupied = next < count && squares[next] == square;
        next += occupied;
        const char empty = problem_marked(problem, square) ? 'x' : '.';
        fputc(occupied ? problem->piece->letter : empty, out);
        fputc(problem_col(problem, square) == problem->cols ? '\n' : ' ', out);
    }
}
