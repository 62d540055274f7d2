/* The engines that `auto` tries for a request. */
#include "solve/lineup.h"

#include <assert.h>
#include <math.h>

/* An engine that promises this is taken without asking the others, which could take as long. */
static const double INSTANT_SECONDS = 0.001;
/* Where only one may run, a sure search is preferred to an engine that promises more than this. */
static const double PATIENT_SECONDS = 0.5;
static const double SECOND_OPINION_ODDS = 0.25;
/* A general engine that is left less than this is not worth the cost of its forecast. */
static const double NEGLIGIBLE_ODDS = 0.025;

/* What the line-up's specialists leave to a general engine. */
static double odds_left(const struct lineup *lineup) {
    double left = 1;
    for (int i = 0; i < lineup->count; i++)
        left = fmin(left, 1 - lineup->contenders[i].forecast.reserved);
    return left;
}

static struct contender contender_for(const struct engine *engine, const struct request *request,
                                      const struct lineup *lineup) {
    assert(request->instance && request->budget);
    struct forecast forecast = {0};
    if (engine->general && odds_left(lineup) < NEGLIGIBLE_ODDS)
        forecast.odds = odds_left(lineup);
    else if (engine->forecast)
        forecast = engine->forecast(request);
    assert(forecast.seconds >= 0 && forecast.odds >= 0 && forecast.odds <= 1);
    return (struct contender){engine, forecast};
}

static double expected_seconds(struct forecast forecast) {
    if (forecast.seconds > 0)
        return forecast.seconds;
    return forecast.odds > 0 ? PATIENT_SECONDS / (forecast.odds * forecast.odds) : INFINITY;
}

/* Keeps the line-up sorted. Among equals, the order of the table of engines stands. */
static void insert(struct lineup *lineup, struct contender contender) {
    const double expected = expected_seconds(contender.forecast);
    assert(lineup->count < ENGINE_MAX);
    int place = lineup->count++;
    for (; place && expected < expected_seconds(lineup->contenders[place - 1].forecast); place--)
        lineup->contenders[place] = lineup->contenders[place - 1];
    lineup->contenders[place] = contender;
}

static bool is_settled(const struct lineup *lineup) {
    const struct forecast *favourite = &lineup->contenders[0].forecast;
    return lineup->count &&
           (favourite->unrivalled || expected_seconds(*favourite) <= INSTANT_SECONDS);
}

/* A specialist may come after a general engine in the table, so this waits until all are in. */
static void give_way_to_specialists(struct lineup *lineup) {
    const struct lineup asked = *lineup;
    lineup->count = 0;
    for (int i = 0; i < asked.count; i++) {
        struct contender contender = asked.contenders[i];
        if (contender.engine->general)
            contender.forecast.odds = fmin(contender.forecast.odds, odds_left(&asked));
        insert(lineup, contender);
    }
}

static void drop_hopeless(struct lineup *lineup) {
    while (lineup->count > 1 &&
           isinf(expected_seconds(lineup->contenders[lineup->count - 1].forecast)))
        lineup->count--;
}

/* A shard does the same work on every run, a trace follows one search, and whoever chooses a model
 * or a solver wants that one's answer. */
static const struct engine *helper_for(const struct request *request) {
    const struct engine *helper = request->engines->helper[request->problem->goal];
    return helper && request_has_bounds(request) && !request->shards && !request->trace &&
                   !request_choices(request) && !problem_declined(request->problem, helper->rules)
               ? helper
               : NULL;
}

/* These come last, so that the favourite is always an engine that can answer. */
static void add_bounds(const struct request *request, const struct engine *avoid,
                       struct lineup *lineup) {
    const struct engine *engine;
    for (int i = 0; (engine = engine_at(request->engines, request->problem->goal, i)); i++) {
        if (engine == avoid || !engine->only_bounds || engine_declines(engine, request))
            continue;
        struct forecast forecast = engine->forecast(request);
        forecast.odds = fmin(forecast.odds, fmax(odds_left(lineup), NEGLIGIBLE_ODDS));
        if (forecast.odds > 0)
            lineup->contenders[lineup->count++] = (struct contender){engine, forecast, true};
    }
}

cc_status lineup_of(const struct request *request, const struct engine *avoid,
                    struct lineup *lineup, cc_error *error) {
    const unsigned choices = request_choices(request);
    const struct engine *engine;
    const struct engine *declining = NULL;
    lineup->count = 0;
    lineup->helper = helper_for(request);
    for (int i = 0;
         (engine = engine_at(request->engines, request->problem->goal, i)) && !is_settled(lineup);
         i++) {
        if (engine == avoid || choices & ~engine->choices || (engine->only_bounds && !choices))
            continue;
        if (!engine_declines(engine, request))
            insert(lineup, contender_for(engine, request, lineup));
        else if (!declining)
            declining = engine;
    }
    give_way_to_specialists(lineup);
    drop_hopeless(lineup);
    /* A list or a trace cannot be taken back, and all parts of a split need the same engine. */
    if (lineup->count && (request->list || request->trace || request->shards))
        lineup->count = 1;
    else if (lineup->count && !choices && !is_settled(lineup) && request_has_bounds(request))
        add_bounds(request, avoid, lineup);
    if (lineup->count)
        return CC_OK;
    if (declining)
        return error_set(error, CC_BAD_INPUT, "no engine can do this with these options (%s: %s)",
                         declining->name, engine_declines(declining, request));
    return error_set(error, CC_BAD_INPUT, "no %sengine uses all of the options given",
                     avoid ? "second " : "");
}

void lineup_of_others(const struct request *request, const struct engine *avoid,
                      struct lineup *lineup) {
    const struct engine *engine;
    lineup->count = 0;
    lineup->helper = helper_for(request);
    for (int i = 0; (engine = engine_at(request->engines, request->problem->goal, i)); i++) {
        if (engine == avoid || engine_declines(engine, request))
            continue;
        struct contender contender = contender_for(engine, request, lineup);
        contender.forecast.odds = fmax(contender.forecast.odds, SECOND_OPINION_ODDS);
        insert(lineup, contender);
    }
}
