/* Holds the runs on a board against each other, and adds up each entrant's score. */
#ifndef CLI_COMPARE_SCORE_H
#define CLI_COMPARE_SCORE_H

#include "base/pool.h"
#include "cli/compare/run.h"

/* Sets each run's status, and the cause where that is RUN_WRONG or RUN_DISPUTED. It may be called
 * again when more runs have finished. */
void runs_judge(struct run *runs, int count);

struct score {
    const struct entrant *entrant;
    long long runs[RUN_STATUS_COUNT];
    double penalised_seconds; /* CPU time, with twice the time limit for each board not solved */
    double *times;            /* of the solved runs, if they are kept */
    size_t capacity;
};

struct scores {
    struct score *items; /* in the entrants' order, until they are ranked */
    int count;
    bool keeps_times;
    long long boards;
    long long unanswered, unconfirmed; /* boards with no answer, and with a single one */
    long long disagreements; /* boards, even one that was cut short; the caller counts them */
    struct budget budget;
    struct pool pool;
};

/* The caller calls scores_clear, whatever the status. */
cc_status scores_init(struct scores *scores, const struct entrants *entrants, bool keeps_times,
                      cc_error *error);

/* Adds a board: one judged run for each entrant. */
cc_status scores_add(struct scores *scores, const struct run *runs, cc_error *error);

/* Puts the best PAR-2 first, but any entrant with a wrong answer last; and the times in order. */
void scores_rank(struct scores *scores);

void scores_clear(struct scores *scores);

#endif
