#!/bin/bash
# Brings the .ts files of a folder, by default this one, up to date with the texts in the source.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
folder=$(realpath "${1:-$here}")
cd "$here/.."
lupdate=("${LUPDATE:-/usr/lib/qt6/bin/lupdate}" -silent -locations none -no-obsolete -disable-heuristic similartext -disable-heuristic number -I src src ui)
"${lupdate[@]}" -pluralonly -ts "$folder/pencilgames_en.ts"
others=()
for catalogue in "$folder"/pencilgames_*.ts; do
    [[ $catalogue == *_en.ts ]] || others+=("$catalogue")
done
"${lupdate[@]}" -ts "${others[@]}"
