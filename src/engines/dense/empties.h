/* The first stage: decides of each row and column whether it is empty or occupied.
 *
 * At most k of either may be occupied, and the marks where the empty ones cross must not need more
 * than k queens (matching.h). The search branches on the line that would hurt most if empty. */
#ifndef ENGINES_DENSE_EMPTIES_H
#define ENGINES_DENSE_EMPTIES_H

#include <stdlib.h>
#include <string.h>

#include "engines/dense/covers.h"
#include "engines/dense/rings.h"

struct node {
    struct task task;
    struct matching matching;
};

struct empties {
    struct worker *worker;
    const struct question *question;
    struct marks marks;
    struct covers covers;
    int count;
    struct node pending[2 * SIDE_MAX + 1]; /* a stack; see DENSE_PENDING_MAX */
};

/* What a node's open lines would add to its matching. */
struct survey {
    mask free_diagonals[2]; /* as each axis numbers them */
    line_set gaining[2];    /* the lines with an edge that could join the matching as it is */
    int score[2][SIDE_MAX]; /* how much it hurts to empty each, times SIDE_MAX, plus the line */
};

/* Whether k queens fit on the lines that are not empty. */
static inline bool has_room(const struct question *question, const struct task *task) {
    const int rows = question->side[ROWS] - count_lines(task->empty[ROWS]);
    const int cols = question->side[COLS] - count_lines(task->empty[COLS]);
    return question->independent ? rows >= question->k && cols >= question->k
                                 : rows * cols >= question->k;
}

/* These two return false if the task is left with no solution. */
static inline bool make_empty(const struct empties *search, struct node *node, int axis, int line) {
    node->task.empty[axis] |= one_line(line);
    node->task.open[axis] &= ~one_line(line);
    return has_room(search->question, &node->task) &&
           matching_grow(&search->marks, &node->task, &node->matching, axis, line,
                         search->question->k);
}

static inline bool make_occupied(struct task *task, int axis, line_set lines) {
    task->open[axis] &= ~lines;
    task->allowance[axis] = (int16_t)(task->allowance[axis] - count_lines(lines));
    return task->allowance[axis] >= 0;
}

/* The antidiagonals of the colours in which one more matched edge would need queen k + 1. */
static inline mask full_colours(mask free_antis, int k) {
    if (queens_needed(free_antis) < k)
        return 0;
    return (count_bits(~free_antis & EVEN_BITS) % 2 ? 0 : EVEN_BITS) |
           (count_bits(~free_antis & ~EVEN_BITS) % 2 ? 0 : ~EVEN_BITS);
}

/* Scores the open lines of one axis, and returns those that cannot be empty. Edges between free
 * lines all enlarge the matching; so does any one edge from an avoidable diagonal to a free
 * antidiagonal. The weights in the score are those that measured best. */
static inline line_set survey_axis(const struct empties *search, const struct node *node, int axis,
                                   struct survey *survey) {
    const struct task *task = &node->task;
    const struct matching *matching = &node->matching;
    const int k = search->question->k;
    const mask antis = matching->free[ANTIS];
    const mask diagonals =
        axis == ROWS ? matching->free[DIAGONALS] : transpose(matching->free[DIAGONALS]);
    const mask avoidable = axis == ROWS ? matching->avoidable : transpose(matching->avoidable);
    const mask fatal = antis & full_colours(antis, k);
    line_set forced = 0, gaining = 0;
    for (line_set rest = task->open[axis]; rest; rest &= rest - 1) {
        const int line = first_line(rest);
        const line_set edges = edges_on(&search->marks, task, axis, line);
        const line_set gain = edges & squares_on(line, diagonals, antis);
        const bool too_many = (queens_needed(antis & ~antis_of(line, gain)) > k) |
                              ((edges & squares_on(line, avoidable, fatal)) != 0);
        const line_set marks = search->marks.on_line[axis][line];
        const int score = 16 + 8 * count_lines(gain) +
                          4 * count_lines(marks & (task->empty[!axis] | task->open[!axis])) +
                          abs(2 * line + 1 - task->window[axis]);
        survey->score[axis][line] = score * SIDE_MAX + line;
        forced |= (line_set)too_many << line;
        gaining |= (line_set)(gain != 0) << line;
    }
    survey->free_diagonals[axis] = diagonals;
    survey->gaining[axis] = gaining;
    return forced;
}

/* Gives each of `lines` one more edge whose slanting lines are in `free`, if it has one, and takes
 * those out of `free`. Returns the lines that got an edge. */
static inline line_set pack_edges(const struct empties *search, const struct task *task, int axis,
                                  line_set lines, mask free[2]) {
    line_set served = 0;
    for (; lines; lines &= lines - 1) {
        const int line = first_line(lines);
        const line_set edges = edges_on(&search->marks, task, axis, line) &
                               squares_on(line, free[DIAGONALS], free[ANTIS]);
        const line_set edge = edges & -edges;
        free[DIAGONALS] &= ~diagonals_of(line, edge);
        free[ANTIS] &= ~antis_of(line, edge);
        served |= (line_set)(edge != 0) << line;
    }
    return served;
}

