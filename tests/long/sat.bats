#!/usr/bin/env bats
# The sat engine reproduces published values that take it longer (OEIS A075458, A002564).

load ../support/cli

@test "the general split counts 8x8" {
    expect 0 4860 chesscover guard --board 8 --count --engine sat
}

@test "the frame cubes add up to the counts of 12x12 and 13x13" {
    expect 0 8 chesscover guard --board 12 -k 6 --count --engine sat --symmetry none
    expect 0 288 chesscover guard --board 13 -k 7 --count --engine sat
}

@test "the frame cubes refute 8 queens on 16x16, in shards" {
    for shard in 1 2 3; do
        chesscover guard --board 16 -k 8 --engine sat --shard $shard/3 >part$shard
    done
    expect 0 no chesscover merge part1 part2 part3
}

@test "cadical finds 6 queens on 12x12 among the frames of an icnf export" {
    needs cadical
    chesscover export guard --board 12 -k 6 --symmetry lex --format icnf -o formula
    grep -q '^c cubes: .*each frame' formula
    run -10 timeout 100 cadical -q formula
}
