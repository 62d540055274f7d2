#!/usr/bin/env bats
# Every kind of engine agrees on the largest boards that all can solve (OEIS A075458, A274138).

load ../support/cli

@test "picosat, GLPK and the baseline confirm the minima to 11x11 and of 8x11" {
    expect 0 "1|1|1|2|3|3|4|5|5|5|5" chesscover guard --board 1..11 --check
    expect 0 6 chesscover guard --board 8x11 --check
}

@test "picosat and the baseline confirm the 4,860 minimum sets of the chessboard (OEIS A002564)" {
    expect 0 4860 chesscover guard --board 8 --count --check
}
