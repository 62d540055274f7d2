/* Drawing. A placement is given row by row; NULL `squares` draws the board alone. */
#ifndef CHESSCOVER_DRAWING_H
#define CHESSCOVER_DRAWING_H

#include "common.h"

#ifdef __cplusplus
extern "C" {
#endif

/* As text, which is plain ASCII unless `out` is a terminal in a UTF-8 locale. */
cc_status cc_draw(const cc_problem *problem, const cc_square *squares, int count, FILE *out,
                  cc_error *error);
/* An SVG picture of boards, in rows, all of the same piece. */
cc_status cc_picture_new(cc_picture **picture, cc_error *error);
/* The caption gives the answer in `result`, unless that is NULL. */
cc_status cc_picture_add(cc_picture *picture, const cc_case *item, const cc_result *result,
                         const cc_square *squares, int count, cc_error *error);
cc_status cc_picture_write(cc_picture *picture, FILE *out, cc_error *error);
void cc_picture_free(cc_picture *picture);

#ifdef __cplusplus
}
#endif

#endif
