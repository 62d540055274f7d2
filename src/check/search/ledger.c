/* Adds up what the searches of one problem have proved, and passes cases between checkers. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/minmax.h"
#include "check/search/lines.h"

const char *search_check_declines(const cc_problem *problem) {
    if (problem->goal != CC_GUARD)
        return "only guard can be audited";
    return problem_rules(problem)
               ? "the audit takes only the five chess pieces on a plane of squares, with "
                 "no walls and no rule but --independent and where they stand"
               : NULL;
}

int square_image(const cc_problem *problem, int symmetry, int square) {
    int row = square / problem->cols, col = square % problem->cols;
    row = symmetry & TURNS_ROWS ? problem->rows - 1 - row : row;
    col = symmetry & TURNS_COLUMNS ? problem->cols - 1 - col : col;
    return symmetry & SWAPS_AXES ? col * problem->cols + row : row * problem->cols + col;
}

void search_ledger_init(struct search_ledger *ledger, const cc_problem *problem,
                        enum search_naming naming, enum search_part part) {
    assert(!search_check_declines(problem));
    const int symmetries = problem->rows == problem->cols ? SYMMETRIES : SWAPS_AXES;
    *ledger = (struct search_ledger){
        .problem = problem, .naming = naming, .part = part, .symmetries = (1U << symmetries) - 1};
    mpz_init(ledger->count);
    bool marked = false;
    for (int square = 0; square < problem->rows * problem->cols; square++) {
        const int flags = problem->flags[square];
        marked |= flags & SQUARE_MARKED;
        ledger->fixed += (flags & SQUARE_FIXED) != 0;
        ledger->usable += (flags & SQUARE_USABLE) != 0;
        for (int symmetry = 1; ledger->symmetries >> symmetry; symmetry++)
            if (problem->flags[square_image(problem, symmetry, square)] != flags)
                ledger->symmetries &= ~(1U << symmetry);
    }
    ledger->lower = larger(ledger->fixed, marked);
}

void search_ledger_clear(struct search_ledger *ledger) {
    mpz_clear(ledger->count);
}

static bool by_lines(enum search_kind kind) {
    return kind == SEARCH_LINES || kind == SEARCH_MIRRORED_LINES;
}

/* The lemma "Parts". A part has one balance for all of its searches and reports only the last. Its
 * lower bound holds only for its own cases, so a count by pieces may not lean on it. */
static bool may_follow(const struct search_ledger *ledger, enum search_kind kind, int k) {
    return ledger->part == PART_WHOLE || !ledger->opened ||
           (ledger->closed && mpz_sgn(ledger->count) == 0 && k > ledger->k && kind != SEARCH_MARKS);
}

bool search_ledger_open(struct search_ledger *ledger, enum search_kind kind, int k) {
    const cc_problem *problem = ledger->problem;
    const bool follows = may_follow(ledger, kind, k);
    ledger->opened = true;
    ledger->kind = kind;
    ledger->k = k;
    ledger->roots = 0;
    ledger->closed = false;
    if (ledger->part == PART_WHOLE)
        ledger->balance = 0;
    ledger->digest = 0;
    mpz_set_ui(ledger->count, 0);
    ledger->unfinished = !follows || !in_range(kind, SEARCH_KINDS) || k < ledger->fixed ||
                         k > ledger->usable ||
                         (by_lines(kind) && (strcmp(problem->piece->name, "queen") != 0 ||
                                             larger(problem->rows, problem->cols) > LINES_MAX));
    return !ledger->unfinished;
}

/* The lemma "Sizes". */
bool search_ledger_close(struct search_ledger *ledger) {
    const cc_problem *problem = ledger->problem;
    const bool none = mpz_sgn(ledger->count) == 0;
    if (ledger->unfinished || ledger->roots != (ledger->part != PART_LATER) ||
        (ledger->part == PART_WHOLE && ledger->balance))
        return false;
    if (none &&
        (ledger->kind == SEARCH_REFUTATION || !problem->independent || ledger->k == ledger->lower))
        ledger->lower = larger(ledger->lower, ledger->k + 1);
    if (by_lines(ledger->kind) && problem->independent &&
        ledger->lower > smaller(problem->rows, problem->cols))
        ledger->lower = INT_MAX;
    ledger->closed = true;
    return true;
}

