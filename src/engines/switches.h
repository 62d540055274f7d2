/* Ways in which tests make an engine work, none of which changes an answer. They are
 * set in a copy of the table of engines. */
#ifndef ENGINES_SWITCHES_H
#define ENGINES_SWITCHES_H

#include "solve/engine.h"

enum engine_switch {
    SWITCH_PORTABLE = 1,  /* use no vector instructions */
    SWITCH_FRAMED = 2,    /* dense treats small full boards as it does large ones */
    SWITCH_WIDEST = 4,    /* dense takes its kernel for the longest sides */
    SWITCH_FORGETFUL = 8, /* dlx remembers nothing */
    SWITCH_TREE = 16,     /* frontier takes a tree wherever there is one */
    SWITCH_PATH = 32,     /* frontier takes no tree */
    SWITCH_AVX2 = 64,     /* riders uses no wider vectors */
    SWITCHES_END = 128
};

static inline bool switched(const struct request *request, enum engine_switch which) {
    return request->engines->switches & which;
}

#endif
