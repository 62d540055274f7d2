/* Reads what a SAT solver printed: its verdict and its model.
 *
 * It takes the SAT Competition's `s` and `v` lines, and minisat's forms: a bare word for the
 * verdict, and in its result file a bare line of literals below SAT. Other lines are passed over.
 * The text may arrive in pieces of any size, and reading it allocates nothing. */
#ifndef CHECK_VERDICT_H
#define CHECK_VERDICT_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum verdict { VERDICT_NONE, VERDICT_SATISFIABLE, VERDICT_UNSATISFIABLE };

enum solver_line {
    SOLVER_LINE_OTHER,
    SOLVER_LINE_STATUS,
    SOLVER_LINE_BARE_STATUS,
    SOLVER_LINE_LITERALS
};

struct verdict_reader {
    /* These hold once verdict_finish has returned CC_OK. */
    enum verdict verdict; /* VERDICT_NONE also stands for UNKNOWN and the like */
    bool has_model;       /* one whole model was read; the verdict is then satisfiable */
    bool bare;            /* a verdict came as a bare word, as minisat prints it */

    /* The rest is the reader's. */
    const char *name;
    int8_t *values;
    int variables;
    long long line, column; /* of the last byte */
    enum solver_line kind;  /* of this line, judged by its words so far */
    enum verdict stated;    /* on this line */
    bool line_begun, after_return, model_begun, bare_model_due;
    char word[24];
    size_t word_length; /* may pass the size of `word` */
    cc_error error;
};

/* `values` has room for variables + 1 items. values[v] becomes 1 or -1 as the model has v true or
 * false, and 0 if it leaves v out. Higher variables are passed over. `name` begins each message. */
void verdict_init(struct verdict_reader *reader, const char *name, int8_t *values, int variables);

/* Reads on. Line ends may be LF, CRLF or CR. After an error it reads nothing more. */
void verdict_feed(struct verdict_reader *reader, const char *bytes, size_t size);

/* Ends the text. Gives CC_BAD_INPUT, with "name:line:column: cause", for a malformed or cut-off
 * model, a variable that is both true and false, several models, and verdicts that contradict each
 * other or a model. Text with no verdict or no model is no error here. */
cc_status verdict_finish(struct verdict_reader *reader, cc_error *error);

#endif
