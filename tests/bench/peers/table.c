/* The usual way to a rook polynomial: a 128-bit cell for each set of columns, updated in place for
 * each row. It reads a square grid of side up to 28, in which '#' is a mark. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE_MAX = 28 };

__extension__ typedef unsigned __int128 wide;

static void print_wide(wide number) {
    if (number >= 10)
        print_wide(number / 10);
    putchar('0' + (int)(number % 10));
}

int main(void) {
    uint32_t marks[SIDE_MAX] = {0};
    int side = 0;
    for (char line[SIDE_MAX + 2]; side < SIDE_MAX && fgets(line, sizeof line, stdin); side++)
        for (size_t col = 0; col < strlen(line); col++)
            marks[side] |= (uint32_t)(line[col] == '#') << col;
    const uint32_t sets = (uint32_t)1 << side;
    wide *ways = calloc(sets, sizeof *ways);
    if (!ways)
        return EXIT_FAILURE;
    ways[0] = 1;
    for (int row = 0; row < side; row++) {
        for (uint32_t set = sets; set-- > 0;) {
            wide sum = ways[set];
            for (uint32_t cols = set & marks[row]; cols; cols &= cols - 1)
                sum += ways[set ^ (cols & -cols)];
            ways[set] = sum;
        }
    }
    wide by_size[SIDE_MAX + 2] = {0};
    for (uint32_t set = 0; set < sets; set++)
        by_size[__builtin_popcount(set)] += ways[set];
    for (int k = 0; by_size[k]; k++) {
        fputs(k ? " " : "", stdout);
        print_wide(by_size[k]);
    }
    putchar('\n');
    free(ways);
    return EXIT_SUCCESS;
}
