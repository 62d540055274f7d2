/* Reads lists: of squares, as 1,3 or c4, and of a column for each row, as [3, 1, 4, 2].
 *
 * A list is items with gaps between them. Numbers are one item while the gap between them is the
 * same as the first on their line, so "1,3 2,1", "(1, 3), (2, 1)" and "1;3 2;1" each have two. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "input/placements/document.h"

enum { NUMBER_MAX = 99999999, LETTERS = 26, WORD_MOST = 4 };

/* A gap is a set of these. A second separator, closing bracket or line end has its own. */
enum { SPACE = 1, QUOTE = 2, OPENS = 4, COMMA = 8, CELL = 16, EMPTY_CELL = 32 };
enum { CLOSES = 64, CLOSES_MORE = 128, LINE = 256, BLANK_LINE = 512 };

enum item { ITEM_END, ITEM_NUMBERS, ITEM_NAMED, ITEM_NO_PIECES, ITEM_OTHER };

struct list {
    struct document *document;
    char *at, *first;
    int depth;                   /* of brackets, within which a line end is only a space */
    unsigned gap, joins, before; /* the next one, the line's first, and that before the item */
    bool named;                  /* the first item is a square such as c4 */
    bool has_digit_row;          /* some number was like 0010 */

    /* The last item. */
    enum item kind;
    const char *start;
    int count, numbers[BOARD_MAX_SIDE + 1];
};

/* --list ends with "unknown" in place of a blank line if it was cut off. */
static void read_gap(struct list *list, unsigned gap) {
    static const char signs[] = " \"',;\t|([{)]}\n";
    static const unsigned gaps[] = {SPACE, QUOTE, QUOTE, COMMA,  CELL,   CELL,   CELL,
                                    OPENS, OPENS, OPENS, CLOSES, CLOSES, CLOSES, LINE};
    for (const char *sign; *list->at && (sign = strchr(signs, *list->at)); list->at++) {
        const bool space = list->depth > 0 && (*sign == '\n' || (*sign == '\t' && gap));
        const unsigned next = space ? SPACE : gaps[sign - signs];
        list->depth += (next == OPENS) - (next == CLOSES);
        gap |= next & (COMMA | CELL) && gap & (COMMA | CELL) ? EMPTY_CELL : 0;
        gap |= next | (gap & next & (CLOSES | LINE)) << 1;
    }
    list->gap = gap;
    if (gap & LINE && (strcmp(list->at, "unknown") == 0 || strcmp(list->at, "unknown\n") == 0)) {
        list->at = strchr(list->at, '\0');
        list->gap |= BLANK_LINE;
    }
}

/* Reads the gap after it too. A spreadsheet may add ".0". */
static bool read_number(struct list *list) {
    const char *start = list->at;
    const long number = isdigit(start[*start == '-']) ? strtol(start, &list->at, 10) : 0;
    const size_t length = (size_t)(list->at - start);
    list->has_digit_row |= length > 1 && strspn(start, "01") == length &&
                           (*start == '0' || number > list->document->placements->problem->cols);
    list->at += *list->at == '.' ? 1 + (list->at[1] == '0') : 0;
    list->numbers[list->count] = (int)(number % (NUMBER_MAX + 1));
    list->count += list->count < BOARD_MAX_SIDE;
    read_gap(list, 0);
    return length && number <= NUMBER_MAX && number >= -1 && (list->gap || !*list->at);
}

static enum item read_numbers(struct list *list) {
    while (read_number(list)) {
        if (list->gap & (OPENS | EMPTY_CELL | CLOSES | LINE) ||
            !(isdigit(*list->at) || *list->at == '-'))
            return ITEM_NUMBERS;
        list->joins = list->joins ? list->joins : list->gap;
        /* A bare comma binds more tightly than any other gap, so "1 3,2 1" is no list. */
        if (list->gap != list->joins)
            return list->gap == COMMA ? ITEM_OTHER : ITEM_NUMBERS;
    }
    return ITEM_OTHER;
}

/* Returns whether there is one, of a known kind. Two lone dashes in a row may be a drawing. */
static bool read_item(struct list *list) {
    const char *start = list->start = list->at;
    list->before = list->gap;
    list->joins = list->gap & (LINE | OPENS) ? 0 : list->joins;
    list->count = 0;
    while (isalpha(*list->at) && list->at - start < WORD_MOST)
        list->at++;
    if (!*start)
        list->kind = list->depth ? ITEM_OTHER : ITEM_END;
    else if (list->at > start)
        list->kind = *list->at > '0' && read_number(list) ? ITEM_NAMED : ITEM_OTHER;
    else if (*start == '-' && list->gap & LINE && list->kind != ITEM_NO_PIECES &&
             strchr("\n", start[1 + strspn(start + 1, " \t")])) {
        list->kind = ITEM_NO_PIECES;
        list->at++;
        read_gap(list, 0);
    } else
        list->kind = read_numbers(list);
    list->named |= list->kind == ITEM_NAMED && start == list->first;
    return list->kind != ITEM_END && list->kind != ITEM_OTHER &&
           !budget_expired(list->document->placements->pool.budget);
}

