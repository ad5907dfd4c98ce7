"""Write the chosen words as built-in lists. Usage: join.py FOLDER"""

import sys
from pathlib import Path

from entries import LANGUAGES, Entry, read_entries

TITLES = {"en": "Chosen words", "de": "Wörterbuch", "es": "Diccionario", "fr": "Dictionnaire", "it": "Dizionario"}


def write(path: Path, title: str, entries: list[Entry], has_levels: bool = True) -> None:
    rows = [f"{each.word}\t{each.clue}\t{each.level if has_levels else 0}\t\t{each.category}\n" for each in entries]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#title:{title}\n" + "".join(sorted(rows)), encoding="utf-8", newline="\n")


def main(folder: Path) -> None:
    for language in LANGUAGES:
        words = [entry for entry in read_entries(language) if entry.category != "sayings"]
        write(folder / language / ("chosen.tsv" if language == "en" else "dictionary.tsv"), TITLES[language], words)
    sayings = [entry for entry in read_entries("en") if entry.category == "sayings"]
    write(folder / "en" / "sayings.tsv", "Sayings", sayings, has_levels=False)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
