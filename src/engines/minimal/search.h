/* Meets every minimal or independent guarding set once, on sets of bits. */
#ifndef ENGINES_MINIMAL_SEARCH_H
#define ENGINES_MINIMAL_SEARCH_H

#include "engines/kit/square_sets.h"
#include "solve/job.h"

enum purpose { ADD_UP, VISIT, FIND_ONE, FIND_LARGEST };

struct minimal_search {
    struct job *job;
    struct square_sets sets;
    enum purpose purpose;
    bool symmetric;
    bool minimal;      /* each free piece needs a private mark */
    uint64_t clashing; /* all ones if the pieces must be independent */
    int order;         /* how many symmetries the problem has */
    int *images;       /* by those, then by member */
    int fixed_count;
    int most;          /* free pieces in a set that is wanted, */
    atomic_int least;  /* and the fewest, which rises as larger sets are found */
    atomic_bool ended; /* the one set that was wanted has been found */
    bool cut;          /* there may be a set of more than `most` */
    _Atomic uint64_t tickets;
    struct minimal_worker *workers;
};

/* Seeks the sets of `least` to `most` pieces on the job's threads, in memory from its pool. Unless
 * it adds them up, it reports them to the job. Returns false if the budget has stopped. */
bool minimal_search_run(struct minimal_search *search, struct job *job, enum purpose purpose,
                        int least, int most);

/* After ADD_UP: the number of sets of so many free pieces. */
void minimal_count_sets(const struct minimal_search *search, int pieces, mpz_t count);

#endif
