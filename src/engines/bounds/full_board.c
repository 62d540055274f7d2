/* Bounds that follow from the structure of a fully marked board of queens. */
#include "engines/bounds/full_board.h"

#include "base/minmax.h"
#include "engines/bounds/beam.h"
#include "engines/bounds/heuristic.h"

enum {
    SIDE_LEAST = 26,    /* on smaller boards the exact search finds the queens at once */
    DRAW_WORK = 4,      /* of a draw of lines, for each unit of the side, in the beam's units */
    PLAIN_DRAWS = 2048, /* enough to meet each choice that has no further row or column */
    POLL_DRAWS = 64,
    THOROUGH_SIDE_MAX = 96, /* beyond it, a thorough attempt never leaves its first branches */
    THOROUGH_WORK = 1 << 24,
    WORK_LEAST_BITS = 23,
    WORK_MAX_BITS = 30
};

static bool is_full_of_queens(const struct instance *instance) {
    return instance->plain && instance->plain->piece->families == FAMILIES_ALL &&
           instance->target_count == instance->squares;
}

/* The bound of Raghavan and Venkatesan. Let k < m queens guard m rows of n >= m squares; side
 * conditions only remove solutions. Then 4k >= m + n - 2, for two reasons.
 *
 * If k <= m - 2, at least m - k >= 2 rows and n - k >= 2 columns are empty. The border of the box
 * that the outermost of them span has at least 2 (m - k) + 2 (n - k) - 4 squares whose row and
 * column are both empty. A slanting line meets that border at most twice, so a queen guards at most
 * four of them.
 *
 * If k = m - 1, an empty row has at least n - k squares in empty columns, and a queen guards at
 * most two of them. So 3k >= n, and 4k >= m + n - 1. */
void full_board_refute(struct job *job) {
    const int rows = job->problem->rows, cols = job->problem->cols;
    if (is_full_of_queens(job->instance))
        job_refuted(job, smaller((rows + cols + 1) / 4, smaller(rows, cols)) - 1);
}

static bool suffices(struct job *job, int queens) {
    return job_upper(job) != CC_NONE && job_upper(job) <= queens;
}

/* A small part of what the exact search would cost, up to a few seconds. */
static uint64_t work_allowed(int side) {
    return (uint64_t)1 << smaller(WORK_LEAST_BITS + (side - SIDE_LEAST) / 4, WORK_MAX_BITS);
}

struct lattice_search {
    struct line_choice choice;
    struct beam beam;
    uint64_t random, draws, choices;
    uint64_t thorough_work; /* the part of the beam's that went to thorough attempts */
};

static uint64_t work_done(const struct lattice_search *search) {
    return search->draws * DRAW_WORK * (uint64_t)search->choice.side + search->beam.work;
}

/* Once the short attempts have failed for a while, thorough ones get half of the work. */
static void try_a_choice(struct lattice_search *search) {
    struct beam *beam = &search->beam;
    search->draws++;
    if (!line_choice_draw(&search->choice, &search->random))
        return;
    search->choices++;
    const uint64_t share = work_done(search) - search->thorough_work, before = beam->work;
    if (search->choice.side > THOROUGH_SIDE_MAX || share < search->thorough_work + THOROUGH_WORK) {
        beam_attempt(beam);
        return;
    }
    beam_attempt_thoroughly(beam, share - search->thorough_work);
    search->thorough_work += beam->work - before;
}

/* Half of an even side seldom has any choice, which a few draws show. */
static bool is_spent(const struct lattice_search *search) {
    const int side = search->choice.side;
    return work_done(search) > work_allowed(side) ||
           (2 * search->choice.queens == side && !search->choices && search->draws == PLAIN_DRAWS);
}

/* On a board too large to place every queen, the heuristic completes the best attempt. It does so
 * again when a better one has come and the work has doubled, and at the end. */
static void look_for(struct job *job, struct lattice_search *search, int enough) {
    const struct beam *beam = &search->beam;
    uint64_t next_report = 0;
    int reported = 0;
    for (bool ended = false; !ended;) {
        try_a_choice(search);
        ended = is_spent(search) || (search->draws % POLL_DRAWS ? budget_stopped(job->budget)
                                                                : budget_expired(job->budget));
        if (beam->best_count == search->choice.queens) {
            job_found(job, beam->best, beam->best_count);
            return;
        }
        if (beam->best_count > reported && (ended || work_done(search) >= next_report)) {
            heuristic_guard_from(job, beam->best, beam->best_count, enough);
            reported = beam->best_count;
            next_report = 2 * work_done(search);
            ended |= suffices(job, enough);
        }
    }
}

static void aim_at(struct job *job, int queens, int enough) {
    if (suffices(job, larger(queens, enough)))
        return;
    struct pool pool = {.budget = job->budget};
    struct lattice_search search = {{job->problem->rows, queens, job->instance->independent}};
    if (beam_init(&search.beam, &search.choice, &pool))
        look_for(job, &search, larger(queens, enough));
    job_add_work(job, "choices of lines", search.choices);
    pool_release(&pool);
}

bool full_board_suits(const struct instance *instance) {
    return is_full_of_queens(instance) && instance->rows == instance->cols &&
           instance->rows >= SIDE_LEAST && !instance->fixed_count &&
           instance->site_count == instance->squares;
}

void full_board_guard(struct job *job, int enough) {
    const int half = (job->problem->rows + 1) / 2;
    if (!full_board_suits(job->instance))
        return;
    if (job->request->question != CC_DECIDE) {
        aim_at(job, half + 1, enough);
        if (suffices(job, half + 1))
            aim_at(job, half, enough);
    } else if (enough >= half)
        aim_at(job, smaller(enough, half + 1), enough);
}
