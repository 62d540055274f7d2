#!/usr/bin/env bats
# Certificates of larger boards. If DRAT_TRIM names a drat-trim, it checks one too.

load ../support/cli

certified() {
    chesscover guard --board "$1" --certificate "c$1" "${@:3}"
    chesscover verify --certificate "c$1" >report
    grep -qF "verified: the minimum is $2" report
}

@test "the minima of 12x12 and 13x13 are certified by one formula each (OEIS A075458)" {
    certified 12 6
    certified 13 7
    [[ -f c12/proof.drat && -f c13/proof.drat ]]
}

@test "the minimum of 16x16 is certified by cubes (OEIS A075458)" {
    certified 16 9
    grep -q 'the frame count$' report
}

@test "the minimum sets of 8x8 are certified (OEIS A002564, A002563)" {
    certified 8 "5, and the minimum sets number 638 up to symmetry, and 4860 in all" --count --unique
}

@test "the frame count loses none of the 8 minimum sets of 12x12 (OEIS A002564)" {
    certified 12 "6, and the minimum sets number 8 in all" --count --recipe cubes
    grep -q 'the frame count$' report
}

@test "drat-trim accepts a certificate as it stands" {
    [[ -x ${DRAT_TRIM:-} ]] || skip "DRAT_TRIM does not name a program"
    certified 12 6
    (ulimit -v 4000000 && timeout 600 "$DRAT_TRIM" c12/formula.cnf c12/proof.drat) | grep -a 's VERIFIED'
}
