/* libFuzzer target: any bytes, read as a placement and as a model, give squares of the board or an
 * error with a message. */
#include <stdlib.h>

#include "cli/placement_read.h"

enum { ROWS = 3, COLS = 4 };

static void read_with(placement_read_fn *read, FILE *stream, const cc_problem *problem) {
    struct budget budget;
    budget_init(&budget, &(struct limits){0});
    int squares[ROWS * COLS];
    int count;
    cc_error error = {.status = CC_OK};
    rewind(stream);
    const cc_status status =
        read(&(struct placement_file){stream, "input", &budget}, problem, squares, &count, &error);
    if (status != CC_OK && (error.status != status || !error.message[0]))
        abort();
    for (int i = 0; status == CC_OK && i < count; i++)
        if (squares[i] < 0 || squares[i] >= ROWS * COLS)
            abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    cc_board *board;
    cc_problem *problem;
    FILE *stream = fmemopen((void *)data, size, "r");
    if (!stream || board_new(ROWS, COLS, true, &board, NULL) != CC_OK ||
        problem_new(CC_GUARD, board, NULL, &problem, NULL) != CC_OK)
        abort();
    read_with(placement_read, stream, problem);
    read_with(placement_read_model, stream, problem);
    problem_free(problem);
    board_free(board);
    fclose(stream);
    return 0;
}
