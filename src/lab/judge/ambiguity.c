/* Settles or refuses a file of placements that can be read in two ways. */
#include "lab/judge/ambiguity.h"

#include <string.h>

#include "check/placement.h"

static bool lines_share_a_square(const struct placements *file, uint8_t *scratch) {
    memset(scratch, 0, (size_t)problem_squares(file->problem));
    for (const struct placement_entry *line = file->entries; line < file->entries + file->count;
         line++) {
        for (int i = 0; i < line->count; i++)
            if (scratch[file->squares[line->first + i]])
                return true;
        for (int i = 0; i < line->count; i++)
            scratch[file->squares[line->first + i]] = 1;
    }
    return false;
}

/* As --list prints rooks or queens that fill the board's rows. */
static bool is_full_line(const struct placements *file, const struct placement_entry *line) {
    const cc_problem *problem = file->problem;
    bool full = problem->goal == CC_PLACE && strchr("QR", problem->piece->letter) &&
                line->count == problem->rows && line->count > 1;
    for (int i = 0; full && i < line->count; i++)
        full = problem_row(problem, file->squares[line->first + i]) == i + 1;
    return full;
}

/* The lines of a list may be one placement or several. Their form or k must tell which, since the
 * reading that happens to be valid need not be the one that was meant. */
static cc_status join_lines(struct placements *file, uint8_t *scratch, cc_error *error) {
    bool has_k = false;
    bool full = true;
    for (const struct placement_entry *line = file->entries; line < file->entries + file->count;
         line++) {
        has_k |= line->count == file->k;
        full &= is_full_line(file, line);
    }
    const bool singles = file->square_count == file->count;
    const bool all_are_k = file->square_count == (size_t)file->k;
    if (!all_are_k && (has_k || full || (!singles && lines_share_a_square(file, scratch))))
        return CC_OK;
    const bool plain_column = singles && !(file->closed && file->k == CC_NONE) &&
                              (file->paragraphs == 1 || (size_t)file->paragraphs == file->count);
    if (!all_are_k && !plain_column)
        return error_set(error, CC_BAD_INPUT,
                         "%s may be one placement of %zu pieces, or several placements; give the "
                         "size of each with -k, or put brackets around each",
                         file->name, file->square_count);
    file->entries[0].count = (int)file->square_count;
    file->count = 1;
    return CC_OK;
}

/* Each of 0 to n - 1 once counts from 0, but its writer may have meant 0 for no piece. Unless k
 * says which, that must give the same verdict. Only n pieces that solve place need no such support.
 */
static cc_status check_other_reading(const struct placements *file, uint8_t *scratch,
                                     cc_error *error) {
    const cc_problem *problem = file->problem;
    for (const struct placement_entry *entry = file->entries; entry < file->entries + file->count;
         entry++) {
        const int *squares = squares_of(file, entry);
        int other[BOARD_MAX_SIDE];
        int count = 0;
        struct fault fault;
        for (int i = 0; i < entry->count; i++)
            if (problem_col(problem, squares[i]) > 1)
                other[count++] = squares[i] - 1;
        if (budget_expired(file->pool.budget))
            return budget_status(file->pool.budget, error);
        const bool valid = !check_placement(problem, squares, entry->count, scratch, &fault, 1);
        if (!(valid && problem->goal == CC_PLACE) &&
            valid != !check_placement(problem, other, count, scratch, &fault, 1))
            return error_set(
                error, CC_BAD_INPUT,
                "%s:%lld:1: the columns may count from 0, or from 1 with 0 for no piece; "
                "give -k %d for the first, or write the squares as row,col from 1,1",
                file->name, entry->line, entry->count);
    }
    return CC_OK;
}

cc_status ambiguity_settle(struct placements *file, uint8_t *scratch, cc_error *error) {
    const cc_status status =
        file->by_lines && file->count > 1 ? join_lines(file, scratch, error) : CC_OK;
    if (status == CC_OK && file->may_be_from_one && file->k == CC_NONE)
        return check_other_reading(file, scratch, error);
    return status;
}
