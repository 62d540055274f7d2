# Turns an hgr export, whose lines are each a mark and its other guards, into unidom's adjacency
# lists. Vertex 0 is joined to the unmarked squares: forced into the set, it spares the others from
# guarding them.
function join(from, to) {
    degree[from]++
    list[from] = list[from] " " to
}

$1 == "p" { squares = $3 }
$1 ~ /^[0-9]/ { guards[$1] = $0 }

END {
    for (square = 1; square <= squares; square++) {
        if (!(square in guards)) {
            join(0, square)
            join(square, 0)
            continue
        }
        count = split(guards[square], guard)
        for (i = 2; i <= count; i++) {
            join(square, guard[i])
            if (!(guard[i] in guards))
                join(guard[i], square)
        }
    }
    print squares + 1
    for (vertex = 0; vertex <= squares; vertex++)
        print degree[vertex] + 0 list[vertex]
}
