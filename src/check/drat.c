/* Checks DRAT proofs, in text or binary (the format of Wetzler, Heule and Hunt's drat-trim).
 *
 * A proof adds lemmas and deletes clauses. Each lemma is checked, in order, to leave a satisfiable
 * set satisfiable, which a deletion does too. So if the set comes to hold the empty clause, the
 * formula had no model. Nothing else counts as success. */
#include "check/drat.h"

#include <limits.h>
#include <string.h>

#include "check/clauses.h"

struct step {
    struct scanner_place place;
    bool deletes;
    int *literals;
    size_t count, capacity;
};

/* A binary step begins with 'a' or 'd' and ends with a zero byte, which text never holds. */
static bool is_binary(struct scanner *proof) {
    const int first = scanner_peek(proof);
    return first == 'a' || (first == 'd' && memchr(proof->buffer, 0, proof->end));
}

static bool ends_too_soon(struct scanner *proof) {
    return scanner_fail(proof, proof->place, CC_DISAGREE,
                        "the proof ends before it has derived the empty clause");
}

/* Twice the variable, plus 1 if negated, in groups of seven bits from the lowest. */
static bool read_binary_literal(struct scanner *proof, int *literal) {
    const struct scanner_place start = proof->place;
    unsigned long long code = 0;
    int byte = 0x80;
    for (int shift = 0; byte & 0x80 && shift < 35; shift += 7) {
        byte = scanner_take(proof);
        if (byte == EOF)
            return ends_too_soon(proof);
        code |= (unsigned long long)(byte & 0x7f) << shift;
    }
    if (byte & 0x80 || code == 1 || code / 2 > INT_MAX)
        return scanner_fail(proof, start, CC_BAD_INPUT, "this is not a literal of binary DRAT");
    *literal = code & 1 ? -(int)(code / 2) : (int)(code / 2);
    return true;
}

static bool read_text_literal(struct scanner *proof, int *literal) {
    const int first = scanner_skip_comments(proof);
    if (first == '-')
        scanner_take(proof);
    if (scanner_peek(proof) == EOF)
        return ends_too_soon(proof);
    if (first == '-' && (scanner_peek(proof) < '1' || scanner_peek(proof) > '9'))
        return scanner_expected(proof, "a variable");
    if (!scanner_literal(proof, literal))
        return false;
    *literal *= first == '-' ? -1 : 1;
    return true;
}

static bool read_step(struct scanner *proof, bool binary, struct pool *pool, struct step *step) {
    const int first = binary ? scanner_peek(proof) : scanner_skip_comments(proof);
    step->place = proof->place;
    step->deletes = first == 'd';
    if (binary && first != 'a' && first != 'd' && first != EOF)
        return scanner_expected(proof, "'a' or 'd' to begin a step of binary DRAT");
    if (binary || step->deletes)
        scanner_take(proof);
    for (step->count = 0;; step->count++) {
        step->literals =
            pool_reserve(pool, step->literals, &step->capacity, step->count + 1, sizeof(int));
        if (!step->literals)
            return false;
        int *literal = &step->literals[step->count];
        if (!(binary ? read_binary_literal(proof, literal) : read_text_literal(proof, literal)))
            return false;
        if (*literal == 0)
            return true;
    }
}

static bool check_lemma(struct clauses *set, const struct step *step, struct scanner *proof,
                        struct drat_counts *counts) {
    counts->lemmas++;
    if (clauses_imply(set, step->literals, step->count))
        return true;
    counts->rat_lemmas++;
    if (clauses_imply_resolvents(set, step->literals, step->count))
        return true;
    return scanner_fail(proof, step->place, CC_DISAGREE,
                        "lemma %lld%s does not follow from the clauses before it", counts->lemmas,
                        step->count ? "" : ", the empty clause,");
}

static bool check_steps(struct clauses *set, struct scanner *proof, struct pool *pool,
                        struct drat_counts *counts) {
    const bool binary = is_binary(proof);
    if (binary)
        proof->place.line = 0;
    else if (scanner_peek(proof) == '%') /* the line with which picosat opens a proof */
        scanner_skip_line(proof);
    struct step step = {0};
    while (read_step(proof, binary, pool, &step)) {
        if (step.deletes) {
            counts->deletions++;
            clauses_remove(set, step.literals, step.count);
        } else if (!check_lemma(set, &step, proof, counts))
            return false;
        else if (step.count == 0)
            return true;
        else
            clauses_add(set, step.literals, step.count);
    }
    return false;
}

/* Returns whether the formula holds the empty clause itself. */
static bool add_formula(struct clauses *set, const struct clause_list *formula,
                        struct budget *budget) {
    for (size_t start = 0, end = 0; end < formula->length && !budget_stopped(budget); end++) {
        if (formula->literals[end])
            continue;
        if (end == start)
            return true;
        clauses_add(set, formula->literals + start, end - start);
        start = end + 1;
    }
    return false;
}

bool drat_check(const struct clause_list *formula, struct scanner *proof,
                struct drat_counts *counts) {
    *counts = (struct drat_counts){0};
    struct pool pool = {.budget = proof->budget};
    struct clauses *set = clauses_new(&pool);
    const bool refuted =
        set && (add_formula(set, formula, proof->budget) || check_steps(set, proof, &pool, counts));
    pool_release(&pool);
    return refuted && !budget_stopped(proof->budget);
}
