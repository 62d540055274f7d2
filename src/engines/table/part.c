/* One board on the way to a rook count: the life of its terms. */
#include "engines/table/part.h"

mpz_t *part_count(struct job *job, const struct part *part) {
    mpz_t *terms = pool_alloc(&job->pool, (size_t)part->most + 1, sizeof *terms);
    if (!terms)
        return NULL;
    for (int k = 0; k <= part->most; k++)
        mpz_init(terms[k]);
    if (part->least <= part->most)
        part->count(job, part, terms);
    if (!budget_stopped(job->budget))
        return terms;
    part_free_terms(job, part, terms);
    return NULL;
}

void part_free_terms(struct job *job, const struct part *part, mpz_t *terms) {
    for (int k = 0; terms && k <= part->most; k++)
        mpz_clear(terms[k]);
    pool_free(&job->pool, terms);
}
