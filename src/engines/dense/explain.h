/* Tells an audit where in the search a worker is. The stages explain their own steps.
 *
 * A lone worker takes the tasks in order, so its checker follows from one to the next. Otherwise
 * one checker leaves all first tasks to others, and a worker claims each task that it takes. */
#ifndef ENGINES_DENSE_EXPLAIN_H
#define ENGINES_DENSE_EXPLAIN_H

#include "engines/dense/search.h"
#include "solve/audit.h"

/* Leads from all sets of queens to the first tasks, which must then be taken or left, last to
 * first. */
void explain_first_tasks(struct tracer *tracer, const struct dense_question *question,
                         const struct dense_task *first);
void explain_taking(struct tracer *tracer, const struct dense_question *question,
                    const struct dense_task *task);
void explain_leaving(struct tracer *tracer, const struct dense_question *question,
                     const struct dense_task *task);
void explain_ending(struct tracer *tracer, const struct dense_question *question);

/* Leaves to others whatever the checker still has open, and claims any task. */
void explain_claiming(struct tracer *tracer, const struct dense_question *question,
                      const struct dense_task *task);

#endif
