/* The first stage for sliding windows on large boards; empties.inc does the same job on any board.
 *
 * It keeps the two bounds of frame_matching.inc exact, and decides at once every line that they
 * force. A node costs more, but for a given excess of k over half the side, their number grows only
 * like a power of the side, where that of empties.inc grows exponentially. */
#ifndef ENGINES_DENSE_FRAMES_INC
#define ENGINES_DENSE_FRAMES_INC

#include "engines/dense/covers.inc"
#include "engines/dense/explain_matching.inc"
#include "engines/dense/frame_survey.inc"
#include "engines/dense/rings.h"
#include "engines/dense/span.h"

struct frame_node {
    struct dense_task task;
    int leading; /* the axis whose matching is tighter, and so the likelier to end the node */
    struct frame_matching matchings[2];
};

struct frames {
    struct dense_worker *worker;
    int k;
    struct mark_masks marks;
    struct covers covers;
    struct shown_edges shown;
    int count;
    struct frame_node pending[2 * SIDE_MAX + 1]; /* a stack; see DENSE_PENDING_MAX */
};

static inline void show_frame(struct frames *search, const struct frame_matching *matching) {
    show_edges(&search->shown, search->worker, frame_free(matching, ANTIS),
               matching->partner[ANTIS]);
}

/* Closes the case with a matching that is too big, as a witness. */
__attribute__((noinline)) static void explain_too_big(struct frames *search,
                                                      const struct frame_matching *matching) {
    show_frame(search, matching);
    worker_explain(search->worker, STEP_MATCHING, 0, 0);
}

/* Closes the case in which a struck line is `empty`, or a held one is not. The witness still holds
 * after other lines have been decided, since no decision lowers its bound. */
__attribute__((noinline, flatten)) static void explain_wrong_way(struct frames *search,
                                                                 const struct frame_node *node,
                                                                 int own, int axis, int line,
                                                                 bool empty) {
    struct dense_task task = node->task;
    struct frame_matching matching = node->matchings[own];
    (empty ? task_empty : task_occupy)(&task, axis, one_line(line));
    const bool fits = frame_update(&matching, &task, own, search->k, true);
    assert(!fits);
    if (!fits)
        explain_too_big(search, &matching);
}

/* Splits on the first `most` of the lines, and closes the half in which each is `empty`, or not. */
static void explain_forced(struct frames *search, const struct frame_node *node, int own, int axis,
                           line_set lines, int most, bool empty) {
    for (; lines && most--; lines &= lines - 1) {
        worker_explain(search->worker, empty ? STEP_EMPTY : STEP_OCCUPIED, axis, first_line(lines));
        explain_wrong_way(search, node, own, axis, first_line(lines), empty);
    }
}

/* Occupies the lines that one matching strikes in its tight colours, and empties those that it
 * holds. False if that cannot be. */
static inline bool force_lines(struct frames *search, struct frame_node *node, int own) {
    const struct frame_matching *matching = &node->matchings[own];
    struct dense_task *task = &node->task;
    const bool explains = worker_explains(search->worker);
    const line_set held = find_held(matching, task, own, matching->tight);
    line_set struck[2];
    UNROLLED
    for (int i = 0; i < 2; i++) {
        const int axis = own ^ i;
        struck[axis] = find_struck(matching, task, axis, matching->tight);
        const line_set lines = struck[axis], both = axis == own ? lines & held : 0;
        if (!both && count_lines(lines) <= task->allowance[axis])
            continue;
        if (explains && both) {
            explain_forced(search, node, own, axis, both, 1, true);
            explain_wrong_way(search, node, own, axis, first_line(both), false);
        } else if (explains) {
            explain_forced(search, node, own, axis, lines, task->allowance[axis] + 1, true);
            worker_explain(search->worker, STEP_COUNT, 0, 0);
        }
        return false;
    }
    if (explains) {
        explain_forced(search, node, own, own, held, SIDE_MAX, false);
        explain_forced(search, node, own, ROWS, struck[ROWS], SIDE_MAX, true);
        explain_forced(search, node, own, COLS, struck[COLS], SIDE_MAX, true);
    }
    task_empty(task, own, held);
    task_occupy(task, ROWS, struck[ROWS]);
    task_occupy(task, COLS, struck[COLS]);
    return true;
}

static inline bool revise(struct frames *search, struct frame_node *node, int own) {
    struct frame_matching *matching = &node->matchings[own];
    const bool explains = worker_explains(search->worker);
    if (!frame_update(matching, &node->task, own, search->k, explains)) {
        if (explains)
            explain_too_big(search, matching);
        return false;
    }
    if (!matching->tight)
        return true;
    if (count_lines(matching->tight) > count_lines(node->matchings[!own].tight))
        node->leading = own;
    return force_lines(search, node, own);
}

