#!/usr/bin/env bats
# verify --answers: a program's output against the boards.

load ../support/cli

# graded STATUS REPORT PROBLEM TEXT: the judge's sample, against the answers that printf makes of TEXT.
graded() {
    local boards=$EXAMPLES/uva11214.in
    [[ $3 == place ]] && boards=$EXAMPLES/poj1321.in
    printf '%b' "$4" >answers
    expect "$1" "$2" chesscover verify "$3" "$boards" --answers answers
}

@test "the judges' own output passes" {
    expect 0 "passed: 2 of 2 right" \
        chesscover verify guard "$EXAMPLES/uva11214.in" --answers "$EXAMPLES/uva11214.out"
    expect 0 "passed: 2 of 2 right" \
        chesscover verify place "$EXAMPLES/poj1321.in" --answers - <"$EXAMPLES/poj1321.out"
}

@test "wrong, missing and extra cases are named with both values" {
    graded 1 "case 1: wrong: claimed 4, true 5|failed: 1 of 2 right, 1 wrong" \
        guard 'Case 1: 4\nCase 2: 1\n'
    graded 1 "case 1: missing: true 5|failed: 1 of 2 right, 1 missing" guard 'Case 2: 1\n'
    graded 1 "case 2: missing: true 1|failed: 1 of 2 right, 1 missing" guard 'Case 1: 5\nCase 2: '
    graded 1 "line 3: extra: claimed 7, but the last case is 2|failed: 2 of 2 right, 1 extra" \
        place '2\n1\n7\n'
    graded 1 "line 2: extra: claimed 1 for case 1, again or out of order|case 2: missing: true 1|failed: 1 of 2 right, 1 missing, 1 extra" \
        guard 'Case 1: 5\nCase 1: 1\n'
    graded 1 "case 1: missing: true 2|case 2: missing: true 1|failed: 0 of 2 right, 2 missing" place ''
    graded 1 "case 1: wrong: claimed -2, true 2|failed: 1 of 2 right, 1 wrong" place '-2\n1\n'
}

@test "a claim above the minimum comes with a placement that verifies" {
    echo 6 >answers
    run -1 chesscover verify guard --board 8 --answers answers
    [[ ${lines[0]} == "case 1: wrong: claimed 6, true 5; a better placement: "* ]]
    echo "${lines[0]##*: }" | chesscover verify guard --board 8 -k 5 --placement -
}

@test "counts are compared exactly beyond 64 bits (26 blocks of 3x3 give 6 to the 26th)" {
    awk 'BEGIN { for (r = 0; r < 78; r++) for (c = 0; c < 78; c++)
        printf "%s%s", int(r / 3) == int(c / 3) ? "#" : ".", c == 77 ? "\n" : "" }' >board
    echo 170581728179578208256 >answers
    expect 0 "passed: 1 of 1 right" chesscover verify place board -k 78 --answers answers
    echo 170581728179578208257 >answers
    run -1 chesscover verify place board -k 78 --answers answers
}

@test "pieces, side conditions and -k change the true values (OEIS A006075, A075324)" {
    printf '%s\n' 1 4 4 4 5 >answers
    expect 0 "passed: 5 of 5 right" chesscover verify guard --board 1..5 --piece knight --answers answers
    printf '%s\n' 3 3 4 >answers
    expect 0 "passed: 3 of 3 right" chesscover verify guard --board 4..6 --independent --answers answers
    printf '%s\n' YES no >answers
    expect 0 "passed: 2 of 2 right" chesscover verify guard --board 4..5 -k 2 --answers answers
    echo infeasible >answers
    expect 0 "passed: 1 of 1 right" \
        chesscover verify guard --board 3 --piece knight --forbid 2,2 --answers answers
}

