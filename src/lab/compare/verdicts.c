/* Holds the recorded runs on a board against each other. */
#include "lab/compare/verdicts.h"

#include <string.h>

#include "solve/agreement.h"

enum { OUTPUT_SHOWN = 300 };

static const char *const QUESTIONS[] = {
    [CC_MINIMUM] = "minimum",       [CC_DECIDE] = "decide",   [CC_COUNT] = "count",
    [CC_POLYNOMIAL] = "polynomial", [CC_MAXIMUM] = "maximum", [CC_EXISTS] = "exists"};

const char *question_text(const struct request *request, char text[QUESTION_TEXT_SIZE]) {
    snprintf(text, QUESTION_TEXT_SIZE, "%s%s%s", QUESTIONS[request->question],
             request->k == CC_LARGEST       ? " largest"
             : request_counts_best(request) ? " best"
             : request->k == CC_ALL         ? " all"
                                            : "",
             request->unique ? " unique" : "");
    return text;
}

/* Release 1.0 did not record the question. There a k with an answer of 0 is a count, and for all
 * other answers the policy needs only the bounds. */
static cc_question question_of(const struct run *run) {
    const char *text = run_text(run, COLUMN_QUESTION);
    for (cc_question question = 0; question <= CC_EXISTS; question++)
        if (strncmp(text, QUESTIONS[question], strlen(QUESTIONS[question])) == 0)
            return question;
    return run->cells[COLUMN_K] ? CC_COUNT : CC_MINIMUM;
}

/* A run that is wrong by itself does not vote. */
static struct opinion opinion_in(const struct run *run) {
    const bool heard = run->own_status != RUN_WRONG;
    return (struct opinion){.question = question_of(run),
                            .k = (int)run_number(run, COLUMN_K),
                            .lower = heard ? (int)run_number(run, COLUMN_LOWER) : CC_NONE,
                            .upper = heard ? (int)run_number(run, COLUMN_UPPER) : CC_NONE,
                            .answer = heard ? run->cells[COLUMN_ANSWER] : NULL,
                            .program = run->program};
}

/* The program that a command runs last, since wrappers and interpreters come first. */
static const char *last_checksum(const struct run *run) {
    return strrchr(run_text(run, COLUMN_CHECKSUM), '=');
}

/* Without a checksum, an outside solver is known by its first word, less its format and folders. */
static const char *program_name(const struct run *run, size_t *length) {
    const char *name = run->cells[COLUMN_SOLVER]   ? run->cells[COLUMN_SOLVER]
                       : run->cells[COLUMN_ENGINE] ? run->cells[COLUMN_ENGINE]
                                                   : run->cells[COLUMN_LABEL];
    for (const char *byte = name; *byte && (*byte != ' ' || byte == name); byte++)
        if (strchr(":/ ", *byte))
            name = byte + 1;
    *length = strcspn(name, " ");
    return name;
}

static bool is_plain(const struct run *run) {
    return run->cells[COLUMN_MESSAGE] && strcmp(run->cells[COLUMN_MESSAGE], PLAIN_ANSWER) == 0;
}

/* All plain answers come from the driver, whoever was asked. */
static bool same_program(const struct run *one, const struct run *other) {
    if (is_plain(one) || is_plain(other))
        return is_plain(one) && is_plain(other);
    if (last_checksum(one) && last_checksum(other))
        return strcmp(last_checksum(one), last_checksum(other)) == 0;
    size_t length;
    size_t other_length;
    const char *name = program_name(one, &length);
    const char *other_name = program_name(other, &other_length);
    return !one->cells[COLUMN_SOLVER] == !other->cells[COLUMN_SOLVER] && length == other_length &&
           memcmp(name, other_name, length) == 0;
}

static void number_program(struct run *run, const struct run *first) {
    int number = 1;
    for (; first != run && !same_program(first, run); first = first->next)
        number++;
    run->program = first == run ? number : first->program;
}

