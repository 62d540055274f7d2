/* A benchmark family. A file takes its name only once it is whole, and its row follows at once. */
#include "lab/compare/family.h"

#include <ctype.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/words.h"
#include "chesscover/laboratory.h"
#include "lab/compare/checksum.h"
#include "lab/compare/expectation.h"
#include "model/naming.h"
#include "os/compressed.h"

enum { PIECE_WORD_SIZE = 64, FILE_NAME_SIZE = 512 };

/* One file of the family. */
struct member {
    cc_family *family;
    const cc_case *item;
    struct expectations *expectations; /* NULL while the choices are only being checked */
    const struct format *format;
    const char *packing; /* ".gz", ".xz" or "" */
    unsigned uses;       /* enum choice bits */
    const char *values[FACTOR_COUNT];
    struct model_spec spec;
    char piece[PIECE_WORD_SIZE], name[FILE_NAME_SIZE], board[BOARD_FILE_SIZE];
};

static cc_status find_format(const char *word, const struct format **format, cc_error *error) {
    char name[WORD_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)compressed_stem_length(word), word);
    return format_find(name, format, error);
}

cc_status family_add_formats(cc_family *family, const char *names, cc_error *error) {
    struct word_list formats = family->formats;
    const struct format *format;
    cc_status status = word_list_add(&formats, "--format", names, error);
    for (int i = 0; status == CC_OK && i < formats.count; i++)
        status = find_format(formats.words[i], &format, error);
    if (status == CC_OK)
        family->formats = formats;
    return status;
}

/* Betza's notation has brackets and commas, which would need quotes in a shell and in CSV. */
static void name_piece(struct member *member) {
    snprintf(member->piece, sizeof member->piece, "%.*s", PIECE_WORD_SIZE - 1,
             member->item->problem->piece->name);
    for (char *letter = member->piece; *letter; letter++)
        if (!isalnum((unsigned char)*letter))
            *letter = '_';
}

/* As in guard-queen-12x12-case3-k5-totalizer-row.cnf.xz. */
static void name_file(struct member *member) {
    const cc_problem *problem = member->item->problem;
    const bool guard = problem->goal == CC_GUARD;
    char *name = member->name;
    char start[PROBLEM_PHRASE_SIZE];
    *name = '\0';
    word_append(name, FILE_NAME_SIZE, "%s", problem_file_name(problem, member->piece, start));
    if (member->item->file)
        word_append(name, FILE_NAME_SIZE, "-case%lld", member->item->number);
    if (member->spec.k == CC_NONE)
        word_append(name, FILE_NAME_SIZE, guard ? "-min" : "-max");
    else
        word_append(name, FILE_NAME_SIZE, "-k%d%s", member->spec.k,
                    member->family->counts ? "-count" : "");
    for (int factor = 0; factor < FACTOR_COUNT; factor++)
        if (member->values[factor])
            word_append(name, FILE_NAME_SIZE, "-%s%s%s", factor_qualifier(factor),
                        *factor_qualifier(factor) ? "_" : "", member->values[factor]);
    if (strcmp(member->format->name, member->format->extension) != 0)
        word_append(name, FILE_NAME_SIZE, "-%s", member->format->name);
    word_append(name, FILE_NAME_SIZE, ".%s%s", member->format->extension, member->packing);
}

/* The time limit is for the expected results. */
static cc_status write_export(const struct member *member, const char *path,
                              struct model_size *size, cc_error *error) {
    struct model_spec spec = member->spec;
    struct limits limits = member->family->settings.limits;
    spec.size = size;
    limits.seconds = 0;
    FILE *out = compressed_writer(fopen(path, "we"), member->name);
    if (!out)
        return error_cannot_write(error, member->name);
    const cc_status status = format_write(member->format, &spec, &limits, out, error);
    return fclose(out) != 0 && status == CC_OK ? error_cannot_write(error, member->name) : status;
}

/* The choices are the resolved ones, so defaults are on record too. */
static void write_row(const struct member *member, struct model_size size, const char *expected,
                      const char *hash) {
    const cc_problem *problem = member->item->problem;
    FILE *out = member->family->manifest.stream;
    fprintf(out, "%s,", member->name);
    if (member->spec.k != CC_NONE)
        fprintf(out, "%d", member->spec.k);
    fprintf(out, ",%" PRIu64 ",%" PRIu64 ",%s,%s,%lld,%s,%s,%d,%d,%s", size.variables,
            size.constraints, expected, hash, member->item->number, goal_name(problem->goal),
            member->piece, problem->rows, problem->cols, member->format->name);
    const char *values[FACTOR_COUNT];
    factors_resolve(&member->spec.encoding, problem, member->uses, values);
    for (int factor = 0; factor < FACTOR_COUNT; factor++)
        if (factor_column(factor) != COLUMN_CUBES)
            fprintf(out, ",%s", values[factor] ? values[factor] : "");
}

