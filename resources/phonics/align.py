"""Split English words into their sounds, by aligning CMUdict's pronunciations with their spellings.

spellings.tsv has a sound, the usual ways to write it, the rarer ones, and those that sound like it only in England. A
usual way is a regular expression that says where it can stand. Capitals are silent letters. Each line written is a
word, a tab, and its parts as LETTERS:SOUND.
"""

from __future__ import annotations

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
VOWELS = frozenset("AA AE AH AO AW AY EH ER EY IH IY OW OY UH UW".split())
LONG_VOWELS = {"a": ("EY",), "e": ("IY",), "i": ("AY",), "y": ("AY",), "o": ("OW",), "u": ("UW", "Y UW")}
PREFIXES = {"un": "AH N", "re": "R IY", "in": "IH N", "im": "IH M", "dis": "D IH S", "mis": "M IH S", "non": "N AA N",
            "pre": "P R IY", "sub": "S AH B", "by": "B AY", "up": "AH P", "inter": "IH N T ER", "anti": "AE N T IY"}
SUFFIXES = {"ly": "L IY", "ness": "N AH S", "less": "L AH S", "ful": "F AH L", "ment": "M AH N T", "ing": "IH NG",
            "er": "ER", "est": "AH S T", "ish": "IH SH", "able": "AH B AH L", "ably": "AH B L IY", "y": "IY",
            "ation": "EY SH AH N", "ism": "IH Z AH M", "ist": "IH S T", "ess": "EH S", "ally": "AH L IY"}
COMMON_WORD, RAREST_WORD = 4, 6
USUAL, RARE, SILENT_E, SILENT = 10, 14, 11, 32


class Part(NamedTuple):
    letters: str
    sound: str


Ways = dict[str, list[tuple[tuple[str, ...], str, int]]]


def read_ways() -> Ways:
    """For some letters: each run of phones that they can spell, how they are then marked, and what that costs."""
    ways: Ways = defaultdict(list)
    for line in (HERE / "spellings.tsv").read_text().splitlines():
        sound, usual, rare = (line.split("\t") + ["", ""])[:3]
        phones = tuple({"AX": "AH", "O": "AA"}.get(sound, sound).split())
        marked = {letters.lower(): letters for letters in rare.split()}
        plain = [re.sub(r"\(\?[^)]*\)|\$", "", letters) for letters in usual.split()]
        for letters in dict.fromkeys(plain + list(marked)):
            # A consonant takes its final e later, unless that makes a vowel long.
            if letters not in ("ce", "se", "ve", "ze", "ge", "cks", "ks") or letters in marked:
                ways[letters].append((phones, marked.get(letters, letters), USUAL if letters in plain else RARE))
    return ways


def penalty(word: str, start: int, end: int, phones: tuple[str, ...], following: tuple[str, ...]) -> int:
    """What counts against these letters in this place."""
    letters, before_vowel = word[start:end], bool(following) and following[0] in VOWELS
    if letters == "ed" and not re.fullmatch("(ly|ness)?", word[end:]):
        return 100
    if letters == "ge" and not re.match("[ao]", word[end:]):
        return 100
    if len(phones) == 2 and phones[1] in "LMN" and phones[0] == "AH" and letters != "le":
        return 25 if len(letters) == 1 else 100
    if start > 0 and letters in ("ho", "her", "hou"):
        return 10
    # In "very" and "carrot" the r starts the next syllable.
    if phones[-1] in ("R", "ER") and before_vowel and re.fullmatch("[aeiouy]r+", letters):
        return 0 if re.match("ings?$|e[dr]$", word[end:]) or (phones[0], letters) == ("AO", "or") else 15
    return 0


def cheapest(word: str, phones: tuple[str, ...], ways: Ways) -> tuple[int, list[Part]] | None:
    best: list[dict[int, tuple[int, list[Part]]]] = [{} for _ in range(len(word) + 1)]
    best[0][0] = (0, [])

    def offer(end: int, heard: int, cost: int, parts: list[Part], part: Part) -> None:
        if heard not in best[end] or cost < best[end][heard][0]:
            best[end][heard] = (cost, [*parts, part])

    for start, letter in enumerate(word):
        for heard, (cost, parts) in best[start].items():
            for end in range(start + 1, min(start + 5, len(word)) + 1):
                for spelt, marked, price in ways.get(word[start:end], ()):
                    after = heard + len(spelt)
                    if phones[heard:after] == spelt:
                        price += penalty(word, start, end, spelt, phones[after:])
                        offer(end, after, cost + price, parts, Part(marked, " ".join(spelt)))
            price = 0 if letter == "'" else SILENT_E if letter == "e" else SILENT
            offer(start + 1, heard, cost + price, parts, Part(letter.upper(), ""))
    return best[-1].get(len(phones))


def readings(phones: list[str]) -> Iterator[tuple[str, ...]]:
    """CMUdict has one phone for the start of "around", which is taught as two, and a k in "length"."""
    text = " ".join(phones)
    yield tuple(phones)
    if "NG K TH" in text:
        yield tuple(text.replace("NG K TH", "NG TH").split())
    parted = re.sub(r"ER (?=[AEIOU])", "AH R ", text)
    if parted != text:
        yield tuple(parted.split())


