/* The `structure` engine for guard: rooks and bishops, by the lines that they must occupy. */
#include <limits.h>
#include <math.h>
#include <string.h>

#include "base/minmax.h"
#include "engines/structure/covering.h"
#include "engines/structure/twins.h"
#include "solve/job.h"

struct line_plan {
    struct job *job;
    struct crossings crossings;
    struct line_part *parts;
    int part_count;
    int pieces, least; /* the sums over the parts, with the fixed pieces */
    int *squares;
};

static bool counts(const struct request *request) {
    return request->question == CC_COUNT || request->question == CC_POLYNOMIAL;
}

static const char *declines(const struct request *request) {
    const struct instance *instance = request->instance;
    if (instance->family_count != 2 || instance->leap_count)
        return "it guards only with pieces that ride along two families of lines, as rooks and "
               "bishops do";
    if (instance->line_count > CROSSINGS_MAX_LINES)
        return "the walls cut the board into more than 8192 lines";
    if (!counts(request))
        return NULL;
    if (request_visits(request))
        return "it counts sets without visiting them, so it cannot list or compare them";
    if (instance->independent || !instance->crossing_once)
        return "it counts only sets whose pieces may attack each other, on a plane";
    return isinf(twins_seconds(request)) ? "too few of the board's lines are alike for it to count"
                                         : NULL;
}

static void report_placement(struct line_plan *plan) {
    int count = plan->job->instance->fixed_count;
    memcpy(plan->squares, plan->crossings.free.fixed, (size_t)count * sizeof *plan->squares);
    for (int i = 0; i < plan->part_count; i++)
        count += crossings_occupy(&plan->crossings, plan->parts[i].best, plan->squares + count);
    job_found(plan->job, plan->squares, count);
}

static void search_part(struct line_plan *plan, struct line_part *part, int most, int enough) {
    job_add_work(plan->job, "nodes",
                 covering_search(&plan->crossings, part, most, enough, &plan->job->pool));
}

/* Gives each part a first placement. Returns false if one has none, or the budget has stopped. */
static bool start_parts(struct line_plan *plan) {
    struct job *job = plan->job;
    plan->pieces = plan->least = job->instance->fixed_count;
    for (int i = 0; i < plan->part_count; i++) {
        struct line_part *part = &plan->parts[i];
        search_part(plan, part, plan->crossings.lines, INT_MAX);
        if (part->pieces == CC_NONE) {
            job_refuted(job, job_most_needed(job));
            return false;
        }
        plan->pieces += part->pieces;
        plan->least += part->least;
    }
    return true;
}

/* Shrinks a part's placement until the whole has `enough` pieces, or no whole of at most `most` can
 * gain by it. */
static void improve_part(struct line_plan *plan, struct line_part *part, int most, int enough) {
    const int others = plan->pieces - part->pieces, others_least = plan->least - part->least;
    const int limit = smaller(part->pieces - 1, most - others_least);
    search_part(plan, part, limit, enough - others);
    plan->pieces = others + part->pieces;
    if (plan->pieces > enough && !budget_stopped(plan->job->budget))
        part->least = smaller(part->pieces, limit + 1);
    plan->least = others_least + part->least;
}

/* Finds the fewest pieces if that is at most `most`, but is content with `enough`. */
static void find_fewest(struct job *job, int most, int enough) {
    struct line_plan plan = {.job = job};
    if (!crossings_find(job->instance, &job->pool, &plan.crossings))
        return;
    plan.parts = covering_parts(&plan.crossings, &job->pool, &plan.part_count);
    plan.squares = pool_alloc(&job->pool, (size_t)job->instance->fixed_count + plan.crossings.lines,
                              sizeof *plan.squares);
    if (!plan.parts || !plan.squares || !start_parts(&plan))
        return;
    job_refuted(job, plan.least - 1);
    for (int i = 0; i < plan.part_count && plan.pieces > enough && plan.least <= most; i++) {
        if (plan.parts[i].pieces > plan.parts[i].least && !budget_expired(job->budget))
            improve_part(&plan, &plan.parts[i], most, enough);
        job_refuted(job, plan.least - 1);
    }
    report_placement(&plan);
}

static void decide(struct job *job, int k) {
    find_fewest(job, k, k);
}

static void optimise(struct job *job) {
    find_fewest(job, job_most_needed(job), 0);
}

static void count_all(struct job *job) {
    twins_count(job, CC_ALL);
}

/* The search is over sets of lines, so it suits few of them. */
static struct forecast forecast(const struct request *request) {
    if (!counts(request))
        return (struct forecast){.odds = instance_has_short_lines(request->instance) ? 0.15 : 0.9,
                                 .reserved = 0.5};
    const int sizes = request->question == CC_POLYNOMIAL ? request->instance->site_count + 1 : 1;
    return (struct forecast){.seconds = sizes * twins_seconds(request)};
}

const struct engine GUARD_STRUCTURE_ENGINE = {.name = "structure",
                                              .serial = true,
                                              .goal = CC_GUARD,
                                              .rules = RULE_FAIRY | RULE_SURFACE | RULE_WALLS,
                                              .unaided = true,
                                              .declines = declines,
                                              .forecast = forecast,
                                              .decide = decide,
                                              .optimise = optimise,
                                              .count = twins_count,
                                              .count_all = count_all};
