"""Write british.tsv by pairing SCOWL's American and British lists, which were made with VarCon."""

import re
from pathlib import Path
from typing import NamedTuple

from datafiles import read_lines
from join_meanings import WORDS_FILE, join
from sources import run_with_sources
from vocabulary import SCOWL_SIZES
from wordnet import WordNet

RESOURCES = Path(__file__).resolve().parent.parent
BRITISH_FILE = RESOURCES / "dictionary" / "british.tsv"
# Clues use rarer words than the dictionary's own.
ALL_SIZES = (*SCOWL_SIZES, 55, 60, 70, 80)
# An American pattern and its British spelling. A result counts only if SCOWL lists it as British.
RULES = (
    ("(?<=[iy])z", "s"), ("or", "our"), ("er", "re"), ("er(?=ed|ing|able)", "r"), ("ense", "ence"),
    ("l", "ll"), ("ll", "l"), ("p(?=ed|er|ing)", "pp"), ("e", "ae"), ("e", "oe"), ("ol", "oul"),
    ("og(?=s?$)", "ogue"), ("og(?=e|ing)", "ogu"), ("(?<=dg)(?=ment)", "e"), ("(?<=[kvz])(?=able)", "e"),
    ("(?<=in|or|it)(?=s?$)", "e"), ("et(?=s?$)", "ette"), ("coz", "cos"), ("draft", "draught"), ("gray", "grey"),
    ("plow", "plough"), ("practic", "practis"), ("sk", "sc"), ("sulf", "sulph"),
)


class Spelling(NamedTuple):
    british: str
    direction: str = ""


class Entry(NamedTuple):
    word: str
    clue: str
    sense: str = "-"


def read_entries(wordnet: WordNet) -> list[Entry]:
    """Return the built-in English words: the dictionary's, then those of the other lists."""
    rows = [line.split("\t") for line in WORDS_FILE.read_text(encoding="utf-8").splitlines()]
    senses = {row[0]: row[1] for row in rows}
    joined = (line.split("\t") for line in join(wordnet, rows))
    entries = [Entry(word, clue, senses[word]) for word, clue, _ in joined]
    for path in sorted((RESOURCES / "words" / "en").glob("*.tsv")):
        lines = path.read_text(encoding="utf-8").splitlines()
        entries += [Entry(*line.split("\t")[:2]) for line in lines if not line.startswith("#")]
    return entries


def read_lists(directory: Path, spelling: str, sizes: tuple[int, ...]) -> set[str]:
    paths = [directory / f"{spelling}-words.{size}" for size in sizes]
    return {word for path in paths for word in path.read_text(encoding="latin-1").split() if "'" not in word}


def respell(words: set[str]) -> set[str]:
    """Return every result of applying one rule in one place."""
    return {
        word[:match.start()] + british + word[match.end():]
        for word in words for pattern, british in RULES for match in re.finditer(pattern, word)
    }


def pair_spellings(scowl: Path) -> dict[str, Spelling]:
    """Map American words to their British spellings."""
    shared, american, british = (read_lists(scowl, name, ALL_SIZES) for name in ("english", "american", "british"))
    pairs = {}
    for word in american - british:
        once = respell({word})
        # Two changes, as in maneuver and manoeuvre, count only where one finds nothing.
        found = once & british or respell(once) & british
        if len(found) == 1:
            other = found.pop()
            pairs[word] = Spelling(other, ">" if other in shared or other in american else "")
    for line in read_lines("british_exceptions.tsv"):
        word, *spelling = line.split("\t")
        pairs[word] = Spelling(*spelling)
    return {word: spelling for word, spelling in pairs.items() if spelling.british != "-"}


def main(scowl: Path, wordnet_folder: Path) -> None:
    entries, pairs = read_entries(WordNet(wordnet_folder)), pair_spellings(scowl)

    used = {token for entry in entries for token in re.findall("[a-z]+", f"{entry.word} {entry.clue}".lower())}
    rows = [(word, *pairs[word]) for word in sorted(pairs) if word in used or pairs[word].british in used]
    lines = ["\t".join(row).rstrip() + "\n" for row in rows]
    BRITISH_FILE.write_text("".join(lines), encoding="utf-8", newline="\n")
    print(f"{len(lines)} pairs")


if __name__ == "__main__":
    run_with_sources(main, __doc__)