def with_silent_letters_joined(parts: list[Part]) -> list[Part]:
    """Only the e that makes a vowel long stays a part of its own, and an apostrophe."""
    joined: list[Part] = []
    for part in parts:
        makes_long = (part.letters == "E" and len(joined) > 1 and joined[-1].letters in (*"bcdfgklmnpstvz", "th")
                      and joined[-2].sound in LONG_VOWELS.get(joined[-2].letters, ()))
        if joined and not joined[-1].sound and len(joined) == 1 and joined[-1].letters != "'":
            joined[-1] = Part(joined[-1].letters + part.letters, part.sound)
        elif part.sound or makes_long or not joined or "'" in (part.letters, joined[-1].letters):
            joined.append(part)
        else:
            joined[-1] = Part(joined[-1].letters + part.letters, joined[-1].sound)
    return joined


def in_both_accents(parts: list[Part]) -> Iterator[Part]:
    """Tells apart what CMUdict does not: the vowels of "lot" and "father", and of "cup" and "about"."""
    vowels = [index for index, part in enumerate(parts) if VOWELS & set(part.sound.split())]
    for index, (letters, sound) in enumerate(parts):
        follows_w = index > 0 and parts[index - 1].sound.endswith("W")
        if (sound in ("AA", "AO") and letters == "o") or (sound == "AA" and letters == "a" and follows_w):
            sound = "O"
        elif sound == "AH" and len(vowels) > 1 and letters != "u" and (index != vowels[0] or letters[0] != "o"):
            sound = "AX"
        elif sound == "EH" and letters == "a" and parts[index + 1:index + 2] and parts[index + 1].sound == "R":
            sound = "AE"
        yield Part(letters, sound)


def split(word: str, pronunciations: list[list[str]], ways: Ways) -> list[Part]:
    """By the pronunciation that is nearest to the spelling. Empty if that needs more than two odd silent letters."""
    # The later pronunciations of a short word are its weak forms, unless the first is one.
    if pronunciations and sum(phone in VOWELS for phone in pronunciations[0]) == 1 and "AH" not in pronunciations[0]:
        pronunciations = pronunciations[:1]
    found = [cheapest(word, reading, ways) for phones in pronunciations for reading in readings(phones)]
    aligned = [each for each in found if each and each[0] - USUAL * len(each[1]) < 3 * (SILENT - USUAL)]
    if not aligned:
        return []
    parts = min(aligned, key=lambda each: each[0] - (USUAL - 1) * len(each[1]))[1]
    return list(in_both_accents(with_silent_letters_joined(parts)))


def ending_after(suffix: str, stem: list[str]) -> list[str]:
    is_voiceless = stem[-1] in "P T K F TH S SH CH".split()
    if suffix == "ed":
        return ["IH", "D"] if stem[-1] in ("T", "D") else ["T" if is_voiceless else "D"]
    if suffix in ("s", "es"):
        return ["IH", "Z"] if stem[-1] in "S Z SH ZH CH JH".split() else ["S" if is_voiceless else "Z"]
    return ["IY"] if suffix == "ly" and stem[-1] == "L" else SUFFIXES[suffix].split()


def derived(word: str, said: dict[str, list[list[str]]], rarity: dict[str, int], depth: int = 2) -> list[str]:
    """The phones of a word that CMUdict lacks, from a word that it has and an affix, or from two common words."""
    if said.get(word) or depth == 0:
        return next(iter(said.get(word, [])), [])
    for suffix in ("s", "es", "ed", *SUFFIXES):
        stem = word.removesuffix(suffix)
        if stem == word or len(stem) < 3:
            continue
        bases = [stem[:-1] + "y"] if stem[-1] == "i" else [stem[:-1]] if stem[-1] == stem[-2] else []
        for base in [*([stem + "e"] if suffix[0] in "aeiy" else []), stem, *bases]:
            if base in rarity and (phones := derived(base, said, rarity, depth - 1)):
                return phones + ending_after(suffix, phones)
    for cut in range(2, len(word) - 2):
        head, tail = word[:cut], word[cut:]
        is_compound = cut > 2 and len(word) > 6 and max(rarity.get(head, 9), rarity.get(tail, 9)) <= COMMON_WORD
        first = PREFIXES[head].split() if head in PREFIXES else derived(head, said, rarity, 0) if is_compound else []
        if first and tail in rarity and (rest := derived(tail, said, rarity, depth - 1)):
            return first + rest
    return []


def main(cmudict: Path, lexicon: Path, target: Path) -> None:
    said: dict[str, list[list[str]]] = defaultdict(list)
    for line in cmudict.read_text().splitlines():
        word, *phones = line.split()
        said[word.partition("(")[0]].append(phones)
    for line in (HERE.parent / "dictionary/british.tsv").read_text().splitlines():
        american, british = line.split("\t")[:2]
        said.setdefault(british, said.get(american, []))
    ways = read_ways()
    rows = [line.split("\t") for line in lexicon.read_text(encoding="utf-8").splitlines()]
    rarity = {word: int(rank) for word, rank in rows if int(rank) <= RAREST_WORD}
    with target.open("w", newline="\n") as out:
        for word in sorted({*rarity, *(word + "'s" for word, rank in rarity.items() if rank == 1)}):
            pronunciations = said.get(word) or [derived(word, said, rarity)]
            if all(pronunciations) and (parts := split(word, pronunciations, ways)):
                out.write(word + "\t" + ",".join(f"{letters}:{sound}" for letters, sound in parts) + "\n")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
