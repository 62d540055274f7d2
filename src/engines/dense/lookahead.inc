/* What a node's open lines would do to its matching if they were empty. Some must therefore be
 * occupied, some must be empty, and often there is no way to decide them all. */
#ifndef ENGINES_DENSE_LOOKAHEAD_INC
#define ENGINES_DENSE_LOOKAHEAD_INC

#include <stdlib.h>

#include "engines/dense/matching.inc"

struct pattern_node {
    struct dense_task task;
    struct edge_matching matching;
};

/* It stays true of the node while lines are made occupied. */
struct line_survey {
    const struct mark_masks *marks;
    const struct pattern_node *node;
    int k;
    mask fatal;             /* the free antidiagonals that it would take queen k + 1 to match */
    line_set gaining[2];    /* the lines with an edge that could join the matching as it is */
    int score[2][SIDE_MAX]; /* the score of emptying each, times SIDE_MAX, plus the line */
};

/* survey_axis must follow for both axes. */
static inline void survey_begin(struct line_survey *survey, const struct mark_masks *marks,
                                const struct pattern_node *node, int k) {
    const mask antis = node->matching.free[ANTIS];
    const mask paired = (count_bits(~antis & EVEN_BITS) % 2 ? NO_BITS : EVEN_BITS) |
                        (count_bits(~antis & ~EVEN_BITS) % 2 ? NO_BITS : ~EVEN_BITS);
    survey->marks = marks;
    survey->node = node;
    survey->k = k;
    survey->fatal = queens_needed(antis) == k ? antis & paired : NO_BITS;
}

/* Scores the open lines of one axis, and returns those that cannot be empty. Edges between free
 * lines all enlarge the matching; so does any one edge from an avoidable diagonal to a free
 * antidiagonal. The score favours gain, marks and distance from the middle, with the weights that
 * measured best. */
static inline line_set survey_axis(struct line_survey *survey, int axis) {
    const struct dense_task *task = &survey->node->task;
    const struct edge_matching *matching = &survey->node->matching;
    const mask antis = matching->free[ANTIS];
    const mask diagonals = diagonals_for(axis, matching->free[DIAGONALS]);
    const mask avoidable = diagonals_for(axis, matching->avoidable);
    const line_set unoccupied = task->empty[!axis] | task->open[!axis];
    line_set forced = 0, gaining = 0;
    for (line_set rest = task->open[axis]; rest; rest &= rest - 1) {
        const int line = first_line(rest);
        const line_set edges = edges_on(survey->marks, task, axis, line);
        const line_set gain = edges & squares_on(line, diagonals, antis);
        const line_set fatal = edges & squares_on(line, avoidable, survey->fatal);
        const bool too_many = queens_needed(antis & ~antis_of(line, gain)) > survey->k;
        const int score = 24 + 8 * count_lines(gain) +
                          5 * count_lines(survey->marks->on_line[axis][line] & unoccupied) +
                          abs(2 * line + 1 - task->window[axis]);
        survey->score[axis][line] = score * SIDE_MAX + line;
        forced |= ((line_set)too_many | (fatal != 0)) << line;
        gaining |= (line_set)(gain != 0) << line;
    }
    survey->gaining[axis] = gaining;
    return forced;
}

/* Edges of open lines, which share no slanting line with the matching or with one another. */
struct edge_packing {
    mask free[2];                 /* by slant; the diagonals as the axis at hand numbers them */
    int slack;                    /* how many of the 2 k slanting lines are still unused */
    int rounds[2];                /* by axis */
    line_set served[2][SIDE_MAX]; /* by axis and round: the lines that got an edge */
    uint8_t *partner; /* for an audit, gets the diagonal of each edge by antidiagonal; or NULL */
};

/* Gives each of `lines` its first or its last edge on `free` lines, and takes those out of `free`.
 * Returns the lines that got an edge. */
