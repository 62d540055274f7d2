#!/usr/bin/env bats
# The boards like those of tests/cli/cliffs.bats on which even the right method takes seconds.

load ../support/cli

@test "queens guard an oblong board, where few sets are as small as the minimum" {
    expect 0 11 prlimit --cpu=60 chesscover guard --board 13x28
}

@test "local search finds the 62 knights that guard 20x20 (OEIS A006075)" {
    expect 0 yes prlimit --cpu=60 chesscover guard --piece knight --board 20 -k 62
}
