/* The `dlx` engine: Algorithm X on dancing links, which remembers the subproblems it has solved.
 *
 * A step takes the first live option of a primary item, and counts the solutions with it and then
 * those without it. So each set of options is met once, even when the item is the counter.
 *
 * Every piece needs an open item of its own in each partition, so a step fails if one has too few.
 * This is also how a primary item that has lost its last option shows. A fixed square's item never
 * does, as the fixed squares are chosen first and do not clash.
 *
 * An option is hidden because one of its items is covered, which closes that item, or because the
 * counter has passed it, which it does in order. So the open items and the counter's first option
 * tell which options are live; with the pieces left, they are the key to a subproblem. Midway
 * through the options of another item that does not hold, and the memo is not used. Nor is it
 * with a quota above 1, where an open region does not show how many pieces it still needs.
 *
 * Where the memo does not pay, a subproblem whose options fit in a word is solved on words. */
#include <assert.h>

#include "base/random.h"
#include "engines/dlx/links.h"
#include "engines/dlx/memo.h"
#include "engines/dlx/word_search.h"
#include "engines/kit/counts.h"
#include "engines/switches.h"
#include "solve/job.h"

enum { POLL_WORK = 1 << 14, SHARE_DEPTH = 2048 };

enum purpose { ADD_UP, VISIT, FIND_ONE };

struct branching {
    int item, option;
    int length;       /* of the item's list */
    int hidden_count; /* before the step */
    bool without;     /* the solutions with the option have been counted */
    bool keyed;
    uint64_t unsaved; /* the search's, before the step */
    mpz_t count;
};

struct cover_search {
    struct job *job;
    enum purpose purpose;
    struct exact_cover model;
    struct links links;
    struct memo memo;
    struct word_search words;
    int word_options; /* the most live options for which words are tried */
    bool fewest_first;
    struct branching *frames;
    size_t depth, ready, capacity; /* frames in use, with an initialised count, and allocated */
    int *squares;
    int pieces_left;
    uint64_t steps;
    uint64_t saved; /* the work within remembered subproblems, which will not be done again */
    mpz_t count;    /* of the subproblem that was solved last */
};

static uint64_t work_done(const struct cover_search *search) {
    return search->steps + search->words.steps + search->links.hidings;
}

static bool has_room(const struct cover_search *search) {
    for (int partition = 0; partition < search->model.partition_count; partition++)
        if (search->links.open_in_partition[partition] < search->pieces_left)
            return false;
    for (int region = 0; region < search->model.region_count; region++) {
        const struct head *head = &search->links.heads[search->model.first_region + region];
        if (head->needed > head->length || head->needed > search->pieces_left)
            return false;
    }
    return true;
}

/* Taking the items in order makes subproblems recur. Taking the shortest makes the tree small. */
static int choose_item(const struct cover_search *search) {
    const struct head *heads = search->links.heads;
    const int root = search->model.item_count;
    int best = heads[root].right;
    if (search->fewest_first)
        for (int item = best; item != root && heads[best].length > 1; item = heads[item].right)
            if (heads[item].length < heads[best].length)
                best = item;
    return best;
}

static struct memo_key key_of(const struct cover_search *search) {
    const int counter = search->model.counter;
    const uint64_t first = counter == CC_NONE ? 0 : links_first(&search->links, counter);
    const uint64_t tag = first << 32 | (uint64_t)search->pieces_left;
    return (struct memo_key){random_mix(search->links.open_hash + tag), tag, search->links.open};
}

static struct branching *push_frame(struct cover_search *search) {
    if (search->depth == search->ready) {
        struct branching *frames =
            pool_reserve(&search->job->pool, search->frames, &search->capacity, search->ready + 1,
                         sizeof *frames);
        if (!frames)
            return NULL;
        search->frames = frames;
        mpz_init(frames[search->ready++].count);
    }
    return &search->frames[search->depth++];
}