@test "answers are read however they were saved" {
    local text
    for text in '\xef\xbb\xbfCase 1: 5\r\nCase 2: 1' '\n  case #1 :5 \r\r\tCASE 2:\xc2\xa01\r' \
        '"Case 1:",5.0,,\n,,,\n"Case 2:";"01"\n' \
        'Sample Output\nCase 1: 5 Case 2: 1' 'Case 1: 5Case 2: 1' '5 1\n' 'sep=,\n5\n1' '\x60\x60\x60text\n5\n1\n\x60\x60\x60'; do
        graded 0 "passed: 2 of 2 right" guard "$text"
    done
}

@test "what is no answer, or could be two, is refused with its place" {
    graded 2 "" place '2.5\n1\n' && said "answers:1:1: '2.5' is no whole number"
    graded 2 "" place '2\n1.2E+15\n' && said "answers:2:1: '1.2E+15' is no whole number"
    graded 2 "" place '2\nDone\n' && said "answers:2:1: 'Done' is no answer"
    graded 2 "" place '1,234\n' && said "answers:1:1: '1,234' may be one number or several"
    graded 2 "" place '1,2\n2,1\n' && said "answers:1:3: '2' follows an answer"
    graded 2 "" place '2 1\n2 1\n' && said "answers:1:1: this line holds several values"
    graded 2 "" place 'Answer: 2\nAnswer: 1\n' && said "answers:1:1: 'Answer: 2' is no answer"
    graded 2 "" place '3 boards\n' && said "answers:1:3: 'boards' follows an answer"
    refused "cannot open absent" chesscover verify guard --board 3 --answers absent
}

@test "a case beyond the time limit is unchecked, never passed" {
    echo 32 >answers
    expect 3 "case 1: unchecked: claimed 32|unknown: 0 of 1 right, 1 unchecked" \
        chesscover verify guard --board 63 --answers answers --time-limit 0.1 --threads 1
}

@test "our own b-file is a file of answers (OEIS A075458, A000170)" {
    local question
    for question in "guard --board 5" "guard --board 3..6" "guard --board 2x3..2x5" "guard --total --board 1..3" \
        "place --piece queen -k n --board 9" "place $EXAMPLES/poj1321.in"; do
        read -ra question <<<"$question"
        chesscover "${question[@]}" --b-file >answers
        chesscover verify "${question[@]}" --answers answers
    done
    local command=(chesscover verify guard --board 4..6 --answers -)
    expect 1 "case 2: missing: true 3|case 3: wrong: claimed 2, true 3|failed: 1 of 3 right, 1 wrong, 1 missing" \
        "${command[@]}" <<<$'# A075458\n4 2\n6 2'
    refused "a b-file that begins with the index 4" "${command[@]}" <<<$'1 1\n2 1\n3 1\n4 2'
    refused "is no line of a b-file" "${command[@]}" <<<$'4 2\n3'
    refused "may be term 5 of a b-file, or answers" \
        chesscover verify guard --board 5..6 --piece rook --answers - <<<'5 6'
}

@test "a count that a spreadsheet may have rounded is neither right nor wrong (21! for rooks)" {
    local command=(chesscover verify place --board 21 -k n --answers -)
    expect 0 "passed: 1 of 1 right" "${command[@]}" <<<51090942171709440000
    refused "a spreadsheet has rounded it" "${command[@]}" <<<51090942171709400000
    refused "a spreadsheet rounds" "${command[@]}" <<<5.10909421717094E+019
    run -1 "${command[@]}" <<<51090942171711000000
}

@test "a polynomial is read whole, or not at all" {
    local command=(chesscover verify place --board 6 --polynomial --answers -) text
    for text in '1,36,450,2400,5400,4320,720' '1;36;450;2400;5400;4320;720;;' '[1, 36, 450, 2400, 5400, 4320, 720]'; do
        expect 0 "passed: 1 of 1 right" "${command[@]}" <<<"$text"
    done
    for text in '1 36 450 2,400 5,400 4,320 720' '1,36,450,"2,400","5,400","4,320",720' '1 36 450 2.400' \
        '1, 36, 450, 2 400' '1 36 450 2 400 5 400 4 320 720' '1 36 450 2.000' '1 + 36x^1 + 450x^2' '1 36 450 2.4E+03'; do
        refused "<stdin>:1:" "${command[@]}" <<<"$text"
    done
}

