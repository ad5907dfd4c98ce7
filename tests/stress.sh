#!/bin/bash
# The long checks, each in a build of its own. Usage: stress.sh monkey [EVENTS] | threads | fuzz [SECONDS] | clang | newest-qt
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")

# clang 19 objects to a deprecated call inside the stable sort of g++ 12's library.
build_with() {
    build=$root/build-$1
    cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++-19 \
        -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DPENCILGAMES_WERROR=ON "${@:4}" \
        -DCMAKE_CXX_FLAGS="-gline-tables-only -Wno-deprecated-declarations $2"
    cmake --build "$build" --target "$3"
}

# ThreadSanitizer cannot see the locks inside an ordinary Qt, and would report every job handed to a thread.
build_watched_qt_core() {
    local folder=$PENCILGAMES_CACHE/threads
    "$root/packaging/fetch-source.sh" qt6-base "$folder"
    [ -f "$folder/build/build.ninja" ] || cmake -S "$folder/source" -B "$folder/build" -G Ninja --log-level=WARNING \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_COMPILER=clang-19 -DCMAKE_CXX_COMPILER=clang++-19 \
        -DCMAKE_CXX_FLAGS='-gline-tables-only -w' -DFEATURE_{sanitize_thread,optimize_size}=ON \
        -DFEATURE_{gui,widgets,network,sql,dbus,xml,testlib,forkfd_pidfd}=OFF
    setarch -R cmake --build "$folder/build" --target Core
    watched_core=$folder/build/lib
    ln -sfT /usr/share/qt6/translations "$folder/build/translations"
}

memory_checks='-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS'
case ${1:-} in
monkey)
    build_with monkey "$memory_checks" test-widgets
    # Fontconfig leaks, and Qt Test would otherwise end the run after five minutes.
    ASAN_OPTIONS=detect_leaks=0:malloc_context_size=2 QTEST_FUNCTION_TIMEOUT=86400000 MONKEY_EVENTS=${2:-1000000} "$build/bin/test-widgets" monkey
    ;;
threads)
    build_watched_qt_core
    build_with threads -fsanitize=thread all
    LD_LIBRARY_PATH=$watched_core QT_NO_GLIB=1 QT_PLUGIN_PATH=/usr/lib/$(gcc -dumpmachine)/qt6/plugins \
        TSAN_OPTIONS="halt_on_error=1 ignore_noninstrumented_modules=1 suppressions=$root/tests/threads.supp" \
        setarch -R ctest --test-dir "$build" --output-on-failure -R 'match|session|spelling|players|page|five|review|classroom|window|monkey'
    ;;
fuzz)
    build_with fuzz "$memory_checks -fsanitize=fuzzer-no-link" pencilgames-fuzz -DPENCILGAMES_FUZZ=ON
    for target in ${FUZZ_TARGETS:-lists office saves network discovery session engine}; do
        seeds=$root/tests/fuzz/seeds/$target
        [ "$target" != saves ] || seeds=$root/tests/fixtures
        mkdir -p "$build/corpus/$target"
        FUZZ_TARGET=$target "$build/bin/pencilgames-fuzz" -max_total_time="${2:-600}" -max_len=2048 -detect_leaks=0 \
            -artifact_prefix="$build/" "$build/corpus/$target" "$seeds"
    done
    ;;
clang)
    build_with clang "" all
    ctest --test-dir "$build" --output-on-failure --parallel "$(nproc)"
    ;;
newest-qt)
    qt=$PENCILGAMES_CACHE/newest-qt
    command -v micromamba >/dev/null || { echo "This needs micromamba, to fetch Qt from conda-forge." >&2 && exit 1; }
    [ -d "$qt" ] || micromamba create --yes --prefix "$qt" --channel conda-forge qt6-main
    export LD_LIBRARY_PATH=$qt/lib
    # That Qt has no Multimedia, and no bridge to AT-SPI for the desktop tests.
    build_with newest-qt "" all -DCMAKE_PREFIX_PATH="$qt" -DCMAKE_EXE_LINKER_FLAGS="-L$qt/lib" -DPENCILGAMES_{SOUND,SPEECH}=OFF
    ctest --test-dir "$build" --output-on-failure --parallel "$(nproc)" -E desktop
    ;;
*)
    echo "Usage: ./dev stress monkey [EVENTS] | threads | fuzz [SECONDS] | clang | newest-qt" >&2
    exit 2
    ;;
esac