/* Goes into the solutions with the item's first option. */
static void branch(struct cover_search *search, int item, bool keyed) {
    struct branching *frame = push_frame(search);
    if (!frame)
        return;
    assert(search->pieces_left > 0 && search->links.heads[item].length > 0);
    frame->item = item;
    frame->option = links_first(&search->links, item);
    frame->length = search->links.heads[item].length;
    frame->hidden_count = search->links.hidden_count;
    frame->without = false;
    frame->keyed = keyed;
    frame->unsaved = work_done(search) - search->saved;
    search->squares[--search->pieces_left] = search->model.squares[frame->option];
    links_choose(&search->links, frame->option);
}

static bool settle(struct cover_search *search, int count) {
    mpz_set_ui(search->count, count);
    return true;
}

/* Returns true if that settles the subproblem. The search on words gives no placements, so where
 * those are needed it settles only dead ends. After one that was too long, it is tried on fewer
 * options. */
static bool solve_on_words(struct cover_search *search) {
    const int live = links_live(&search->links);
    if (live > search->word_options ||
        !(memo_seldom_hits(&search->memo) || switched(search->job->request, SWITCH_FORGETFUL)))
        return false;
    uint64_t count;
    if (!word_search_count(&search->words, &search->links, search->pieces_left, &count)) {
        search->word_options = live - 1;
        return false;
    }
    count_set_word(search->count, count);
    return search->purpose == ADD_UP || !count;
}

/* Solves the subproblem at once and returns true, or branches. */
static bool descend(struct cover_search *search) {
    search->steps++;
    if (!has_room(search))
        return settle(search, 0);
    if (search->pieces_left == 0) {
        if (search->purpose == VISIT)
            job_count_placement(search->job, search->squares, search->model.k);
        else if (search->purpose == FIND_ONE)
            job_found(search->job, search->squares, search->model.k);
        return settle(search, 1);
    }
    const struct branching *parent = search->depth ? &search->frames[search->depth - 1] : NULL;
    const bool midway = parent && parent->without && parent->item != search->model.counter;
    const int item = midway ? parent->item : choose_item(search);
    if (search->pieces_left == 1 && search->purpose == ADD_UP && !search->model.region_count)
        return settle(search, search->links.heads[item].length);
    const bool keyed =
        !midway && search->model.quota <= 1 && !switched(search->job->request, SWITCH_FORGETFUL);
    if (keyed) {
        const struct memo_key key = key_of(search);
        if (memo_find(&search->memo, &key, search->count))
            return true;
    }
    if (!midway && solve_on_words(search))
        return true;
    branch(search, item, keyed);
    return false;
}

/* Keeps only what would be costly to find again. A listing can skip nothing but dead ends. */
static void remember(struct cover_search *search, const struct branching *frame) {
    const uint64_t work = work_done(search) - search->saved - frame->unsaved;
    if (work < search->memo.worth || (search->purpose == VISIT && mpz_sgn(search->count)))
        return;
    const struct memo_key key = key_of(search);
    memo_store(&search->memo, &key, search->count);
    search->saved += work;
}

/* Hands the last count to the top frame. Returns true if that solves the frame's subproblem. */
static bool ascend(struct cover_search *search) {
    struct branching *frame = &search->frames[search->depth - 1];
    links_undo(&search->links, frame->hidden_count);
    if (frame->without)
        mpz_add(search->count, search->count, frame->count);
    else {
        search->pieces_left++;
        if (search->model.region_count)
            links_unchoose(&search->links, frame->option);
        if (frame->length > 1) {
            mpz_swap(frame->count, search->count);
            frame->without = true;
            links_hide(&search->links, frame->option);
            return false;
        }
    }
    if (frame->keyed)
        remember(search, frame);
    search->depth--;
    return true;
}

/* Supposes that all live options of an item are in equally many solutions. */
static double share_done(const struct cover_search *search) {
    double done = 0;
    double weight = 1;
    int pieces_left = search->model.k;
    for (size_t i = 0; i < search->depth && i < SHARE_DEPTH && weight > 1e-9; i++) {
        const struct branching *frame = &search->frames[i];
        const double needed = frame->item == search->model.counter ? pieces_left : 1;
        const double with = needed / frame->length;
        done += frame->without ? weight * with : 0;
        weight *= frame->without ? 1 - with : with;
        pieces_left -= !frame->without;
    }
    return done;
}

