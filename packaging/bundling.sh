#!/bin/bash
# Shared by the installers that bring other people's libraries and fonts along.

version_of_build() {
    sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$1/CMakeCache.txt"
}

# Usage: credit_packages NOTICES_FOLDER PACKAGE...
credit_packages() {
    local package
    mkdir -p "$1"
    for package in "${@:2}"; do
        cp -L "/usr/share/doc/$package/copyright" "$1/$package.txt"
    done
    cp -rL /usr/share/common-licenses "$1/"
    {
        echo "This installer carries files of these Debian packages, each under the licence in the file of its name."
        echo "The libraries are separate files and may be replaced. Qt is under the LGPL 3, and its translations under the GPL 3."
        echo "Their source is that of these Debian source packages, which \"apt-get source NAME=VERSION\" fetches."
        echo "Qt's own source is also at https://www.qt.io/"
        # shellcheck disable=SC2016 # The variables are dpkg-query's.
        dpkg-query -W -f '${Package}: ${source:Package} ${source:Version}\n' "${@:2}"
    } >"$1/README.txt"
}

# They are under the GPL, so they are files of their own and no part of the program.
copy_qt_translations() {
    local catalogue language
    for catalogue in "$(dirname "${BASH_SOURCE[0]}")"/../translations/pencilgames_*.ts; do
        language=$(basename "${catalogue##*_}" .ts)
        install -m 644 -D -t "$1" "/usr/share/qt6/translations/qtbase_$language.qm"
    done
}

font_packages=(fonts-cabinsketch fonts-comic-neue fonts-noto-core fonts-sil-andika)

copy_fonts() {
    mkdir -p "$1"
    dpkg -L "${font_packages[@]}" | grep -E '/(Andika-Regular|CabinSketch-Bold|ComicNeue-Bold|NotoSans-Regular|NotoSans-Bold)\.[ot]tf$' | xargs cp -t "$1"
}