__attribute__((noinline, flatten)) static bool revise_rows(struct frames *search,
                                                           struct frame_node *node) {
    return revise(search, node, ROWS);
}

__attribute__((noinline, flatten)) static bool revise_cols(struct frames *search,
                                                           struct frame_node *node) {
    return revise(search, node, COLS);
}

static inline bool lags(const struct frame_node *node, int axis) {
    const struct frame_matching *matching = &node->matchings[axis];
    return ((grid_lines(&matching->edges, ROWS) ^ (line_set)node->task.empty[ROWS]) |
            (grid_lines(&matching->edges, COLS) ^ (line_set)node->task.empty[COLS]) |
            (grid_lines(&matching->ends, axis) ^ (line_set)node->task.open[axis])) != 0;
}

/* The cuts that need no matching. False if one closes the case. */
static inline bool count_and_compare(struct dense_worker *worker, struct dense_task *task) {
    UNROLLED
    for (int axis = ROWS; axis <= COLS; axis++)
        if (!task->allowance[axis] && (line_set)task->open[axis]) {
            worker_explain(worker, STEP_FULL, axis, 0);
            task_empty(task, axis, task->open[axis]);
        }
    const bool roomy = has_room(worker->question, task);
    if (roomy && rings_compare(task))
        return true;
    worker_explain(worker, roomy ? STEP_MIRROR : STEP_COUNT, 0, 0);
    return false;
}

/* Decides all forced lines, or returns false. With no line open, the two matchings are of the same
 * squares, and only the leading one is kept up. */
static inline bool propagate(struct frames *search, struct frame_node *node) {
    while (count_and_compare(search->worker, &node->task)) {
        int own = node->leading;
        if (!lags(node, own)) {
            own = !own;
            if (!lags(node, own) || !has_open_line(&node->task))
                return true;
        }
        if (!(own == ROWS ? revise_rows : revise_cols)(search, node))
            return false;
    }
    return false;
}

static void pass_on(struct frames *search, const struct frame_node *node) {
    const struct frame_matching *own = &node->matchings[node->leading];
    struct edge_matching matching = {.free = {frame_free(own, DIAGONALS), frame_free(own, ANTIS)}};
    memcpy(matching.partner, own->partner[ANTIS], sizeof matching.partner);
    search->worker->patterns++;
    if (worker_explains(search->worker))
        show_frame(search, own);
    covers_search(&search->covers, &node->task, &matching);
}

/* Works on the top of the stack: closes it, or splits it into the cases that a line is empty and,
 * on top, that it is occupied. */
static inline void split_top(struct frames *search) {
    struct dense_worker *worker = search->worker;
    struct frame_node *node = &search->pending[--search->count];
    if (worker->sharding)
        worker_assign(worker, &node->task);
    if (!propagate(search, node) || (worker->sharding && worker_settle_shard(worker, &node->task)))
        return;
    if (!has_open_line(&node->task)) {
        pass_on(search, node);
        return;
    }
    const struct frame_choice choice = frame_choose(node->matchings, &node->task, node->leading);
    assert(search->count + 2 <= 2 * SIDE_MAX + 1);
    node[1] = node[0];
    span_share(&node[1].task, &node[0].task, choice.axis);
    task_empty(&node[0].task, choice.axis, one_line(choice.line));
    task_occupy(&node[1].task, choice.axis, one_line(choice.line));
    worker_explain(worker, STEP_OCCUPIED, choice.axis, choice.line);
    search->count += 2;
}

static void start_frames(struct frames *search, const struct dense_task *task) {
    struct frame_node *node = search->pending;
    node->task = *task;
    node->leading = ROWS;
    search->count = 0;
    UNROLLED
    for (int axis = ROWS; axis <= COLS; axis++)
        if (!frame_begin(&node->matchings[axis], task, axis, search->k)) {
            if (worker_explains(search->worker))
                explain_too_big(search, &node->matchings[axis]);
            return;
        }
    search->count = 1;
}

static void frames_work(struct dense_worker *worker) {
    struct frames search;
    search.worker = worker;
    search.k = worker->question->k;
    shown_edges_init(&search.shown);
    marks_init(&search.marks, worker->question);
    covers_init(&search.covers, worker, &search.marks);
    for (struct dense_task task; worker_take(worker, &task);) {
        start_frames(&search, &task);
        while (search.count && worker_step(worker)) {
            split_top(&search);
            if (worker->report_due && search.count)
                worker_report(worker, search.pending, sizeof *search.pending, &search.count);
        }
    }
}

#endif
