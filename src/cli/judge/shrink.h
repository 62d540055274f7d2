/* Shrinks a batch on which a solver fails: first the sequence of cases, then the boards. */
#ifndef CLI_JUDGE_SHRINK_H
#define CLI_JUDGE_SHRINK_H

#include "cli/judge/attempt.h"
#include "cli/judge/generator.h"

enum shrinking {
    SHRINKING_DONE,      /* no single step keeps the failure */
    SHRINKING_CUT_SHORT, /* by its own time limit, or by an interrupt */
    SHRINKING_UNDONE     /* the result did not fail again, so the first batch stands */
};

/* `attempt` is the solver's failure on `batch`. Both are replaced by a smaller batch within the
 * bounds, whose answers two engines agree on, and a failure of the same kind on it. They are a
 * true failure whatever the status. */
cc_status shrink(struct batch *batch, struct attempt *attempt, const char *command,
                 const struct examiner *examiner, const struct bounds *bounds,
                 enum shrinking *shrinking, cc_error *error);

#endif