/* `finder` names the run of opinion->against, or the search that settled k. */
static void take_judgement(struct study *study, struct run *run, const struct opinion *opinion,
                           cc_goal goal, const char *finder) {
    const struct opinion *against = opinion->against;
    char objection[ERROR_MESSAGE_SIZE] =
        "the answers differ, and none has a majority of the programs; add an engine to decide";
    if (opinion->judgement == JUDGED_UNOPPOSED || run->own_status == RUN_WRONG) {
        run->status = run->own_status;
        return;
    }
    run->status = against ? RUN_WRONG : RUN_DISPUTED;
    if (against && opinion->judgement == JUDGED_REFUTED)
        snprintf(objection, sizeof objection,
                 "it ruled out %d pieces, but %.300s found a placement, which was checked",
                 goal == CC_GUARD ? against->upper : against->lower, finder);
    else if (against)
        snprintf(objection, sizeof objection, "most programs answered %.200s", against->answer);
    if (!run->objection || strcmp(run->objection, objection) != 0)
        run->objection = study_keep(study, "%s", objection);
}

/* As request_direction. */
static cc_goal direction_of(const struct run *run) {
    const char *question = run_text(run, COLUMN_QUESTION);
    const bool most = strcmp(run_text(run, COLUMN_PROBLEM), goal_name(CC_PLACE)) == 0 ||
                      strcmp(question, QUESTIONS[CC_MAXIMUM]) == 0 || strstr(question, " largest");
    return most ? CC_PLACE : CC_GUARD;
}

/* After the runs' opinions comes one more, with the placement from the search that settled k. */
cc_status verdicts_update(struct study *study, size_t board, cc_error *error) {
    struct run *first = study->boards[board].first;
    const cc_goal goal = direction_of(first);
    struct opinion search = {.k = CC_NONE, .lower = CC_NONE, .upper = CC_NONE};
    size_t count = 0;
    for (struct run *run = first; run; run = run->next, count++) {
        if (!run->program)
            number_program(run, first);
        if (run->cells[COLUMN_PLACED])
            *(goal == CC_GUARD ? &search.upper : &search.lower) =
                (int)run_number(run, COLUMN_PLACED);
    }
    struct pool pool = {.budget = &study->budget};
    struct opinion *opinions = pool_alloc(&pool, count + 1, sizeof *opinions);
    struct run **runs = pool_alloc(&pool, count, sizeof(struct run *));
    if (opinions && runs) {
        for (size_t i = 0; i < count; i++) {
            runs[i] = i ? runs[i - 1]->next : first;
            opinions[i] = opinion_in(runs[i]);
        }
        opinions[count] = search;
        opinions_judge(goal, opinions, count + 1);
        for (size_t i = 0; i < count; i++) {
            const size_t finder =
                opinions[i].against ? (size_t)(opinions[i].against - opinions) : i;
            take_judgement(study, runs[i], &opinions[i], goal,
                           finder < count ? runs[finder]->cells[COLUMN_LABEL] : "the search for k");
        }
    }
    pool_release(&pool);
    return budget_status(&study->budget, error);
}

cc_status verdicts_explain(const struct request *settings, const struct run *run, bool with_k) {
    char name[RUN_NAME_SIZE];
    if (run->status != RUN_SOLVED && run->status != RUN_TIMEOUT)
        request_remark(settings, "%s: %s: %s: %s", run_board_name(run, with_k, name),
                       run->cells[COLUMN_LABEL], run_status_phrase(run->status),
                       run_text(run, COLUMN_MESSAGE));
    const char *output = run_text(run, COLUMN_OUTPUT);
    const size_t length = strlen(output);
    if (length && (run->own_status == RUN_CRASHED || run->own_status == RUN_WRONG))
        request_remark(settings, "its output ended: %s",
                       output + (length > OUTPUT_SHOWN ? length - OUTPUT_SHOWN : 0));
    if (run_disagrees(run))
        return CC_DISAGREE;
    return run->status == RUN_CRASHED ? CC_SYSTEM : CC_OK;
}