static void open_list(struct list *list, struct document *document) {
    *list = (struct list){document, document->text};
    read_gap(list, LINE);
    list->first = list->at;
}

/* Spaces alone make no square of two numbers. */
static bool is_square(const struct list *list) {
    return list->kind == ITEM_NUMBERS ? list->count == 2 && list->joins != SPACE && !list->named
                                      : list->kind != ITEM_NAMED || list->named;
}

/* Says what is wrong with the last item, if anything. */
static cc_status end_list(const struct list *list, cc_error *error) {
    const cc_status status = budget_status(list->document->placements->pool.budget, error);
    if (status != CC_OK || list->kind == ITEM_END)
        return status;
    return document_refuse(list->document, list->start, error, "%s",
                           !*list->start ? "the brackets do not match, so the list may be cut off"
                           : list->named ? "expected a square such as c4"
                                         : "a square has two numbers; write squares as row,col "
                                           "row,col ..., or a column for each of three or more "
                                           "rows: [2, 4, 1, 3]");
}

/* The file, from 1, that the letters name. After z they go on as aa, ab. */
static int file_of(const char *letters) {
    int file = 0;
    for (; isalpha(*letters); letters++)
        file = LETTERS * file + tolower(*letters) - 'a' + 1;
    return file;
}

/* A piece may come first: as a capital, as in Qc4, or where no file has that name. */
static cc_status add_named(const struct list *list, cc_error *error) {
    const cc_problem *problem = list->document->placements->problem;
    const char *word = list->start;
    const bool is_file = file_of(word) <= problem->cols;
    const bool has_piece = isalpha(word[1]) && (!is_file || (isupper(*word) && islower(word[1])));
    if (!has_piece && toupper(*word) == problem->piece->letter && (isalpha(word[1]) || !is_file))
        return document_refuse(list->document, word, error,
                               "the first letter may be the piece or part of the file; write the "
                               "piece as a capital before each square, as in %cc4",
                               problem->piece->letter);
    if (has_piece && document_check_piece(list->document, word, error) != CC_OK)
        return CC_BAD_INPUT;
    const int file = file_of(word + has_piece);
    if (file > problem->cols || list->numbers[0] > problem->rows)
        return document_fail(list->document, word, CC_DISAGREE, error,
                             "this square is off the %dx%d board, whose bottom left is a1",
                             problem->rows, problem->cols);
    return document_add(list->document, word, problem->rows + 1 - list->numbers[0], file, error);
}

/* A placement ends with the bracket around its squares. It may end with its line, or its cell. */
cc_status squares_read_lines(struct document *document, cc_error *error) {
    struct placements *placements = document->placements;
    struct list list;
    cc_status status = CC_OK;
    open_list(&list, document);
    placements->by_lines = true;
    for (unsigned previous = OPENS; status == CC_OK && read_item(&list) && is_square(&list);
         previous = list.before) {
        const unsigned gap = list.before;
        const bool ends = gap & CLOSES_MORE || (gap & CLOSES && !(previous & OPENS));
        placements->by_lines &= !ends && list.kind != ITEM_NO_PIECES;
        placements->paragraphs += !placements->count || gap & BLANK_LINE;
        if (ends || gap & LINE || (gap & (CELL | QUOTE) && previous == SPACE))
            status = document_begin(document, list.start, error);
        if (status == CC_OK && list.kind == ITEM_NAMED)
            status = add_named(&list, error);
        else if (status == CC_OK && list.kind == ITEM_NUMBERS)
            status = document_add(document, list.start, list.numbers[0], list.numbers[1], error);
    }
    placements->closed = list.gap & BLANK_LINE;
    return status == CC_OK ? end_list(&list, error) : status;
}

/* What a whole file looks like as a list. */
struct shape {
    long long items, squares; /* the latter come first */
    bool whole;               /* it holds nothing else */
    bool full, singles;       /* each item has a number for each row; each line has one number */
    bool bits, inner_bits;    /* rows of 0 and 1; the same but for labels above and beside them */
    bool has_empty_cell, has_digit_row, has_bare_commas, has_zero, has_last, has_negative;
    bool permutations, counts_up; /* of 0 to n - 1; the first item is those in order */
};

static void note_numbers(const struct list *list, struct shape *shape, bool *seen) {
    const int cols = list->document->placements->problem->cols;
    if (list->count > 1)
        memset(seen, 0, (size_t)cols);
    for (int i = 0; i < list->count; i++) {
        const int number = list->numbers[i];
        shape->bits &= number == 0 || number == 1;
        shape->inner_bits &= number == 0 || number == 1 || !i || !shape->items;
        shape->counts_up &= shape->items || number == i;
        shape->has_zero |= number == 0;
        shape->has_last |= number == cols;
        shape->has_negative |= number < 0;
        shape->permutations &= number >= 0 && number < cols && !seen[number];
        if (shape->permutations)
            seen[number] = true;
    }
}

