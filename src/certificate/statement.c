/* Writes and reads the files in which a certificate states its problem and its claim. */
#include "certificate/statement.h"

#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "certificate/frozen/files.h"
#include "certificate/regions_file.h"
#include "model/naming.h"

#define FORMAT_NAME "chesscover certificate"
enum { FORMAT_VERSION = 1, CLAIM_SIZE_MAX = 4096 };

static const char *kind_name(int index) {
    static const char *const names[] = {
        "minimum", "infeasible",    "yes",           "no",    "minimum-sets", "sets", "maximum",
        "count",   "minimum-count", "maximum-count", "total", "polynomial",   NULL};
    return names[index];
}

static bool write_grid(const struct folder *folder, const char *name, const cc_problem *problem,
                       enum square_flag flag) {
    struct folder_file file;
    if (!folder_write(folder, name, &file))
        return false;
    for (int square = 0; square < problem_squares(problem); square++) {
        fputc(problem->flags[square] & flag ? 'X' : '.', file.stream);
        if (problem_col(problem, square) == problem->cols)
            fputc('\n', file.stream);
    }
    return folder_close(folder, &file);
}

json_t *statement_json(const cc_problem *problem, const struct claim *claim) {
    json_t *object = json_pack("{ss si ss si ss sb ss}", "format", FORMAT_NAME, "version",
                               FORMAT_VERSION, "recipe", claim->recipe->name, "recipe_version",
                               claim->recipe->version, "piece", problem->piece->name, "independent",
                               problem->independent, "claim", kind_name(claim->kind));
    /* Release 1.0 refuses a member that it does not know, so defaults are left out. */
    if (problem->goal != CC_GUARD)
        object = json_with(object, "problem", json_string(goal_name(problem->goal)));
    for (const struct rule_entry *rule = RULES; rule->name; rule++)
        if (!rule->in_flags && rule_is_named(rule, problem))
            object = json_with(object, rule->name, rule_json(rule, problem));
    if (claim->k != CC_NONE)
        object = json_with(object, "k", json_integer(claim->k));
    if (claim_has_list(claim))
        object = json_with(object, "count", json_integer(claim->count));
    if (claim_has_list(claim) || claim_has_counts(claim))
        object = json_with(object, "unique", json_boolean(claim->unique));
    return object;
}

static bool write_claim(const struct folder *folder, const cc_problem *problem,
                        const struct claim *claim) {
    struct folder_file file;
    if (!folder_write(folder, FILE_CLAIM, &file))
        return false;
    json_t *object = statement_json(problem, claim);
    if ((!object || json_dumpf(object, file.stream, JSON_INDENT(2)) != 0) && !ferror(file.stream))
        budget_no_memory(folder->budget);
    fputc('\n', file.stream);
    json_decref(object);
    return folder_close(folder, &file);
}

bool statement_limits_standing(const cc_problem *problem) {
    const int usual = problem->goal == CC_PLACE
                          ? problem_count(problem, SQUARE_MARKED)
                          : problem_squares(problem) - problem_count(problem, SQUARE_WALL);
    return problem_count(problem, SQUARE_USABLE) < usual;
}

bool statement_write(const struct folder *folder, const cc_problem *problem,
                     const struct claim *claim) {
    if (problem->walled)
        write_grid(folder, FILE_WALLS, problem, SQUARE_WALL);
    if (problem->region_count)
        regions_file_write(folder, problem);
    if (statement_limits_standing(problem))
        write_grid(folder, FILE_STAND, problem, SQUARE_USABLE);
    if (problem_count(problem, SQUARE_FIXED))
        write_grid(folder, FILE_FIXED, problem, SQUARE_FIXED);
    return write_grid(folder, FILE_BOARD, problem, SQUARE_MARKED) &&
           write_claim(folder, problem, claim);
}

/* The members of the claim's file that belong to the problem. */
struct stated_rules {
    char piece[PIECE_NAME_SIZE];
    int goal;
    char values[RULE_COUNT][RULE_TEXT_SIZE]; /* as problem_set takes them; "" if not stated */
};

/* The version is read first, because a later one may have other members. */
static cc_status check_version(json_t *object, cc_error *error) {
    const char *format = json_string_value(json_object_get(object, "format"));
    const json_int_t version = json_integer_value(json_object_get(object, "version"));
    if (!format || strcmp(format, FORMAT_NAME) != 0)
        return error_set(error, CC_BAD_INPUT, "this is not a " FORMAT_NAME);
    if (version != FORMAT_VERSION)
        return error_set(error, CC_BAD_INPUT, "this release reads format version %d, not %lld",
                         FORMAT_VERSION, (long long)version);
    return CC_OK;
}

