/* The choices that users have in how a problem is written as a model. */
#ifndef ENCODERS_ENCODING_H
#define ENCODERS_ENCODING_H

#include "model/problem.h"

/* The rules that each encoder takes: of CNF, of the 0/1 program, and of exact cover. */
enum {
    FORMULA_RULES = RULES_OF_ATTACK | RULE_TOTAL | RULE_CONNECTED | RULE_REGIONS | RULE_MINIMAL,
    PROGRAM_RULES = RULES_OF_ATTACK | RULE_TOTAL | RULE_CONNECTED | RULE_REGIONS | RULE_MINIMAL,
    COVER_RULES = RULES_OF_ATTACK | RULE_REGIONS
};

enum cover { COVER_LINES, COVER_SQUARES };
enum order { ORDER_HILBERT, ORDER_ROW, ORDER_DEGREE };
enum breaking { BREAKING_LEX, BREAKING_NONE };

/* Each member indexes its table of names, or is CC_NONE where the user has not chosen. */
struct encoding {
    int cover;       /* enum cover */
    int cardinality; /* the table in cardinality.c */
    int order;       /* enum order */
    int symmetry;    /* enum breaking */
};

#define ENCODING_UNCHOSEN ((struct encoding){CC_NONE, CC_NONE, CC_NONE, CC_NONE})

/* Bits for the options that only some engines and formats use. */
enum choice {
    CHOICE_COVER = 1,
    CHOICE_CARDINALITY = 2,
    CHOICE_ORDER = 4,
    CHOICE_SYMMETRY = 8, /* --symmetry lex; every engine and format can break none */
    CHOICE_SOLVER = 16,
    CHOICE_SHARD = 32,
    CHOICE_AUDIT = 64,
    CHOICE_CUBES = 128,
    CHOICE_OUTSIDE = 256, /* a solver that reads another format than cnf */
    CHOICES_CNF = CHOICE_COVER | CHOICE_CARDINALITY | CHOICE_ORDER | CHOICE_SYMMETRY
};

/* The names of the values, in order, then NULL. */
const char *cover_name(int index);
const char *order_name(int index);
const char *breaking_name(int index);

/* The choices that have been made. */
unsigned encoding_choices(const struct encoding *encoding);

/* The option, such as "--cover", of the lowest bit in `choices`, which is not 0. */
const char *choice_option(unsigned choices);

/* Why the choices cannot apply to this problem under any engine or format, or NULL. */
const char *encoding_declines(const struct encoding *encoding, const cc_problem *problem);

/* The chosen cover, or else lines for a piece that has them. */
enum cover encoding_cover(const struct encoding *encoding, const cc_problem *problem);

/* The choices, with a formula's default for each that was not made. */
struct encoding encoding_resolve(const struct encoding *chosen, const cc_problem *problem);

#endif
