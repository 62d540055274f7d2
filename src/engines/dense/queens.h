/* The last stage: places the k queens so that each chosen line holds one.
 *
 * A queen serves one line of each family. So a family with as many unserved lines as there are
 * queens left confines them to those lines, and one with more has no solution. Each step takes a
 * square of an unserved line that has few, and either puts a queen there or rules it out. */
#ifndef ENGINES_DENSE_QUEENS_H
#define ENGINES_DENSE_QUEENS_H

#include "engines/dense/crew.h"
#include "engines/dense/masks.h"

/* What the earlier stages have settled, as the board numbers its lines. */
struct chosen_lines {
    line_set straight[2]; /* by axis: exactly these hold queens */
    mask taken[2];        /* by slant: these hold queens, */
    mask allowed[2];      /* and only these may */
};

/* The state after some queens are placed. */
struct level {
    mask unserved[FAMILY_COUNT];
    line_set rows;           /* those that may have squares left */
    line_set left[SIDE_MAX]; /* by row of `rows`: the squares where a queen may yet stand */
};

/* The lines of each family with at least one, two and three squares left. */
struct census {
    mask at_least[3][FAMILY_COUNT];
    int squares;
};

static inline void tally_lines(struct census *census, int family, mask lines) {
    census->at_least[2][family] |= census->at_least[1][family] & lines;
    census->at_least[1][family] |= census->at_least[0][family] & lines;
    census->at_least[0][family] |= lines;
}

/* Confines the remaining queens and counts their squares. False if they cannot serve all lines. */
static inline bool take_census(struct level *level, int queens, struct census *census) {
    mask within[FAMILY_COUNT];
    for (int family = 0; family < FAMILY_COUNT; family++) {
        const int unserved = count_bits(level->unserved[family]);
        if (unserved > queens)
            return false;
        within[family] = unserved == queens ? level->unserved[family] : (mask)-1;
    }
    *census = (struct census){.squares = 0};
    for (line_set rest = level->rows & (line_set)within[FAMILY_ROW]; rest; rest &= rest - 1) {
        const int row = first_line(rest);
        const line_set left = level->left[row] & (line_set)within[FAMILY_COLUMN] &
                              squares_on(row, within[FAMILY_DIAGONAL], within[FAMILY_ANTIDIAGONAL]);
        const int count = count_lines(left);
        level->left[row] = left;
        census->squares += count;
        tally_lines(census, FAMILY_DIAGONAL, diagonals_of(row, left));
        tally_lines(census, FAMILY_ANTIDIAGONAL, antis_of(row, left));
        tally_lines(census, FAMILY_COLUMN, left);
        for (int i = 0; i < 3; i++)
            census->at_least[i][FAMILY_ROW] |= (line_set)(count > i) << row;
    }
    level->rows = (line_set)census->at_least[0][FAMILY_ROW];
    for (int family = 0; family < FAMILY_COUNT; family++)
        if (level->unserved[family] & ~census->at_least[0][family])
            return false;
    return census->squares >= queens;
}

/* Narrows `within`, which starts as all lines, to an unserved line with few squares, if any. */
static inline void choose_unserved(const struct level *level, const struct census *census,
                                   mask within[FAMILY_COUNT]) {
    for (int squares = 1; squares <= 3; squares++)
        for (int family = FAMILY_COUNT - 1; family >= 0; family--) {
            const mask crowded = squares < 3 ? census->at_least[squares][family] : 0;
            const mask lines = level->unserved[family] & ~crowded;
            if (lines) {
                within[family] = lines & -lines;
                return;
            }
        }
}

/* After a census that passed, with queens left to place. */
static inline int choose_square(const struct level *level, const struct census *census, int *col) {
    mask within[FAMILY_COUNT] = {(mask)-1, (mask)-1, (mask)-1, (mask)-1};
    choose_unserved(level, census, within);
    for (line_set rest = level->rows & (line_set)within[FAMILY_ROW];; rest &= rest - 1) {
        const int row = first_line(rest);
        const line_set squares =
            level->left[row] & (line_set)within[FAMILY_COLUMN] &
            squares_on(row, within[FAMILY_DIAGONAL], within[FAMILY_ANTIDIAGONAL]);
        if (squares) {
            *col = first_line(squares);
            return row;
        }
    }
}

/* Rules the square out at `level`, and fills in the next level as it is with a queen there. */
static inline void put_queen(struct level *level, int row, int col, bool independent) {
    const mask lines[FAMILY_COUNT] = {[FAMILY_ROW] = one_bit(row),
                                      [FAMILY_COLUMN] = one_bit(col),
                                      [FAMILY_DIAGONAL] = one_bit(MIDDLE + col - row),
                                      [FAMILY_ANTIDIAGONAL] = one_bit(row + col)};
    struct level *next = level + 1;
    level->left[row] &= ~one_line(col);
    for (int family = 0; family < FAMILY_COUNT; family++)
        next->unserved[family] = level->unserved[family] & ~lines[family];
    next->rows = independent ? level->rows & ~one_line(row) : level->rows;
    for (line_set rest = next->rows; rest; rest &= rest - 1) {
        const int other = first_line(rest);
        next->left[other] = level->left[other];
        if (independent)
            next->left[other] &= ~one_line(col) & squares_on(other, ~lines[FAMILY_DIAGONAL],
                                                             ~lines[FAMILY_ANTIDIAGONAL]);
    }
}

/* Fills in the first level and puts down the fixed queens. Returns how many there are, or CC_NONE
 * if one of them is not on the chosen lines. */
static inline int put_fixed(const struct question *question, const struct chosen_lines *lines,
                            struct level *levels, int *squares) {
    levels->rows = lines->straight[ROWS];
    levels->unserved[FAMILY_DIAGONAL] = lines->taken[DIAGONALS];
    levels->unserved[FAMILY_ANTIDIAGONAL] = lines->taken[ANTIS];
    levels->unserved[FAMILY_COLUMN] = lines->straight[COLS];
    levels->unserved[FAMILY_ROW] = lines->straight[ROWS];
    for (int row = 0; row < question->side[ROWS]; row++)
        levels->left[row] = question->usable[row] & lines->straight[COLS] &
                            squares_on(row, lines->allowed[DIAGONALS], lines->allowed[ANTIS]);
    int count = 0;
    for (int row = 0; row < question->side[ROWS]; row++)
        for (line_set rest = question->fixed[row]; rest; rest &= rest - 1) {
            const int col = first_line(rest);
            if (!(levels[count].rows >> row & levels[count].left[row] >> col & 1))
                return CC_NONE;
            put_queen(&levels[count], row, col, question->independent);
            squares[count++] = row * question->side[COLS] + col;
        }
    return count;
}

/* Hands every solution on the chosen lines to the crew. */
static void queens_search(struct worker *worker, const struct chosen_lines *lines,
                          symmetry_group tied) {
    struct level *levels = worker->levels;
    const struct question *question = worker->question;
    int *squares = worker->squares;
    const int fixed = put_fixed(question, lines, levels, squares);
    if (fixed == CC_NONE)
        return;
    for (int placed = fixed; placed >= fixed && crew_step(worker);) {
        struct level *level = &levels[placed];
        struct census census;
        if (!take_census(level, question->k - placed, &census)) {
            placed--;
        } else if (placed == question->k) {
            crew_solution(worker, tied);
            placed--;
        } else {
            int col;
            const int row = choose_square(level, &census, &col);
            put_queen(level, row, col, question->independent);
            squares[placed++] = row * question->side[COLS] + col;
        }
    }
}

#endif
