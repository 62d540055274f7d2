/* Reads what a SAT solver printed: its verdict and its model. */
#include "check/verdict.h"

#include <limits.h>
#include <string.h>

#include "base/words.h"

void verdict_init(struct verdict_reader *reader, const char *name, int8_t *values, int variables) {
    *reader =
        (struct verdict_reader){.name = name, .values = values, .variables = variables, .line = 1};
    memset(values, 0, (size_t)variables + 1);
}

/* Blames the word that has just ended. The first error stands. */
static void refuse(struct verdict_reader *reader, const char *cause) {
    if (reader->error.status == CC_OK)
        error_format(&reader->error, CC_BAD_INPUT, "%s:%lld:%lld: %s", reader->name, reader->line,
                     reader->column - (long long)reader->word_length, cause);
}

static enum verdict verdict_named(const char *word) {
    if (strcmp(word, "SATISFIABLE") == 0 || strcmp(word, "SAT") == 0)
        return VERDICT_SATISFIABLE;
    if (strcmp(word, "UNSATISFIABLE") == 0 || strcmp(word, "UNSAT") == 0)
        return VERDICT_UNSATISFIABLE;
    return VERDICT_NONE;
}

static void state_verdict(struct verdict_reader *reader, enum verdict verdict) {
    if (reader->verdict != VERDICT_NONE && reader->verdict != verdict)
        refuse(reader, "the output says both satisfiable and unsatisfiable");
    reader->verdict = verdict;
}

/* The variable of the word, or CC_NONE if it is no literal. */
static int word_variable(const struct verdict_reader *reader) {
    const char *rest = reader->word + (reader->word[0] == '-');
    long long variable;
    const bool whole = word_scan_number(&rest, &variable) && variable <= INT_MAX &&
                       (size_t)(rest - reader->word) == reader->word_length;
    return whole ? (int)variable : CC_NONE;
}

static void take_literal(struct verdict_reader *reader) {
    const int variable = word_variable(reader);
    const int8_t value = reader->word[0] == '-' ? -1 : 1;
    if (variable == CC_NONE)
        refuse(reader, "a model holds only literals, such as 3 and -4, and a final 0");
    else if (reader->has_model)
        refuse(reader, "a second model begins here; give one");
    else if (variable == 0)
        reader->has_model = true;
    else if (variable <= reader->variables && reader->values[variable] == -value)
        refuse(reader, "the model has this variable both true and false");
    else if (variable <= reader->variables)
        reader->values[variable] = value;
    reader->model_begun = true;
    state_verdict(reader, VERDICT_SATISFIABLE);
}

static void take_first_word(struct verdict_reader *reader) {
    reader->line_begun = true;
    reader->stated = verdict_named(reader->word);
    if (reader->stated != VERDICT_NONE)
        reader->kind = SOLVER_LINE_BARE_STATUS;
    else if (strcmp(reader->word, "s") == 0)
        reader->kind = SOLVER_LINE_STATUS;
    else if (strcmp(reader->word, "v") == 0)
        reader->kind = SOLVER_LINE_LITERALS;
    else if (reader->bare_model_due && word_variable(reader) != CC_NONE) {
        reader->kind = SOLVER_LINE_LITERALS;
        take_literal(reader);
    }
}

static void end_word(struct verdict_reader *reader) {
    if (!reader->word_length)
        return;
    if (!reader->line_begun)
        take_first_word(reader);
    else if (reader->kind == SOLVER_LINE_LITERALS)
        take_literal(reader);
    else {
        /* A bare word is a verdict only when it stands alone: "SAT solver 1.0" is none. */
        if (reader->kind == SOLVER_LINE_STATUS && verdict_named(reader->word) != VERDICT_NONE)
            state_verdict(reader, verdict_named(reader->word));
        reader->kind = SOLVER_LINE_OTHER;
    }
    reader->word_length = 0;
    memset(reader->word, 0, sizeof reader->word);
}

static void end_line(struct verdict_reader *reader) {
    end_word(reader);
    const bool bare = reader->kind == SOLVER_LINE_BARE_STATUS;
    if (bare) {
        state_verdict(reader, reader->stated);
        reader->bare = true;
        reader->bare_model_due = reader->stated == VERDICT_SATISFIABLE;
    } else if (reader->line_begun)
        reader->bare_model_due &= reader->kind == SOLVER_LINE_LITERALS;
    reader->kind = SOLVER_LINE_OTHER;
    reader->line_begun = false;
}

static void take_byte(struct verdict_reader *reader, char byte) {
    const bool second_half = byte == '\n' && reader->after_return;
    reader->after_return = byte == '\r';
    if (second_half)
        return;
    reader->column++;
    if (byte == '\n' || byte == '\r') {
        end_line(reader);
        reader->line++;
        reader->column = 0;
    } else if (byte == ' ' || byte == '\t')
        end_word(reader);
    else if (++reader->word_length < sizeof reader->word)
        reader->word[reader->word_length - 1] = byte ? byte : '?';
}

void verdict_feed(struct verdict_reader *reader, const char *bytes, size_t size) {
    for (size_t i = 0; i < size && reader->error.status == CC_OK; i++)
        take_byte(reader, bytes[i]);
}

cc_status verdict_finish(struct verdict_reader *reader, cc_error *error) {
    reader->column++;
    end_line(reader);
    if (reader->model_begun && !reader->has_model)
        refuse(reader, "the model is cut off before its final 0");
    if (error && reader->error.status != CC_OK)
        *error = reader->error;
    return reader->error.status;
}
