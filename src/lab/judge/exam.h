/* Tests someone's solver on given or generated cases, and shrinks a failure. */
#ifndef LAB_JUDGE_EXAM_H
#define LAB_JUDGE_EXAM_H

#include <stdio.h>

#include "chesscover/verifying.h"
#include "lab/judge/attempt.h"

struct cc_exam {
    struct setup setup;
    cc_verdict *verdict;
    FILE *out;                        /* the caller's, or else the verdict's */
    long long trials, seed, max_size; /* the last is 0 for the judge's own limit */
    struct offset needed;             /* by the side conditions */
    bool needed_exactly;
    bool given; /* the boards are the caller's */
    struct batch batch;
    struct attempt attempt; /* the latest */
    long long passed, skipped;
    bool inexact; /* right values came in another form than the judge's */
};

/* As cc_exam_new, but the caller ends the exam whatever the status. `settings`, with the question
 * and the k, is copied, and what it points to must outlive the exam. */
cc_status exam_new(const char *command, const char *judge, const struct request *settings,
                   cc_pose_fn *pose, void *context, FILE *out, cc_exam **exam, cc_error *error);

/* Shrinks the latest attempt's failure, writes it, and gives its input, which the caller frees, or
 * NULL. Whatever else goes wrong only leaves its message. */
void exam_report_failure(cc_exam *exam, char **input, cc_error *error);

/* Writes how many answers were right. CC_LIMIT if a case was left out. */
cc_status exam_report_success(const cc_exam *exam, cc_error *error);

#endif
