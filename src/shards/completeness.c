/* Judges whether one board's parts make a whole. */
#include "shards/completeness.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory_stream.h"

static int compare_parts(const void *first_part, const void *second_part) {
    const struct shard_part *first = first_part;
    const struct shard_part *second = second_part;
    if (first->search->split.board != second->search->split.board)
        return first->search->split.board < second->search->split.board ? -1 : 1;
    if (first->search != second->search)
        return strcmp(first->search->identity, second->search->identity);
    if (first->finding.shard != second->finding.shard)
        return first->finding.shard - second->finding.shard;
    return (second->finding.finished + second->finding.audited) -
           (first->finding.finished + first->finding.audited);
}

void parts_sort(cc_merger *merger) {
    if (merger->count)
        qsort(merger->parts, merger->count, sizeof *merger->parts, compare_parts);
}

/* The first part of the search that has the most. */
static const struct shard_part *most_common_search(const struct shard_part *parts, size_t count) {
    const struct shard_part *best = parts;
    size_t best_length = 0;
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && parts[start].search == parts[end].search)
            end++;
        if (end - start > best_length) {
            best = &parts[start];
            best_length = end - start;
        }
    }
    return best;
}

static bool same_finding(const struct part_finding *first, const struct part_finding *second) {
    if (!first->term)
        return first->found == second->found;
    return strcmp(first->term, second->term) == 0 && first->digest == second->digest;
}

static void admit(struct checked_parts *checked, const struct shard_part *part,
                  const struct shard_part *model, const struct request *request) {
    const int shard = part->finding.shard;
    const int shards = part->search->split.shards;
    const struct shard_part *last =
        checked->kept_count ? checked->kept[checked->kept_count - 1] : NULL;
    const bool repeat = last && last->finding.shard == shard;
    if (part->search != checked->search) {
        request_remark(request,
                       "%s:%lld: foreign: part %d/%d is of another problem or split than %s:%lld",
                       part->file, part->line, shard, shards, model->file, model->line);
        checked->status = status_worst(checked->status, CC_BAD_INPUT);
    } else if (!part->finding.finished) {
        if (!repeat)
            request_remark(request, "%s:%lld: unfinished: part %d/%d was stopped before its end",
                           part->file, part->line, shard, shards);
    } else if (!repeat)
        checked->kept[checked->kept_count++] = part;
    else if (!same_finding(&part->finding, &last->finding)) {
        request_remark(request, "%s:%lld: conflict: part %d/%d has another result in %s:%lld",
                       part->file, part->line, shard, shards, last->file, last->line);
        checked->status = CC_DISAGREE;
    }
}

void parts_write_missing(const bool *present, int shards, FILE *out) {
    const char *separator = "";
    for (int first = 0, end; first < shards; first = end + 1) {
        for (end = first; end < shards && !present[end];)
            end++;
        if (end > first) {
            fprintf(out, "%s%d", separator, first + 1);
            separator = ",";
        }
        if (end > first + 1)
            fprintf(out, "-%d", end);
    }
}

/* The list may be longer than request_remark allows. Without memory it is left out. */
static void name_missing(const struct checked_parts *checked, const struct request *request) {
    const struct split *split = &checked->search->split;
    char head[96];
    snprintf(head, sizeof head, "missing %d of %d parts of board %lld",
             split->shards - checked->kept_count, split->shards, split->board);
    bool *present = calloc((size_t)split->shards, sizeof *present);
    char *text = NULL;
    size_t size;
    FILE *out = present ? memory_stream_open(&text, &size) : NULL;
    bool whole = false;
    if (out) {
        for (int i = 0; i < checked->kept_count; i++)
            present[checked->kept[i]->finding.shard - 1] = true;
        fprintf(out, "%s: ", head);
        parts_write_missing(present, split->shards, out);
        whole = fclose(out) == 0;
    }
    request->remark(request->remark_context, whole ? text : head);
    free(text);
    free(present);
}

/* An audit checks one part. That the parts together leave nothing out shows in their balances, of
 * which a placement has no need. */
static void sum_audits(struct checked_parts *checked, const struct request *request) {
    uint64_t balance = 0;
    checked->audited = checked->kept_count == checked->search->split.shards;
    for (int i = 0; i < checked->kept_count; i++) {
        checked->audited &= checked->kept[i]->finding.audited;
        balance += checked->kept[i]->finding.balance;
    }
    if (checked->audited && balance != 0 && !checked->search->witness) {
        request_remark(request, "conflict: the audited parts do not cover the search");
        checked->audited = false;
        checked->status = CC_DISAGREE;
    }
}

struct checked_parts parts_check(const struct shard_part *parts, size_t count,
                                 const struct shard_part **kept, const struct request *request) {
    assert(count > 0);
    const struct shard_part *model = most_common_search(parts, count);
    struct checked_parts checked = {.search = model->search, .kept = kept};
    for (size_t i = 0; i < count; i++)
        admit(&checked, &parts[i], model, request);
    assert(checked.kept_count <= checked.search->split.shards);
    if (checked.kept_count < checked.search->split.shards) {
        if (request->remark)
            name_missing(&checked, request);
        /* One placement settles a decision, whatever the other parts would find. */
        if (!checked.search->witness)
            checked.status = status_worst(checked.status, CC_LIMIT);
    }
    if (checked.status == CC_OK)
        sum_audits(&checked, request);
    return checked;
}
