/* Adds up the parts of each board and writes the answers. */
#include "shards/combine.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/c_locale.h"
#include "base/words.h"
#include "model/naming.h"
#include "render/result_json.h"
#include "shards/completeness.h"

/* Goes through the boards from the first, for as long as each has a part. */
struct board_walk {
    cc_merger *merger;
    const struct request *request;
    struct budget budget;
    const struct shard_part **kept;
    size_t next;     /* the first part of the next board */
    long long board; /* the number of that board */
    bool more;       /* there is such a board */
    struct checked_parts checked;
};

static cc_status begin_walk(struct board_walk *walk, cc_merger *merger,
                            const struct request *request, cc_error *error) {
    *walk = (struct board_walk){.merger = merger, .request = request, .board = 1, .more = true};
    budget_init(&walk->budget, &(struct limits){.cancel = request->limits.cancel});
    if (merger->count == 0)
        return error_set(error, CC_LIMIT, "no part is whole");
    parts_sort(merger);
    walk->kept = calloc(merger->count, sizeof(const struct shard_part *));
    return walk->kept ? CC_OK : error_no_memory(error);
}

/* Whether the parts that finished a board all say that it was not the last. */
static bool input_goes_on(const struct checked_parts *checked) {
    for (int i = 0; i < checked->kept_count; i++)
        if (checked->kept[i]->finding.last)
            return false;
    return checked->kept_count > 0;
}

static bool take_board(struct board_walk *walk) {
    const cc_merger *merger = walk->merger;
    const size_t start = walk->next;
    while (walk->next < merger->count &&
           merger->parts[walk->next].search->split.board == walk->board)
        walk->next++;
    if (walk->next == start)
        return false;
    walk->checked =
        parts_check(merger->parts + start, walk->next - start, walk->kept, walk->request);
    walk->more = walk->next < merger->count || input_goes_on(&walk->checked);
    walk->board++;
    return true;
}

static void add_up(struct board_walk *walk, mpz_t total) {
    mpz_t term;
    mpz_init(term);
    for (int i = 0; i < walk->checked.kept_count; i++) {
        mpz_set_str(term, walk->checked.kept[i]->finding.term, 10);
        mpz_add(total, total, term);
    }
    mpz_clear(term);
    if (mpz_sgn(total) < 0) {
        request_remark(walk->request, "conflict: the parts add up to less than nothing");
        walk->checked.status = CC_DISAGREE;
    }
}

/* Turns [[1,1],[3,3]] into "1,1 3,3". */
static void write_squares(const char *json, FILE *out) {
    if (json[1] == ']')
        fputc('-', out);
    for (const char *at = json + 1; *at; at++)
        if (*at != '[' && *at != ']')
            fputc(*at == ',' && at[-1] == ']' ? ' ' : *at, out);
}

static cc_status write_list(struct board_walk *walk, const struct shard_part *part, bool json,
                            FILE *out, cc_error *error) {
    FILE *spool = walk->merger->spool;
    uint64_t left = strtoull(part->finding.term, NULL, 10);
    bool read = !left || fseeko(spool, part->list_start, SEEK_SET) == 0;
    char *line = NULL;
    size_t capacity = 0;
    for (; read && left && !ferror(out) && !budget_expired(&walk->budget); left--) {
        const ssize_t length = getline(&line, &capacity, spool);
        read = length > 2 && line[length - 1] == '\n';
        if (read && json)
            fprintf(out, "{\"placement\":%.*s}\n", (int)length - 1, line);
        else if (read)
            write_squares(line, out);
    }
    free(line);
    return read ? budget_status(&walk->budget, error)
                : error_set(error, CC_SYSTEM, "cannot read the list back from its temporary file");
}

static void write_text(const struct checked_parts *checked, const json_t *record, const mpz_t total,
                       FILE *out) {
    const struct split *split = &checked->search->split;
    if (!split->listed && json_is_true(json_object_get(record, "numbered")))
        fprintf(out, "Case %lld: ", (long long)json_integer_value(json_object_get(record, "case")));
    if (checked->status != CC_OK)
        fputs("unknown", out);
    else if (!split->counts)
        fputs(checked->search->witness ? "yes" : "no", out);
    else if (!split->listed)
        mpz_out_str(out, 10, total);
    fputc('\n', out);
}

/* The sum and the largest of one entry of each part's work. */
struct spread {
    double sum, largest;
};

static struct spread spread_of(const struct checked_parts *checked, int entry) {
    struct spread spread = {0, 0};
    for (int i = 0; i < checked->kept_count; i++) {
        const double *work = checked->kept[i]->work;
        for (int skipped = 0; skipped < entry && *work >= 0; skipped++)
            work++;
        spread.sum += fmax(*work, 0);
        spread.largest = fmax(*work, spread.largest);
    }
    return spread;
}

static void write_stats(const cc_merger *merger, const struct checked_parts *checked, FILE *out) {
    const locale_t locale = c_locale_enter();
    fprintf(out, "stats of %d%s parts:\n", checked->kept_count, checked->audited ? " audited" : "");
    for (int entry = 0; entry <= merger->counter_count; entry++) {
        const struct spread spread = spread_of(checked, entry);
        char name[64];
        snprintf(name, sizeof name, "%s", entry ? merger->counter_names[entry - 1] : "seconds");
        fprintf(out, "  %s %.*f in all; the largest part is %.2f times the mean\n",
                word_make_printable(name), entry ? 0 : 3, spread.sum,
                spread.sum > 0 ? spread.largest * checked->kept_count / spread.sum : 1);
    }
    c_locale_leave(locale);
}

