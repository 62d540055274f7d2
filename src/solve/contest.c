/* Lets the engines of a line-up take turns until one has answered, or the bounds of two have met.
 *
 * Each contestant has a thread and a budget of its own, and waits inside budget_expired while it is
 * not its turn. So no work is done twice. The turn goes to the engine whose clock, weighted by its
 * forecast, shows the least:
 *
 * - A search's clock runs at 1 / odds, so searches get time in proportion to their odds.
 * - An engine that promises s seconds starts at s and stays there until it has used 2s. So the
 *   searches first get a chance in proportion to what they could save, and then it runs alone. Once
 *   it has used 4s, the promise is broken, and its clock is that of a search with even odds. With
 *   several threads it starts at s/2, since waiting is then less likely to pay.
 *
 * The helper has no clock, but the turns that solve/helper_time.h gives it. Where a turn leaves
 * threads unused, the next in line that fit run beside it. */
#include "solve/contest.h"

#include <assert.h>
#include <math.h>

#include "base/minmax.h"
#include "chesscover/options.h"
#include "os/workers.h"
#include "solve/helper_time.h"
#include "solve/steps.h"

/* A turn lasts this long, or a share of the engine's time so far, so that caches stay warm. */
static const double LEAST_TURN_SECONDS = 0.005;
static const double TURN_SHARE = 0.1;
static const double MOST_TURN_SECONDS = 0.25;
/* What a search is charged before it starts, so that a quick promise goes first. */
static const double ENTRY_SECONDS = 0.01;
static const double HOPELESS_SECONDS = 86400;

struct contest;

struct contestant {
    struct contest *contest;
    struct contender contender;
    struct request request; /* the caller's, with its own threads, and progress under the lock */
    struct budget budget;
    cc_result result;
    double seconds; /* of its turns so far */
    atomic_bool has_turn;
    bool chosen; /* for the next turn */
    bool started, on_thread, ended;
    pthread_t thread;
};

struct contest {
    const struct request *asked;
    struct contestant *contestants; /* the engines, and then the helper if there is one */
    int engines, count;
    struct contestant *helper; /* or NULL */
    struct helper_time helper_time;
    struct shared_bounds shared;
    atomic_uint changes_seen; /* of the shared bounds */
    pthread_mutex_t lock;     /* over the rest, and over the contestants' turns */
    pthread_cond_t turned;
    double turn_start;
    _Atomic double turn_end;
    struct contestant *first;         /* it runs on the caller's thread */
    struct contestant *out_of_memory; /* a sure search that lacked memory, or NULL */
    struct contestant *finisher; /* the engine whose result is the contest's, once it is over */
};

static double weighted_clock(const struct contestant *contestant) {
    const struct forecast forecast = contestant->contender.forecast;
    const double start = forecast.seconds / smaller(contestant->request.threads, 2);
    if (forecast.seconds > 0)
        return fmax(fmax(start, contestant->seconds / 2),
                    2 * (contestant->seconds - 3 * forecast.seconds));
    const double handicap = contestant->contest->out_of_memory ? HOPELESS_SECONDS : 0;
    return handicap + (contestant->seconds + ENTRY_SECONDS) / forecast.odds;
}

/* The next in line of the engines that need at most so many threads, or NULL. The caller holds the
 * lock, here and down to `finish`. */
static struct contestant *next_engine(struct contest *contest, int threads) {
    struct contestant *next = NULL;
    for (int i = 0; i < contest->engines; i++) {
        struct contestant *engine = &contest->contestants[i];
        if (!engine->ended && !engine->chosen && engine->request.threads <= threads &&
            (!next || weighted_clock(engine) < weighted_clock(next)))
            next = engine;
    }
    return next;
}

static void *run(void *context);

/* Returns the threads that it takes. One that cannot get a thread of its own is left out. */
static int choose(struct contestant *contestant) {
    if (!contestant->started)
        contestant->started = contestant->on_thread =
            thread_start(&contestant->thread, run, contestant);
    contestant->ended = !contestant->started;
    contestant->chosen = contestant->started;
    return contestant->chosen ? contestant->request.threads : 0;
}

static void end_turn(struct contest *contest, double now) {
    const double seconds = now - contest->turn_start;
    bool engines_ran = false;
    for (int i = 0; i < contest->engines; i++) {
        contest->contestants[i].seconds += contest->contestants[i].has_turn * seconds;
        engines_ran |= contest->contestants[i].has_turn;
    }
    if (contest->helper)
        helper_time_pass(&contest->helper_time, seconds, contest->helper->has_turn, engines_ran,
                         shared_bounds_read(&contest->shared), &contest->helper->result);
    contest->turn_start = now;
}

