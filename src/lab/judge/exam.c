/* Tests someone's solver on given or generated cases, and shrinks a failure. */
#include "lab/judge/exam.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/minmax.h"
#include "base/verdict.h"
#include "base/words.h"
#include "lab/judge/generator.h"

static const double DEFAULT_SECONDS = 10;
enum { DEFAULT_TRIALS = 500, DEFAULT_SEED = 1 };

cc_status exam_new(const char *command, const char *judge, const struct request *settings,
                   cc_pose_fn *pose, void *context, FILE *out, cc_exam **exam, cc_error *error) {
    cc_exam *made = *exam = calloc(1, sizeof *made);
    if (!made)
        return error_no_memory(error);
    struct setup *setup = &made->setup;
    *setup = (struct setup){strdup(command), NULL, *settings, pose, context};
    setup->settings.progress = NULL;
    if (setup->settings.limits.seconds == 0)
        setup->settings.limits.seconds = DEFAULT_SECONDS;
    made->trials = DEFAULT_TRIALS;
    made->seed = DEFAULT_SEED;
    made->verdict = verdict_new();
    if (!setup->command || !made->verdict)
        return error_no_memory(error);
    made->out = out ? out : verdict_lines(made->verdict);
    return judge_find(judge, &setup->judge, error);
}

cc_status cc_exam_set(cc_exam *exam, const char *name, const char *value, cc_error *error) {
    if (!value)
        return error_set(error, CC_BAD_INPUT, "%s needs a value", name);
    if (strcmp(name, "trials") == 0)
        return word_number("--trials", value, 1, INT_MAX, &exam->trials, error);
    if (strcmp(name, "seed") == 0)
        return word_number("--seed", value, 0, LLONG_MAX, &exam->seed, error);
    if (strcmp(name, "max-size") != 0)
        return error_set(error, CC_BAD_INPUT, "an exam has no setting '%s'", name);
    const cc_status status =
        word_number("--max-size", value, 1, BOARD_MAX_SIDE, &exam->max_size, error);
    return status == CC_OK ? judge_takes_size(exam->setup.judge, (int)exam->max_size,
                                              (int)exam->max_size, error)
                           : status;
}

void cc_exam_need_size(cc_exam *exam, int rows, int cols, bool exactly) {
    exam->needed = (struct offset){rows, cols};
    exam->needed_exactly = exactly;
}

/* The judge's limits, or sides from 1 to --max-size, narrowed to the boards on which the side
 * conditions can be posed. Given boards have no upper limit. */
static cc_status find_sizes(cc_exam *exam, cc_error *error) {
    struct setup *setup = &exam->setup;
    const struct judge *judge = setup->judge;
    if (exam->needed_exactly) {
        setup->least = setup->most = exam->needed;
        return judge_takes_size(judge, exam->needed.row, exam->needed.col, error);
    }
    const int least = exam->max_size && judge->format != INPUT_ONE_SIZE ? 1 : judge->least;
    const int most = exam->max_size ? (int)exam->max_size
                     : exam->given  ? BOARD_MAX_SIDE
                                    : judge->tested;
    setup->most = (struct offset){most, most};
    setup->least =
        (struct offset){larger(least, exam->needed.row), larger(least, exam->needed.col)};
    const int side = larger(setup->least.row, setup->least.col);
    const int room_for_k = judge->goal == CC_PLACE ? smaller(setup->settings.k, most) : 0;
    if (setup_has_squares(setup))
        setup->least.row = setup->least.col = larger(side, room_for_k);
    if (side > most)
        return error_set(
            error, CC_BAD_INPUT,
            "--fix or --forbid needs a side of %d, but boards end at %d; raise --max-size", side,
            most);
    return CC_OK;
}

/* A failure gives CC_DISAGREE with no message, and leaves the batch and the attempt standing. */
static cc_status run_batch(cc_exam *exam, cc_error *error) {
    if (!exam->batch.count)
        return CC_OK;
    const cc_status status = attempt_run(&exam->attempt, &exam->setup, &exam->batch,
                                         &exam->setup.settings.limits, error);
    if (status != CC_OK || exam->attempt.failure != FAILURE_NONE)
        return status == CC_OK ? error_set(error, CC_DISAGREE, "%s", "") : status;
    exam->passed += exam->batch.count;
    exam->inexact |= !exam->attempt.exact;
    batch_clear(&exam->batch);
    return CC_OK;
}

