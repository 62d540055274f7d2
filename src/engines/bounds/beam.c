/* Looks for queens that occupy just the chosen lines.
 *
 * This is an exact cover: a candidate is a square whose four lines each have some load left. The
 * search takes the line with the fewest candidates to spare, and tries the two of them that cost
 * the other lines least. Nearly all branches die with about ten queens left, and those that survive
 * are the ones that kept the most candidates on the way. So each depth has a threshold, and a node
 * with fewer candidates is dropped. A node that passes raises its own threshold, and lowers the
 * next by a little more. Each depth thus passes a few more nodes than the one before, and they are
 * the best that it meets, as in a beam search, but with no beam to store. */
#include "engines/bounds/beam.h"

#include <limits.h>
#include <string.h>

#include "base/random.h"

enum {
    BRANCHES = 2,
    THOROUGH_BRANCHES = 12,
    ENDGAME = 12,         /* with this many queens left or fewer, there is no threshold */
    THRESHOLD_BITS = 16,  /* a threshold has this many bits after the point */
    THRESHOLD_STEP = 16,  /* a pass raises it by one part in this many, for each queen left */
    THRESHOLD_GROWTH = 6, /* about e to this power as many nodes pass the last as the first */
    POLL_WORK = 1 << 18,
    ATTEMPT_WORK = 1 << 23 /* after the first descent */
};

struct candidate {
    uint16_t lines[LINE_KINDS];
};

bool beam_init(struct beam *beam, struct line_choice *choice, struct pool *pool) {
    const size_t queens = (size_t)choice->queens, lines = LINE_KINDS * 2 * (size_t)choice->side;
    *beam = (struct beam){.choice = choice, .budget = pool->budget};
    beam->best = pool_alloc(pool, queens, sizeof *beam->best);
    beam->candidates = pool_alloc(pool, queens * queens, sizeof *beam->candidates);
    beam->taken = pool_alloc(pool, queens + 1, sizeof *beam->taken);
    beam->lines = pool_alloc(pool, LINE_KINDS * queens, sizeof *beam->lines);
    beam->candidate_counts = pool_alloc(pool, lines, sizeof *beam->candidate_counts);
    beam->thresholds = pool_alloc(pool, queens + 1, sizeof *beam->thresholds);
    return !budget_stopped(pool->budget);
}

/* The lists are filtered in place, so each node's is the start of its parent's. */
static int keep_loaded_lines(struct beam *beam, int count) {
    int *lines = beam->lines, kept = 0;
    for (int i = 0; i < count; i++) {
        const int line = lines[i];
        lines[i] = lines[kept];
        lines[kept] = line;
        kept += beam->choice->loads[line] > 0;
        beam->candidate_counts[line] = 0;
    }
    return kept;
}

/* The candidate just taken may still have a load on every line. */
static int keep_free_candidates(struct beam *beam, int count, struct candidate taken) {
    const uint8_t *loads = beam->choice->loads;
    struct candidate *candidates = beam->candidates;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const struct candidate candidate = candidates[i];
        candidates[i] = candidates[kept];
        candidates[kept] = candidate;
        kept += (loads[candidate.lines[0]] * loads[candidate.lines[1]] * loads[candidate.lines[2]] *
                     loads[candidate.lines[3]] >
                 0) &
                (memcmp(&candidate, &taken, sizeof candidate) != 0);
    }
    return kept;
}

/* Counts each line's candidates. Returns CC_NONE if a line has too few. */
static int tightest_line(struct beam *beam, int lines, int candidates) {
    for (int i = 0; i < candidates; i++)
        for (int kind = 0; kind < LINE_KINDS; kind++)
            beam->candidate_counts[beam->candidates[i].lines[kind]]++;
    int tightest = CC_NONE, least = INT_MAX;
    for (int i = 0; i < lines; i++) {
        const int line = beam->lines[i];
        const int spare = beam->candidate_counts[line] - beam->choice->loads[line];
        if (spare < least) {
            least = spare;
            tightest = line;
        }
    }
    return least < 0 ? CC_NONE : tightest;
}

static bool passes_threshold(struct beam *beam, int left, int candidates) {
    const int queens = beam->choice->queens;
    const int64_t height = (int64_t)candidates << THRESHOLD_BITS;
    int64_t *thresholds = beam->thresholds;
    if (left <= ENDGAME || beam->thorough)
        return true;
    if (height < thresholds[left])
        return false;
    /* The root has no threshold, as nothing would lower it. Any other starts at the first node. */
    if (left < queens)
        thresholds[left] =
            thresholds[left]
                ? thresholds[left] + thresholds[left] / ((int64_t)THRESHOLD_STEP * left)
                : height;
    thresholds[left - 1] -=
        thresholds[left - 1] * (queens + THRESHOLD_GROWTH) / queens / (THRESHOLD_STEP * (left - 1));
    return true;
}

