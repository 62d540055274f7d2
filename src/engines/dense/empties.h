/* The first stage: decides of each row and column whether it is empty or occupied.
 *
 * At most k of either may be occupied, and the marks where the empty ones cross must not need more
 * than k queens (matching.h). The search branches on the line that would hurt most if empty. */
#ifndef ENGINES_DENSE_EMPTIES_H
#define ENGINES_DENSE_EMPTIES_H

#include <string.h>

#include "engines/dense/covers.h"
#include "engines/dense/lookahead.h"
#include "engines/dense/rings.h"
#include "engines/dense/span.h"

struct empties {
    struct worker *worker;
    const struct question *question;
    struct marks marks;
    struct covers covers;
    int count;
    struct node pending[2 * SIDE_MAX + 1]; /* a stack; see DENSE_PENDING_MAX */
};

/* Whether k queens fit on the lines that are not empty. */
static inline bool has_room(const struct question *question, const struct task *task) {
    const int rows = question->side[ROWS] - count_lines(task->empty[ROWS]);
    const int cols = question->side[COLS] - count_lines(task->empty[COLS]);
    return question->independent ? rows >= question->k && cols >= question->k
                                 : rows * cols >= question->k;
}

/* These two return false if the task is left with no solution. */
static inline bool make_empty(const struct empties *search, struct node *node,
                              const line_set lines[2]) {
    for (int axis = ROWS; axis <= COLS; axis++) {
        node->task.empty[axis] |= lines[axis];
        node->task.open[axis] &= ~lines[axis];
        for (line_set rest = lines[axis]; rest; rest &= rest - 1)
            matching_join(&search->marks, &node->task, &node->matching, axis, first_line(rest));
    }
    return has_room(search->question, &node->task) &&
           matching_settle(&search->marks, &node->task, &node->matching, search->question->k);
}

static inline bool make_occupied(struct task *task, int axis, line_set lines) {
    task->open[axis] &= ~lines;
    task->allowance[axis] = (int16_t)(task->allowance[axis] - count_lines(lines));
    return task->allowance[axis] >= 0;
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

/* Leaves pending the case that the lines are empty, or returns false if it is refuted at once. */
static inline bool push_empty(struct empties *search, const struct node *node,
                              const line_set lines[2]) {
    struct node *child = &search->pending[search->count];
    *child = *node;
    const bool alive = make_empty(search, child, lines);
    search->count += alive;
    return alive;
}

/* Occupies one line after another, and leaves pending each time the case that it is empty. */
static inline void expand(struct empties *search, struct node *node) {
    struct worker *worker = search->worker;
    struct task *task = &node->task;
    struct survey survey;
    survey_begin(&survey, &search->marks, node, search->question->k);
    if (!make_occupied(task, ROWS, survey_axis(&survey, ROWS)) ||
        !make_occupied(task, COLS, survey_axis(&survey, COLS)))
        return;
    while (crew_step(worker) && rings_compare(task)) {
        if (worker->dealing && crew_deal(worker, task))
            return;
        if (!(task->open[ROWS] | task->open[COLS])) {
            worker->patterns++;
            covers_search(&search->covers, task, &node->matching);
            return;
        }
        line_set lines[2];
        if (!look_ahead(&survey, lines))
            return;
        if (lines[ROWS] | lines[COLS]) {
            push_empty(search, node, lines);
            return;
        }
        int axis;
        const int line = choose_line(task, &survey, &axis);
        lines[axis] = one_line(line);
        if (push_empty(search, node, lines))
            span_share(task, &search->pending[search->count - 1].task, axis);
        if (!make_occupied(task, axis, lines[axis]))
            return;
    }
}

static void start_task(struct empties *search, const struct task *task) {
    struct node node = {*task, {.free = {(mask)-1, (mask)-1}}};
    node.task.empty[ROWS] = node.task.empty[COLS] = 0;
    search->count = 0;
    if (crew_step(search->worker))
        push_empty(search, &node, task->empty);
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
