#!/usr/bin/env bats
# The answers and the output of place and guard.

load ../support/cli

@test "the judges' samples give the judges' output" {
    chesscover place "$EXAMPLES/poj1321.in" | diff - "$EXAMPLES/poj1321.out"
    chesscover guard <"$EXAMPLES/uva11214.in" | diff - "$EXAMPLES/uva11214.out"
}

@test "a run of full boards gives the published minima (OEIS A075458)" {
    expect 0 "1|1|1|2|3|3|4|5" chesscover guard --board 1..8
}