static void explore(struct cover_search *search) {
    struct job *job = search->job;
    uint64_t next_poll = POLL_WORK;
    for (bool solved = false; !budget_stopped(job->budget);) {
        if (solved && (!search->depth || (search->purpose == FIND_ONE && mpz_sgn(search->count))))
            return;
        solved = solved ? ascend(search) : descend(search);
        if (work_done(search) >= next_poll && !budget_expired(job->budget)) {
            next_poll = work_done(search) + POLL_WORK;
            job_set_share(job, share_done(search));
        }
    }
}

static bool prepare(struct cover_search *search, int k) {
    struct job *job = search->job;
    const double start = clock_thread_seconds();
    search->squares = pool_alloc(&job->pool, (size_t)k, sizeof *search->squares);
    if (!search->squares || !exact_cover_encode(&job->pool, job->instance, k, &search->model) ||
        !links_init(&search->links, &job->pool, &search->model) ||
        !word_search_init(&search->words, &search->model, switched(job->request, SWITCH_PORTABLE),
                          &job->pool))
        return false;
    job_add_model_time(job, start);
    search->pieces_left = k;
    search->word_options = search->model.quota <= 1 ? WORD_OPTIONS : 0;
    search->fewest_first = search->model.partition_count > 2 || search->model.region_count;
    memo_init(&search->memo, job->budget, search->links.open_words);
    return true;
}

static void report(const struct cover_search *search) {
    struct job *job = search->job;
    if (search->purpose == ADD_UP)
        job_add_count(job, search->count);
    job_note_size(job, "items", (uint64_t)search->model.item_count);
    job_note_size(job, "options", (uint64_t)search->model.option_count);
    job_add_work(job, "steps", search->steps + search->words.steps);
    job_add_work(job, "hidings", search->links.hidings);
    job_add_work(job, "remembered", search->memo.stored);
    job_add_work(job, "recalled", search->memo.hits);
}

/* Returns k if k pieces fit, and otherwise a smaller bound on the pieces that do. */
static int search_for(struct job *job, int k, enum purpose purpose) {
    struct cover_search search = {.job = job, .purpose = purpose};
    if (!prepare(&search, k))
        return CC_NONE;
    mpz_init(search.count);
    int bound = k;
    for (int partition = 0; partition < search.model.partition_count; partition++)
        if (search.model.partition_sizes[partition] < bound)
            bound = search.model.partition_sizes[partition];
    explore(&search);
    if (bound == k && !mpz_sgn(search.count))
        bound--;
    report(&search);
    mpz_clear(search.count);
    for (size_t i = 0; i < search.ready; i++)
        mpz_clear(search.frames[i].count);
    memo_release(&search.memo);
    pool_release(&job->pool);
    return bound;
}

static void count(struct job *job, int k) {
    search_for(job, k, request_visits(job->request) ? VISIT : ADD_UP);
}

static void decide(struct job *job, int k) {
    const int bound = search_for(job, k, FIND_ONE);
    if (bound < k)
        job_refuted(job, bound + 1);
}

/* From above, because the partitions refute a large k quickly. */
static void maximise(struct job *job) {
    while (job_lower(job) < job_upper(job) && !budget_expired(job->budget))
        decide(job, job_upper(job));
}

/* It is the fastest only where memoising pays. */
static struct forecast forecast(const struct request *request) {
    (void)request;
    return (struct forecast){.odds = 0.03};
}

const struct engine PLACE_DLX_ENGINE = {.name = "dlx",
                                        .serial = true,
                                        .goal = CC_PLACE,
                                        .rules = COVER_RULES,
                                        .checks = true,
                                        .forecast = forecast,
                                        .count = count,
                                        .decide = decide,
                                        .optimise = maximise};