struct search_checker *search_checker_new(struct search_ledger *ledger, bool root,
                                          struct pool *pool) {
    struct search_checker *checker = pool_alloc(pool, 1, sizeof *checker);
    int *squares = pool_alloc(pool, (size_t)ledger->k * (SYMMETRIES + 1), sizeof *squares);
    if (!checker || !squares)
        return NULL;
    *checker = (struct search_checker){.ledger = ledger,
                                       .problem = ledger->problem,
                                       .budget = pool->budget,
                                       .k = ledger->k,
                                       .claimed = root ? 0 : INT_MAX,
                                       .root = root,
                                       .squares = squares,
                                       .images = squares + ledger->k};
    if (!(by_lines(ledger->kind) ? line_rules_begin : mark_rules_begin)(checker, pool))
        return NULL;
    mpz_init(checker->count);
    return checker;
}

void search_checker_end(struct search_checker *checker) {
    struct search_ledger *ledger = checker->ledger;
    ledger->roots += checker->root;
    ledger->unfinished |= checker_answers(checker);
    ledger->balance += checker->balance;
    ledger->digest += checker->digest;
    mpz_add(ledger->count, ledger->count, checker->count);
    mpz_clear(checker->count);
}

static uint64_t hash_case(const struct search_checker *checker) {
    const uint64_t search = hash_with(checker->ledger->kind, (uint64_t)checker->k << 8);
    return hash_with(search, checker->lines ? line_rules_hash(checker) : mark_rules_hash(checker));
}

static void leave(struct search_checker *checker) {
    if (checker_answers(checker))
        checker->balance += hash_case(checker);
    checker_close(checker, true);
}

/* The lemma "Sharing". */
static bool share(struct search_checker *checker, enum step_kind kind) {
    if (kind == STEP_RESTART && checker->lines) {
        while (checker_answers(checker))
            leave(checker);
        line_rules_restart(checker);
    } else if (kind == STEP_LEAVE && checker->top >= 0) {
        leave(checker);
    } else if (kind == STEP_CLAIM && checker->top >= 0 && !checker_answers(checker)) {
        checker->balance -= hash_case(checker);
        checker->claimed = checker->top;
    } else {
        return false;
    }
    return true;
}

bool search_checker_step(struct search_checker *checker, struct step step) {
    if (step.kind >= STEP_CLAIM)
        return share(checker, step.kind);
    if (checker->top < 0)
        return false;
    return checker->lines ? line_rules_step(checker, step) : mark_rules_step(checker, step);
}

uint64_t search_digest(const int *squares, int count) {
    uint64_t sum = 0;
    for (int i = 0; i < count; i++)
        sum += hash_with(0, (uint64_t)squares[i]);
    return hash_with(sum, 0);
}

static int by_number(const void *first, const void *second) {
    return *(const int *)first - *(const int *)second;
}

/* Which of `symmetries` give an image that comes before the one that `own` gives, or with `ties`,
 * that equals it. */
static unsigned images_before(const struct search_checker *checker, unsigned symmetries, int own,
                              bool ties) {
    const int k = checker->k, *image = checker->images + own * k;
    unsigned found = 0;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        const int *other = checker->images + symmetry * k;
        int same = 0;
        if (!(symmetries >> symmetry & 1))
            continue;
        while (same < k && other[same] == image[same])
            same++;
        found |= (unsigned)(ties ? same == k : same < k && other[same] < image[same]) << symmetry;
    }
    return found;
}

void checker_count_orbit(struct search_checker *checker, unsigned group, unsigned compared) {
    const int k = checker->k;
    const unsigned alike =
        checker->ledger->naming == NAMING_UNIQUE ? checker->ledger->symmetries : 1;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        int *image = checker->images + symmetry * k;
        if (!((group | alike) >> symmetry & 1))
            continue;
        for (int i = 0; i < k; i++)
            image[i] = square_image(checker->problem, symmetry, checker->squares[i]);
        qsort(image, (size_t)k, sizeof *image, by_number);
    }
    if (images_before(checker, compared, 0, false))
        return;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        const unsigned earlier = group & ((1U << symmetry) - 1);
        if (!(group >> symmetry & 1) || images_before(checker, earlier, symmetry, true) ||
            (alike != 1 && images_before(checker, alike, symmetry, false)))
            continue;
        mpz_add_ui(checker->count, checker->count, 1);
        checker->digest += search_digest(checker->images + symmetry * k, k);
    }
}
