/* Reads boards from a stream in the judges' formats. */
#include "board/reader.h"

#include <stdlib.h>
#include <string.h>

struct cc_reader {
    FILE *stream;
    enum input_format format;
    int k;
};

const char *input_format_name(int index) {
    static const char *const names[] = {"poj", "uva", "grid", NULL};
    return names[index];
}

cc_status reader_new(FILE *stream, const char *name, cc_goal goal, enum input_format format,
                     cc_reader **reader, cc_error *error) {
    (void)name;
    *reader = malloc(sizeof **reader);
    if (!*reader)
        return error_no_memory(error);
    if (format == INPUT_DETECT)
        format = goal == CC_PLACE ? INPUT_POJ : INPUT_UVA;
    **reader = (cc_reader){stream, format, CC_NONE};
    return CC_OK;
}

cc_status reader_next(cc_reader *reader, cc_board **board, cc_error *error) {
    int rows;
    int second;
    *board = NULL;
    if (fscanf(reader->stream, "%4d %4d", &rows, &second) != 2 || rows <= 0)
        return CC_OK;
    const bool poj = reader->format == INPUT_POJ;
    reader->k = poj ? second : CC_NONE;
    const cc_status status = board_new(rows, poj ? rows : second, false, board, error);
    for (int square = 0; status == CC_OK && square < rows * (*board)->cols; square++) {
        char cell;
        if (fscanf(reader->stream, " %c", &cell) != 1 || !strchr("#X.", cell)) {
            board_free(*board);
            *board = NULL;
            return error_set(error, CC_BAD_INPUT, "a square is missing");
        }
        (*board)->marked[square] = cell != '.';
    }
    return status;
}

enum input_format reader_format(const cc_reader *reader) {
    return reader->format;
}

int reader_k(const cc_reader *reader) {
    return reader->k;
}

void reader_free(cc_reader *reader) {
    free(reader);
}
