/* Judges whether one board's parts make a whole. */
#include "cli/shard/census.h"

#include <stdlib.h>
#include <string.h>

#include "cli/console.h"

static int compare_splits(const struct record *first, const struct record *second) {
    const int order = strcmp(first->fingerprint, second->fingerprint);
    if (order)
        return order;
    /* The fingerprint covers these too, unless a record has been edited. */
    if (first->shards != second->shards)
        return first->shards - second->shards;
    return (first->counts + first->listed) - (second->counts + second->listed);
}

static int compare_parts(const void *first_part, const void *second_part) {
    const struct record *first = &((const struct part *)first_part)->record;
    const struct record *second = &((const struct part *)second_part)->record;
    if (first->board != second->board)
        return first->board < second->board ? -1 : 1;
    const int order = compare_splits(first, second);
    if (order)
        return order;
    return first->shard != second->shard ? first->shard - second->shard
                                         : second->finished - first->finished;
}

void census_sort(struct part *parts, size_t count) {
    if (count)
        qsort(parts, count, sizeof *parts, compare_parts);
}

static const struct part *most_common_split(const struct part *parts, size_t count) {
    const struct part *best = parts;
    size_t best_length = 0;
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && compare_splits(&parts[start].record, &parts[end].record) == 0)
            end++;
        if (end - start > best_length) {
            best = &parts[start];
            best_length = end - start;
        }
    }
    return best;
}

static bool same_finding(const struct record *first, const struct record *second) {
    if (!first->counts)
        return first->found == second->found;
    return strcmp(first->part, second->part) == 0 && first->digest == second->digest;
}

static void admit(struct census *census, const struct part *part) {
    const struct record *record = &part->record;
    const struct part *last = census->kept_count ? census->kept[census->kept_count - 1] : NULL;
    const bool repeat = last && last->record.shard == record->shard;
    if (compare_splits(record, &census->model->record) != 0) {
        console_say("%s:%ld: foreign: part %d/%d is of another problem or split than %s:%ld",
                    part->file, part->line, record->shard, record->shards, census->model->file,
                    census->model->line);
        census->status = status_worst(census->status, CC_BAD_INPUT);
    } else if (!record->finished) {
        if (!repeat)
            console_say("%s:%ld: unfinished: part %d/%d was stopped before its end", part->file,
                        part->line, record->shard, record->shards);
    } else if (!repeat) {
        census->kept[census->kept_count++] = part;
        if (!record->counts && record->found && !census->witness)
            census->witness = part;
    } else if (!same_finding(record, &last->record)) {
        console_say("%s:%ld: conflict: part %d/%d has another result in %s:%ld", part->file,
                    part->line, record->shard, record->shards, last->file, last->line);
        census->status = CC_DISAGREE;
    }
}

/* In the form that Slurm's --array takes: 2,5-7. */
static void name_missing(const struct census *census) {
    const int shards = census->model->record.shards;
    fprintf(stderr,
            "chesscover: missing %d of %d parts of board %lld:", shards - census->kept_count,
            shards, (long long)census->model->record.board);
    char separator = ' ';
    for (int i = 0, from = 1; i <= census->kept_count; i++) {
        const int present = i < census->kept_count ? census->kept[i]->record.shard : shards + 1;
        if (from < present) {
            fprintf(stderr, "%c%d", separator, from);
            separator = ',';
        }
        if (from < present - 1)
            fprintf(stderr, "-%d", present - 1);
        from = present + 1;
    }
    fputc('\n', stderr);
}

struct census census_take(const struct part *parts, size_t count, const struct part **kept) {
    struct census census = {.model = most_common_split(parts, count), .kept = kept};
    for (size_t i = 0; i < count; i++)
        admit(&census, &parts[i]);
    if (census.kept_count < census.model->record.shards) {
        name_missing(&census);
        /* One placement settles a decision, whatever the other parts would find. */
        if (!census.witness)
            census.status = status_worst(census.status, CC_LIMIT);
    }
    return census;
}
