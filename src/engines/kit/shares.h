/* Work in numbered shares that do not depend on each other, which threads take in turn. */
#ifndef ENGINES_KIT_SHARES_H
#define ENGINES_KIT_SHARES_H

#include "solve/job.h"

typedef void share_fn(void *context, size_t share);

/* Does the shares from 0 to count - 1, each of well under a millisecond unless it polls the budget.
 * `useful` is the most threads that the work pays for. Returns false if the budget has stopped. */
bool shares_run(struct job *job, size_t useful, size_t count, share_fn *work, void *context);

#endif
