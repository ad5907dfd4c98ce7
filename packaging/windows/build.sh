#!/bin/bash
# Cross-builds the programs and their tests, and makes the installer. Usage: build.sh BUILD_FOLDER DIST_FOLDER
set -euo pipefail
here=$(dirname "$(realpath "$0")")
source "$here/../bundling.sh"
build=$1
qt=$PENCILGAMES_CACHE/windows/qt
"$here/build-qt.sh" "$PENCILGAMES_CACHE/windows"
"$here/build-libraries.sh" "$PENCILGAMES_CACHE/windows"
cmake -S "$here/../.." -B "$build" -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER_LAUNCHER=ccache \
    -DCMAKE_TOOLCHAIN_FILE="$qt/lib/cmake/Qt6/qt.toolchain.cmake" -DQT_HOST_PATH=/usr \
    -DCMAKE_FIND_ROOT_PATH="$PENCILGAMES_CACHE/windows/libraries" -DZLIB_USE_STATIC_LIBS=ON \
    -DICU_DATA="/usr/lib/$(gcc -dumpmachine)/libicudata.a"
cmake --build "$build" --target programs

stage=$build/stage
rm -rf "$stage"
cmake --install "$build" --prefix "$stage" >/dev/null
cp "$qt"/bin/Qt6{Core,Concurrent,Gui,Network,PrintSupport,Widgets}.dll "$stage/"
install -D -t "$stage/platforms" "$qt/plugins/platforms/qwindows.dll"
for library in libstdc++-6.dll libgcc_s_seh-1.dll libwinpthread-1.dll; do
    cp "$(x86_64-w64-mingw32-g++-posix -print-file-name=$library)" "$stage/"
done
find "$stage" \( -name '*.dll' -o -name '*.exe' \) -exec x86_64-w64-mingw32-strip {} +
copy_fonts "$stage/fonts"
copy_qt_translations "$stage/translations"
printf '[Paths]\nPrefix=.\nPlugins=.\n' >"$stage/qt.conf"
credit_packages "$stage/notices/third-party" libqt6core6 qt6-translations-l10n gcc-mingw-w64-base mingw-w64-common \
    libflite1 libminizip1 libz-mingw-w64-dev "${font_packages[@]}"

# The uninstaller names each file, so that it never removes anything else.
(cd "$stage" && find . -mindepth 1 -depth -type d -printf 'RMDir "@/%P"\n' -o -printf 'Delete "@/%P"\n') |
    sed "s|/|\\\\|g; s|@|\$INSTDIR|" >"$build/remove.nsh"
version=$(version_of_build "$build")
mkdir -p "$2"
makensis -V2 -INPUTCHARSET UTF8 -DVERSION="$version" -DBUILD="$build" -DOUTPUT="$2/pencilgames-$version-setup.exe" "$here/installer.nsi"
echo "Made $2/pencilgames-$version-setup.exe"
