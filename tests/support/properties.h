/* Holds every engine that accepts a problem against the brute force. */
#ifndef TESTS_SUPPORT_PROPERTIES_H
#define TESTS_SUPPORT_PROPERTIES_H

#include "model/problem.h"

/* Each draws so many problems: by random_problem, by random_ruled_problem, and by that with regions
 * or --minimal. */
void check_random(uint64_t seed, cc_goal goal, int trials, int max_side, bool variants);
void check_rules(uint64_t seed, cc_goal goal, int trials, int max_squares);
void check_with_gaps(uint64_t seed, cc_goal goal, int trials, int max_squares);

/* Any size may have solutions or not, so all are counted. Returns whether there is one. */
bool check_every_size(uint64_t *seed, const cc_problem *problem);

#endif
