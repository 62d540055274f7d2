#!/usr/bin/env bash
# bundle.sh LIBRARY FOLDER: makes a manylinux wheel around the built LIBRARY, with the libraries
# that it links and their licences, and leaves it in FOLDER. The licences are Debian's records.
set -euo pipefail

library=$1 folder=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Shows what a command printed only if it fails.
quietly() {
    "$@" >"$work/log" 2>&1 || { cat "$work/log" >&2 && return 1; }
}

# The Debian package of a file that auditwheel copied. It added a hash to the name, and dpkg may
# know the path without its /usr.
package_of() {
    local name path
    name=$(basename "$1" | sed -E 's/-[0-9a-f]{8}\././')
    path=$(ldd "$library" | awk '$2 == "=>" { print $3 }' | xargs realpath | grep -F "/$name") &&
        dpkg-query --search "*${path#/usr}" | cut -d : -f 1
}

# add_licences BUNDLED_FOLDER LICENCE_FOLDER
add_licences() {
    local file package
    mkdir -p "$2/common-licenses"
    for file in "$1"/*; do
        package=$(package_of "$file")
        cp "/usr/share/doc/$package/copyright" "$2/$package.copyright"
        dpkg-query --show --showformat \
            "${file##*/}: $package.copyright; Debian's source \${source:Package} \${source:Version}\n" \
            "$package:$(dpkg --print-architecture)" >>"$2/SOURCES"
    done
    grep -ohE '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$2"/*.copyright | sort -u |
        xargs cp -t "$2/common-licenses"
}

if ! python3 -c 'import auditwheel, pip, setuptools, wheel' 2>/dev/null; then
    echo "make wheel needs a python3 with auditwheel, pip, setuptools and wheel: see docs/python.md" >&2
    exit 1
fi

strip --strip-debug -o "$work/libchesscover.so" "$library"
CHESSCOVER_LIBRARY=$work/libchesscover.so quietly python3 -m pip wheel --no-index --no-cache-dir \
    --no-build-isolation --wheel-dir "$work/plain" "$(realpath "$(dirname "$0")")"
quietly python3 -m auditwheel repair --wheel-dir "$work/repaired" "$work"/plain/*.whl
quietly python3 -m wheel unpack --dest "$work/open" "$work"/repaired/*.whl
metadata=("$work"/open/*/*.dist-info)
add_licences "$work"/open/*/chesscover.libs "${metadata[0]}/licenses"
mkdir -p "$folder"
rm -f "$folder"/chesscover-*.whl
quietly python3 -m wheel pack --dest-dir "$folder" "$work"/open/*
