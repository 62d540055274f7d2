/* How much of a contest's time goes to its helper.
 *
 * Where the engines will soon end, the helper can only cost time, so it gets little. Where they
 * will not, its placement is all that the user gets, so it has most of the time for as long as it
 * keeps improving. The engines are taken to be far from an end if many sizes are open, and the
 * latest doubling of their time has closed few. */
#include "solve/helper_time.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

/* The helper's seconds for each of the engines'. */
static const double LEAST_RATE = 0.04;
static const double MOST_RATE = 6;
/* The rate starts to grow when the engines have had so long, so a short job pays little. */
static const double SHORT_SECONDS = 0.15;
static const double RATE_A_SECOND = 6;
static const double LONG_SECONDS = 1;
/* It falls back once the helper has run so many times longer than it took to find its best, and so
 * many seconds more: few, where there may be nothing to find. */
static const double PATIENCE_FACTOR = 16;
static const double PATIENCE_SECONDS = 4;
static const double SHORT_PATIENCE_SECONDS = 0.02;
static const double LEAST_TURN_SECONDS = 0.001;
static const double MOST_TURN_SECONDS = 0.25;

enum { WIDE_GAP = 4, VAST_GAP = 32, CLOSING_FACTOR = 3 };

static bool engines_are_far(const struct helper_time *time, struct bounds bounds) {
    const int gap = bounds_gap(bounds, time->goal);
    if (gap == INT_MAX || time->decides)
        return true;
    /* Each size costs more than the last, so a gap that is still vast will not close soon. */
    if (gap >= VAST_GAP && time->engine_seconds > LONG_SECONDS)
        return true;
    return gap >= WIDE_GAP && CLOSING_FACTOR * abs(bounds.refuted - time->earlier.refuted) < gap;
}

static double rate_of(const struct helper_time *time, struct bounds bounds) {
    const bool promised = time->promise > 0 && time->helper_seconds > LEAST_RATE * time->promise;
    if (promised || !engines_are_far(time, bounds))
        return LEAST_RATE;
    const bool may_be_in_vain = time->decides || bounds.pieces == CC_NONE;
    const double patience = may_be_in_vain ? SHORT_PATIENCE_SECONDS : PATIENCE_SECONDS;
    if (time->helper_seconds > patience + PATIENCE_FACTOR * time->improved_at)
        return LEAST_RATE;
    return fmin(MOST_RATE, LEAST_RATE + RATE_A_SECOND * fdim(time->engine_seconds, SHORT_SECONDS));
}

void helper_time_pass(struct helper_time *time, double seconds, bool helper_ran, bool engines_ran,
                      struct bounds bounds, const cc_result *helper) {
    time->helper_seconds += helper_ran * seconds;
    time->engine_seconds += engines_ran * seconds;
    if (bounds.pieces != time->pieces && bounds.finder == helper)
        time->improved_at = time->helper_seconds;
    time->pieces = bounds.pieces;
    if (time->engine_seconds >= 2 * time->later.engine_seconds) {
        time->earlier = time->later;
        time->later.engine_seconds = time->engine_seconds;
        time->later.refuted = bounds.refuted;
    }
    time->credit += seconds * (engines_ran * rate_of(time, bounds) - helper_ran);
    /* Time on a thread that nobody else wanted is no debt. */
    if (helper_ran && engines_ran)
        time->credit = fmax(time->credit, 0);
}

double helper_time_due(const struct helper_time *time) {
    return time->credit < LEAST_TURN_SECONDS ? 0 : fmin(time->credit, MOST_TURN_SECONDS);
}
