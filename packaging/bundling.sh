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
        echo "Their source is that of these Debian source packages. The libraries are separate files and may be replaced."
        # shellcheck disable=SC2016 # The variables are dpkg-query's.
        dpkg-query -W -f '${Package}: ${source:Package} ${source:Version}\n' "${@:2}"
    } >"$1/README.txt"
}

font_packages=(fonts-cabinsketch fonts-comic-neue fonts-noto-core fonts-sil-andika)

copy_fonts() {
    mkdir -p "$1"
    dpkg -L "${font_packages[@]}" | grep -E '/(Andika-Regular|CabinSketch-Bold|ComicNeue-Bold|NotoSans-Regular|NotoSans-Bold)\.[ot]tf$' | xargs cp -t "$1"
}
