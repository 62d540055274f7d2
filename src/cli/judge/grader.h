/* Holds a program's answers against the true ones, case by case, and names each fault. */
#ifndef CLI_JUDGE_GRADER_H
#define CLI_JUDGE_GRADER_H

#include "cli/judge/answers.h"
#include "cli/judge/truth.h"

struct grader {
    long long cases;
    long long right, wrong, missing, extra, unchecked;
    long long first_fault; /* the case, or 0 if there is none */

    FILE *out;
    struct answers answers;
    struct answer ahead;
    bool has_ahead;
};

/* Reads from `stream` as answers_open does, and writes one line to `out` for each fault. */
void grader_open(struct grader *grader, FILE *stream, const char *name, bool copied, FILE *out);

/* Grades the next case. An answer with a number belongs to that case, and a bare one to the next.
 * These two fail only if the answers cannot be read. */
cc_status grader_case(struct grader *grader, const cc_problem *problem, const struct truth *truth,
                      cc_error *error);

/* Names the answers that are left over. */
cc_status grader_finish(struct grader *grader, cc_error *error);

static inline bool grader_found_fault(const struct grader *grader) {
    return grader->wrong || grader->missing || grader->extra;
}

#endif
