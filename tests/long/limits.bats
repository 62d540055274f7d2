#!/usr/bin/env bats
# The largest inputs, under a limit on the address space: an answer or a message, never a signal.

load ../support/cli

@test "a million small boards take constant memory" {
    yes $'3 2\n###\n#.#\n###' | head -n 4000000 >boards
    ulimit -v 50000
    [ "$(timeout 600 chesscover place boards | uniq -c | xargs)" = "1000000 14" ]
    [ "$(timeout 600 chesscover guard boards | uniq -c | xargs)" = "1000000 1" ]
}

# ends_cleanly ARGUMENT...: with an answer, or with a message and the status of a refusal or a limit.
ends_cleanly() {
    local code=0
    timeout -s KILL 120 chesscover "$@" --time-limit 2 >/dev/null 2>stderr || code=$?
    echo "$*: $code $(cat stderr)"
    [[ $code == 0 || ($code == [23] && -s stderr) ]]
}

@test "a dense 1,024x1,024 board ends cleanly under each command" {
    awk 'BEGIN { for (r = 0; r < 1024; r++) { for (c = 0; c < 1024; c++) { x = (x * 75 + 74) % 65537; printf x % 10 ? "X" : "." } print "" } }' >board
    ulimit -v 2000000
    for engine in auto sparse dense sat ilp dfs; do
        ends_cleanly guard board --engine $engine
    done
    for engine in auto table dlx sat dfs; do
        ends_cleanly place board -k 1000 --engine $engine
    done
    for piece in rook bishop king knight; do
        ends_cleanly guard board --piece $piece --count
        ends_cleanly place board --piece $piece --polynomial
    done
    for format in cnf icnf opb lp mps; do
        ends_cleanly export guard board -k 600 --format $format
    done
    ends_cleanly export guard board --format wcnf
    ends_cleanly export place board -k 600 --format dlx
    ends_cleanly guard board --show --svg picture.svg
    ends_cleanly guard board --certificate certificate
    ends_cleanly compare guard board
    echo 600 >answers
    ends_cleanly verify guard board --answers answers
}
