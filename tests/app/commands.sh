#!/bin/bash
# The two programs' options and commands, as a script sees them. Usage: commands.sh BIN_FOLDER
set -euo pipefail
PATH=$1:$PATH
folder=$(mktemp -d)
export XDG_DATA_HOME=$folder/home
trap 'rm -rf "$folder"' EXIT
unset DISPLAY QT_QPA_PLATFORM
export LC_ALL=C.UTF-8

prints() {
    local output
    output=$("${@:2}")
    grep -qP -- "$1" <<<"$output" || { echo "${*:2} did not print $1" && exit 1; }
}

refuses() {
    local errors
    if errors=$(QT_QPA_PLATFORM=offscreen timeout 20 "${@:2}" 2>&1 >/dev/null); then
        echo "${*:2} was accepted" && exit 1
    fi
    grep -q -- "$1" <<<"$errors" || { echo "${*:2} did not say $1" && exit 1; }
}

prints '^pencilgames \d+\.\d+\.\d+$' pencilgames --version
for option in data-dir player game words mode seed language; do
    prints "--$option" pencilgames --help
done
refuses 'battleship or hangman' pencilgames --game chess
refuses 'voyage or puzzle' pencilgames --mode chess
refuses 'voyage or puzzle' pencilgames --game battleship --mode spell
refuses 'whole number' pencilgames --seed many
refuses 'takes one of' pencilgames --language xx
refuses 'type a name' pencilgames --player ' '

prints '^en/dictionary\ten\t\d{5}\t.+$' pencilgames-tool lists
prints '^elephant\t.+$' pencilgames-tool words en/animals
printf 'Word;Clue\r\ncr\xeape;A pancake\r\n' >"$folder/list.csv"
prints '^crêpe\tA pancake$' pencilgames-tool words "$folder/list.csv"
prints '^p$' pencilgames-tool engine --words "$folder/list.csv" <<<'guess 1 cre_e -'
printf 'big,large\nwet,damp\n' >"$folder/pairs.csv"
prints '^unsure: .* --word-column' sh -c "pencilgames-tool words '$folder/pairs.csv' 2>&1"
prints '^damp\twet$' pencilgames-tool words --example $'large\tbig' "$folder/pairs.csv"
refuses 'is not in it' pencilgames-tool words --example small "$folder/pairs.csv"
prints '^large\tbig$' pencilgames-tool words --word-column 2 "$folder/pairs.csv"
prints '^damp\t$' pencilgames-tool words --word-column 1,2 "$folder/pairs.csv"
prints '^big,large\t$' pencilgames-tool words --separator none "$folder/pairs.csv"
refuses 'no column 5' pencilgames-tool words --clue-column 5 "$folder/pairs.csv"
refuses 'not known' pencilgames-tool words --encoding morse "$folder/pairs.csv"
refuses 'no such file' pencilgames-tool words "$folder/missing.txt"
prints '^ships 4 3 3 2 2 2 1 1 1 1$' pencilgames-tool puzzle 10 hard 1
refuses '6, 8 or 10' pencilgames-tool puzzle 7 hard 1
cp -r "$(dirname "$0")/../fixtures/format-1" "$folder/released"
prints '^[^\t]+\t[^\t]+\t[^\t]+\tlearning\t0\t0\t$' pencilgames-tool report --data-dir "$folder/released"
refuses 'missing' pencilgames-tool report --data-dir "$folder/missing"
[ -z "$(pencilgames-tool marks --data-dir "$folder/released")" ]
refuses 'missing' pencilgames-tool marks --data-dir "$folder/missing"
prints '^CRÊPE$' pencilgames-tool sheet crossword "$folder/list.csv" 1
prints '^[A-Z]{8,}$' pencilgames-tool sheet wordsearch en/farm 1
prints '^left out: ' sh -c "pencilgames-tool sheet crossword en/animals 1 2>&1"
refuses 'wordsearch or a crossword' pencilgames-tool sheet maze en/farm 1
refuses 'neither an option nor a file' pencilgames "$folder/missing.pencillist"
prints '^kn igh t\thomophone$' pencilgames-tool mark <<<$'knight\tnight'
refuses 'WORD<TAB>WRITTEN' pencilgames-tool mark <<<knight
if [ -e "$1/pencilgames-speech" ]; then
    pencilgames-speech --wav "$folder/word.wav" en knight
    [ "$(head -c 4 "$folder/word.wav")" = RIFF ]
    [ "$(tail -c +45 "$folder/word.wav" | tr -d '\0' | wc -c)" -gt 8000 ]
    refuses 'speaks English' pencilgames-speech --wav "$folder/word.wav" de Ritter
fi
refuses 'Expected lists' pencilgames-tool dance

exits() {
    local status=0
    timeout 20 "${@:2}" 2>/dev/null || status=$?
    [ $status = "$1" ] || { echo "${*:2} exited with $status, not $1" >&2 && exit 1; }
}

exits 2 pencilgames --colour
exits 2 pencilgames --game chess
exits 2 pencilgames-tool --colour
exits 1 pencilgames-tool lists >/dev/full
exits 1 pencilgames-tool engine <<<place >/dev/full
[ ! -e "$1/pencilgames-sound" ] || exits 0 pencilgames-sound <<<hit

# Told to stop, the program closes properly.
QT_QPA_PLATFORM=offscreen pencilgames --data-dir "$folder/data" --player Robin &
timeout 20 sh -c "until grep -qs Robin '$folder'/data/writer-*/class/journal.log; do sleep 0.05; done"
[ -n "$(find "$folder/home" -name '*.lock')" ]
kill -TERM $!
wait $!
[ -z "$(find "$folder/home" -name '*.lock')" ]
