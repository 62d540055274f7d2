#!/usr/bin/env bats
# `auto` answers boards on which the wrong method would run for minutes. The answers are classical
# optima, or come from other methods: `sparse`, `sat`, SCIP, HiGHS, CaDiCaL or a submatrix search.

load ../support/cli

CLIFFS=$DATA/cliffs

# The limit is on CPU time, which other work on the machine does not use up.
chesscover() {
    prlimit --cpu=60 "$BUILD/chesscover" "$@"
}

@test "rooks guard full, half-marked and sparse boards" {
    rooks=(chesscover guard --piece rook)
    expect 0 24 "${rooks[@]}" "$CLIFFS/full-but-a-corner-25x25.txt"
    expect 0 "Case 1: 25" "${rooks[@]}" --independent "$CLIFFS/nearly-full-26x26.txt"
    expect 0 200 "${rooks[@]}" --board 200
    expect 0 34 "${rooks[@]}" "$CLIFFS/half-40x40.txt"
    expect 0 31 "${rooks[@]}" "$CLIFFS/5pct-60x60.txt"
}

@test "queens guard a block in a wide margin" {
    expect 0 5 chesscover guard "$CLIFFS/block-in-64x64.txt"
}

@test "queens guard an oblong board, where few sets are as small as the minimum" {
    expect 0 11 chesscover guard --board 12x30
}

@test "local search finds what the exact search would take minutes for" {
    expect 0 12 chesscover guard --board 14x30
    expect 0 yes chesscover guard --board 24 -k 22 --connected
    expect 0 yes chesscover guard --piece king --board 14 -k 46 --connected --threads 2
}

@test "bishops guard a rectangle and a half-marked board" {
    expect 0 30 chesscover guard --piece bishop --board 30x15
    expect 0 39 chesscover guard --piece bishop "$CLIFFS/half-40x40.txt"
}

@test "the most knights and queens are found on large boards" {
    most=(chesscover place --max)
    expect 0 125000 "${most[@]}" --piece knight --board 500
    expect 0 200 "${most[@]}" --piece queen --board 200
    expect 0 47 "${most[@]}" --piece queen "$CLIFFS/blocked-queens-48x48.txt"
}

@test "a long thin board and a sparse permanent are swept" {
    expect 0 68 chesscover guard --piece knight --board 3x100
    expect 0 1381724105482686970 chesscover place "$CLIFFS/mycielski-47x47.txt"
}

@test "--check can ask frontier" {
    expect 0 3600 chesscover guard --piece king --board 8 --count --engine sparse --check=frontier
    said "frontier "
    expect 0 92 chesscover place --piece queen --board 8 -k 8 --engine dlx --check=frontier
    said "frontier "
}

@test "--check can ask riders and structure" {
    expect 0 724 chesscover place --piece queen --board 10 -k 10 --engine dlx --check=riders,structure
    said "riders "
    said "structure "
    expect 0 7 chesscover guard --piece bishop --board 7 --engine sparse --check=structure
    said "structure "
}
