#!/bin/bash
# Unpacks a Debian source package into FOLDER/source, once. Usage: fetch-source.sh PACKAGE FOLDER [unpatched]
set -euo pipefail
[ ! -d "$2/source" ] || exit 0
mkdir -p "$2/apt/lists/partial" "$2/apt/sources" "$2/download"
cd "$2"

# A private copy of the system's package sources, so that the system's own stay as they are.
for file in /etc/apt/sources.list /etc/apt/sources.list.d/debian*.{list,sources}; do
    [ -f "$file" ] || continue
    sed -e 's/^deb /deb-src /' -e 's/^Types: .*/Types: deb-src/' "$file" >"apt/sources/$(basename "$file")"
done
apt=(apt-get -o "Dir::Etc::SourceList=/dev/null" -o "Dir::Etc::SourceParts=$PWD/apt/sources"
    -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt")
"${apt[@]}" update
if [ "${3:-}" = unpatched ]; then
    (cd download && "${apt[@]}" source --tar-only "$1" && tar -xf "$1"_*.orig.tar.*z*)
else
    (cd download && "${apt[@]}" source "$1")
fi
mv "download/$1"-*/ source
