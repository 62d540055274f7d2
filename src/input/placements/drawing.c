/* Reads placements that show every square: as a matrix, in any notation that boards have, or as a
 * drawing, such as render/drawing.h makes in any style. Only their size and their pieces matter. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "input/placements/document.h"
#include "input/reader.h"
#include "model/drawing_signs.h"
#include "model/shape.h"

#define NOTATIONS                                                                                  \
    "a placement is squares such as 1,3 or c4, a column for each row, FEN, a matrix or a drawing"

/* The reader of boards tells four kinds of square apart. A cross is empty only beside a letter. */
#define SIGN_PIECE CELL_MARKED
#define SIGN_ONE CELL_FIXED
#define SIGN_CROSS CELL_WALL
#define SIGN_EMPTY CELL_UNMARKED

struct grid {
    struct document *document;
    bool seen[CELL_FIXED + 1]; /* by kind of sign, in this placement */
    int rows;                  /* of this drawing so far */
    bool framed;               /* as by --show */
};

static enum cell sign_of(const struct document *document, char character) {
    for (int i = 0; i < document->legend.piece_count; i++)
        if (character == document->legend.pieces[i])
            return SIGN_PIECE;
    if (toupper(character) == document->placements->problem->piece->letter)
        return SIGN_PIECE;
    if (strchr("1.0_-", character))
        return character == '1' ? SIGN_ONE : SIGN_EMPTY;
    const enum cell given = legend_cell(&document->legend, character);
    return strchr("xX#", character) || (given != CELL_NONE && given != CELL_FIXED) ? SIGN_CROSS
                                                                                   : CELL_NONE;
}

static cc_status take_sign(struct grid *grid, enum cell sign, int row, int col, cc_error *error) {
    grid->seen[sign] = true;
    return sign == SIGN_PIECE || sign == SIGN_ONE
               ? document_add(grid->document, grid->document->text, row, col, error)
               : CC_OK;
}

/* Where there is no piece, any sign might have been meant for one. */
static cc_status end_grid(struct grid *grid, cc_error *error) {
    const struct placements *placements = grid->document->placements;
    const char *text = grid->document->text;
    const bool ones = grid->seen[SIGN_ONE];
    const bool clear = ones ? !grid->seen[SIGN_PIECE] && !grid->seen[SIGN_CROSS]
                            : grid->seen[SIGN_PIECE] || grid->framed ||
                                  !text[strspn(text, BLANKS ".\n")] ||
                                  !text[strspn(text, BLANKS DIGITS "\n,;\"[]")];
    memset(grid->seen, 0, sizeof grid->seen);
    return clear ? CC_OK
                 : error_set(error, CC_BAD_INPUT,
                             "%s: grid %zu has %s; name the piece with --legend piece=C, or draw "
                             "it as %c, or write - for no pieces",
                             placements->name, placements->count,
                             ones ? "a 1 beside other signs, and either may be the piece"
                                  : "no piece, or shows it by a sign for an empty square",
                             placements->problem->piece->letter);
}

static cc_status take_matrix(struct grid *grid, const cc_board *board, cc_error *error) {
    const struct placements *placements = grid->document->placements;
    const cc_problem *problem = placements->problem;
    if (board->rows != problem->rows || board->cols != problem->cols)
        return error_set(error, CC_BAD_INPUT, "%s: this grid is %dx%d, but the board is %dx%d",
                         placements->name, board->rows, board->cols, problem->rows, problem->cols);
    cc_status status = document_begin(grid->document, NULL, error);
    for (int square = 0; status == CC_OK && square < problem_squares(problem); square++)
        status = take_sign(grid, cell_at(board, square), problem_row(problem, square),
                           problem_col(problem, square), error);
    return status == CC_OK ? end_grid(grid, error) : status;
}

cc_status matrix_read(struct document *document, bool *fits, cc_error *error) {
    struct grid grid = {document};
    struct legend signs = {0};
    for (char sign = '!'; sign <= '~' && signs.count < LEGEND_MOST; sign++) {
        signs.entries[signs.count].character = (unsigned char)sign;
        signs.entries[signs.count].cell = sign_of(document, sign);
        signs.count += signs.entries[signs.count].cell != CELL_NONE;
    }
    FILE *stream = fmemopen(document->text, strlen(document->text), "r");
    if (!stream)
        return error_no_memory(error);
    cc_reader *reader = NULL;
    cc_status status = reader_new(stream, document->placements->name,
                                  document->placements->problem->goal, INPUT_GRID, &reader, error);
    if (status == CC_OK)
        reader_set_legend(reader, &signs);
    for (cc_board *board;
         status == CC_OK && (status = cc_reader_next(reader, &board, error)) == CC_OK && board;
         board_free(board))
        status = take_matrix(&grid, board, error);
    cc_reader_free(reader);
    fclose(stream);
    *fits = status == CC_OK;
    return status;
}

