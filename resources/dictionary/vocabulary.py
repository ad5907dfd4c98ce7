"""Pick the base forms out of SCOWL."""

import re
from pathlib import Path

from datafiles import read_words
from wordnet import PARTS_OF_SPEECH, WordNet

SCOWL_SIZES = (10, 20, 35, 40, 50)


def read_scowl(directory: Path) -> dict[str, int]:
    """Map each word to the smallest SCOWL size that has it. Names and abbreviations are in other files."""
    sizes: dict[str, int] = {}
    for size in SCOWL_SIZES:
        for spelling in ("english", "american"):
            for word in (directory / f"{spelling}-words.{size}").read_text(encoding="latin-1").split():
                if re.fullmatch("[a-z]+", word):
                    sizes.setdefault(word, size)
    return sizes


def without_suffix(word: str, suffix: str) -> list[str]:
    """Return the spellings the word could have had before the suffix was added."""
    root = word.removesuffix(suffix)
    if root == word or len(root) < 2:
        return []
    roots = [root, root + "e"]
    if root[-1] == root[-2]:
        roots.append(root[:-1])
    if root[-1] == "i":
        roots.append(root[:-1] + "y")
    if root[-1] == "y":
        roots.append(root[:-1] + "ie")
    return roots


def base_forms(wordnet: WordNet, sizes: dict[str, int]) -> list[str]:
    irregular = set()
    for name in PARTS_OF_SPEECH.values():
        for line in (wordnet.directory / f"{name}.exc").read_text(encoding="latin-1").splitlines():
            form, *bases = line.split()
            if form not in bases and any(base in sizes for base in bases):
                irregular.add(form)

    def comes_from(word: str, suffix: str, pos: str) -> bool:
        return any(len(root) > 1 and root in sizes and wordnet.has(root, pos) for root in without_suffix(word, suffix))

    def is_inflected(word: str) -> bool:
        return (
            word in irregular
            or (not word.endswith("ss") and (comes_from(word, "s", "nv") or comes_from(word, "es", "nv")))
            or comes_from(word, "ed", "v")
            or comes_from(word, "ing", "v")
            or (wordnet.has(word, "ar") and (comes_from(word, "er", "a") or comes_from(word, "est", "a")))
        )

    lookalikes = read_words("base_forms.txt")
    words = (word for word in sorted(sizes) if len(word) >= 3 and wordnet.has(word))
    return [word for word in words if word in lookalikes or not is_inflected(word)]
