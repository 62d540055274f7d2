#!/usr/bin/env bats
# --judge and --legend. The samples and their answers are those of the judges' statements.

load ../support/cli

# sample JUDGE COMMAND ANSWERS ROW...: solving and verify --answers agree with the sample.
sample() {
    printf '%s\n' "${@:4}" >input
    expect 0 "$3" chesscover "$2" --judge "$1" input
    [ ! -s stderr ]
    cp stdout answers
    chesscover verify --judge "$1" input --answers answers
    sed -i '$s/$/0/' answers
    run -1 chesscover verify "$2" --judge "$1" input --answers answers
}

# dots COUNT ROW: that row, so many times.
dots() {
    yes "$2" | head -n "$1"
}

# caught JUDGE COMMAND OPTION...: a wrong answer is found, and shrunk to the file "small".
caught() {
    run -1 chesscover verify --judge "$1" --run "$2" -o small --threads 1 "${@:3}"
    [[ ${lines[0]} == "failed: wrong answer"* && ${lines[1]} == "Shrunk input:" ]]
    run -1 chesscover verify --judge "$1" small --answers <($2 <small)
}

@test "each judge's sample is answered in its form" {
    local eight fifteen
    mapfile -t eight < <(dots 8 ........)
    mapfile -t fifteen < <(dots 7 ...............)
    sample uva639 place "5|1|5|2|4" 4 .X.. .... XX.. .... 2 XX .X 3 .X. X.X .X. 3 ... .XX .XX 4 .... .... .... .... 0
    sample uva12668 place "5|1" 4 .X.. .... XX.. .... 2 XX .X
    sample uva11195 place "Case 1: 92|Case 2: 1" 8 "${eight[@]}" 4 '.*..' .... .... .... 0
    sample cses1624 place 65 "${eight[@]:0:2}" '..*.....' "${eight[@]:0:2}" '.....**.' '...*....' ........
    sample uva11699 guard 1 "${fifteen[@]}" .......#....... "${fifteen[@]}" END
    expect 0 1 chesscover guard --judge uva11699 < <(xargs <input)
    expect 0 "2|1" chesscover place --judge poj1321 "$EXAMPLES/poj1321.in"
    expect 0 "Case 1: 5|Case 2: 1" chesscover guard --judge uva11214 "$EXAMPLES/uva11214.in"
    expect 0 "Case 1: 2|Case 2: 10" chesscover place --judge uva11195 --board 4..5
}

@test "the user's piece or question replaces the judge's, and its format is fixed" {
    printf '2\n..\n.X\n0\n' >input
    expect 0 3 chesscover place --judge uva639 input -k 1
    expect 0 1 chesscover place --judge uva639 input --piece king
    refused "uva639 is a problem for place" chesscover guard --judge uva639 input
    refused "uva11699 is a problem for guard" chesscover verify place --judge uva11699 --run true
    refused "--legend does not apply with --judge" chesscover place --judge uva639 --legend marked=. input
    refused "uva639" chesscover place --judge uva1 input
    refused "only boards of 8x8" chesscover verify --judge cses1624 --run true --max-size 5
    refused "cannot say what is on square 2,2" chesscover verify place input --legend marked=.,wall=X -k 1 --run true
}

@test "a legend gives walls and fixed pieces" {
    expect 0 2 chesscover place --legend marked=.,wall=X --max <<<.X.
    expect 0 1 chesscover place --legend marked=.,unmarked=X --max <<<.X.
    expect 0 2 chesscover guard --legend marked=.,fixed=Q <<<$'Q..\n...\n...'
    refused "two meanings" chesscover guard --legend marked=.,wall=. <<<.
}

@test "a right solver for each judge passes" {
    for judge in uva639 uva11195 uva11699 uva12668 cses1624; do
        run -0 chesscover verify --judge $judge --run "puzzler $judge" --trials 24 --threads 1
        [[ $output == "passed: 24 of 24 right"* ]]
    done
}

@test "a wrong solver for each judge is caught and shrunk" {
    caught poj1321 'contestant place never-skips'
    [[ $(head -n 1 small) == "2 1" ]]
    caught uva11214 'contestant guard one-for-none'
    expect 0 "2 2|..|..|0" cat small
    for judge in uva639 uva12668; do
        caught $judge "puzzler $judge wrong" --max-size 8
        [[ $(head -n 1 small) == 3 && $(tr -cd X <small | wc -c) -le 2 ]]
    done
    for judge in uva11195 cses1624; do
        caught $judge "puzzler $judge wrong"
        [[ $(tr -cd '*' <small) == '*' ]]
    done
    caught uva11699 'puzzler uva11699 wrong'
    [[ $(tr -cd '#' <small) == '##' && $(tail -n 1 small) == END ]]
}
