/* Tells an audit where in the search a worker is. */
#include "engines/dense/explain.h"

static line_set occupied_in(const struct dense_task *task, int axis) {
    return all_lines(task->window[axis]) & ~task->empty[axis] & ~task->open[axis];
}

/* Splits on each line that the task has decided, and goes on with the case that agrees with it, or
 * with `refuting` closes the other case, in which the queens have nowhere to stand. */
static void split_on_lines(struct tracer *tracer, const struct dense_task *task, bool refuting) {
    for (int axis = ROWS; axis <= COLS; axis++)
        for (line_set rest = task->empty[axis] | occupied_in(task, axis); rest; rest &= rest - 1) {
            const bool empty = task->empty[axis] >> first_line(rest) & 1;
            tracer_step(tracer, empty != refuting ? STEP_EMPTY : STEP_OCCUPIED, axis,
                        first_line(rest));
            if (refuting)
                tracer_step(tracer, STEP_STUCK, 0, 0);
        }
}

void explain_first_tasks(struct tracer *tracer, const struct dense_question *question,
                         const struct dense_task *first) {
    if (question->sliding)
        tracer_step(tracer, STEP_SLIDE, 0, 0);
    else
        split_on_lines(tracer, first, true);
}

static void enter(struct tracer *tracer, const struct dense_question *question,
                  const struct dense_task *task) {
    if (question->sliding)
        tracer_step(tracer, STEP_WINDOW, task->window[ROWS], task->window[COLS]);
}

void explain_taking(struct tracer *tracer, const struct dense_question *question,
                    const struct dense_task *task) {
    enter(tracer, question, task);
    if (!tracer_is_root(tracer))
        tracer_step(tracer, STEP_CLAIM, 0, 0);
}

void explain_leaving(struct tracer *tracer, const struct dense_question *question,
                     const struct dense_task *task) {
    enter(tracer, question, task);
    tracer_step(tracer, STEP_LEAVE, 0, 0);
}

void explain_ending(struct tracer *tracer, const struct dense_question *question) {
    if (question->sliding)
        tracer_step(tracer, STEP_WINDOW, 0, 0);
}

void explain_claiming(struct tracer *tracer, const struct dense_question *question,
                      const struct dense_task *task) {
    tracer_step(tracer, STEP_RESTART, 0, 0);
    if (question->sliding)
        tracer_step(tracer, STEP_SLIDE, 0, 0);
    enter(tracer, question, task);
    split_on_lines(tracer, task, false);
    tracer_step(tracer, STEP_CLAIM, 0, 0);
}
