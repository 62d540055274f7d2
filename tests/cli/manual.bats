#!/usr/bin/env bats
# The commands in the manual's console blocks print what the manual shows, and its links hold.

load ../support/cli

# Times differ from run to run.
steady() {
    sed -E 's/\b[0-9]+\.[0-9]{3}\b/0.000/g; s/ +$//'
}

# prints COMMAND SHOWN: the command's output is SHOWN, in which "…" stands for any text.
prints() {
    local printed pattern
    printed=$(bash -c "$1" 2>&1 </dev/null | steady && echo .)
    pattern=$(printf %s "$2" | steady | sed 's/[][\\*?(]/\\&/g; s/…/*/g' && echo .)
    # shellcheck disable=SC2053 # The pattern is one on purpose.
    [[ $printed == $pattern ]] && return
    printf '$ %s\nshown:\n%sprinted:\n%s' "$1" "$2" "${printed%.}"
    return 1
}

# replay PAGE: runs its commands in order, in a new folder, and sets `replayed` to their number.
replay() {
    local line command='' shown=''
    cd "$(mktemp -d -p "$BATS_TEST_TMPDIR")" && ln -s "$EXAMPLES" examples || return
    replayed=0
    while IFS= read -r line; do
        if [[ $line != '$ '* ]]; then
            shown+=$line$'\n'
            continue
        fi
        if [[ $command ]]; then
            prints "$command" "$shown" || return
            replayed=$((replayed + 1))
        fi
        command=${line#\$ } shown=''
    done < <(awk '/^```/ { inside = $0 == "```console"; next } inside; END { print "$ " }' "$1")
}

# anchors PAGE: the names that GitHub gives to its headings.
anchors() {
    awk '/^```/ { inside = !inside } !inside && sub(/^#+ /, "") { print tolower($0) }' "$1" |
        LC_ALL=C sed 's/[^a-z0-9 _-]//g; s/ /-/g'
}

@test "a replay passes over times and left-out text, and nothing else" {
    prints 'echo "a [1] (0.123 s)"; seq 3' $'a [1] (0.456 s)\n…\n3\n'
    run ! prints 'echo 92' $'93\n'
    run ! prints 'echo 92' $'9?\n'
    run ! prints 'echo 92; echo' $'92\n'
    run ! prints 'seq 3' $'…\n2\n'
    run ! prints 'echo warning >&2' ''
    printf '%s\n' '```console' '$ echo 1' 1 '$ echo 2' 3 '```' >page.md
    run ! replay "$PWD/page.md"
}

@test "the README's commands print what it shows" {
    needs cadical
    [ -z "${SANITIZE:-}" ] || skip "the comparison's time limit is for an ordinary build"
    replay "$ROOT/README.md"
    [ "$replayed" -ge 5 ]
}

@test "the cookbook's commands print what it shows" {
    needs cadical
    replay "$ROOT/docs/cookbook.md"
    [ "$replayed" -ge 24 ]
}

@test "the glossary's commands give its answers for the 6x6 queen graph" {
    # The answers are terms of the atlas, or come from a brute force over the sets of squares.
    rows=0
    # shellcheck disable=SC2016 # The backquotes are those of Markdown.
    while IFS='|' read -r command answer; do
        prints "chesscover $command --board 6 --piece queen" "$answer"$'\n'
        rows=$((rows + 1))
    done < <(sed -nE 's/^\|[^|]+\| `([^`]+)` \| (.+) \|$/\1|\2/p' "$ROOT/docs/glossary.md")
    [ "$rows" -ge 16 ]
}

@test "the commands in the other pages print what they show" {
    for page in "$ROOT"/docs/*.md; do
        echo "$page"
        [[ $page == */cookbook.md ]] || replay "$page"
    done
}

@test "the manual's links lead to files and headings, and the README names every page" {
    for page in "$ROOT/README.md" "$ROOT"/docs/*.md; do
        while IFS='#' read -r file heading; do
            echo "$page: $file#$heading"
            target=${page%/*}/${file:-${page##*/}}
            [ -e "$target" ]
            [[ -z $heading ]] || anchors "$target" | grep -qxF -- "$heading"
        done < <(grep -oP '\]\(\K[^):]+(?=\))' "$page" | sort -u)
        [[ $page == */README.md ]] || grep -qF "docs/$(basename "$page")" "$ROOT/README.md"
    done
}

@test "the pages that the source refers to exist" {
    cd "$ROOT"
    grep -rIohE 'docs/[a-z]+\.md' Makefile .ci encoders examples src tests | sort -u | xargs ls
}
