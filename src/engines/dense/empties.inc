/* The first stage: decides of each row and column whether it is empty or occupied.
 *
 * At most k of either may be occupied, and the marks where the empty ones cross must not need more
 * than k queens (matching.inc). The search branches on the line that would raise that bound most if
 * empty. */
#ifndef ENGINES_DENSE_EMPTIES_INC
#define ENGINES_DENSE_EMPTIES_INC

#include <string.h>

#include "engines/dense/covers.inc"
#include "engines/dense/explain_matching.inc"
#include "engines/dense/lookahead.inc"
#include "engines/dense/rings.h"
#include "engines/dense/span.h"

struct empties {
    struct dense_worker *worker;
    const struct dense_question *question;
    struct mark_masks marks;
    struct covers covers;
    struct shown_edges shown;
    int count;
    struct pattern_node pending[2 * SIDE_MAX + 1]; /* a stack; see DENSE_PENDING_MAX */
};

/* These two return false if the task is left with no solution. */
static inline bool make_empty(const struct empties *search, struct pattern_node *node,
                              const line_set lines[2], bool for_witness) {
    for (int axis = ROWS; axis <= COLS; axis++) {
        task_empty(&node->task, axis, lines[axis]);
        for (line_set rest = lines[axis]; rest; rest &= rest - 1)
            matching_join(&search->marks, &node->task, &node->matching, axis, first_line(rest));
    }
    return has_room(search->question, &node->task) &&
           matching_settle(&search->marks, &node->task, &node->matching, search->question->k,
                           for_witness);
}

/* Closes the case in which the node's `lines` are empty, which make_empty refutes. */
__attribute__((noinline, flatten)) static void explain_not_empty(struct empties *search,
                                                                 const struct pattern_node *node,
                                                                 const line_set lines[2]) {
    struct pattern_node child = *node;
    make_empty(search, &child, lines, true);
    if (!has_room(search->question, &child.task)) {
        worker_explain(search->worker, STEP_COUNT, 0, 0);
        return;
    }
    show_edges(&search->shown, search->worker, child.matching.free[ANTIS], child.matching.partner);
    worker_explain(search->worker, STEP_MATCHING, 0, 0);
}

/* Occupies the open lines of one axis that cannot be empty. False if they are too many. */
static inline bool occupy_forced(struct empties *search, struct pattern_node *node,
                                 struct line_survey *survey, int axis) {
    const line_set forced = survey_axis(survey, axis);
    /* One more than the allowance is enough to close the case. */
    int wanted = node->task.allowance[axis] + 1;
    for (line_set rest = forced; worker_explains(search->worker) && rest && wanted--;
         rest &= rest - 1) {
        line_set lines[2] = {0, 0};
        lines[axis] = one_line(first_line(rest));
        worker_explain(search->worker, STEP_EMPTY, axis, first_line(rest));
        explain_not_empty(search, node, lines);
    }
    task_occupy(&node->task, axis, forced);
    if (node->task.allowance[axis] >= 0)
        return true;
    worker_explain(search->worker, STEP_COUNT, 0, 0);
    return false;
}

/* Like look_ahead, and explains what it finds. */
__attribute__((noinline)) static bool
look_ahead_explaining(struct empties *search, const struct line_survey *survey, line_set empty[2]) {
    const struct dense_task *task = &survey->node->task;
    struct dense_worker *worker = search->worker;
    struct edge_matching edges = survey->node->matching;
    const bool alive = look_ahead(survey, empty, &edges);
    if (!alive) {
        show_edges(&search->shown, worker, edges.free[ANTIS], edges.partner);
        worker_explain(worker, STEP_MATCHING, 0, 0);
    }
    for (int axis = ROWS; alive && axis <= COLS; axis++) {
        if (empty[axis] && !task->allowance[axis]) {
            worker_explain(worker, STEP_FULL, axis, 0);
            continue;
        }
        for (line_set rest = empty[axis]; rest; rest &= rest - 1) {
            show_edges(&search->shown, worker, edges.free[ANTIS], edges.partner);
            worker_explain(worker, STEP_OCCUPIED, axis, first_line(rest));
            worker_explain(worker, STEP_MATCHING, 0, 0);
        }
    }
    return alive;
}

/* Chooses an open line. While symmetries are tied it lies in the next ring, so that they are told
 * apart soon. Otherwise it has the best score, weighted toward the axis with least to occupy. */
