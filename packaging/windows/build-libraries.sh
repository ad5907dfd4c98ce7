#!/bin/bash
# Cross-builds ICU and minizip into CACHE/libraries, once. Usage: build-libraries.sh CACHE
set -euo pipefail
cache=$1
here=$(dirname "$(realpath "$0")")
[ ! -e "$cache/libraries/complete" ] || exit 0
"$here/../fetch-source.sh" icu "$cache/icu"
"$here/../fetch-source.sh" minizip "$cache/minizip"
cmake -S "$here/libraries" -B "$cache/build-libraries" -G Ninja -DCMAKE_TOOLCHAIN_FILE="$here/mingw.cmake" \
    -DSOURCES="$cache" -DCMAKE_INSTALL_PREFIX="$cache/libraries"
cmake --build "$cache/build-libraries" --target install
touch "$cache/libraries/complete"