static void pass_turn(struct contest *contest) {
    const double now = clock_seconds();
    end_turn(contest, now);
    struct contestant *helper = contest->helper && !contest->helper->ended ? contest->helper : NULL;
    int threads = contest->asked->threads;
    double length = helper ? helper_time_due(&contest->helper_time) : 0;
    if (helper && length > 0)
        threads -= choose(helper);
    for (struct contestant *next; (next = next_engine(contest, threads));) {
        threads -= choose(next);
        if (length == 0)
            length = fmin(MOST_TURN_SECONDS, fmax(LEAST_TURN_SECONDS, TURN_SHARE * next->seconds));
    }
    if (helper && !helper->chosen && !helper->ended && helper->request.threads <= threads)
        choose(helper);
    for (int i = 0; i < contest->count; i++) {
        contest->contestants[i].has_turn = contest->contestants[i].chosen;
        contest->contestants[i].chosen = false;
    }
    contest->turn_end = now + length;
    pthread_cond_broadcast(&contest->turned);
}

/* Each contestant stops at its next look at its budget. */
static void finish(struct contest *contest, struct contestant *finisher) {
    assert(finisher != contest->helper && !contest->finisher);
    contest->finisher = finisher;
    contest->turn_end = 0;
    pthread_cond_broadcast(&contest->turned);
}

/* One engine's placement and another's refutation may settle what neither has alone. The answer
 * is then the refuter's, since that is the part which a second opinion must not share. */
static void finish_if_bounds_meet(struct contest *contest) {
    contest->changes_seen = contest->shared.changes;
    const struct bounds bounds = shared_bounds_read(&contest->shared);
    const int gap = bounds_gap(bounds, request_direction(contest->asked));
    const cc_question question = contest->asked->question;
    if (contest->finisher || gap > 0 ||
        (gap == 0 && question != CC_MINIMUM && question != CC_MAXIMUM))
        return;
    struct contestant *refuter = contest->first;
    for (int i = 0; i < contest->engines; i++)
        if (bounds.refuter == &contest->contestants[i].result)
            refuter = &contest->contestants[i];
    finish(contest, refuter);
}

static void await_turn(void *context, struct budget *budget, double now) {
    struct contestant *contestant = context;
    struct contest *contest = contestant->contest;
    if (contestant->has_turn && now < contest->turn_end &&
        contest->changes_seen == contest->shared.changes)
        return;
    pthread_mutex_lock(&contest->lock);
    finish_if_bounds_meet(contest);
    if (!contest->finisher && contestant->has_turn && now >= contest->turn_end)
        pass_turn(contest);
    while (!contest->finisher && !contestant->has_turn)
        pthread_cond_wait(&contest->turned, &contest->lock);
    const bool over = contest->finisher;
    pthread_mutex_unlock(&contest->lock);
    if (over)
        budget_stop(budget, CC_LIMIT, CC_STOP_CANCEL, "another engine has ended");
}

/* The engine whose result stands now that one has ended, or NULL if the others go on. An engine
 * that lacks memory leaves it to them. But where a sure favourite has, and no engine that promises
 * an end is left, the job is hopeless. The helper ends the contest only with a yes, or a fault. */
static struct contestant *finisher_after(struct contest *contest, struct contestant *ended) {
    const cc_result *result = &ended->result;
    if (ended == contest->helper) {
        const bool yes = contest->helper_time.decides && result_feasible(result);
        return yes || result->stop == CC_STOP_WRONG ? contest->first : NULL;
    }
    if (ended->contender.only_bounds && !result_answered(result))
        return result->stop == CC_STOP_WRONG ? ended : NULL;
    if (result->stop != CC_STOP_MEMORY)
        return ended;
    if (ended->contender.forecast.odds >= 1)
        contest->out_of_memory = ended;
    const struct contestant *next = next_engine(contest, contest->asked->threads);
    const double promised = next ? next->contender.forecast.seconds : 0;
    return promised > 0 && promised < HOPELESS_SECONDS ? NULL : contest->out_of_memory;
}

static void *run(void *context) {
    struct contestant *contestant = context;
    struct contest *contest = contestant->contest;
    /* Whoever started this thread holds the lock until the turn is dealt. */
    pthread_mutex_lock(&contest->lock);
    pthread_mutex_unlock(&contest->lock);
    steps_answer(&contestant->request, contestant->contender.engine, &contestant->budget,
                 &contestant->result);
    pthread_mutex_lock(&contest->lock);
    assert(contestant->started && !contestant->ended);
    contestant->ended = true;
    struct contestant *finisher = contest->finisher ? NULL : finisher_after(contest, contestant);
    if (finisher)
        finish(contest, finisher);
    finish_if_bounds_meet(contest);
    if (!contest->finisher)
        pass_turn(contest);
    if (!contest->finisher && !next_engine(contest, contest->asked->threads))
        finish(contest, contest->first);
    pthread_mutex_unlock(&contest->lock);
    return NULL;
}

static void relay_progress(void *context, const cc_progress *progress) {
    struct contest *contest = context;
    cc_progress pooled = *progress;
    const struct bounds bounds = shared_bounds_read(&contest->shared);
    if (bounds.finder) {
        pooled.lower = pooled.goal == CC_GUARD ? bounds.refuted : bounds.pieces;
        pooled.upper = pooled.goal == CC_GUARD ? bounds.pieces : bounds.refuted;
    }
    pthread_mutex_lock(&contest->lock);
    contest->asked->progress(contest->asked->progress_context, &pooled);
    pthread_mutex_unlock(&contest->lock);
}