static bool has_only(const char *line, const char *characters) {
    return strchr("\n", line[strspn(line, characters)]);
}

static int count_signs(const struct document *document, const char *start, const char *end) {
    int count = 0;
    for (; start < end; start++)
        count += sign_of(document, *start) != CELL_NONE;
    return count;
}

/* The frame, or the edges of hexagons or regions, which between numbered rows may begin with a bar;
 * and outside a drawing an answer, the numbers of the columns, or the key. */
static bool is_no_row(const struct grid *grid, const char *line) {
    static const char *const words[] = {"Case", DRAWING_KEY, "yes\n",
                                        "no\n", "unknown\n", "infeasible\n"};
    if (has_only(line, BLANKS "+-|/\\"))
        return strchr("\n/\\", *line) || strncmp(line, "+-", 2) == 0 ||
               (grid->framed && grid->rows);
    for (size_t i = 0; !grid->rows && i < sizeof words / sizeof *words; i++)
        if (strncmp(line, words[i], strlen(words[i])) == 0)
            return true;
    return !grid->rows && has_only(line, BLANKS DIGITS) &&
           !(has_only(line, BLANKS "01") &&
             count_signs(grid->document, line, strchrnul(line, '\n')) ==
                 grid->document->placements->problem->cols);
}

/* A row of hexagons may show only what lies within the shape, and end with a column's number. */
static cc_status read_row(struct grid *grid, const char *line, cc_error *error) {
    struct document *document = grid->document;
    const cc_problem *problem = document->placements->problem;
    const bool hex = problem->piece->grid == GRID_HEX;
    const char *bar = line + strspn(line, BLANKS DIGITS);
    grid->framed = isdigit(*line) && *bar == '|';
    if (grid->framed && strtol(line, NULL, 10) != grid->rows)
        return document_refuse(document, line, error,
                               "expected row %d here; rows count from 1 at the top", grid->rows);
    const char *at = grid->framed ? bar + 1 : line;
    const char *end = strchrnul(at, '\n');
    bar = memrchr(at, '|', (size_t)(end - at));
    end = hex && grid->framed && bar && has_only(bar + 1, BLANKS DIGITS) ? bar : end;
    const int squares = count_signs(document, at, end);
    const struct col_range range = shape_row(
        problem, hex && squares != problem->cols ? problem->shape : SHAPE_WHOLE, grid->rows - 1);
    cc_status status = CC_OK;
    for (int col = range.first; status == CC_OK && at < end; at++)
        if (sign_of(document, *at) != CELL_NONE)
            status = col++ > range.last
                         ? CC_OK
                         : take_sign(grid, sign_of(document, *at), grid->rows, col, error);
        else if (strchr(DRAWING_LETTERS, toupper(*at)))
            status = document_check_piece(document, at, error);
        else if (!strchr(BLANKS "|[]()", *at))
            status = document_refuse(
                document, at, error,
                "unknown character '%c' in a drawing, where a %s is %c, or C after --legend "
                "piece=C, and an empty square is '.', _, -, x or #; " NOTATIONS,
                *at, problem->piece->name, problem->piece->letter);
    if (status != CC_OK || squares == range.last + 1 - range.first)
        return status;
    return document_refuse(document, end, error, "this row has %d square%s, but the board has %d",
                           squares, squares == 1 ? "" : "s", range.last + 1 - range.first);
}

/* It keeps the complaint about a table. The key of a drawing may name a piece such as (1,4). */
cc_status drawing_read(struct document *document, bool *fits, cc_error *error) {
    const int rows = document->placements->problem->rows;
    struct grid grid = {document};
    const char *line = document->text;
    cc_status status = CC_OK;
    *fits = true;
    if (strpbrk(line, ",;\"'") && !strstr(line, DRAWING_KEY)) {
        const cc_error cause = *error;
        return error_set(error, CC_BAD_INPUT, "%.700s; " NOTATIONS, cause.message);
    }
    for (bool apart = true; status == CC_OK && *(line += strspn(line, BLANKS));
         line += strcspn(line, "\n"), line += *line == '\n') {
        const bool is_row = !is_no_row(&grid, line);
        if (is_row && !grid.rows && !apart)
            return document_refuse(document, line, error,
                                   "the drawing goes on below the board's last row; leave a blank "
                                   "line between drawings");
        if ((apart = !is_row))
            continue;
        status = grid.rows++ ? CC_OK : document_begin(document, line, error);
        if (status == CC_OK)
            status = read_row(&grid, line, error);
        grid.rows %= rows;
        if (status == CC_OK && !grid.rows)
            status = end_grid(&grid, error);
    }
    if (status == CC_OK && grid.rows)
        return document_refuse(document, line, error,
                               "the drawing has %d row%s, but the board has %d", grid.rows,
                               grid.rows == 1 ? "" : "s", rows);
    return status;
}
