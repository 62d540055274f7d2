/* Counts the models of a formula, one at a time. */
#ifndef TESTS_SUPPORT_MODELS_H
#define TESTS_SUPPORT_MODELS_H

#include "encoders/cnf.h"

/* How many assignments of the variables 1 to `shown` extend to a model. */
uint64_t count_models(const struct cnf *cnf, int shown);

#endif