/* A file may be there from an earlier export, or because a size or a k is repeated. */
static cc_status write_member(struct member *member, cc_error *error) {
    cc_family *family = member->family;
    char path[PATH_MAX];
    char partial[PATH_MAX];
    name_file(member);
    cc_status status = manifest_path(&family->manifest, member->name, path, error);
    if (status == CC_OK)
        status = manifest_path(&family->manifest, ".partial", partial, error);
    if (status != CC_OK || manifest_has_file(&family->manifest, member->name))
        return status;
    const bool counts = (family->counts || member->format == &DLX_FORMAT) &&
                        member->spec.encoding.symmetry != BREAKING_LEX;
    char number[EXPECTED_NUMBER_SIZE];
    char hash[DIGEST_TEXT_SIZE];
    const char *expected;
    struct model_size size;
    status = expectations_of(member->expectations, member->format, &member->spec, counts, number,
                             &expected, error);
    if (status == CC_OK)
        status = write_export(member, partial, &size, error);
    if (status == CC_OK)
        status = checksum_file(partial, hash, error);
    if (status == CC_OK && rename(partial, path) != 0)
        status = error_cannot_write(error, path);
    if (status != CC_OK) {
        unlink(partial);
        return status;
    }
    write_row(member, size, expected, hash);
    return manifest_end_row(&family->manifest, member->name, member->board,
                            &member->expectations->optimum, error);
}

static cc_status visit_combinations(struct member *member, cc_error *error) {
    struct request request = {.encoding = ENCODING_UNCHOSEN};
    cc_status status = CC_OK;
    for (int number = 0; status == CC_OK && factors_combine(&member->family->factors, member->uses,
                                                            number, &request, member->values);
         number++) {
        member->spec.encoding = request.encoding;
        status = member->expectations ? write_member(member, error)
                                      : format_accepts(member->format, &member->spec, error);
    }
    return status;
}

/* Without a k there is no bound on the pieces for an encoding and an order to shape. */
static cc_status visit_formats(struct member *member, int k, cc_error *error) {
    const cc_family *family = member->family;
    const cc_problem *problem = member->item->problem;
    unsigned unused = family->factors.asked;
    cc_status status = CC_OK;
    member->spec =
        (struct model_spec){problem, k, problem->goal == CC_GUARD ? family->counts : k != CC_NONE};
    for (int i = 0; status == CC_OK && i < family->formats.count; i++) {
        const char *word = family->formats.words[i];
        find_format(word, &member->format, NULL);
        member->packing = word + compressed_stem_length(word);
        member->uses = member->format->choices &
                       (k == CC_NONE ? ~(unsigned)(CHOICE_CARDINALITY | CHOICE_ORDER) : ~0U);
        unused &= ~member->uses;
        status = visit_combinations(member, error);
    }
    if (status == CC_OK && unused)
        return error_set(error, CC_BAD_INPUT, "no file of the family uses %s",
                         choice_option(unused));
    return status;
}

/* A k that the board does not have is left out with a remark. */
static cc_status visit_k(struct member *member, const char *word, cc_error *error) {
    struct optimum *optimum = &member->expectations->optimum;
    int k;
    const cc_status status = optimum_resolve(optimum, word, &k, error);
    if (status == CC_OK && k == CC_NONE)
        request_remark(&member->family->settings, "%s: no file for -k %s, because %s",
                       member->item->label, word,
                       *word == 'm' && optimum->size == CC_NONE ? "there is no solution"
                                                                : "that is negative");
    return status == CC_OK && k != CC_NONE ? visit_formats(member, k, error) : status;
}

/* The optimum comes first, because it has no default limit, and settles much else. If a limit keeps
 * it unknown, the values of k that do not need it still get their files. */
static cc_status visit_ks(struct member *member, cc_error *error) {
    const struct word_list *ks = &member->family->ks;
    struct optimum *optimum = &member->expectations->optimum;
    cc_status sought = CC_OK;
    for (int i = 0; i < ks->count; i++)
        sought = *ks->words[i] == 'm' ? optimum_seek(optimum, error) : sought;
    if (sought != CC_OK && (sought != CC_LIMIT || optimum->result.stop == CC_STOP_CANCEL))
        return sought;
    cc_status status = CC_OK;
    for (int i = 0; status == CC_OK && i < ks->count; i++)
        if (sought == CC_OK || *ks->words[i] != 'm')
            status = visit_k(member, ks->words[i], error);
    return status == CC_OK ? sought : status;
}

static cc_status check_choices(struct member *member, cc_error *error) {
    const cc_family *family = member->family;
    const cc_goal goal = member->item->problem->goal;
    if (!family->formats.count)
        return error_set(error, CC_BAD_INPUT, "a family needs at least one format");
    if (optimum_check_words(&family->ks, goal, error) != CC_OK)
        return CC_BAD_INPUT;
    if (family->counts && !family->ks.count && member->item->k == CC_NONE)
        return error_set(error, CC_BAD_INPUT, "--count needs -k, the number of pieces");
    return visit_formats(member, family->ks.count ? 1 : member->item->k, error);
}

cc_status cc_family_add(cc_family *family, const cc_case *item, cc_error *error) {
    struct member member = {.family = family, .item = item};
    cc_status status = check_choices(&member, error);
    if (status == CC_OK && !family->manifest.stream)
        status = manifest_open(&family->manifest, family->resumes, family->command, error);
    if (status != CC_OK)
        return status;
    struct expectations expectations;
    expectations_init(&expectations, &family->settings, item);
    member.expectations = &expectations;
    name_piece(&member);
    status =
        manifest_add_board(&family->manifest, item, &expectations.optimum, member.board, error);
    if (status == CC_OK)
        status =
            family->ks.count ? visit_ks(&member, error) : visit_formats(&member, item->k, error);
    expectations_clear(&expectations);
    return status;
}
