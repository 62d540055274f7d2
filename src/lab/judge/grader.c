/* Holds a program's answers against the true ones, case by case, and names each fault. */
#include "lab/judge/grader.h"

#include <limits.h>
#include <string.h>

#include "base/words.h"
#include "lab/judge/inspection.h"
#include "model/naming.h"
#include "solve/agreement.h"

enum { EXTRAS_NAMED = 1000, SPREADSHEET_DIGITS = 15 };

void grader_open(struct grader *grader, FILE *stream, const char *name, bool copied, FILE *out) {
    grader->cases = grader->first_fault = 0;
    grader->right = grader->wrong = grader->missing = grader->extra = grader->unchecked = 0;
    grader->out = out;
    grader->has_ahead = grader->lists = grader->polynomial = false;
    answers_open(&grader->answers, stream, name, copied);
}

static cc_status look_ahead(struct grader *grader, cc_error *error) {
    if (grader->has_ahead)
        return CC_OK;
    grader->has_ahead = true;
    return answers_next(&grader->answers, grader->polynomial, &grader->ahead, error);
}

static void take_extra(struct grader *grader, long long cases_before) {
    const struct answer *answer = &grader->ahead;
    grader->has_ahead = false;
    if (++grader->extra > EXTRAS_NAMED)
        return;
    fprintf(grader->out, "line %lld: extra: claimed %s", answer->line, answer->value);
    if (answer->number == CC_NONE)
        fprintf(grader->out, ", but the last case is %lld\n", cases_before);
    else if (answer->number < 1 || answer->number > cases_before)
        fprintf(grader->out, " for case %lld, which does not exist\n", answer->number);
    else
        fprintf(grader->out, " for case %lld, again or out of order\n", answer->number);
}

/* Whether the engine's checked placement is better than the claimed optimum. That needs no second
 * engine, and holds even if the search was cut off. */
static bool placement_beats(const cc_result *result, const char *claim) {
    struct opinion opinions[] = {opinion_of(result),
                                 {result->question, result->k, CC_NONE, CC_NONE, claim}};
    long long number;
    if (result_counts(result) || !result_has_witness(result))
        return false;
    if (result_seeks_best(result) && word_scan_number(&claim, &number))
        *(result->goal == CC_GUARD ? &opinions[1].lower : &opinions[1].upper) =
            number < INT_MAX ? (int)number : INT_MAX;
    opinions_judge(result->goal, opinions, 2);
    return opinions[1].judgement == JUDGED_REFUTED;
}

static void name_wrong(const struct grader *grader, const cc_problem *problem,
                       const struct reference *reference, const char *claim) {
    const cc_result *result = &reference->result;
    const int pieces = result_pieces(result);
    fprintf(grader->out, "case %lld: wrong: claimed %s, ", grader->cases, claim);
    if (reference->value)
        fprintf(grader->out, "true %s", reference->value);
    else
        fprintf(grader->out, "but %d %s", pieces, result->goal == CC_GUARD ? "suffice" : "fit");
    if (placement_beats(result, claim) && pieces == 0)
        fputs("; no piece is needed", grader->out);
    else if (placement_beats(result, claim)) {
        fputs("; a better placement: ", grader->out);
        squares_write(problem, result->placement, pieces, grader->out);
    }
    fputc('\n', grader->out);
}

static void grade_claim(struct grader *grader, const cc_problem *problem,
                        const struct reference *reference, const char *claim) {
    if (!claim || strcmp(claim, ANSWER_BLANK) == 0) {
        fprintf(grader->out, "case %lld: missing: true %s\n", grader->cases,
                reference->value ? reference->value : "unknown");
        grader->missing++;
    } else if (reference->value ? strcmp(claim, reference->value) != 0
                                : placement_beats(&reference->result, claim)) {
        name_wrong(grader, problem, reference, claim);
        grader->wrong++;
    } else if (!reference->value) {
        fprintf(grader->out, "case %lld: unchecked: claimed %s", grader->cases, claim);
        if (result_answered(&reference->result))
            fprintf(grader->out, ", found %s", reference->result.answer);
        fputc('\n', grader->out);
        grader->unchecked++;
    } else
        grader->right++;
}

/* Whether each term of the claim is the true one, or that as a spreadsheet rounds it. */
static bool is_rounded(const char *claim, const char *value) {
    for (size_t length; *claim;
         claim += length + !!claim[length], value += length + !!value[length]) {
        length = strcspn(claim, " ");
        if (length != strcspn(value, " "))
            return false;
        if (memcmp(claim, value, length) == 0)
            continue;
        if (length <= SPREADSHEET_DIGITS ||
            strspn(claim + SPREADSHEET_DIGITS, "0") != length - SPREADSHEET_DIGITS)
            return false;
        long long difference = 0;
        for (int i = 0; i < SPREADSHEET_DIGITS; i++)
            difference = 10 * difference + claim[i] - value[i];
        if (difference != 0 && difference != 1)
            return false;
    }
    return !*value;
}

