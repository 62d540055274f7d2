/* Boards, and reading them. */
#ifndef CHESSCOVER_BOARDS_H
#define CHESSCOVER_BOARDS_H

#include "common.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A board with every square marked, or none. Sides run from 1 to 1,024. */
cc_status cc_board_new(int rows, int cols, bool marked, cc_board **board, cc_error *error);
cc_status cc_board_mark(cc_board *board, int row, int col, bool marked, cc_error *error);
/* A wall takes the square's mark away, and a mark its wall. It stops a rider, and a leap passes. */
cc_status cc_board_wall(cc_board *board, int row, int col, bool wall, cc_error *error);
int cc_board_rows(const cc_board *board);
int cc_board_cols(const cc_board *board);
/* Both are false off the board. */
bool cc_board_marked(const cc_board *board, int row, int col);
bool cc_board_walled(const cc_board *board, int row, int col);
void cc_board_free(cc_board *board);

/* Reads boards from `stream`, which stays the caller's and must outlive the reader. Messages begin
 * with `name`. `format` is "poj", "uva", "grid", "labelled", or NULL to go by the text and then by
 * `goal`. */
cc_status cc_reader_new(FILE *stream, const char *name, cc_goal goal, const char *format,
                        cc_reader **reader, cc_error *error);
/* Before the first board, sets what the program's option of that name sets: "legend" or "judge". */
cc_status cc_reader_set(cc_reader *reader, const char *name, const char *value, cc_error *error);
/* `remark` hears of labels that were passed over, and of a file with no mark. */
void cc_reader_on_remark(cc_reader *reader, cc_remark_fn *remark, void *context);
/* Gives the next board, or NULL with CC_OK after the last. */
cc_status cc_reader_next(cc_reader *reader, cc_board **board, cc_error *error);
/* The k in the last board's POJ header, or the one that the judge asks of it; or CC_NONE. */
int cc_reader_k(const cc_reader *reader);
/* Whether the answers to its boards follow "Case 1: ". It is known once a board has been read. */
bool cc_reader_numbered(const cc_reader *reader);
void cc_reader_free(cc_reader *reader);

/* What a judge such as "uva639" implies for "problem", "piece", "max", "k" (which is "n" for the
 * board's side) or "numbered"; a flag is "yes". NULL if it implies nothing, or is unknown. */
const char *cc_judge_setting(const char *judge, const char *name);

#ifdef __cplusplus
}
#endif

#endif