@test "a stray word is no title, and a label with no value is a case" {
    printf 'nan\n2\n1\n' >answers
    refused "answers:1:1:" chesscover verify place "$EXAMPLES/poj1321.in" --answers answers
    printf 'Case 1: 5\nCase 2: 1\nCase 3:\n' >answers
    run -1 chesscover verify guard "$EXAMPLES/uva11214.in" --answers answers
    [[ $output == *"1 extra"* ]]
}

@test "counts of minimum sets are checked too (OEIS A002564, A002563)" {
    printf '12\n185\n' >answers
    expect 1 "case 2: wrong: claimed 185, true 186|failed: 1 of 2 right, 1 wrong" \
        chesscover verify guard --board 4..5 --count --answers answers
    echo 37 | chesscover verify guard --board 5 --count --unique --answers -
}

@test "a line that holds a value is no title" {
    for title in 'Answer 6' 'Result: no' 'n=8 gives 6'; do
        refused "<stdin>:1:1: '$title' is no answer, and no title" \
            chesscover verify guard --board 8 --answers - <<<"$title"$'\n5'
    done
}

@test "every question is checked, and a wrong answer to each fails" {
    local question
    for question in "place --max --piece king" "place --max --count" "place -k 2 --unique" "place -k all" \
        "place -k n --exists --piece queen" "place --polynomial" "guard --polynomial" "guard -k min-1" \
        "guard -k all --count" "place -k 2 --list" "guard --list" "guard --list --unique" "place --max --list"; do
        read -ra question <<<"$question"
        chesscover "${question[@]}" --board 3..4 >answers
        expect 0 "passed: 2 of 2 right" chesscover verify "${question[@]}" --board 3..4 --answers answers
        chesscover "${question[@]}" --board 4..5 | sed 's/^no$/yes/' >answers
        run -1 chesscover verify "${question[@]}" --board 3..4 --answers answers
    done
}

@test "a polynomial may be a list, and a maximum that is too small gets a placement" {
    expect 0 "passed: 1 of 1 right" chesscover verify place --board 3 --polynomial --answers - <<<'[1, 9, 18, 6, 0]'
    expect 1 "case 1: wrong: claimed 1 9 18, true 1 9 18 6|failed: 0 of 1 right, 1 wrong" \
        chesscover verify place --board 3 --polynomial --answers - <<<'1 9 18'
    expect 1 "case 1: wrong: claimed 3, true 4; a better placement: 1,1 1,3 3,1 3,3|failed: 0 of 1 right, 1 wrong" \
        chesscover verify place --board 3 --piece king --max --answers - <<<3
}

@test "a list must be whole, and hold nothing twice" {
    local command=(chesscover verify place --board 2 -k 2 --list --answers -)
    expect 1 "case 1: wrong: claimed 1, true 2|failed: 0 of 1 right, 1 wrong" "${command[@]}" <<<'1,1 2,2'
    expect 1 "case 1: wrong: placement 2 repeats placement 1|failed: 0 of 1 right, 1 wrong" \
        "${command[@]}" --unique <<<$'1,1 2,2\n1,2 2,1'
    expect 1 "line 4: extra: the last case is 1|failed: 1 of 1 right, 1 extra" "${command[@]}" <<<$'1,1 2,2\n1,2 2,1\n\n1,1'
}

@test "--json gives one verdict, with the findings in it" {
    run -1 chesscover verify guard --board 4..5 --answers - --json <<<$'2\n2'
    jq -e '.verdict == "failed" and .right == 1 and .wrong == 1 and (.text | startswith("case 2: wrong"))' <<<"$output"
    run -1 chesscover verify guard --board 2 --run 'echo 2' --json
    jq -e '.verdict == "failed" and .failure == "wrong answer" and (.input | startswith("2 2"))' <<<"$output"
    chesscover verify guard --board 3 --placement - --json <<<2,2 | jq -e '.verdict == "passed" and .pieces == 1'
}
