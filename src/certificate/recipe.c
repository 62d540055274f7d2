/* The few fixed ways in which a certificate's formulas are built.
 *
 * A certificate is verified by building its formulas again, so a row must give the same clauses in
 * every release. It spells out each choice, and tests/unit/certificate.c pins the outcome. To
 * change what a row builds, add a row with the next version and keep the old one working. */
#include "certificate/recipe.h"

#include <string.h>

#include "encoders/cardinality.h"

/* The newest version of each name comes first, and those are the ones to choose from. */
enum { NEWEST_COUNT = 3 };

static const struct recipe RECIPES[] = {
    {"plain", 1, {COVER_SQUARES, CARDINALITY_TOTALIZER, ORDER_ROW, BREAKING_NONE}, 0, CC_NONE},
    {"fast", 1, {COVER_LINES, CARDINALITY_MTOTALIZER, ORDER_HILBERT, BREAKING_LEX}, 0, CC_NONE},
    {"cubes", 1, {COVER_LINES, CARDINALITY_MTOTALIZER, ORDER_HILBERT, BREAKING_LEX}, 64, 32},
};

const char *recipe_name(int index) {
    return index < NEWEST_COUNT ? RECIPES[index].name : NULL;
}

const struct recipe *recipe_find(const char *name, int version) {
    for (size_t i = 0; i < sizeof RECIPES / sizeof RECIPES[0]; i++)
        if (strcmp(RECIPES[i].name, name) == 0 &&
            (version == CC_NONE || version == RECIPES[i].version))
            return &RECIPES[i];
    return NULL;
}

struct encoding recipe_encoding(const struct recipe *recipe, const cc_problem *problem) {
    struct encoding encoding = recipe->encoding;
    if (!problem->piece->families)
        encoding.cover = COVER_SQUARES;
    return encoding;
}

bool recipe_split(const struct recipe *recipe, struct formula *formula, struct cubes *cubes) {
    const bool framed = frame_applies(formula) && formula->spec.k <= recipe->framed_k_max;
    return cubes_split_as(cubes, formula, framed, framed ? 1 : recipe->cubes);
}