static inline int choose_line(const struct dense_task *task, const struct line_survey *survey,
                              int *axis) {
    if (task->tied != SYMMETRY_GROUP_TRIVIAL) {
        *axis = task->open[ROWS] & ring_lines(task, ROWS) ? ROWS : COLS;
        return first_line(task->open[*axis] & ring_lines(task, *axis));
    }
    int best[2] = {0, 0};
    int64_t urgency[2];
    for (int each = ROWS; each <= COLS; each++) {
        for (line_set rest = task->open[each]; rest; rest &= rest - 1) {
            const int score = survey->score[each][first_line(rest)];
            best[each] = score > best[each] ? score : best[each];
        }
        urgency[each] = (int64_t)(best[each] / SIDE_MAX) * (count_lines(task->open[each]) + 1) *
                        (2 * task->allowance[!each] + 1);
    }
    *axis = urgency[COLS] > urgency[ROWS] ? COLS : ROWS;
    return best[*axis] % SIDE_MAX;
}

/* Leaves pending the case that the lines are empty, or returns false if it is refuted at once. */
static inline bool push_empty(struct empties *search, const struct pattern_node *node,
                              const line_set lines[2]) {
    struct pattern_node *child = &search->pending[search->count];
    assert(search->count < DENSE_PENDING_MAX);
    *child = *node;
    const bool alive = make_empty(search, child, lines, false);
    search->count += alive;
    return alive;
}

/* Goes on with lines that are known to be empty. */
static inline void push_forced(struct empties *search, const struct pattern_node *node,
                               const line_set lines[2]) {
    if (!push_empty(search, node, lines) && worker_explains(search->worker))
        explain_not_empty(search, node, lines);
}

/* Leaves pending the case that one open line is empty, and occupies it. */
static inline void branch(struct empties *search, struct pattern_node *node,
                          const struct line_survey *survey) {
    struct dense_worker *worker = search->worker;
    int axis;
    const int line = choose_line(&node->task, survey, &axis);
    line_set lines[2] = {0, 0};
    lines[axis] = one_line(line);
    assert(node->task.open[axis] & lines[axis] && node->task.allowance[axis] > 0);
    if (push_empty(search, node, lines)) {
        span_share(&node->task, &search->pending[search->count - 1].task, axis);
        worker_explain(worker, STEP_OCCUPIED, axis, line);
    } else if (worker_explains(worker)) {
        worker_explain(worker, STEP_EMPTY, axis, line);
        explain_not_empty(search, node, lines);
    }
    task_occupy(&node->task, axis, lines[axis]);
}

/* Occupies one line after another, and leaves pending each time the case that it is empty. */
static inline void expand(struct empties *search, struct pattern_node *node) {
    struct dense_worker *worker = search->worker;
    struct dense_task *task = &node->task;
    struct line_survey survey;
    survey_begin(&survey, &search->marks, node, search->question->k);
    if (worker->sharding)
        worker_assign(worker, task);
    if (!occupy_forced(search, node, &survey, ROWS) || !occupy_forced(search, node, &survey, COLS))
        return;
    while (worker_step(worker)) {
        if (worker->sharding)
            worker_assign(worker, task);
        if (!rings_compare(task)) {
            worker_explain(worker, STEP_MIRROR, 0, 0);
            return;
        }
        if (worker->sharding && worker_settle_shard(worker, task))
            return;
        if (!has_open_line(task)) {
            worker->patterns++;
            if (worker_explains(worker))
                show_edges(&search->shown, worker, node->matching.free[ANTIS],
                           node->matching.partner);
            covers_search(&search->covers, task, &node->matching);
            return;
        }
        line_set lines[2];
        if (!(worker_explains(worker) ? look_ahead_explaining(search, &survey, lines)
                                      : look_ahead(&survey, lines, NULL)))
            return;
        if (lines[ROWS] | lines[COLS]) {
            push_forced(search, node, lines);
            return;
        }
        branch(search, node, &survey);
    }
}

static void start_task(struct empties *search, const struct dense_task *task) {
    struct pattern_node node = {*task, {.free = {ALL_BITS, ALL_BITS}}};
    node.task.empty[ROWS] = node.task.empty[COLS] = 0;
    search->count = 0;
    if (worker_step(search->worker))
        push_forced(search, &node, (const line_set[]){task->empty[ROWS], task->empty[COLS]});
}

static void empties_work(struct dense_worker *worker) {
    struct empties search;
    search.worker = worker;
    search.question = worker->question;
    shown_edges_init(&search.shown);
    marks_init(&search.marks, worker->question);
    covers_init(&search.covers, worker, &search.marks);
    for (struct dense_task task; worker_take(worker, &task);) {
        start_task(&search, &task);
        while (search.count && !worker->stopped) {
            struct pattern_node node = search.pending[--search.count];
            expand(&search, &node);
            if (worker->report_due && search.count)
                worker_report(worker, search.pending, sizeof *search.pending, &search.count);
        }
    }
}

#endif
