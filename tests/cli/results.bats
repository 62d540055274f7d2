#!/usr/bin/env bats
# The values of docs/results.md. tests/long/results.bats repeats the larger boards.

load ../support/cli
load ../support/results

@test "the page gives the pinned values" {
    sed -n 's/,//g; s/^| \([0-9]*\) | \([0-9]*\) | \([0-9]*\) | \([0-9]*\) |.*/\1\t\2\t\3\t\4/p' \
        "$ROOT/docs/results.md" | diff - <(tail -n +2 "$DATA/minimum-sets.tsv")
}

@test "21x21 has the pinned numbers of minimum sets" {
    repeats 21
}

# sides_of HEADING FIRST: a line "SIDE QUEENS" for each side of a table, from its line FIRST on.
sides_of() {
    local side queens sides
    sed -n "/^$1/,/^\$/p" "$ROOT/docs/results.md" | tail -n +"$2" |
        while IFS='|' read -r _ sides queens _; do
            read -ra sides <<<"${sides//,/}"
            [[ ${sides[2]:-} != … ]] || mapfile -t sides < <(seq "${sides[0]}" 2 "${sides[3]}")
            for side in "${sides[@]}"; do
                echo "$side $((${queens//n/side}))"
            done
        done
}

minima() {
    local side=0 queens
    for queens in $(grep ^A075458 "$DATA/atlas.tsv" | cut -f 7 | tr , ' '); do
        echo "$((side += 1)) $queens"
    done
    sides_of '| n | queens | the refutation' 4
}

@test "each minimum of the page has a stored placement, which guards its board" {
    minima | sort -n | diff - <(tail -n +2 "$DATA/fewest-queens.tsv" | cut -f 1,2 | tr '\t' ' ')
    while IFS=$'\t' read -r side queens placement; do
        chesscover verify guard --board "$side" -k "$queens" --placement - <<<"$placement"
    done < <(tail -n +2 "$DATA/fewest-queens.tsv")
}

# stored RULES: a line "BOARD QUEENS" for each placement of more-queens.tsv under just those rules.
stored() {
    awk -F '\t' -v rules="$1" '$4 == rules { print $1, $2 }' "$DATA/more-queens.tsv"
}

@test "each value for independent queens and rectangles has a stored placement, which guards its board" {
    sides_of '| n | independent queens' 3 | sort -n | awk '{ print $1 "x" $1, $2 }' |
        diff - <(stored --independent)
    awk '/^[0-9]+: / { for (i = 2; i <= NF; i++) if ($i != ".") print i + 6 "x" $1 + 0, $i }' \
        "$ROOT/docs/results.md" | diff - <(stored '--surface plane' | grep -v '^[1-7]x')
    while IFS=$'\t' read -r board queens placement rules; do
        read -ra rules <<<"$rules"
        chesscover verify guard --board "$board" -k "$queens" "${rules[@]}" --placement - <<<"$placement"
    done < <(tail -n +2 "$DATA/more-queens.tsv")
}

@test "the covers that beat the published ones guard their boards" {
    covers() { chesscover verify guard --placement "$DATA/covers/$1.json" "${@:2}"; }
    covers knights-31x32 --piece knight --board 31x32 -k 147
    covers connected-kings-18x18 --piece king --connected --board 18 -k 74
    covers connected-kings-20x20 --piece king --connected --board 20 -k 91
}