/* Takes a member that a claim has if and only if it is `due`. */
static bool take_number(json_t *member, bool due, long long most, long long *number) {
    *number = member ? json_integer_value(member) : CC_NONE;
    return due ? json_is_integer(member) && *number >= 0 && *number <= most : !member;
}

static cc_status take_sizes(json_t *k, json_t *count, json_t *unique, struct claim *claim,
                            cc_error *error) {
    long long pieces;
    const bool listed = claim_has_list(claim);
    if (!take_number(k, claim_has_size(claim), INT_MAX, &pieces) ||
        !take_number(count, listed, LLONG_MAX, &claim->count) ||
        (listed || claim_has_counts(claim) ? !json_is_boolean(unique) : unique != NULL))
        return error_set(error, CC_BAD_INPUT, "k, count and unique do not suit the claim '%s'",
                         kind_name(claim->kind));
    claim->k = (int)pieces;
    claim->unique = json_is_true(unique);
    return CC_OK;
}

/* Takes the rules out of the object. */
static cc_status take_rules(json_t *object, struct stated_rules *posed, cc_error *error) {
    if (!json_object_get(object, "independent"))
        return error_set(error, CC_BAD_INPUT, "the member 'independent' is missing");
    for (int i = 0; i < RULE_COUNT; i++) {
        const struct rule_entry *rule = &RULES[i];
        const json_t *value = json_object_get(object, rule->name);
        if (!value || rule->in_flags)
            continue;
        if (rule->kind == RULE_SWITCH && json_is_boolean(value))
            snprintf(posed->values[i], RULE_TEXT_SIZE, "%s", json_is_true(value) ? "yes" : "no");
        else if (rule->kind == RULE_CHOICE && json_is_string(value))
            snprintf(posed->values[i], RULE_TEXT_SIZE, "%s", json_string_value(value));
        else if (rule->kind >= RULE_NUMBER && json_is_integer(value))
            snprintf(posed->values[i], RULE_TEXT_SIZE, "%.0f", json_number_value(value));
        if (!posed->values[i][0])
            return error_set(error, CC_BAD_INPUT, "the member '%s' has a value of the wrong kind",
                             rule->name);
        json_object_del(object, rule->name);
    }
    return CC_OK;
}

static cc_status unpack_claim(json_t *object, struct stated_rules *posed, struct claim *claim,
                              cc_error *error) {
    const char *format, *recipe, *piece, *kind;
    const char *goal = "guard";
    json_int_t version, recipe_version;
    json_t *k = NULL, *count = NULL, *unique = NULL;
    json_error_t cause;
    if (json_unpack_ex(object, &cause, JSON_STRICT, "{ss sI ss sI ss ss s?o s?o s?o s?s}", "format",
                       &format, "version", &version, "recipe", &recipe, "recipe_version",
                       &recipe_version, "piece", &piece, "claim", &kind, "k", &k, "count", &count,
                       "unique", &unique, "problem", &goal) != 0)
        return error_set(error, CC_BAD_INPUT, "%s", cause.text);
    const bool versioned = recipe_version > 0 && recipe_version <= INT_MAX;
    claim->recipe = versioned ? recipe_find(recipe, (int)recipe_version) : NULL;
    if (!claim->recipe)
        return error_set(error, CC_BAD_INPUT, "this release has no recipe '%s' of version %lld",
                         recipe, (long long)recipe_version);
    int index;
    if (snprintf(posed->piece, sizeof posed->piece, "%s", piece) >= (int)sizeof posed->piece)
        return error_set(error, CC_BAD_INPUT, "the piece's name is too long");
    if (word_choice("problem", goal, goal_name, &posed->goal, error) != CC_OK ||
        word_choice("claim", kind, kind_name, &index, error) != CC_OK)
        return CC_BAD_INPUT;
    claim->kind = index;
    if (claim_has_counts(claim) != claim->recipe->recounted)
        return error_set(error, CC_BAD_INPUT, "the recipe %s has no claim '%s'", recipe, kind);
    return take_sizes(k, count, unique, claim, error);
}

static bool read_claim(const struct folder *folder, struct stated_rules *posed,
                       struct claim *claim) {
    struct folder_file file;
    char text[CLAIM_SIZE_MAX];
    if (!folder_read(folder, FILE_CLAIM, &file))
        return false;
    const size_t size = fread(text, 1, sizeof text, file.stream);
    json_error_t cause;
    cc_error error;
    json_t *object = json_loadb(text, size, JSON_REJECT_DUPLICATES, &cause);
    if (size == sizeof text)
        budget_fail(folder->budget, CC_BAD_INPUT, "%s is too long to be a claim", file.path);
    else if (!object)
        budget_fail(folder->budget, CC_BAD_INPUT, "%s:%d:%d: %s", file.path, cause.line,
                    cause.column, cause.text);
    else if (check_version(object, &error) != CC_OK || take_rules(object, posed, &error) != CC_OK ||
             unpack_claim(object, posed, claim, &error) != CC_OK)
        budget_fail(folder->budget, CC_BAD_INPUT, "%s: %s", file.path, error.message);
    json_decref(object);
    return folder_close(folder, &file);
}

