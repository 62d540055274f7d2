#!/usr/bin/env bats
# Audits and certificates of counts, by the recount. The values are from the OEIS.

load ../support/cli

# audited VALUE ARGUMENTS...: the value passes an audit, and has a certificate that states it.
audited() {
    local value=$1
    shift
    run -0 chesscover "$@" --audit --json
    [[ $output == *'"audited":true'* ]]
    rm -rf proof
    expect 0 "$value" chesscover "$@" --certificate proof --recipe recount
    run -0 chesscover verify --certificate proof
    [[ ${lines[0]} == "proof: verified: "*" number $value"* ]]
}

@test "each kind of count is audited and certified" {
    audited 92 place --board 8 --piece queen -k 8                                        # A000170
    audited 12 place --board 8 --piece queen -k 8 --unique                               # A002562
    audited 281571 place --board 8 --piece king --max --count                            # A018807
    audited 6427 place --board 5 --piece king -k all                                     # A063443
    audited "1 16 72 96 24" place --board 4 --polynomial                                 # A144084
    audited 28 place --board 7 --piece queen --surface torus -k 7                        # A051906
    audited 28 place --grid hex --shape hexagon --board 7 -k 7                           # A002047
    audited 2579 guard --board 5 --minimal -k all --count                                # A286883
    audited 3600 guard --board 8 --piece king --count --engine frontier                  # A347554
    audited 0 place --board 3 -k 2000000000
}

@test "a certificate says what was proved" {
    expect 0 2 chesscover place --board 4 --piece queen --max --count --certificate most
    run -0 chesscover verify --certificate most
    [ "${lines[0]}" = "most: verified: the maximum is 4, and the largest sets number 2" ]
    expect 0 0 chesscover guard --board 1 --total --count --certificate none --recipe recount
    run -0 chesscover verify --certificate none --json
    [[ $output == *'"claim":"total"'*'"counts":"0"'* ]]
    expect 0 1 chesscover guard --board 2 --minimal --max --count --unique --certificate largest
    run -0 chesscover verify --certificate largest
    [ "${lines[0]}" = "largest: verified: the maximum is 1, and the largest sets number 1 up to symmetry" ]
}

@test "few minimum sets are listed, and many are recounted" {
    expect 0 12 chesscover guard --board 4 --count --certificate few
    [ -f few/list.txt ]
    expect 0 243856 chesscover guard --board 7 --piece king --count --certificate many # A347554
    [ -f many/counts.txt ]
}

# forged FILE SCRIPT STATUS: the certificate in `proof` fails once sed has changed the file.
forged() {
    rm -rf forged && cp -r proof forged
    sed -i "$2" "forged/$1"
    run "-${3:-1}" chesscover verify --certificate forged
}

@test "a changed certificate fails" {
    expect 0 92 chesscover place --board 8 --piece queen --max --count --certificate proof
    for count in 93 0 092 -92 "92 0" "92 " "" 9x '92\n92' 18446744073709551708; do
        forged counts.txt "s/92/$count/"
    done
    forged order.txt 's/1,1 //'
    forged order.txt 's/1,1 /1,2 /'
    forged order.txt 's/1,1 /9,1 /'
    forged board.txt '1s/X/./'
    forged certificate.json 's/"k": 8/"k": 2147483647/'
    forged certificate.json 's/"unique": false/"unique": true/'
    forged certificate.json 's/maximum-count/minimum-count/'
    forged certificate.json 's/maximum-count/total/' 2
    forged certificate.json 's/"recount"/"plain"/' 2
    # 3192 is the true count of 7 queens, but they are not the most.
    sed -i 's/"k": 8/"k": 7/' proof/certificate.json
    forged counts.txt s/92/3192/
    sed -i s/maximum-count/count/ forged/certificate.json
    run -0 chesscover verify --certificate forged
}

@test "a certificate survives another order, and a copy through Windows" {
    expect 0 "1 9 8" chesscover place --board 3 --piece queen --polynomial --certificate proof
    echo 2,2 3,3 1,1 1,2 3,1 2,1 1,3 3,2 2,3 >proof/order.txt
    sed -i '1s/^/\xEF\xBB\xBF/; s/$/\r/' proof/*.txt
    run -0 chesscover verify --certificate proof
    forged counts.txt 's/ 8//'
    forged counts.txt 's/ 8/ 8 0 0 0 0 0 0 0 0 0 0 1/'
}

@test "a count too large to recount is unknown" {
    expect 3 unknown chesscover place --board 60 -k 60 --audit --memory-limit 20
    said "the recount is unfinished"
    run -3 chesscover place --board 45 -k 45 --audit --time-limit 0.2 --json
    [[ $output != *audited* ]]
    run -3 chesscover place --board 60 -k 60 --certificate proof --memory-limit 20
    [ ! -e proof ]
}

@test "what is no count is not recounted" {
    refused "--audit takes counts" chesscover place --board 4 --max --audit
    refused "without --list" chesscover place --board 4 -k 4 --list --audit
    refused "only to a count" chesscover guard --board 4 --certificate proof --recipe recount
    refused "--recipe recount" chesscover place --board 4 -k 4 --certificate proof --recipe plain
    refused "list" chesscover place --board 4 -k 4 --list --certificate proof
}

@test "verify takes an audited answer as the truth" {
    echo 5 >answers
    expect 1 "case 1: wrong: claimed 5, true 21|failed: 0 of 1 right, 1 wrong" \
        chesscover verify guard --board 3 --minimal -k all --count --answers answers
    expect 1 "case 1: wrong: claimed 5, true 84|failed: 0 of 1 right, 1 wrong" \
        chesscover verify guard --board 19 --count --answers answers
}

unchecked() {
    expect 3 "case 1: unchecked: claimed 5, found 30414093201713378043612608166064768844377641568960512000000000000|unknown: 0 of 1 right, 1 unchecked" \
        chesscover verify place --board 50 -k 50 --answers answers --memory-limit 20 --time-limit "$1"
}

@test "an unchecked case shows the value that was found" {
    echo 5 >answers
    patiently unchecked
}
