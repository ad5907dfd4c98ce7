#!/bin/bash
# Cross-builds ICU, minizip and Flite into CACHE/libraries, once. Usage: build-libraries.sh CACHE
set -euo pipefail
cache=$1
here=$(dirname "$(realpath "$0")")
[ ! "$cache/libraries/complete" -nt "$here/libraries/CMakeLists.txt" ] || exit 0
"$here/../fetch-source.sh" icu "$cache/icu"
"$here/../fetch-source.sh" minizip "$cache/minizip"
"$here/../fetch-source.sh" flite "$cache/flite" unpatched
cmake -S "$here/libraries" -B "$cache/build-libraries" -G Ninja -DCMAKE_TOOLCHAIN_FILE="$here/mingw.cmake" \
    -DSOURCES="$cache" -DCMAKE_INSTALL_PREFIX="$cache/libraries"
cmake --build "$cache/build-libraries" --target install
touch "$cache/libraries/complete"
