"""Check the chosen words against Debian's word lists, and their clues for giveaways. Usage: check.py [LANGUAGE...]"""

import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from entries import FOLDER, LANGUAGES, Entry, read_entries

DICTIONARIES = Path("/usr/share/dict")
WORD_LISTS = {"de": "ngerman", "es": "spanish", "fr": "french", "it": "italian"}
LONGEST_CLUE = 80
LONGEST_WORD = 14
LONGEST_SAYING = 36
SHARED_STEM = 5


def spellings(language: str) -> set[str]:
    if language != "en":
        words = set((DICTIONARIES / WORD_LISTS[language]).read_text(encoding="utf-8").split())
        # The German list has a noun without its capital where that is also another word, as with "sonne".
        return words | {word.capitalize() for word in words if language == "de"}
    return {word for path in (DICTIONARIES / "scowl").glob("*.[1-6]?")
            if re.match("(english|american)-(words|contractions|upper)", path.name)
            for word in path.read_text(encoding="utf-8").split()}


def plain_words(text: str) -> list[str]:
    letters = "".join(c for c in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(c))
    return re.findall(r"\w+", letters)


def shows(token: str, word: str) -> bool:
    if len(word) < SHARED_STEM:
        return token.startswith(word)
    return word in token or token[:SHARED_STEM] == word[:SHARED_STEM]


def faults_of(entry: Entry, known: set[str]) -> Iterator[str]:
    is_saying = entry.category == "sayings"
    parts = re.findall(r"[\w']+", entry.word) if is_saying else [entry.word]
    if any(part not in known for part in parts) or not (is_saying or entry.word.isalpha()):
        yield "not in Debian's word list, or not letters alone"
    if not 3 <= len(entry.word) <= (LONGEST_SAYING if is_saying else LONGEST_WORD):
        yield "too long or too short"
    if entry.level not in ("1", "2", "3"):
        yield "the level is not 1, 2 or 3"
    if not 8 <= len(entry.clue) <= LONGEST_CLUE or entry.clue.endswith(".") or entry.clue[0].islower():
        yield f"a clue has a capital, no final full stop and at most {LONGEST_CLUE} characters"
    hidden = [part for part in plain_words(entry.word) if not is_saying or len(part) >= SHARED_STEM]
    if any(shows(token, part) for token in plain_words(entry.clue) for part in hidden):
        yield "the clue gives it away"


def check(language: str) -> int:
    entries, known = read_entries(language), spellings(language)
    words = Counter(" ".join(plain_words(entry.word)) for entry in entries)
    clues = Counter(entry.clue for entry in entries)
    blocked = (FOLDER.parent / "dictionary/data/blocked.txt").read_text(encoding="utf-8") if language == "en" else ""
    barred = set(re.sub("#.*", "", blocked).split())
    count = 0
    for entry in entries:
        faults = list(faults_of(entry, known))
        if words[" ".join(plain_words(entry.word))] > 1 or clues[entry.clue] > 1:
            faults.append("the word or its clue is there twice")
        if barred.intersection(plain_words(f"{entry.word} {entry.clue}")):
            faults.append("has a barred word")
        for fault in faults:
            print(f"{language}/{entry.category}.tsv: {entry.word}: {fault}")
        count += len(faults)
    print(language, len(entries), "entries; by level:", sorted(Counter(entry.level for entry in entries).items()))
    return count


if __name__ == "__main__":
    sys.exit(sum(check(language) for language in sys.argv[1:] or LANGUAGES) > 0)