static bool has_same_digits(const char *claim, const char *value) {
    for (; *claim && *value; claim++, value++) {
        claim += *claim == ' ' && *value != ' ';
        if (*claim != *value)
            return false;
    }
    return !*claim && !*value;
}

/* A claim is not called wrong if the file can also be read so that it is right. */
static cc_status check_reading(const struct grader *grader, const char *claim, const char *value,
                               cc_error *error) {
    const struct answers *answers = &grader->answers;
    const struct text_place place = {grader->ahead.line, 1};
    const bool differs = claim && value && strcmp(claim, value) != 0;
    if (differs && answers->copied && is_rounded(claim, value))
        return text_refuse(&answers->text, place, error,
                           "'%.40s' has %d digits and then zeros, so it is wrong or a spreadsheet "
                           "has rounded it; save its column as text",
                           claim, SPREADSHEET_DIGITS);
    if (differs && answers->copied && has_same_digits(claim, value))
        return text_refuse(&answers->text, place, error,
                           "a separator here may part terms or thousands; write each term in plain "
                           "digits");
    char index[sizeof "-9223372036854775808"];
    const int length = snprintf(index, sizeof index, "%lld", answers->first_index);
    const bool index_is_right = differs && strncmp(value, index, (size_t)length) == 0 &&
                                (!value[length] || strcmp(value + length, claim) == 0);
    if (answers->one_line && (index_is_right || grader->cases > 1))
        return text_refuse(&answers->text, place, error,
                           "this line may be term %s of a b-file, or answers with spaces between "
                           "them; write one answer a line",
                           index);
    return CC_OK;
}

cc_status grader_case(struct grader *grader, const cc_problem *problem,
                      const struct reference *reference, cc_error *error) {
    const struct answer *answer = &grader->ahead;
    const long long number = ++grader->cases;
    cc_status status;
    grader->polynomial = reference->result.question == CC_POLYNOMIAL;
    while ((status = look_ahead(grader, error)) == CC_OK && answer->value &&
           answer->number != CC_NONE && answer->number < number)
        take_extra(grader, number - 1);
    const bool answered = answer->value && answer->number <= number;
    if (status == CC_OK)
        status = check_reading(grader, answered ? answer->value : NULL, reference->value, error);
    if (status != CC_OK)
        return status;
    grade_claim(grader, problem, reference, answered ? answer->value : NULL);
    grader->has_ahead = !answered;
    if (!grader->first_fault && grader_found_fault(grader))
        grader->first_fault = number;
    return CC_OK;
}

cc_status grader_list(struct grader *grader, const struct request *request,
                      const struct reference *reference, cc_error *error) {
    struct text *text = &grader->answers.text;
    struct request sized = *request;
    struct inspected_list list;
    char count[sizeof "18446744073709551615"];
    grader->lists = true;
    grader->cases++;
    if (request_counts_best(request) && reference->value)
        sized.k = result_pieces(&reference->result);
    const bool missing = text_peek(text) == TEXT_END;
    const cc_status status = inspect_list(&sized, text, &list, error);
    if (status != CC_OK)
        return status;
    snprintf(count, sizeof count, "%zu", list.count);
    if (list.fault.status != CC_OK) {
        fprintf(grader->out, "case %lld: wrong: %s\n", grader->cases, list.fault.message);
        grader->wrong++;
    } else
        grade_claim(grader, request->problem, reference,
                    missing && !(reference->value && strcmp(reference->value, "0") == 0) ? NULL
                                                                                         : count);
    return CC_OK;
}

static cc_status finish_lists(struct grader *grader, cc_error *error) {
    struct text *text = &grader->answers.text;
    while (text_skip_spaces(text) == '\n')
        text_next(text);
    if (text_peek(text) != TEXT_END) {
        fprintf(grader->out, "line %lld: extra: the last case is %lld\n", text->place.line,
                grader->cases);
        grader->extra++;
    }
    return text_status(text, error);
}

cc_status grader_finish(struct grader *grader, cc_error *error) {
    if (grader->lists)
        return finish_lists(grader, error);
    cc_status status;
    while ((status = look_ahead(grader, error)) == CC_OK && grader->ahead.value)
        take_extra(grader, grader->cases);
    return status;
}