/* A bound that looks ahead. In each round, open lines get one edge each, disjoint from the matching
 * and from one another. Only `allowance` of those lines can be occupied, so the edges of the others
 * will enlarge the matching, which must stay within the 2 k slanting lines. On a full board two
 * rounds do the work of counting the squares on the frame of the empty lines. */
static inline bool overflows(const struct empties *search, const struct node *node,
                             const struct survey *survey) {
    enum { LIKELY_ROUNDS = 3 };
    const struct task *task = &node->task;
    int slack = 2 * search->question->k - count_bits(~node->matching.free[ANTIS]);
    int excess[2];
    for (int axis = ROWS; axis <= COLS; axis++) {
        excess[axis] =
            count_lines(survey->gaining[axis] & task->open[axis]) - task->allowance[axis];
        excess[axis] = excess[axis] > 0 ? excess[axis] : 0;
    }
    if (LIKELY_ROUNDS * (excess[ROWS] + excess[COLS]) <= slack)
        return false;
    int axis = excess[COLS] > excess[ROWS];
    mask free[2] = {survey->free_diagonals[axis], node->matching.free[ANTIS]};
    for (int turn = 0; turn < 2 && excess[axis]; turn++, axis = !axis) {
        line_set lines = survey->gaining[axis] & task->open[axis];
        for (;;) {
            mask left[2] = {free[DIAGONALS], free[ANTIS]};
            lines = pack_edges(search, task, axis, lines, left);
            const int certain = count_lines(lines) - task->allowance[axis];
            if (certain <= 0)
                break;
            slack -= certain;
            if (slack < 0)
                return true;
            memcpy(free, left, sizeof free);
        }
        free[DIAGONALS] = transpose(free[DIAGONALS]);
    }
    return false;
}

/* Chooses an open line. While symmetries are tied it lies in the next ring, so that they are told
 * apart soon. Otherwise it has the best score, weighted toward the axis with least to occupy. */
static inline int choose_line(const struct task *task, const struct survey *survey, int *axis) {
    if (task->tied != SYMMETRY_GROUP_TRIVIAL) {
        *axis = task->open[ROWS] & ring_lines(task, ROWS) ? ROWS : COLS;
        return first_line(task->open[*axis] & ring_lines(task, *axis));
    }
    int best[2] = {0, 0}, urgency[2];
    for (int each = ROWS; each <= COLS; each++) {
        for (line_set rest = task->open[each]; rest; rest &= rest - 1) {
            const int score = survey->score[each][first_line(rest)];
            best[each] = score > best[each] ? score : best[each];
        }
        urgency[each] = best[each] / SIDE_MAX * (count_lines(task->open[each]) + 1) *
                        (2 * task->allowance[!each] + 1);
    }
    *axis = urgency[COLS] > urgency[ROWS] ? COLS : ROWS;
    return best[*axis] % SIDE_MAX;
}

/* Occupies one line after another, and leaves pending each time the case that it is empty. */
static inline void expand(struct empties *search, struct node *node) {
    struct task *task = &node->task;
    struct survey survey;
    if (!make_occupied(task, ROWS, survey_axis(search, node, ROWS, &survey)) ||
        !make_occupied(task, COLS, survey_axis(search, node, COLS, &survey)))
        return;
    while (crew_step(search->worker) && rings_compare(task)) {
        if (search->worker->dealing && crew_deal(search->worker, task))
            return;
        if (!(task->open[ROWS] | task->open[COLS])) {
            search->worker->patterns++;
            covers_search(&search->covers, task, &node->matching);
            return;
        }
        if (overflows(search, node, &survey))
            return;
        int axis;
        const int line = choose_line(task, &survey, &axis);
        struct node *child = &search->pending[search->count];
        *child = *node;
        search->count += make_empty(search, child, axis, line);
        if (!make_occupied(task, axis, one_line(line)))
            return;
    }
}

/* Makes the task pending, unless its empty lines refute it already. */
static void start_task(struct empties *search, const struct task *task) {
    struct node *node = &search->pending[0];
    *node = (struct node){*task, {.free = {(mask)-1, (mask)-1}, .avoidable = (mask)-1}};
    node->task.empty[ROWS] = node->task.empty[COLS] = 0;
    search->count = crew_step(search->worker);
    for (int axis = ROWS; axis <= COLS; axis++)
        for (line_set rest = task->empty[axis]; rest && search->count; rest &= rest - 1)
            search->count = make_empty(search, node, axis, first_line(rest));
}

static void report_pending(struct empties *search) {
    struct task tasks[2 * SIDE_MAX + 1];
    for (int i = 0; i < search->count; i++)
        tasks[i] = search->pending[i].task;
    const int given = crew_report(search->worker, tasks, search->count);
    search->count -= given;
    memmove(search->pending, search->pending + given, search->count * sizeof *search->pending);
}

static void empties_work(struct worker *worker) {
    struct empties search;
    search.worker = worker;
    search.question = worker->question;
    marks_init(&search.marks, worker->question);
    covers_init(&search.covers, worker, &search.marks);
    for (struct task task; crew_take(worker, &task);) {
        start_task(&search, &task);
        while (search.count && !worker->stopped) {
            struct node node = search.pending[--search.count];
            expand(&search, &node);
            if (worker->report_due && search.count)
                report_pending(&search);
        }
    }
}

#endif
