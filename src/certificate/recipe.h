/* The few fixed ways in which a certificate's formulas are built. */
#ifndef CERTIFICATE_RECIPE_H
#define CERTIFICATE_RECIPE_H

#include "encoders/format.h"

struct recipe {
    const char *name;
    int version;
    struct encoding encoding; /* a piece without lines is covered by squares all the same */
    int cubes;                /* how many to ask encoders/cubes.h for, or 0 for one formula */
};

/* The name of the recipe at `index` among the newest versions, or NULL just past the last. */
const char *recipe_name(int index);

/* NULL if there is none. A version of CC_NONE stands for the newest. */
const struct recipe *recipe_find(const char *name, int version);

struct encoding recipe_encoding(const struct recipe *recipe, const cc_problem *problem);

#endif
