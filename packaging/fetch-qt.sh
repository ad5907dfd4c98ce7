#!/bin/bash
# Unpacks Debian's source of Qt's base modules into FOLDER/source, once. Usage: fetch-qt.sh FOLDER
set -euo pipefail
[ ! -d "$1/source" ] || exit 0
mkdir -p "$1/apt/lists/partial" "$1/apt/sources" "$1/download"
cd "$1"

# A private copy of the system's package sources, so that the system's own stay as they are.
for file in /etc/apt/sources.list /etc/apt/sources.list.d/debian*.{list,sources}; do
    [ -f "$file" ] || continue
    sed -e 's/^deb /deb-src /' -e 's/^Types: .*/Types: deb-src/' "$file" >"apt/sources/$(basename "$file")"
done
apt=(apt-get -o "Dir::Etc::SourceList=/dev/null" -o "Dir::Etc::SourceParts=$PWD/apt/sources"
    -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt")
"${apt[@]}" update
(cd download && "${apt[@]}" source qt6-base)
mv download/qt6-base-*/ source