static json_t *with_answer(json_t *object, const struct checked_parts *checked, const mpz_t total) {
    const char *witness = checked->search->witness;
    if (checked->audited)
        object = json_with(object, "audited", json_true());
    if (checked->search->split.counts)
        return json_with(object, "count", json_of_count(total));
    object = json_with(object, "feasible", json_boolean(witness));
    json_t *placement;
    if (!witness)
        return object;
    json_parse(witness, strlen(witness), &placement, NULL, NULL);
    return json_with(object, "placement", placement);
}

static json_t *with_member(json_t *object, const char *key, json_t *value) {
    return value ? json_with(object, key, json_incref(value)) : object;
}

static json_t *with_members(json_t *object, const json_t *record, name_at_fn *key_at) {
    for (int i = 0; key_at(i); i++)
        object = with_member(object, key_at(i), json_object_get(record, key_at(i)));
    return object;
}

static const char *heading_key(int index) {
    static const char *const keys[] = {"file",   "case",   "problem", "piece", "rows",   "cols",
                                       "engine", "status", "unique",  "k",     "shards", NULL};
    return keys[index];
}

static json_t *whole_object(const struct checked_parts *checked, json_t *record,
                            const mpz_t total) {
    json_t *object = with_members(json_object(), record, heading_key);
    object = with_members(with_members(object, record, rule_name), record, square_count_name);
    object = with_member(object, "fingerprint", json_object_get(record, "problem_fingerprint"));
    const double seconds = spread_of(checked, 0).sum;
    object = json_with(object, "seconds", json_real(isfinite(seconds) ? seconds : 0));
    if (checked->status == CC_OK)
        return with_answer(object, checked, total);
    return json_with(object, "status",
                     json_string(checked->status == CC_LIMIT      ? "limit"
                                 : checked->status == CC_DISAGREE ? "disagree"
                                                                  : "failed"));
}

static cc_status write_answer(struct board_walk *walk, bool json, FILE *out, cc_error *error) {
    struct checked_parts *checked = &walk->checked;
    const struct split_search *search = checked->search;
    json_t *record;
    json_parse(search->record, strlen(search->record), &record, NULL, NULL);
    if (!record)
        return error_no_memory(error);
    mpz_t total;
    mpz_init(total);
    if (checked->status == CC_OK && search->split.counts)
        add_up(walk, total);
    cc_status status = CC_OK;
    const bool lists = checked->status == CC_OK && search->split.listed;
    for (int i = 0; lists && status == CC_OK && i < checked->kept_count; i++)
        status = write_list(walk, checked->kept[i], json, out, error);
    checked->status = status_worst(checked->status, status);
    if (json)
        status =
            status_worst(status, json_write_line(whole_object(checked, record, total), out, error));
    else
        write_text(checked, record, total, out);
    mpz_clear(total);
    json_decref(record);
    return status;
}

/* The details are in the remarks. */
static cc_status sum_up(cc_status worst, cc_error *error) {
    static const char *const causes[] = {[CC_DISAGREE] = "the parts contradict each other",
                                         [CC_BAD_INPUT] = "the parts do not belong together",
                                         [CC_LIMIT] = "the parts are not complete"};
    assert(worst != CC_SYSTEM);
    return worst == CC_OK ? CC_OK : error_set(error, worst, "%s", causes[worst]);
}

cc_status combine_answers(cc_merger *merger, bool json, const struct request *request, FILE *out,
                          FILE *stats, cc_error *error) {
    struct board_walk walk;
    cc_status status = begin_walk(&walk, merger, request, error);
    if (status == CC_LIMIT)
        fputs(json ? "{\"status\":\"limit\"}\n" : "unknown\n", out);
    cc_status worst = CC_OK;
    while (status == CC_OK && !ferror(out) && take_board(&walk)) {
        status = write_answer(&walk, json, out, error);
        if (stats)
            write_stats(merger, &walk.checked, stats);
        worst = status_worst(worst, walk.checked.status);
    }
    free(walk.kept);
    if (status == CC_OK && walk.more && !ferror(out))
        status = error_set(error, CC_LIMIT, "missing all parts of board %lld", walk.board);
    return status == CC_OK ? sum_up(worst, error) : status_worst(worst, status);
}

/* Clears the entry of each shard that the board lacks and needs. */
static void strike_missing(const struct checked_parts *checked, bool *present) {
    for (int shard = 1, i = 0; checked->status != CC_OK && shard <= checked->search->split.shards;
         shard++) {
        const bool kept = i < checked->kept_count && checked->kept[i]->finding.shard == shard;
        present[shard - 1] &= kept;
        i += kept;
    }
}

cc_status combine_missing(cc_merger *merger, const struct request *request, FILE *out,
                          cc_error *error) {
    struct board_walk walk;
    cc_status status = begin_walk(&walk, merger, request, error);
    if (status != CC_OK)
        return status;
    const int shards = merger->parts[0].search->split.shards;
    bool *present = malloc((size_t)shards * sizeof *present);
    if (present)
        memset(present, true, (size_t)shards * sizeof *present);
    else
        status = error_no_memory(error);
    while (status == CC_OK && take_board(&walk)) {
        if (walk.checked.status != CC_OK && walk.checked.status != CC_LIMIT)
            status = sum_up(walk.checked.status, error);
        else if (walk.checked.search->split.shards != shards)
            status = sum_up(CC_BAD_INPUT, error);
        else
            strike_missing(&walk.checked, present);
    }
    if (status == CC_OK && walk.more)
        memset(present, false, (size_t)shards * sizeof *present);
    if (status == CC_OK) {
        parts_write_missing(present, shards, out);
        fputc('\n', out);
    }
    free(present);
    free(walk.kept);
    return status;
}
