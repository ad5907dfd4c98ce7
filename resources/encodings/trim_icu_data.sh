#!/bin/bash
# Writes the small part of ICU's 30 MB of data that converts text and knows each region's paper, as a C++ file that takes the place of libicudata.
# Usage: trim_icu_data.sh LIBICUDATA.a VERSION OUTPUT.cpp
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
package=icudt$2l.dat
# Whatever the detector can name, and what the preview offers.
converters=(windows-125{0..8} ISO-8859-{2,5,6,7,8,9,15} KOI8-R macintosh IBM850 Shift_JIS EUC-JP EUC-KR GB18030 Big5)

ar p "$1" >"$work/data.o"
objcopy -O binary --only-section=.rodata "$work/data.o" "$work/$package"
mkdir "$work/items"
icupkg --list "$work/$package" >"$work/all.txt"
{
    # Big5 is stored as its differences from the second of these.
    printf "%s\n" cnvalias.icu ibm-1373_P100-2002.cnv supplementalData.res
    for name in "${converters[@]}"; do
        echo "$(uconv --list-code "$name").cnv"
    done
} | grep -Fxf "$work/all.txt" | sort -u >"$work/kept.txt"
icupkg --extract "$work/kept.txt" --destdir "$work/items" "$work/$package"
icupkg --add "$work/kept.txt" --sourcedir "$work/items" new "$work/items/$package"
{
    echo "extern \"C\" { alignas(16) extern const char icudt$2_dat[] ="
    od -An -v -to1 -w64 "$work/items/$package" | sed 's/ /\\/g; s/.*/"&"/'
    echo "; }"
} >"$3"