/* Takes the board. One that the engines cannot settle within the limits is left out. */
static cc_status add_case(cc_exam *exam, const cc_case *item, cc_board *board, cc_error *error) {
    struct batch *batch = &exam->batch;
    const struct request *settings = &exam->setup.settings;
    const char *label = item->label ? item->label : "a case";
    const int index = batch->count;
    cc_error cause;
    cc_status status = batch_add_board(batch, &exam->setup, board, item->k, &cause);
    if (status == CC_OK)
        status = batch_confirm(batch, index, &exam->setup, &cause);
    if (status == CC_OK) {
        batch->tests[index]->number = item->number;
        return batch->count == exam->setup.judge->cases ? run_batch(exam, error) : CC_OK;
    }
    batch_cut(batch, index);
    if (status != CC_LIMIT || is_cancelled(settings))
        return error_set(error, status, "%s: %s", label, cause.message);
    request_remark(settings, "%s is left out, because its true answer is unknown: %s", label,
                   cause.message);
    exam->skipped++;
    return run_batch(exam, error);
}

/* The POJ format has only square boards. Unmarked squares around one change no count. */
static cc_status copy_for_judge(const struct judge *judge, const cc_board *given, cc_board **board,
                                cc_error *error) {
    const int side = larger(given->rows, given->cols);
    const struct offset size = judge->format == INPUT_POJ
                                   ? (struct offset){side, side}
                                   : (struct offset){given->rows, given->cols};
    for (int square = 0; square < given->rows * given->cols; square++)
        if (cell_at(given, square) != CELL_MARKED && cell_at(given, square) != judge->other_cell)
            return error_set(error, CC_BAD_INPUT,
                             "the format of %s cannot say what is on square %d,%d; see --judge",
                             judge->name, square / given->cols + 1, square % given->cols + 1);
    cc_status status = judge_takes_size(judge, size.row, size.col, error);
    if (status == CC_OK)
        status = board_new(size.row, size.col, false, board, error);
    for (int square = 0; status == CC_OK && square < given->rows * given->cols; square++)
        (*board)->marked[square / given->cols * size.col + square % given->cols] =
            given->marked[square];
    return status;
}

cc_status cc_exam_add(cc_exam *exam, const cc_case *item, cc_error *error) {
    if (exam->attempt.failure != FAILURE_NONE)
        return error_set(error, CC_DISAGREE, "%s", "");
    exam->given = true;
    cc_board *board;
    cc_status status = item->board ? find_sizes(exam, error)
                                   : error_set(error, CC_BAD_INPUT, "the case has no board");
    if (status == CC_OK)
        status = copy_for_judge(exam->setup.judge, item->board, &board, error);
    return status == CC_OK ? add_case(exam, item, board, error) : status;
}

static cc_status add_generated_cases(cc_exam *exam, cc_error *error) {
    cc_status status = find_sizes(exam, error);
    if (status != CC_OK)
        return status;
    struct generator generator;
    generator_init(&generator, &exam->setup, (int)exam->trials, (uint64_t)exam->seed);
    char label[64];
    cc_case item = {.label = label};
    for (item.number = 1; status == CC_OK && item.number <= exam->trials; item.number++) {
        cc_board *board;
        status = generator_next(&generator, &board, &item.k, error);
        if (status != CC_OK)
            break;
        snprintf(label, sizeof label, "board %lld (%dx%d)", item.number, board->rows, board->cols);
        status = add_case(exam, &item, board, error);
    }
    return status;
}

cc_status cc_exam_end(cc_exam *exam, cc_status status, cc_verdict **verdict, char **input,
                      cc_error *error) {
    *verdict = NULL;
    *input = NULL;
    if (!exam)
        return status;
    if (status == CC_OK && !exam->given)
        status = add_generated_cases(exam, error);
    if (status == CC_OK && exam->attempt.failure == FAILURE_NONE)
        status = run_batch(exam, error);
    const bool failed =
        (status == CC_OK || status == CC_DISAGREE) && exam->attempt.failure != FAILURE_NONE;
    const bool judged = failed || status == CC_OK;
    cc_verdict *made = exam->verdict;
    if (failed)
        exam_report_failure(exam, input, error);
    if (judged)
        status = failed ? CC_DISAGREE : exam_report_success(exam, error);
    verdict_note(made, "right", json_integer(exam->passed));
    verdict_note(made, "unchecked", json_integer(exam->skipped));
    attempt_clear(&exam->attempt);
    batch_clear(&exam->batch);
    free((char *)exam->setup.command);
    free(exam);
    if (judged)
        return verdict_end(made, status, verdict, error);
    cc_verdict_free(made);
    return status;
}
