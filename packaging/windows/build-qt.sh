#!/bin/bash
# Cross-builds Debian's Qt source for 64-bit Windows into CACHE/qt, once.
# Usage: build-qt.sh CACHE
set -euo pipefail
cache=$1
here=$(dirname "$(realpath "$0")")
! cmp -s "$0" "$cache/qt/built-by" || exit 0
echo "Building Qt for Windows in $cache. This takes up to an hour, once."
"$here/../fetch-source.sh" qt6-base "$cache"
cd "$cache"
cp "$here/mingw.cmake" mingw.cmake
# MinGW frees a thread's variables before it destroys them, so a thread that had used PCRE2's JIT would crash as it ends.
cmake -S source -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS=-DPCRE2_DISABLE_JIT \
    -DCMAKE_TOOLCHAIN_FILE="$cache/mingw.cmake" -DCMAKE_INSTALL_PREFIX="$cache/qt" \
    -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -dumpmachine)/cmake" \
    -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DINPUT_opengl=no \
    -DFEATURE_{sql,dbus,xml,tabletevent,pkg_config}=OFF
cmake --build build --parallel "$(nproc)"
cmake --install build
cp "$here/build-qt.sh" qt/built-by
