/* The one policy that decides whether answers agree.
 *
 * A checked placement outweighs any majority. One of the bounds comes with such a placement, so
 * a run that rules out so many pieces is wrong, however many agree with it. This settles every
 * minimum, maximum and yes or no. Other counts than 0 cannot be refuted so, and there a majority
 * decides. Each program has one vote, because a faulty program repeats its fault under every
 * encoding. */
#include "solve/agreement.h"

#include <string.h>

struct opinion opinion_of(const cc_result *result) {
    return (struct opinion){.question = result->question,
                            .k = result->k,
                            .lower = result->lower,
                            .upper = result->upper,
                            .answer = result->answer};
}

/* The size of the checked placement, or CC_NONE. */
static int pieces(cc_goal goal, const struct opinion *opinion) {
    return goal == CC_GUARD ? opinion->upper : opinion->lower;
}

static bool says(const struct opinion *opinion, const char *answer) {
    return opinion->answer && strcmp(opinion->answer, answer) == 0;
}

static bool rules_out(cc_goal goal, const struct opinion *claim, int size) {
    if (goal == CC_GUARD ? claim->lower > size : claim->upper != CC_NONE && claim->upper < size)
        return true;
    if (says(claim, "no"))
        return goal == CC_GUARD ? size <= claim->k : size == claim->k;
    return says(claim, "infeasible") ||
           (says(claim, "0") &&
            (claim->question == CC_POLYNOMIAL ||
             (claim->question == CC_COUNT && (claim->k < 0 || claim->k == size))));
}

/* The best placement refutes the most bounds; one of the size asked for refutes a count of 0. */
static void judge_by_placements(cc_goal goal, struct opinion *opinions, size_t count) {
    const struct opinion *witnesses[2] = {NULL, NULL};
    for (const struct opinion *opinion = opinions; opinion < opinions + count; opinion++) {
        const int size = pieces(goal, opinion);
        if (size == CC_NONE)
            continue;
        if (!witnesses[0] ||
            (goal == CC_GUARD ? size < witnesses[0]->upper : size > witnesses[0]->lower))
            witnesses[0] = opinion;
        if (size == opinions[0].k)
            witnesses[1] = opinion;
    }
    for (struct opinion *opinion = opinions; opinion < opinions + count; opinion++) {
        opinion->against = NULL;
        for (int i = 0; i < 2 && !opinion->against; i++)
            if (witnesses[i] && rules_out(goal, opinion, pieces(goal, witnesses[i])))
                opinion->against = witnesses[i];
        opinion->judgement = opinion->against ? JUDGED_REFUTED : JUDGED_UNOPPOSED;
    }
}

static bool votes(const struct opinion *opinion, const struct opinion *first) {
    return opinion->answer && opinion->judgement == JUDGED_UNOPPOSED &&
           opinion->question == first->question && opinion->k == first->k;
}

enum ballot { BALLOT_NONE, BALLOT_SPOILT, BALLOT_VALID };

/* A program votes through its first answer, and for none if its answers differ. */
static enum ballot ballot_of(const struct opinion *opinions, size_t count, size_t voter) {
    const struct opinion *own = &opinions[voter];
    if (!votes(own, opinions))
        return BALLOT_NONE;
    for (size_t i = 0; own->program && i < count; i++) {
        if (opinions[i].program != own->program || !votes(&opinions[i], opinions))
            continue;
        if (i < voter)
            return BALLOT_NONE;
        if (!says(own, opinions[i].answer))
            return BALLOT_SPOILT;
    }
    return BALLOT_VALID;
}

/* One with the answer of more than half of the programs, or NULL: Boyer and Moore's vote. */
static const struct opinion *majority(const struct opinion *opinions, size_t count) {
    const struct opinion *leader = NULL;
    long long lead = 0;
    for (size_t i = 0; i < count; i++)
        if (ballot_of(opinions, count, i) == BALLOT_VALID) {
            leader = lead ? leader : &opinions[i];
            lead += says(leader, opinions[i].answer) ? 1 : -1;
        }
    lead = 0;
    for (size_t i = 0; leader && i < count; i++) {
        const enum ballot ballot = ballot_of(opinions, count, i);
        if (ballot != BALLOT_NONE)
            lead += ballot == BALLOT_VALID && says(leader, opinions[i].answer) ? 1 : -1;
    }
    return lead > 0 ? leader : NULL;
}

void opinions_judge(cc_goal goal, struct opinion *opinions, size_t count) {
    judge_by_placements(goal, opinions, count);
    const struct opinion *accepted = majority(opinions, count);
    for (struct opinion *opinion = opinions; opinion < opinions + count; opinion++)
        if (votes(opinion, opinions) && !(accepted && says(accepted, opinion->answer))) {
            opinion->judgement = accepted ? JUDGED_OUTVOTED : JUDGED_DISPUTED;
            opinion->against = accepted;
        }
}

cc_status results_agree(const cc_result *first, const cc_result *second, cc_error *error) {
    struct opinion opinions[] = {opinion_of(first), opinion_of(second)};
    if (!first->engine || !second->engine)
        return CC_OK;
    opinions_judge(first->goal, opinions, 2);
    if (opinions[0].judgement == JUDGED_UNOPPOSED && opinions[1].judgement == JUDGED_UNOPPOSED)
        return CC_OK;
    return error_set(error, CC_DISAGREE, "engines %s and %s disagree", first->engine->name,
                     second->engine->name);
}
