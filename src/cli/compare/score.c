/* Holds the runs on a board against each other, and adds up each entrant's score.
 *
 * Proof goes before numbers. Every upper bound comes with a checked placement, so a run that rules
 * out so many pieces is wrong, however many agree with it. This settles every minimum and every
 * yes or no. Other counts than 0 cannot be refuted so, and there a majority of answers decides. */
#include "cli/compare/score.h"

#include <stdlib.h>
#include <string.h>

static bool refutes(const struct finding *witness, const struct finding *claim) {
    return witness->upper != CC_NONE &&
           (claim->lower > witness->upper || claim->barren_k == witness->upper ||
            claim->outcome == OUTCOME_INFEASIBLE);
}

static void judge_bounds(struct run *run, const struct run *runs, int count) {
    run->status = run->own_status;
    for (int i = 0; i < count && run->status != RUN_WRONG; i++)
        if (refutes(&runs[i].finding, &run->finding)) {
            run->status = RUN_WRONG;
            error_format(&run->finding.cause, CC_DISAGREE,
                         "it ruled out %d pieces, but %.300s found a placement, which was checked",
                         runs[i].finding.upper, runs[i].entrant->label);
        }
}

static bool votes(const struct run *run) {
    return run->answer && run->status != RUN_WRONG;
}

/* The answer that more than half of the voters give, or NULL. */
static const char *majority(const struct run *runs, int count) {
    for (int candidate = 0; candidate < count; candidate++) {
        int lead = 0;
        for (int i = 0; votes(&runs[candidate]) && i < count; i++)
            if (votes(&runs[i]))
                lead += strcmp(runs[i].answer, runs[candidate].answer) == 0 ? 1 : -1;
        if (lead > 0)
            return runs[candidate].answer;
    }
    return NULL;
}

void runs_judge(struct run *runs, int count) {
    for (int i = 0; i < count; i++)
        judge_bounds(&runs[i], runs, count);
    const char *accepted = majority(runs, count);
    for (struct run *run = runs; run < runs + count; run++) {
        if (!votes(run) || (accepted && strcmp(run->answer, accepted) == 0))
            continue;
        run->status = accepted ? RUN_WRONG : RUN_DISPUTED;
        if (accepted)
            error_format(&run->finding.cause, CC_DISAGREE, "most runs answered %.200s", accepted);
        else
            error_format(&run->finding.cause, CC_DISAGREE,
                         "the answers differ, and none has a majority; add an engine to decide");
    }
}

cc_status scores_init(struct scores *scores, const struct entrants *entrants, bool keeps_times,
                      cc_error *error) {
    *scores = (struct scores){.count = entrants->count, .keeps_times = keeps_times};
    budget_init(&scores->budget, &(struct limits){0});
    scores->pool.budget = &scores->budget;
    scores->items = pool_alloc(&scores->pool, (size_t)scores->count, sizeof *scores->items);
    for (int i = 0; scores->items && i < scores->count; i++)
        scores->items[i].entrant = &entrants->items[i];
    return budget_status(&scores->budget, error);
}

static void add_run(struct scores *scores, struct score *score, const struct run *run) {
    const bool solved = run->status == RUN_SOLVED;
    if (solved && scores->keeps_times) {
        const size_t kept = (size_t)score->runs[RUN_SOLVED];
        double *times =
            pool_reserve(&scores->pool, score->times, &score->capacity, kept + 1, sizeof *times);
        if (!times)
            return;
        score->times = times;
        times[kept] = run->cpu_seconds;
    }
    score->runs[run->status]++;
    score->penalised_seconds +=
        solved ? run->cpu_seconds : 2 * run->entrant->settings.limits.seconds;
}

cc_status scores_add(struct scores *scores, const struct run *runs, cc_error *error) {
    int answers = 0;
    for (int i = 0; i < scores->count; i++) {
        add_run(scores, &scores->items[i], &runs[i]);
        answers += runs[i].answer != NULL;
    }
    scores->boards++;
    scores->unanswered += answers == 0;
    scores->unconfirmed += answers == 1;
    return budget_status(&scores->budget, error);
}

static int compare_scores(const void *first, const void *second) {
    const struct score *one = first;
    const struct score *other = second;
    const int wrong = (one->runs[RUN_WRONG] > 0) - (other->runs[RUN_WRONG] > 0);
    if (wrong)
        return wrong;
    if (one->penalised_seconds != other->penalised_seconds)
        return one->penalised_seconds < other->penalised_seconds ? -1 : 1;
    return (int)(one->entrant - other->entrant);
}

void scores_rank(struct scores *scores) {
    qsort(scores->items, (size_t)scores->count, sizeof *scores->items, compare_scores);
    for (int i = 0; scores->keeps_times && i < scores->count; i++)
        sort_reals(scores->items[i].times, (size_t)scores->items[i].runs[RUN_SOLVED]);
}

void scores_clear(struct scores *scores) {
    pool_release(&scores->pool);
}
