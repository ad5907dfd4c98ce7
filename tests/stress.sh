#!/bin/bash
# The long checks, each in a build of its own. Usage: stress.sh monkey [EVENTS] | threads | fuzz [SECONDS] | clang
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

memory_checks='-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS'
case ${1:-} in
monkey)
    build_with monkey "$memory_checks" test-widgets
    # Fontconfig leaks, and Qt Test would otherwise end the run after five minutes.
    ASAN_OPTIONS=detect_leaks=0:malloc_context_size=2 QTEST_FUNCTION_TIMEOUT=86400000 MONKEY_EVENTS=${2:-1000000} "$build/bin/test-widgets" monkey
    ;;
threads)
    build_with threads -fsanitize=thread test-models
    for suite in match session; do
        TSAN_OPTIONS="halt_on_error=1 ignore_noninstrumented_modules=1" setarch -R "$build/bin/test-models" $suite
    done
    ;;
fuzz)
    build_with fuzz "$memory_checks -fsanitize=fuzzer-no-link" pencilgames-fuzz -DPENCILGAMES_FUZZ=ON
    for target in ${FUZZ_TARGETS:-lists saves network session engine}; do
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
*)
    echo "Usage: ./dev stress monkey [EVENTS] | threads | fuzz [SECONDS] | clang" >&2
    exit 2
    ;;
esac
