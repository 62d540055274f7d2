#!/usr/bin/env bats
# The GNU parallel script. The counts are those of OEIS A002564.

load ../support/cli

full_board() {
    echo "$1 $1"
    yes "$(printf "%$1s" "" | tr ' ' X)" | head -n "$1"
}

# Puts a chesscover on the PATH that logs each part's start. While the pipe "slow" exists, part 3
# reads its boards from there, so it runs for as long as the test holds the pipe open.
watch_workers() {
    mkdir bin
    cat >bin/chesscover <<'END'
#!/usr/bin/env bash
[[ $1 == merge ]] || echo "${*: -1}" >>started
if [[ ${*: -1} == 3/* && -p slow ]]; then
    echo $$ >worker
    set -- "$1" slow "${@:3}"
fi
exec "$BUILD/chesscover" "$@"
END
    chmod +x bin/chesscover
    export BUILD PATH="$PWD/bin:$PATH" PARALLEL_HOME=$PWD/bin PARALLEL="--jobs 2"
}

@test "a worker killed in mid-run is named, and a second run does only its part" {
    needs parallel
    watch_workers
    { full_board 8 && full_board 9; } >boards
    local command=("$EXAMPLES/cluster/parallel.sh" run 5 guard boards -k 5 --count)
    mkfifo slow
    exec 5<>slow
    cat boards >&5
    "${command[@]}" >first 2>stderr 3>&- 5>&- &
    local script=$! code=0
    timeout 60 sh -c 'until [ -s run/part-3.json ]; do sleep 0.05; done'
    kill -KILL "$(cat worker)"
    wait $script || code=$?
    [ $code = 3 ]
    [ "$(paste -sd '|' first)" = "Case 1: 4860|Case 2: unknown" ]
    said "missing"

    rm slow started
    expect 0 "Case 1: 4860|Case 2: 114" "${command[@]}"
    [ "$(cat started)" = 3/5 ]
}

@test "a folder is not resumed for another command or another board, whatever their names" {
    needs parallel
    export PARALLEL_HOME=$PWD
    local script=$EXAMPLES/cluster/parallel.sh board="a {} b'; \$x.txt"
    full_board 4 >"$board"
    expect 0 "Case 1: 12" "$script" "my run" 2 guard "$board" -k 2 --count
    refused "another command" "$script" "my run" 2 guard "$board" -k 3 --count
    full_board 5 >"$board"
    refused "another board" "$script" "my run" 2 guard "$board" -k 2 --count
}
