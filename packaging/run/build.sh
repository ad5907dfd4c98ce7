#!/bin/bash
# Bundles a finished build with every library that it needs but those of C and C++. Usage: build.sh BUILD_FOLDER DIST_FOLDER
set -euo pipefail
here=$(dirname "$(realpath "$0")")
source "$here/../bundling.sh"
version=$(version_of_build "$1")
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
bundle=$stage/files

cmake --install "$1" --prefix "$bundle" --strip >/dev/null
plugins=/usr/lib/$(gcc -dumpmachine)/qt6/plugins
for plugin in platforms/libqxcb.so platforms/libqoffscreen.so platforminputcontexts/libcomposeplatforminputcontextplugin.so \
    platforminputcontexts/libibusplatforminputcontextplugin.so texttospeech/libqtexttospeech_speechd.so \
    printsupport/libcupsprintersupport.so; do
    install -D "$plugins/$plugin" "$bundle/plugins/$plugin"
done
mapfile -t binaries < <(find "$bundle"/{bin,libexec,plugins} -type f)
mapfile -t libraries < <(ldd "${binaries[@]}" | awk '$2 == "=>" { print $3 }' | sort -u |
    grep -vE '/(libc|libm|libdl|libpthread|librt|libresolv|libmvec|libstdc\+\+|libgcc_s)\.so')
mkdir "$bundle/lib"
cp -L "${libraries[@]}" "$bundle/lib/"

# These need glibc 2.36 only for random numbers, so they are linked again with functions that older versions have.
gcc -O2 -Wall -Wextra -Werror -fPIC -fvisibility=hidden -c "$here/oldglibc.c" -o "$stage/oldglibc.o"
for library in libexpat.so.1 libcups.so.2; do
    mapfile -t needed < <(patchelf --print-needed "$bundle/lib/$library" | sed 's/^/-l:/')
    gcc -shared -s -o "$bundle/lib/$library" "$stage/oldglibc.o" -Wl,--no-undefined,-soname,"$library" \
        -Wl,--whole-archive "$(gcc -print-file-name="${library%%.*}.a")" -Wl,--no-whole-archive "${needed[@]}"
done
rm "$stage/oldglibc.o"
for binary in "${binaries[@]}" "$bundle"/lib/*; do
    patchelf --set-rpath "\$ORIGIN/$(realpath --relative-to="$(dirname "$binary")" "$bundle/lib")" "$binary"
done
printf '[Paths]\nPrefix=..\n' >"$bundle/bin/qt.conf"
printf '[Paths]\nPrefix=../..\n' >"$bundle/libexec/pencilgames/qt.conf"
copy_fonts "$bundle/bin/fonts"
copy_qt_translations "$bundle/translations"

mapfile -t packages < <(realpath "${libraries[@]}" | sed 's|.*/|*/|' | xargs dpkg -S | cut -d: -f1 | sort -u)
credit_packages "$bundle/share/doc/pencilgames/third-party" "${packages[@]}" "${font_packages[@]}" qt6-speech-speechd-plugin qt6-translations-l10n
objdump -T "${binaries[@]}" "$bundle"/lib/* | grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -1 >"$stage/oldest-glibc"
cp "$here/uninstall" "$bundle/"
cp "$here/install" "$stage/"
chmod -R a+rX "$stage"
mkdir -p "$2"
makeself --quiet --nox11 "$stage" "$2/pencilgames-$version-$(uname -m).run" "Pencil Games $version" ./install
echo "Made $2/pencilgames-$version-$(uname -m).run, which needs glibc $(cat "$stage/oldest-glibc") or newer."