static inline line_set pack_round(const struct line_survey *survey, int axis, line_set lines,
                                  bool last, mask free[2], uint8_t *partner) {
    line_set served = 0;
    for (; lines; lines &= lines - 1) {
        const int line = first_line(lines);
        const line_set edges = edges_on(survey->marks, &survey->node->task, axis, line) &
                               squares_on(line, free[DIAGONALS], free[ANTIS]);
        const line_set edge = edges & (last ? one_line(last_line(edges | 1)) : -edges);
        free[DIAGONALS] &= ~diagonals_of(line, edge);
        free[ANTIS] &= ~antis_of(line, edge);
        served |= (line_set)(edge != 0) << line;
        if (partner && edge)
            partner[line + first_line(edge)] =
                (uint8_t)diagonal_through(axis, line, first_line(edge));
    }
    return served;
}

/* In each round, the lines that the last one served get one more edge each. Only `allowance` of
 * them can be occupied, so the edges of the others will enlarge the matching. On a full board, two
 * rounds from opposite ends do the work of counting the squares on the frame of the window. */
static inline __attribute__((always_inline)) void
pack_axis(const struct line_survey *survey, int axis, struct edge_packing *packing) {
    const struct dense_task *task = &survey->node->task;
    line_set lines = survey->gaining[axis] & task->open[axis];
    while (packing->slack >= 0 && count_lines(lines) > task->allowance[axis]) {
        mask free[2] = {packing->free[DIAGONALS], packing->free[ANTIS]};
        lines = pack_round(survey, axis, lines, packing->rounds[axis] % 2, free, packing->partner);
        if (count_lines(lines) <= task->allowance[axis])
            return;
        packing->slack -= count_lines(lines) - task->allowance[axis];
        packing->served[axis][packing->rounds[axis]++] = lines;
        packing->free[DIAGONALS] = free[DIAGONALS];
        packing->free[ANTIS] = free[ANTIS];
    }
}

/* The open lines that must be empty. In each round, the packing let all of the allowance go to
 * lines that it served. If a line that missed m rounds is occupied, then in each of those one more
 * served line stays empty, and its edge counts. So m may not pass the slack. Each round serves only
 * lines that the one before did, so a line that missed round r missed all later ones too. */
static inline line_set left_out(const struct dense_task *task, int axis,
                                const struct edge_packing *packing) {
    const int round = packing->rounds[axis] - 1 - packing->slack;
    return round < 0 ? 0 : task->open[axis] & ~packing->served[axis][round];
}

/* Returns false if every way to decide the open lines needs more than 2 k slanting lines. Else it
 * sets `empty` to open lines that must be empty, which may be none. Unless `witness` is NULL, the
 * edges that show it are added to that copy of the node's matching. */
static inline bool look_ahead(const struct line_survey *survey, line_set empty[2],
                              struct edge_matching *witness) {
    enum { LIKELY_ROUNDS = 3 }; /* packing is skipped if so many could not use up the slack */
    const struct dense_task *task = &survey->node->task;
    const struct edge_matching *matching = &survey->node->matching;
    int excess[2];
    for (int axis = ROWS; axis <= COLS; axis++) {
        const int gaining = count_lines(survey->gaining[axis] & task->open[axis]);
        excess[axis] = gaining > task->allowance[axis] ? gaining - task->allowance[axis] : 0;
        empty[axis] = task->allowance[axis] ? 0 : task->open[axis];
    }
    struct edge_packing packing;
    packing.slack = 2 * survey->k - count_bits(~matching->free[ANTIS]);
    if (empty[ROWS] | empty[COLS] || LIKELY_ROUNDS * (excess[ROWS] + excess[COLS]) <= packing.slack)
        return true;
    const int first = excess[COLS] > excess[ROWS] ? COLS : ROWS;
    packing.rounds[ROWS] = packing.rounds[COLS] = 0;
    packing.partner = witness ? witness->partner : NULL;
    packing.free[DIAGONALS] = diagonals_for(first, matching->free[DIAGONALS]);
    packing.free[ANTIS] = matching->free[ANTIS];
    pack_axis(survey, first, &packing);
    packing.free[DIAGONALS] = transpose(packing.free[DIAGONALS]);
    pack_axis(survey, !first, &packing);
    if (witness)
        witness->free[ANTIS] = packing.free[ANTIS];
    if (packing.slack < 0)
        return false;
    for (int axis = ROWS; axis <= COLS; axis++)
        empty[axis] = left_out(task, axis, &packing);
    return true;
}

#endif
