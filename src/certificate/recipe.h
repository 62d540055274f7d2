/* The few fixed ways in which a certificate's formulas are built. */
#ifndef CERTIFICATE_RECIPE_H
#define CERTIFICATE_RECIPE_H

#include "encoders/cubes.h"

struct recipe {
    const char *name;
    int version;
    struct encoding encoding; /* a piece without lines is covered by squares all the same */
    int cubes;                /* how many, where they are not frames; 0 for one formula */
    int framed_k_max; /* the cubes are frames if the frame count holds and k is at most this */
};

/* The name of the recipe at `index` among the newest versions, or NULL just past the last. */
const char *recipe_name(int index);

/* NULL if there is none. A version of CC_NONE stands for the newest. */
const struct recipe *recipe_find(const char *name, int version);

struct encoding recipe_encoding(const struct recipe *recipe, const cc_problem *problem);

/* Splits the formula as the recipe says, perhaps into no cubes. Returns false if the budget stops.
 */
bool recipe_split(const struct recipe *recipe, struct formula *formula, struct cubes *cubes);

#endif
