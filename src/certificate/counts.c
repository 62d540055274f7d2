/* The recipe `recount`, which stores counts and an order of work, and is verified by counting
 * again.
 */
#include "certificate/counts.h"

#include <stdlib.h>
#include <string.h>

#include "certificate/frozen/files.h"
#include "certificate/statement.h"
#include "model/naming.h"
#include "solve/recount_order.h"
#include "solve/recounting.h"

static struct claim claim_of(const cc_result *result) {
    const struct counted counted = result_counted(result);
    struct claim claim = {.k = CC_NONE,
                          .count = CC_NONE,
                          .unique = counted.unique,
                          .recipe = recipe_find("recount", 1)};
    if (counted.summed || result->question == CC_POLYNOMIAL) {
        claim.kind = counted.summed ? CLAIM_TOTAL : CLAIM_POLYNOMIAL;
        return claim;
    }
    claim.kind = result->k != CC_NONE       ? CLAIM_COUNT
                 : result->goal == CC_GUARD ? CLAIM_MINIMUM_COUNT
                                            : CLAIM_MAXIMUM_COUNT;
    claim.k = counted.first;
    return claim;
}

void counts_write(const struct folder *folder, const cc_problem *problem, const cc_result *result) {
    const struct claim claim = claim_of(result);
    if (!statement_write(folder, problem, &claim))
        return;
    struct pool pool = {.budget = folder->budget};
    const int *order = recount_order(problem, result_counted(result).most, &pool);
    struct folder_file file;
    if (order && folder_write(folder, FILE_ORDER, &file)) {
        squares_write(problem, order, problem_squares(problem), file.stream);
        fputc('\n', file.stream);
        folder_close(folder, &file);
    }
    pool_release(&pool);
    if (folder_write(folder, FILE_COUNTS, &file)) {
        fprintf(file.stream, "%s\n", result->answer);
        folder_close(folder, &file);
    }
    free(counts_check(folder, problem, &claim));
}

static int *read_order(const struct folder *folder, const cc_problem *problem, struct pool *pool) {
    const int squares = problem_squares(problem);
    int *order = pool_alloc(pool, (size_t)squares, sizeof *order);
    bool *seen = pool_alloc(pool, (size_t)squares, sizeof *seen);
    struct folder_file file;
    if (!order || !seen || !folder_read(folder, FILE_ORDER, &file))
        return NULL;
    cc_error error;
    int count, different = 0;
    if (folder_note(folder,
                    frozen_read_squares(file.stream, file.path, 1, problem, order, &count, &error),
                    &error))
        for (; different < count && !seen[order[different]]; different++)
            seen[order[different]] = true;
    if (different != squares || getc(file.stream) != EOF)
        budget_fail(folder->budget, CC_DISAGREE, "%s is not one line with each square once",
                    file.path);
    return folder_close(folder, &file) ? order : NULL;
}

/* One line of numbers, with one space between them and no zero in front. */
static char *read_counts(const struct folder *folder, struct pool *pool, int *count) {
    struct folder_file file;
    if (!folder_read(folder, FILE_COUNTS, &file))
        return NULL;
    char *text = NULL;
    size_t length = 0, capacity = 0;
    for (size_t got = 1; got && !budget_expired(folder->budget) &&
                         POOL_GROW(pool, text, capacity, length + BUFSIZ + 1);
         length += got)
        got = fread(text + length, 1, BUFSIZ, file.stream);
    if (!folder_close(folder, &file) || !text)
        return NULL;
    length -= length && text[length - 1] == '\n';
    length -= length && text[length - 1] == '\r';
    text[length] = '\0';
    char *const start = text + (strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    *count = 0;
    for (const char *number = start; *count < INT_MAX; number++) {
        const size_t digits = *number == '0' ? 1 : strspn(number, "0123456789");
        number += digits;
        ++*count;
        if (digits && number == text + length)
            return start;
        if (!digits || *number != ' ')
            break;
    }
    budget_fail(folder->budget, CC_DISAGREE,
                "%s is not one line of whole numbers with one space between them", file.path);
    return NULL;
}

static void check(const struct folder *folder, const cc_problem *problem, const struct claim *claim,
                  const int *order, const __mpz_struct *counts, int length) {
    const enum claim_kind kind = claim->kind;
    const int k = claim->k == CC_NONE ? 0 : claim->k;
    const struct counted counted = {
        .least = kind == CLAIM_MINIMUM_COUNT ? 0 : k,
        .most = kind == CLAIM_COUNT || kind == CLAIM_MINIMUM_COUNT ? k : INT_MAX,
        .first = k,
        .length = length,
        .counts = counts,
        .summed = kind == CLAIM_TOTAL,
        .unique = claim->unique};
    if (length != 1 && kind != CLAIM_POLYNOMIAL)
        budget_fail(folder->budget, CC_DISAGREE,
                    "%s/" FILE_COUNTS " has %d numbers, but the claim is about one", folder->path,
                    length);
    else if ((kind == CLAIM_MINIMUM_COUNT || kind == CLAIM_MAXIMUM_COUNT) && !mpz_sgn(counts))
        budget_fail(folder->budget, CC_DISAGREE,
                    "%s/" FILE_COUNTS " has 0, but the best size has a solution", folder->path);
    else
        recount(problem, &counted, order, folder->budget);
}

char *counts_check(const struct folder *folder, const cc_problem *problem,
                   const struct claim *claim) {
    struct pool pool = {.budget = folder->budget};
    int length = 0;
    const int *order = read_order(folder, problem, &pool);
    char *text = order ? read_counts(folder, &pool, &length) : NULL;
    __mpz_struct *counts = text ? pool_alloc(&pool, (size_t)length, sizeof *counts) : NULL;
    char *answer = counts ? strdup(text) : NULL;
    if (counts && !answer)
        budget_no_memory(folder->budget);
    /* GMP's memory is not counted, so it must be known to fit. */
    if (answer && budget_require(folder->budget, 4.0 * (double)strlen(text) + 32.0 * length)) {
        for (int i = 0; i < length; i++)
            mpz_init_set_str(&counts[i], strsep(&text, " "), 10);
        check(folder, problem, claim, order, counts, length);
        for (int i = 0; i < length; i++)
            mpz_clear(&counts[i]);
    }
    pool_release(&pool);
    if (!budget_stopped(folder->budget))
        return answer;
    free(answer);
    return NULL;
}
