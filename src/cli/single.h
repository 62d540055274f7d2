/* Hands a command that works on one board the board that its arguments choose. */
#ifndef CLI_SINGLE_H
#define CLI_SINGLE_H

#include "cli/source.h"

/* Like source_visit, for the board that --case names, or else the only one. It reads the whole
 * input before the visit, in which the case has no `board`, only its `problem`. */
cc_status single_visit(const struct arguments *arguments, cc_goal goal, source_fn *visit,
                       void *context, cc_error *error);

#endif
