#!/usr/bin/env bats
# verify --placement and --model.

load ../support/cli

TWO="valid: 2 queens guard every marked square (valid does not mean minimum)"

# placed TEXT ARGUMENT...: verifies TEXT, in which printf's escapes work, as a placement.
placed() {
    printf '%b' "$1" >p
    chesscover verify "${@:2}" --placement p
}

@test "a list of squares is read in the forms that people write" {
    for text in '1,1 3,3' '1,1\r\n\r\n3,3\r\n' '(1, 1), (3, 3)' '[[1,1],[3,3]]' '1,1, 3,3' \
        '\xef\xbb\xbf3,3;1,1' '\xff\xfe1\0,\x001\0 \x003\0,\x003\0'; do
        expect 0 "$TWO" placed "$text" guard --board 4
    done
    printf '..\n..\n' >blank
    expect 0 "valid: 0 queens guard every marked square (valid does not mean minimum)" \
        placed '-\n' guard blank
}

@test "a list that is unclear is refused with its place" {
    refused "p:2:3: expected a comma" placed '1,1\n3 3' guard --board 4
    refused "p:1:4: a square has two numbers" placed '2,4,1,3' guard --board 4
    refused "p:1:5: a square has two numbers" placed '2, 4, 1, 3' guard --board 4
    refused "p:1:5: expected a row" placed '1,1 b3' guard --board 4
    refused "p:1:2: expected nothing after" placed '-1,1' guard --board 4
    refused "p:1:3: the number is too large" placed '1,4294967297' guard --board 4
    refused "p is empty" placed '' guard --board 4
    refused "p is empty" placed ' \n' guard --board 4
}

@test "each fault of a placement is named" {
    expect 1 "invalid:|  square 2,3 is unguarded|  square 3,2 is unguarded" placed 1,1 guard --board 3
    expect 1 "invalid:|  the pieces on 1,1 and 1,3 attack each other" placed '1,1 1,3' place --board 3
    expect 1 "invalid:|  the pieces on 1,1 and 3,3 attack each other" \
        placed '1,1 3,3' guard --board 4 --independent
    expect 1 "invalid:|  two pieces stand on 2,2" placed '2,2 2,2' guard --board 3
    expect 1 "invalid:|  no piece may stand on 2,2" placed 2,2 guard --board 3 --stand border
    expect 1 "invalid:|  the fixed piece on 1,1 is missing" placed 2,2 guard --board 3 --fix 1,1
    expect 1 invalid placed '0,0' guard --board 3
    said "p:1:1: square 0,0 is off the 3x3 board"
    expect 1 invalid placed '1,1 1,1' guard --board 1
    run -1 placed - guard --board 20
    [[ ${lines[101]} == "  and 300 more" ]]
}

@test "-k bounds guard's pieces, and fixes place's" {
    expect 0 "$TWO" placed '1,1 3,3' guard --board 4 -k 3
    expect 1 "invalid:|  the number of pieces is 2, but must be at most 1" \
        placed '1,1 3,3' guard --board 4 -k 1
    expect 1 "invalid:|  the number of pieces is 2, but must be exactly 3" \
        placed '1,1 3,3' guard --board 4 -k 3 --count
    printf '2 2\n##\n##\n' >poj
    expect 1 "invalid:|  the number of pieces is 1, but must be exactly 2" placed 1,1 place poj
    placed '1,2 2,1' place poj
}

@test "a file of several boards needs --case" {
    printf 'XX\nXX\n\nXXX\nXXX\nXXX\n' >boards
    refused "choose one with --case" placed 1,1 guard boards
    placed 1,1 guard boards --case 1
    run -1 placed 1,1 guard boards --case 2
    refused "there is no case 3" placed 1,1 guard boards --case 3
}

@test "what --show draws is a placement" {
    chesscover guard --board 4 --show >drawn
    expect 0 "$TWO" chesscover verify guard --board 4 --placement drawn
    expect 0 "$TWO" placed 'Q...\n....\n..Q.\n....\n' guard --board 4
    run -1 placed 'Q...\n....\n....\n....\n' guard --board 4
}

@test "the models of real solvers are valid for the same problem, and for no other" {
    needs picosat cadical minisat
    chesscover export guard --board 4 -k 2 --format cnf -o f.cnf
    picosat f.cnf >picosat.out || true
    cadical f.cnf >cadical.out || true
    minisat f.cnf minisat.out || true
    for model in picosat.out cadical.out minisat.out; do
        expect 0 "$TWO" chesscover verify guard --board 4 -k 2 --model $model
        run -1 chesscover verify guard --board 4 -k 1 --model $model
        run -1 chesscover verify guard --board 4 -k 2 --piece rook --model $model
    done
    chesscover export place --board 6 -k 6 --piece queen --format cnf | picosat |
        chesscover verify place --board 6 -k 6 --piece queen --model -
}

@test "output with no model never passes, even where no piece is needed" {
    echo .. >blank
    for text in '' 's UNSATISFIABLE' 's SATISFIABLE' 's UNKNOWN' UNSAT SAT INDET 'c v 1 0'; do
        echo "$text" >m
        expect 1 invalid chesscover verify guard blank --model m
        said "m holds no model"
    done
    printf 's SATISFIABLE\nv -1 -2' >m
    refused "m:2:" chesscover verify guard blank --model m
    printf 'SAT\n-1 0\n' >m
    chesscover verify guard blank --model m
}

@test "a model saved by Windows is read" {
    printf 'SAT\r\n1 -2 -3 -4 0\r\n' | iconv -t UTF-16 >model
    chesscover verify guard --board 2 -k 1 --model model
}
