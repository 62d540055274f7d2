#!/usr/bin/env bats
# Where exports go, and what is left when writing fails.

load ../support/cli

@test "several boards need --case or a folder" {
    local file=$EXAMPLES/uva11214.in
    refused "--case I" chesscover export guard "$file" -k 4 --format cnf
    refused "there is no case 3" chesscover export guard "$file" -k 4 --format cnf --case 3
    chesscover export guard "$file" -k 4 --format cnf -o models/
    chesscover export guard "$file" -k 4 --format cnf --case 2 | cmp - models/case-2.cnf
    chesscover export guard --board 8 -k 4 --format cnf | cmp - models/case-1.cnf
}

@test "side conditions need only fit the board that --case picks" {
    printf '#\n\n###\n###\n###\n' >boards
    chesscover export guard boards --case 2 --fix 2,2 --format lp | grep '1 fixed'
}

@test "a combination with no meaning is refused with the reason, and writes nothing" {
    refused "format cnf:" chesscover export guard --board 4 --format cnf -o out
    refused "format dlx:" chesscover export guard --board 4 -k 2 --format dlx -o out/
    refused "does not use --encoding" chesscover export guard --board 4 --format lp --encoding totalizer
    refused "--count needs -k" chesscover export guard --board 4 --format lp --count
    refused "--symmetry lex" chesscover export guard --board 4 -k 2 --format cnf --count --symmetry lex
    refused "place or guard" chesscover export --board 4 --format lp
    [ ! -e out ]
}

@test "a full device and a closed pipe give status 4" {
    for format in cnf icnf wcnf wcnf-old opb lp mps; do
        local bound=(-k 50)
        [[ $format == wcnf* ]] && bound=()
        expect 4 "" chesscover export guard --board 100 "${bound[@]}" --format $format -o /dev/full
        said "No space left"
    done
    chesscover export place --board 200 -k 50 --format dlx 2>stderr | head -n 1
    [ "${PIPESTATUS[0]}" = 4 ]
    run -4 sh -c 'chesscover guard --board 3 >/dev/full'
}

@test "a write that fails leaves the old file, and no partial one" {
    mkdir out
    echo old >out/model
    expect 4 "" bash -c 'ulimit -f 8; chesscover export guard --board 40 -k 20 --format cnf -o out/model'
    [ "$(cat out/model)" = old ]
    [ "$(ls -A out)" = model ]
}

@test "a link stays a link, and a pipe is written directly" {
    echo old >model
    ln -s model link
    chesscover export guard --board 3 --format lp -o link
    [ -L link ]
    mkfifo pipe
    chesscover export guard --board 3 --format lp -o pipe &
    cmp pipe model
    wait $!
}
