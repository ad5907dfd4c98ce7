#!/bin/bash
# Cross-builds Debian's Qt source for 64-bit Windows into CACHE/qt, once.
# Usage: build-qt.sh CACHE
set -euo pipefail
cache=$1
here=$(dirname "$(realpath "$0")")
[ ! -e "$cache/qt/complete" ] || exit 0
echo "Building Qt for Windows in $cache. This takes up to an hour, once."
mkdir -p "$cache/apt/lists/partial" "$cache/apt/sources" "$cache/download"
cd "$cache"

fetch_source() {
    # A private copy of the system's package sources, so that the system's own stay as they are.
    local file
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/debian*.{list,sources}; do
        [ -f "$file" ] || continue
        sed -e 's/^deb /deb-src /' -e 's/^Types: .*/Types: deb-src/' "$file" >"apt/sources/$(basename "$file")"
    done
    local apt=(apt-get -o "Dir::Etc::SourceList=/dev/null" -o "Dir::Etc::SourceParts=$PWD/apt/sources"
        -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt")
    "${apt[@]}" update
    (cd download && "${apt[@]}" source qt6-base)
    mv download/qt6-base-*/ source
}

[ -d source ] || fetch_source
cp "$here/mingw.cmake" mingw.cmake
cmake -S source -B build -G Ninja -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_TOOLCHAIN_FILE="$cache/mingw.cmake" -DCMAKE_INSTALL_PREFIX="$cache/qt" \
    -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -dumpmachine)/cmake" \
    -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DINPUT_opengl=no \
    -DFEATURE_{sql,dbus,xml,printsupport,tabletevent,pkg_config}=OFF
cmake --build build --parallel "$(nproc)"
cmake --install build
touch qt/complete
