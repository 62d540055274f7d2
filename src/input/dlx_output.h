/* Reads what Knuth's DLX programs print for our exact-cover export.
 *
 * They end with "Altogether 44 solutions, ...", even after "TIMEOUT!". With the argument m1 they
 * also print each solution: its number and a colon, and then each option on an indented line. The
 * text may arrive in pieces of any size, and reading it allocates nothing. */
#ifndef INPUT_DLX_OUTPUT_H
#define INPUT_DLX_OUTPUT_H

#include <stdbool.h>
#include <stddef.h>

enum { DLX_WORD_SIZE = 64, DLX_MESSAGE_SIZE = 200 };

/* Receives a solution's squares, from 0 and unchecked. One that no int holds is given as -1. */
typedef void dlx_solution_fn(void *context, const int *squares, int count);

/* The caller sets the first four members and zeroes the rest. */
struct dlx_output {
    dlx_solution_fn *receive;
    void *context;
    int *squares;
    int capacity; /* of `squares`; a solution's further squares are left out */

    char count[DLX_WORD_SIZE];           /* in decimal, or empty if the search did not end */
    char last_line[DLX_MESSAGE_SIZE];    /* its complaint, or the last line that is not indented */
    char unknown_line[DLX_MESSAGE_SIZE]; /* in a solution, which is then not received; or empty */

    /* The rest is the reader's. */
    char line[DLX_MESSAGE_SIZE], word[DLX_WORD_SIZE];
    size_t line_length, word_length;
    bool in_solution, line_has_square, gave_up;
    int found;
};

void dlx_output_feed(struct dlx_output *output, const char *bytes, size_t size);

/* Ends the text of a program that has exited, so that its last solution is whole. */
void dlx_output_finish(struct dlx_output *output);

#endif
