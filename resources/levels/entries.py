"""Read the chosen words: LANGUAGE/CATEGORY.tsv has `word<TAB>clue<TAB>level` lines."""

from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).parent
LANGUAGES = ("en", "de", "es", "fr", "it")


@dataclass(frozen=True)
class Entry:
    word: str
    clue: str
    level: str
    category: str


def read_entries(language: str) -> list[Entry]:
    entries = []
    for path in sorted((FOLDER / language).glob("*.tsv")):
        for line in path.read_text(encoding="utf-8").splitlines():
            cells = line.split("\t")
            if len(cells) != 3:
                raise SystemExit(f"{path.name}: not word, clue and level: {line!r}")
            entries.append(Entry(cells[0], cells[1], cells[2], path.stem))
    return entries