/* The file's one board, which the caller frees, or NULL. */
static cc_board *read_grid(const struct folder *folder, const char *name) {
    struct folder_file file;
    if (!folder_read(folder, name, &file))
        return NULL;
    cc_board *board;
    cc_error error;
    folder_note(folder, frozen_read_grid(file.stream, file.path, &board, &error), &error);
    if (folder_close(folder, &file))
        return board;
    board_free(board);
    return NULL;
}

/* A grid of the board's size, which the caller frees, or NULL if the folder has no such file. */
static cc_board *read_layer(const struct folder *folder, const char *name, const cc_board *board) {
    cc_board *grid = folder_has(folder, name) ? read_grid(folder, name) : NULL;
    if (!grid || (grid->rows == board->rows && grid->cols == board->cols))
        return grid;
    budget_fail(folder->budget, CC_BAD_INPUT, "%s/%s is %dx%d, but the board is %dx%d",
                folder->path, name, grid->rows, grid->cols, board->rows, board->cols);
    board_free(grid);
    return NULL;
}

static bool read_walls(const struct folder *folder, cc_board *board) {
    cc_board *walls = read_layer(folder, FILE_WALLS, board);
    for (int square = 0; walls && square < board->rows * board->cols; square++) {
        board->wall[square] = walls->marked[square];
        if (board->wall[square] && board->marked[square])
            budget_fail(folder->budget, CC_BAD_INPUT,
                        "%s/" FILE_WALLS " puts a wall on the marked square %d,%d", folder->path,
                        square / board->cols + 1, square % board->cols + 1);
    }
    board_free(walls);
    return !budget_stopped(folder->budget);
}

static void read_conditions(const struct folder *folder, const cc_board *board,
                            cc_problem *problem) {
    cc_board *stand = read_layer(folder, FILE_STAND, board);
    cc_board *fixed = read_layer(folder, FILE_FIXED, board);
    for (int square = 0; square < problem_squares(problem); square++) {
        if (stand && !stand->marked[square])
            problem->flags[square] &= ~SQUARE_USABLE;
        if (fixed && fixed->marked[square])
            problem->flags[square] |= SQUARE_FIXED;
    }
    board_free(stand);
    board_free(fixed);
}

static cc_status take_layers(const struct folder *folder, cc_problem *problem, const char *stated,
                             cc_error *error) {
    if (!regions_file_read(folder, problem))
        return budget_status(folder->budget, error);
    if (problem->region_count != strtol(stated, NULL, 10))
        return error_set(error, CC_BAD_INPUT, "it has %s regions, but " FILE_REGIONS " has %d",
                         stated, problem->region_count);
    return CC_OK;
}

static cc_status pose(const struct folder *folder, const struct stated_rules *posed,
                      const struct claim *claim, const cc_board *board, cc_problem **problem,
                      cc_error *error) {
    cc_status status = problem_new(posed->goal, board, posed->piece, problem, error);
    for (int i = 0; status == CC_OK && i < RULE_COUNT; i++)
        if (posed->values[i][0])
            status = RULES[i].kind == RULE_LAYERS
                         ? take_layers(folder, *problem, posed->values[i], error)
                         : problem_set(*problem, rule_name(i), posed->values[i], error);
    if (status == CC_OK && !claim_suits(claim, *problem))
        return error_set(error, CC_BAD_INPUT, "the claim '%s' does not suit %s or its rules",
                         kind_name(claim->kind), goal_name(posed->goal));
    return status;
}

bool statement_read(const struct folder *folder, cc_problem **problem, struct claim *claim) {
    *problem = NULL;
    struct stated_rules posed = {0};
    cc_error error;
    cc_board *board = read_claim(folder, &posed, claim) ? read_grid(folder, FILE_BOARD) : NULL;
    if (board && read_walls(folder, board) &&
        pose(folder, &posed, claim, board, problem, &error) != CC_OK)
        budget_fail(folder->budget, error.status, "%s/" FILE_CLAIM ": %s", folder->path,
                    error.message);
    if (*problem && !budget_stopped(folder->budget)) {
        read_conditions(folder, board, *problem);
        const char *reason = recipe_declines(claim->recipe, *problem);
        if (reason)
            budget_fail(folder->budget, CC_BAD_INPUT, "%s names a recipe of version %d, but %s",
                        folder->path, claim->recipe->version, reason);
    }
    board_free(board);
    return *problem && !budget_stopped(folder->budget);
}
