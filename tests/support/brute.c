/* Answers by trying every set of squares. */
#include "tests/support/brute.h"

#include <string.h>

#include "tests/support/test.h"

enum { MAX_SQUARES = 128 };

__extension__ typedef unsigned __int128 square_set;

struct brute {
    const cc_problem *problem;
    int squares;
    square_set reach[MAX_SQUARES];
    square_set needed, usable, fixed;
    int maps[8][MAX_SQUARES]; /* the symmetries of the problem */
    int map_count;
    int chosen[MAX_SQUARES];
    int k;
    bool first_only;
    struct census census;
};

static square_set only(int square) {
    return (square_set)1 << square;
}

static bool reaches(const char *piece, int rows_apart, int cols_apart) {
    const bool straight = rows_apart == 0 || cols_apart == 0;
    const bool slanted = rows_apart == cols_apart;
    if (strcmp(piece, "king") == 0)
        return rows_apart <= 1 && cols_apart <= 1;
    if (strcmp(piece, "knight") == 0)
        return rows_apart * cols_apart == 2 || rows_apart + cols_apart == 0;
    return (straight && strcmp(piece, "bishop") != 0) || (slanted && strcmp(piece, "rook") != 0);
}

/* Tries a mirror or none, then 0 to 3 quarter-turns. */
static void find_maps(struct brute *brute) {
    const cc_problem *problem = brute->problem;
    for (int kind = 0; kind < 8; kind++) {
        int *map = brute->maps[brute->map_count];
        bool kept = kind % 2 == 0 || problem->rows == problem->cols;
        for (int square = 0; kept && square < brute->squares; square++) {
            int height = problem->rows;
            int width = problem->cols;
            int row = square / width;
            int col = kind < 4 ? square % width : width - 1 - square % width;
            for (int turn = 0; turn < kind % 4; turn++) {
                const int old_row = row;
                const int old_height = height;
                row = col;
                col = old_height - 1 - old_row;
                height = width;
                width = old_height;
            }
            map[square] = row * width + col;
            kept = problem->flags[map[square]] == problem->flags[square];
        }
        brute->map_count += kept;
    }
}

static void prepare(struct brute *brute, const cc_problem *problem) {
    const int cols = problem->cols;
    *brute = (struct brute){.problem = problem, .squares = problem->rows * cols};
    REQUIRE(brute->squares <= MAX_SQUARES);
    for (int from = 0; from < brute->squares; from++) {
        for (int to = 0; to < brute->squares; to++)
            if (reaches(problem->piece->name, abs(from / cols - to / cols),
                        abs(from % cols - to % cols)))
                brute->reach[from] |= only(to);
        const uint8_t flags = problem->flags[from];
        brute->needed |= flags & SQUARE_MARKED && problem->goal == CC_GUARD ? only(from) : 0;
        brute->usable |= flags & SQUARE_USABLE ? only(from) : 0;
        brute->fixed |= flags & SQUARE_FIXED ? only(from) : 0;
    }
    find_maps(brute);
}

uint64_t brute_digest(const int *squares, int count) {
    uint64_t sum = 1;
    for (int i = 0; i < count; i++) {
        const uint64_t spread = ((uint64_t)squares[i] + 1) * 0x9fb21c651e98df25U;
        sum += (spread ^ spread >> 29) * 0xd6e8feb86659fd93U;
    }
    return (sum ^ sum >> 32) * sum;
}

static void record(struct brute *brute, square_set pieces) {
    bool least = true;
    for (int map = 0; map < brute->map_count; map++) {
        square_set image = 0;
        for (int i = 0; i < brute->k; i++)
            image |= only(brute->maps[map][brute->chosen[i]]);
        least &= pieces <= image;
    }
    brute->census.placements++;
    brute->census.orbits += least;
    brute->census.digest += brute_digest(brute->chosen, brute->k);
}

static void extend(struct brute *brute, int from, int count, square_set pieces,
                   square_set reached) {
    if (count == brute->k) {
        if (!(brute->needed & ~reached) && !(brute->fixed & ~pieces))
            record(brute, pieces);
        return;
    }
    const square_set open = brute->usable & ~(brute->problem->independent ? reached : 0);
    for (int square = from; square + brute->k - count <= brute->squares; square++) {
        if (brute->first_only && brute->census.placements)
            return;
        if (open & only(square)) {
            brute->chosen[count] = square;
            extend(brute, square + 1, count + 1, pieces | only(square),
                   reached | brute->reach[square]);
        }
    }
}

struct census brute_census(const cc_problem *problem, int k) {
    struct brute brute;
    prepare(&brute, problem);
    brute.k = k;
    extend(&brute, 0, 0, 0, 0);
    return brute.census;
}

int brute_minimum(const cc_problem *problem, int most) {
    struct brute brute;
    prepare(&brute, problem);
    brute.first_only = true;
    square_set within_reach = 0;
    for (int square = 0; square < brute.squares; square++)
        within_reach |= brute.usable & only(square) ? brute.reach[square] : 0;
    if (brute.needed & ~within_reach || brute.fixed & ~brute.usable)
        return CC_NONE;
    for (; brute.k <= most; brute.k++) {
        extend(&brute, 0, 0, 0, 0);
        if (brute.census.placements)
            return brute.k;
    }
    return CC_NONE;
}
