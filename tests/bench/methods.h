/* The ways in which the benchmark runs our program, and its peers. */
#ifndef TESTS_BENCH_METHODS_H
#define TESTS_BENCH_METHODS_H

#include "tests/bench/bench.h"

/* Ours. */
extern const struct method ONE_THREAD, TWO_THREADS, LISTED, JUDGED, FIVE_SECONDS, EACH_SIDE;
extern const struct method BY_SPARSE, BY_DENSE, BY_DFS, BY_SAT, BY_ILP, BY_TABLE, JUDGED_BY_SPARSE;
extern const struct method AUDITED, CERTIFIED, PROVED, TRACE_VERIFIED, PROOF_VERIFIED;

/* General solvers, which read our exports. */
extern const struct method CPSAT, HIGHS, SCIP, GLPSOL, KISSAT, CADICAL, CADICAL_CUBES, CLASP,
    SHARPSAT, DLX1;
extern const struct method UNIDOM, UNIDOM_REFUTING, ROOT;

/* Programs for one job. */
extern const struct method KLUEV_16, KLUEV_17, TDZDD_KINGS, TDZDD_KNIGHTS, DRAT_TRIM;
extern const struct method GLYNN_30, GLYNN_32, GLYNN_34, TORUS_23, SUBSET_TABLE, POJ_EXAMPLE;

#endif