/* Once this returns, no thread will be started, and none is left. */
static void await_end(struct contest *contest) {
    pthread_mutex_lock(&contest->lock);
    while (!contest->finisher)
        pthread_cond_wait(&contest->turned, &contest->lock);
    pthread_mutex_unlock(&contest->lock);
    for (int i = 0; i < contest->count; i++)
        if (contest->contestants[i].on_thread)
            pthread_join(contest->contestants[i].thread, NULL);
}

static void add_work(cc_result *result, const cc_result *other) {
    for (int i = 0; i < other->counter_count; i++) {
        struct counter *counter = result_counter(result, other->counters[i].name);
        if (counter)
            counter->value += other->counters[i].value;
    }
}

/* A loser that failed a check of its own is reported. */
static void gather(struct contest *contest, cc_result *result) {
    struct contestant *taken = contest->finisher;
    for (int i = 0; i < contest->count; i++)
        if (contest->contestants[i].result.stop == CC_STOP_WRONG)
            taken = &contest->contestants[i];
    result_clear(result);
    *result = taken->result;
    for (int i = 0; i < contest->count; i++) {
        struct contestant *other = &contest->contestants[i];
        if (other == taken)
            continue;
        if (other->started)
            result_weigh_rival(result, &other->result);
        if (other == contest->helper)
            add_work(result, &other->result);
        result_clear(&other->result);
    }
    result_settle(result);
}

static struct contestant *enter(struct contest *contest, struct contender contender,
                                const struct request *request, struct budget *budget) {
    struct contestant *contestant = &contest->contestants[contest->count++];
    *contestant = (struct contestant){contest, contender, *request};
    contestant->request.progress = request->progress ? relay_progress : NULL;
    contestant->request.progress_context = contest;
    contestant->request.shared = request_has_bounds(request) ? &contest->shared : NULL;
    contestant->request.only_bounds = contender.only_bounds;
    if (contender.engine->serial)
        contestant->request.threads = 1;
    budget_init_within(&contestant->budget, budget);
    contestant->budget.gate = await_turn;
    contestant->budget.gate_context = contestant;
    result_init(&contestant->result);
    return contestant;
}

/* It seeks the best size where those sets are to be counted, and has the threads that the serial
 * engines leave. It refutes nothing, so it may know all that the engines have. */
static void enter_helper(struct contest *contest, const struct lineup *lineup,
                         struct budget *budget) {
    struct request request = *contest->asked;
    struct helper_time *time = &contest->helper_time;
    time->goal = request_direction(&request);
    time->decides = request.question == CC_DECIDE || request.question == CC_EXISTS;
    if (request.question == CC_COUNT) {
        request.question = time->goal == CC_GUARD ? CC_MINIMUM : CC_MAXIMUM;
        request.k = CC_NONE;
    }
    request.list = NULL;
    request.progress = NULL;
    request.unique = request.audit = request.checked = request.to_confirm = false;
    for (int i = 0; i < lineup->count; i++) {
        const double promise = lineup->contenders[i].forecast.seconds;
        if (promise > 0 && (time->promise == 0 || promise < time->promise))
            time->promise = promise;
        request.threads = larger(1, request.threads - lineup->contenders[i].engine->serial);
    }
    contest->helper = enter(contest, (struct contender){lineup->helper}, &request, budget);
}

void contest_run(const struct request *request, const struct lineup *lineup, struct budget *budget,
                 cc_result *result) {
    assert(lineup->count >= 1 && (lineup->count == 1 || !request->list));
    if (lineup->count == 1 && !lineup->helper) {
        struct budget own;
        budget_init_within(&own, budget);
        steps_answer(request, lineup->contenders[0].engine, &own, result);
        return;
    }
    struct contestant contestants[ENGINE_MAX + 1];
    struct contest contest = {.asked = request,
                              .contestants = contestants,
                              .engines = lineup->count,
                              .lock = PTHREAD_MUTEX_INITIALIZER,
                              .turned = PTHREAD_COND_INITIALIZER};
    shared_bounds_init(&contest.shared);
    for (int i = 0; i < lineup->count; i++)
        enter(&contest, lineup->contenders[i], request, budget);
    if (lineup->helper)
        enter_helper(&contest, lineup, budget);
    /* The first has the first turn alone, so that a quick answer starts no thread. */
    contest.first = next_engine(&contest, request->threads);
    assert(contest.first);
    contest.first->started = true;
    contest.first->has_turn = true;
    contest.turn_start = clock_seconds();
    contest.turn_end = contest.turn_start + LEAST_TURN_SECONDS;
    run(contest.first);
    await_end(&contest);
    gather(&contest, result);
    shared_bounds_clear(&contest.shared);
    pthread_cond_destroy(&contest.turned);
    pthread_mutex_destroy(&contest.lock);
}
