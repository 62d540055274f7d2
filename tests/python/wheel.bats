#!/usr/bin/env bats
# What `make wheel` made, in a fresh virtual environment. `.ci/wheel` runs this.

load ../support/cli

setup_file() {
    export VENV=$BATS_FILE_TMPDIR/venv
    "$PYTHON" -m venv --without-pip "$VENV"
    "$PYTHON" -m pip --isolated --python "$VENV/bin/python" -q install --no-index \
        "$BUILD"/wheel/chesscover-*-py3-none-manylinux_*.whl
    SITE=$(realpath "$VENV"/lib/python*/site-packages)
    export SITE
}

# The names, such as libgmp, of what chesscover's library links, less what manylinux promises.
linked() {
    ldd "$BUILD"/libchesscover.so.*.*.* | awk '$2 == "=>" { sub(/\.so.*/, "", $1); print $1 }' |
        grep -vxE 'lib(c|m|z)' | sort -u
}

@test "the wheel answers, by every library that it links" {
    expect 0 "5|3 3|True|True|True" "$VENV/bin/python" -I - <<'END'
import lzma, math, pathlib
from chesscover import guard, place, verify
print(guard(8).value)
print(guard(6, engine="sat").value, guard(6, engine="ilp").value)
print(place(25, k=25).value == math.factorial(25))
pathlib.Path("board.xz").write_bytes(lzma.compress(b"XXX\nXXX\nXXX\n"))
print(place(pathlib.Path("board.xz"), k=3).value == math.factorial(3))
guard(6, certificate="proof")
print(verify(certificate="proof").passed)
END
}

@test "the wheel loads its own libraries, and not the system's" {
    "$VENV/bin/python" -I -c 'import chesscover; print(open("/proc/self/maps").read())' |
        awk '{ print $6 }' | sort -u >loaded
    linked >names
    grep -x libglpk names
    while read -r name; do
        grep "^$SITE/chesscover.libs/$name-" loaded
        # Python's own modules may load the system's copy, so ask the loader what ours is given.
        ldd "$SITE/chesscover/libchesscover.so" | grep "^\s*${name}[-.]" >given
        run ! grep -v "=> $SITE/" given
    done <names
}

@test "each library in the wheel comes with its licence, and with the texts that this refers to" {
    cd "$SITE"/chesscover-*.dist-info/licenses
    for file in "$SITE"/chesscover.libs/*; do
        notice=$(sed -n "s/^${file##*/}: \([^;]*\);.*/\1/p" SOURCES)
        grep -qi '^copyright' "$notice"
    done
    grep -q '^Upstream-Name: GLPK' "$(sed -n 's/^libglpk-[^:]*: \([^;]*\);.*/\1/p' SOURCES)"
    for text in GPL-2 GPL-3 LGPL-3; do
        cmp "common-licenses/$text" "/usr/share/common-licenses/$text"
    done
}
