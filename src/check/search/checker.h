/* What the two sets of rules have in common: the stack of cases, symmetries and solutions. */
#ifndef CHECK_SEARCH_CHECKER_H
#define CHECK_SEARCH_CHECKER_H

#include <limits.h>

#include "check/search/ledger.h"

/* A symmetry turns the rows round, then the columns, then swaps the two, as its bits say. */
enum { TURNS_ROWS = 1, TURNS_COLUMNS = 2, SWAPS_AXES = 4, SYMMETRIES = 8 };

struct search_checker {
    struct search_ledger *ledger;
    const cc_problem *problem;
    struct budget *budget;
    int k;
    int top;     /* the index of the case at work, or -1 */
    int claimed; /* it answers for the cases from this index up; INT_MAX for none */
    bool root;
    uint64_t balance, digest;
    mpz_t count;
    int *squares; /* the pieces of the case at work */
    int *images;  /* room for SYMMETRIES sets */
    struct line_rules *lines;
    struct mark_rules *marks;
};

/* Each set of rules makes its first case, takes a step, and hashes all that defines the case at
 * work. */
bool line_rules_begin(struct search_checker *checker, struct pool *pool);
void line_rules_restart(struct search_checker *checker);
bool line_rules_step(struct search_checker *checker, struct step step);
uint64_t line_rules_hash(const struct search_checker *checker);
bool mark_rules_begin(struct search_checker *checker, struct pool *pool);
bool mark_rules_step(struct search_checker *checker, struct step step);
uint64_t mark_rules_hash(const struct search_checker *checker);

int square_image(const cc_problem *problem, int symmetry, int square);

/* Counts the solution in checker->squares and its images under `group`, unless its image under one
 * of `compared` is smaller. Both are sets of the problem's symmetries, with the identity. */
void checker_count_orbit(struct search_checker *checker, unsigned group, unsigned compared);

static inline bool checker_answers(const struct search_checker *checker) {
    return checker->top >= checker->claimed;
}

/* Takes the case at work off the stack if it is `closed`, which it returns. */
static inline bool checker_close(struct search_checker *checker, bool closed) {
    checker->top -= closed;
    if (checker->top < checker->claimed)
        checker->claimed = INT_MAX;
    return closed;
}

static inline bool in_range(int value, int end) {
    return value >= 0 && value < end;
}

/* One round of SplitMix64, after `word` is taken in. */
static inline uint64_t hash_with(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) + 0x9e3779b97f4a7c15U;
    hash = (hash ^ hash >> 30) * 0xbf58476d1ce4e5b9U;
    hash = (hash ^ hash >> 27) * 0x94d049bb133111ebU;
    return hash ^ hash >> 31;
}

#endif