static struct shape shape_of(struct document *document) {
    const cc_problem *problem = document->placements->problem;
    struct shape shape = {.full = true, .singles = true, .bits = true, .inner_bits = true};
    bool seen[BOARD_MAX_SIDE] = {0};
    struct list list;
    shape.counts_up = shape.permutations = problem->rows == problem->cols && problem->cols > 1;
    for (open_list(&list, document); read_item(&list); shape.items++) {
        const bool numbers = list.kind == ITEM_NUMBERS;
        const bool bare = !(list.before & OPENS);
        shape.squares += shape.squares == shape.items && is_square(&list);
        shape.singles &= numbers && list.count == 1 && list.before & LINE;
        shape.full &= numbers && list.count == problem->rows;
        shape.has_empty_cell |= (bare && list.before & (COMMA | CELL)) || list.gap & EMPTY_CELL;
        shape.has_bare_commas |= bare && list.count > 1 && list.joins & (COMMA | CELL);
        shape.bits &= numbers && (shape.has_empty_cell || list.before & (LINE | OPENS));
        shape.inner_bits &= !shape.items || list.count > 2;
        note_numbers(&list, &shape, seen);
    }
    shape.whole = list.kind == ITEM_END;
    shape.has_digit_row = list.has_digit_row;
    shape.singles &= shape.items == problem->rows && !shape.has_empty_cell;
    return shape;
}

cc_status squares_read(struct document *document, bool *fits, cc_error *error) {
    const struct shape shape = shape_of(document);
    long long brackets = 0;
    for (const char *at = document->text; *at; at++)
        brackets += *at == '[';
    const bool matrix = shape.bits && (shape.items > 1 || shape.has_empty_cell);
    const bool columns = shape.full && brackets == shape.items && !strchr(document->text, '(');
    *fits = shape.whole && shape.squares == shape.items;
    if (*fits && shape.items && (matrix || columns))
        return error_set(error, CC_BAD_INPUT,
                         "%s may be %s, or squares; draw the pieces, or write each placement's "
                         "squares on a line, as 1,2 2,1",
                         document->placements->name,
                         matrix ? "a matrix" : "a column for each of two rows");
    return *fits ? squares_read_lines(document, error) : CC_OK;
}

/* Columns count from 1, with 0 for no piece; or from 0, with -1. The numbers must show which. */
static const char *doubt_of_columns(const struct placements *placements,
                                    const struct shape *shape) {
    const int rows = placements->problem->rows;
    const int k = placements->k;
    if (shape->has_bare_commas && rows % 2 == 0 &&
        (placements->problem->goal == CC_GUARD ? k != rows : 2 * k == rows))
        return "a square has two numbers, so these may be squares, or a column for each row; put "
               "spaces between squares, or brackets around columns";
    if (shape->counts_up && shape->has_bare_commas && shape->items > 1)
        return "this line may be a header, or a placement; delete it, or put brackets around each";
    if (shape->has_negative ? shape->has_zero && !shape->has_last
                            : !shape->has_zero || shape->has_last ||
                                  (shape->permutations && (k == CC_NONE || k == rows)))
        return NULL;
    return "the columns may count from 0, with -1 for no piece, or from 1, with 0 for no piece; "
           "write the squares as row,col from 1,1";
}

/* It also decides on any other list, and keeps the complaint about a matrix. */
cc_status columns_read(struct document *document, bool *fits, cc_error *error) {
    struct placements *placements = document->placements;
    const int rows = placements->problem->rows;
    const struct shape shape = shape_of(document);
    const bool one_vector =
        shape.singles || (shape.full && shape.items == 1 && !shape.has_empty_cell);
    const char *doubt = doubt_of_columns(placements, &shape);
    struct list list;
    open_list(&list, document);
    *fits = shape.whole || (shape.squares && *list.at != '-');
    if (!*fits || (shape.whole && (shape.has_digit_row || (shape.bits && !one_vector) ||
                                   (shape.inner_bits && shape.items > 1))))
        return CC_BAD_INPUT;
    if (!shape.whole || !(shape.singles || (shape.full && rows != 2))) {
        while (read_item(&list) && is_square(&list))
            continue;
        return end_list(&list, error);
    }
    cc_status status = doubt ? document_refuse(document, list.at, error, "%s", doubt) : CC_OK;
    placements->from_zero = shape.has_zero && !shape.has_last;
    placements->may_be_from_one = placements->from_zero && !shape.has_negative;
    for (int row = 0; status == CC_OK && read_item(&list); row %= rows) {
        status = row ? CC_OK : document_begin(document, list.start, error);
        for (int i = 0; status == CC_OK && i < list.count; i++, row++) {
            const int col = list.numbers[i] + placements->from_zero;
            status = col ? document_add(document, list.start, row + 1, col, error) : CC_OK;
        }
    }
    return status == CC_OK ? end_list(&list, error) : status;
}
