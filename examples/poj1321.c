/* A solver for POJ 1321, to try `chesscover verify --run` on:
 *
 *     cc -o poj1321 examples/poj1321.c
 *     chesscover verify place --run ./poj1321
 *
 * It goes down the rows, and keeps for each set of columns the number of ways to fill exactly those
 * columns with rooks so far. Break it, say by leaving out the memset, and see what verify finds. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 8 };

static int size_of(unsigned set) {
    int size = 0;
    for (; set; set >>= 1)
        size += set & 1;
    return size;
}

static long count_placements(char rows[][MAX_SIDE + 1], int side, int k) {
    static long ways[1 << MAX_SIDE];
    memset(ways, 0, sizeof ways);
    ways[0] = 1;
    /* Larger sets come first, so that a row adds at most one rook. */
    for (int row = 0; row < side; row++)
        for (unsigned set = (1U << side) - 1; set; set--)
            for (int col = 0; col < side; col++)
                if (rows[row][col] == '#' && set >> col & 1)
                    ways[set] += ways[set ^ 1U << col];
    long total = 0;
    for (unsigned set = 0; set < 1U << side; set++)
        if (size_of(set) == k)
            total += ways[set];
    return total;
}

int main(void) {
    char rows[MAX_SIDE][MAX_SIDE + 1];
    int side;
    int k;
    while (scanf("%d %d", &side, &k) == 2 && side != -1) {
        if (side < 1 || side > MAX_SIDE)
            return EXIT_FAILURE;
        for (int row = 0; row < side; row++)
            if (scanf("%8s", rows[row]) != 1)
                return EXIT_FAILURE;
        printf("%ld\n", count_placements(rows, side, k));
    }
    return EXIT_SUCCESS;
}