/* About how many candidates it takes away, with some noise so that attempts differ. */
static int cost_of(struct beam *beam, struct candidate candidate) {
    int cost = 0;
    for (int kind = 0; kind < LINE_KINDS; kind++)
        cost += beam->candidate_counts[candidate.lines[kind]] /
                beam->choice->loads[candidate.lines[kind]];
    return cost * (256 + random_below(&beam->random, 16));
}

static int cheapest_candidates(struct beam *beam, int line, int candidates,
                               struct candidate cheapest[THOROUGH_BRANCHES + 1]) {
    const int kind = line / (2 * beam->choice->side);
    int costs[THOROUGH_BRANCHES + 1], count = 0;
    for (int i = 0; i < candidates; i++) {
        if (beam->candidates[i].lines[kind] != line)
            continue;
        const int cost = cost_of(beam, beam->candidates[i]);
        int at = count;
        for (; at > 0 && costs[at - 1] > cost; at--) {
            costs[at] = costs[at - 1];
            cheapest[at] = cheapest[at - 1];
        }
        costs[at] = cost;
        cheapest[at] = beam->candidates[i];
        count += count < (beam->thorough ? THOROUGH_BRANCHES : BRANCHES);
    }
    return count;
}

static void keep_if_most(struct beam *beam, int placed) {
    const int side = beam->choice->side;
    if (placed <= beam->best_count)
        return;
    beam->best_count = placed;
    for (int i = 0; i < placed; i++) {
        const uint16_t *lines = beam->taken[i + 1].lines;
        beam->best[i] = (lines[LINE_ROW] - line_number(side, LINE_ROW, 0)) * side +
                        lines[LINE_COLUMN] - line_number(side, LINE_COLUMN, 0);
    }
}

static bool must_stop(struct beam *beam) {
    if (beam->work >= beam->next_poll) {
        beam->next_poll = beam->work + POLL_WORK;
        budget_expired(beam->budget);
    }
    return beam->best_count == beam->choice->queens || beam->work > beam->last_work ||
           budget_stopped(beam->budget);
}

static void change_loads(struct beam *beam, struct candidate candidate, int change) {
    for (int kind = 0; kind < LINE_KINDS; kind++)
        beam->choice->loads[candidate.lines[kind]] += change;
}

/* The queens so far are taken[1] to taken[placed]. */
static void search(struct beam *beam, int placed, int lines, int candidates) {
    const int left = beam->choice->queens - placed;
    keep_if_most(beam, placed);
    beam->work += (uint64_t)(lines + candidates);
    candidates = keep_free_candidates(beam, candidates, beam->taken[placed]);
    if (!left || !passes_threshold(beam, left, candidates))
        return;
    lines = keep_loaded_lines(beam, lines);
    const int line = tightest_line(beam, lines, candidates);
    struct candidate cheapest[THOROUGH_BRANCHES + 1];
    const int count = line == CC_NONE ? 0 : cheapest_candidates(beam, line, candidates, cheapest);
    for (int i = 0; i < count && !must_stop(beam); i++) {
        beam->taken[placed + 1] = cheapest[i];
        change_loads(beam, cheapest[i], -1);
        search(beam, placed + 1, lines, candidates);
        change_loads(beam, cheapest[i], 1);
    }
}

static void attempt(struct beam *beam, bool thorough, uint64_t work) {
    const int side = beam->choice->side, queens = beam->choice->queens;
    const uint8_t *loads = beam->choice->loads;
    int lines = 0, candidates = 0;
    for (int line = 0; line < LINE_KINDS * 2 * side; line++)
        if (loads[line])
            beam->lines[lines++] = line;
    for (int row = 0; row < side; row++)
        for (int column = 0; loads[line_number(side, LINE_ROW, row)] && column < side; column++)
            if (loads[line_number(side, LINE_COLUMN, column)])
                beam->candidates[candidates++] = (struct candidate){
                    {(uint16_t)line_number(side, LINE_ROW, row),
                     (uint16_t)line_number(side, LINE_COLUMN, column),
                     (uint16_t)line_number(side, LINE_DIAGONAL, column - row),
                     (uint16_t)line_number(side, LINE_ANTIDIAGONAL, column + row - (side - 1))}};
    beam->thorough = thorough;
    beam->last_work = beam->work + (uint64_t)candidates * (uint64_t)queens / 2 + work;
    search(beam, 0, lines, candidates);
}

void beam_attempt(struct beam *beam) {
    attempt(beam, false, ATTEMPT_WORK);
}

void beam_attempt_thoroughly(struct beam *beam, uint64_t work) {
    attempt(beam, true, work);
}
