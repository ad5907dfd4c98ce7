"""Join words.tsv with WordNet's text to make the word list that the game ships.

Usage: python3 join_meanings.py WORDNET_DIR OUTPUT_FILE
"""

import sys
from pathlib import Path

from clue_text import checksum, render
from datafiles import read_table
from wordnet import REQUIRED_FILES, WordNet

WORDS_FILE = Path(__file__).resolve().parent / "words.tsv"
HOW_TO_SUPPLY = "Install the wordnet-base package, or pass -DWORDNET_DIR=<WordNet 3.0 dict folder> to CMake."
# Packagers correct the odd typo in WordNet 3.0; more change than this means another version.
MAX_CHANGED_SHARE = 0.02


def join(wordnet: WordNet, rows: list[list[str]]) -> list[str]:
    """Return the output lines, leaving out any word whose clue is not the one that was checked."""
    written = read_table("written_clues.tsv")
    lines = []
    for word, sense, recipe, expected, level in rows:
        try:
            if recipe == "w":
                clue = written[word]
            else:
                offset = wordnet.offsets(word, sense[0])[int(sense[1:]) - 1]
                clue = render(wordnet, word, wordnet.synset(sense[0], offset), recipe)
        except (LookupError, ValueError):
            continue
        if checksum(clue) == expected:
            lines.append(f"{word}\t{clue}\t{level}\n")
    return lines


def main(arguments: list[str]) -> None:
    if len(arguments) != 2:
        sys.exit("Usage: python3 join_meanings.py WORDNET_DIR OUTPUT_FILE")
    directory, output = Path(arguments[0]), Path(arguments[1])
    missing = [name for name in REQUIRED_FILES if not (directory / name).is_file()]
    if missing:
        sys.exit(f"WordNet is missing: '{directory}' has no {', '.join(missing)}.\n{HOW_TO_SUPPLY}")

    rows = [line.split("\t") for line in WORDS_FILE.read_text(encoding="utf-8").splitlines()]
    lines = join(WordNet(directory), rows)
    changed = len(rows) - len(lines)
    if changed > MAX_CHANGED_SHARE * len(rows):
        sys.exit(f"'{directory}' is not WordNet 3.0: {changed} of {len(rows)} clues differ.\n{HOW_TO_SUPPLY}")
    if changed:
        print(f"warning: left out {changed} words whose clues differ from those in words.tsv", file=sys.stderr)

    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_text("#title:Dictionary\n" + "".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except OSError as error:
        sys.exit(f"join_meanings.py: {error}")
