"""Write ../forms/en.tsv: the inflections of each built-in English word that suit its clue."""

import re
from collections import defaultdict
from pathlib import Path

from british import RESOURCES, Entry, pair_spellings, read_entries, read_lists
from senses import SenseRanker
from sources import run_with_sources
from vocabulary import SCOWL_SIZES, without_suffix
from wordnet import PARTS_OF_SPEECH, WordNet

FORMS_FILE = RESOURCES / "forms" / "en.tsv"
# How a written clue starts, and the parts of speech that this allows. The first match counts.
OPENINGS = (
    (r"To do with|Not |Very |Having |Able |Full of|Like |Feeling |Too |A (little|bit) \w+$", "ar"),
    (r"To |You do this", "v"),
    (r"The (opposite|color|number)|Another word|A (polite )?word", "nvar"),
    (r"(A|An|The|It|Its|One|Some\w*|You|Your|They|This|These|What|Where|How|He|She)\b", "n"),
    (r"", "nar"),
)
# Where a written clue's wording misleads; "" is for a word with no forms in the clue's sense. Model-labelled.
KNOWN_PARTS = {
    **dict.fromkeys("breakable content even grubby hollow instant junior level right shy tidy triple".split(), "a"),
    "liquid": "n",
    **dict.fromkeys("a am an are as at better does found he in is it me no or so us was weekly who will".split(), ""),
}
# These pass the rules, but are words in their own right or are not used in the clue's sense. Model-labelled.
NOT_FORMS = frozenset("""
    amends beeves beholden bellows bespoke blinder clothes crossroads customs dos flatter flied forwarder forwardest
    goggles haves hided leaved lees mews pants payed shambles shucks singed species summons verier veriest withers yaws
""".split())


def with_s(word: str) -> list[str]:
    if re.search("[^aeiou]y$", word):
        return [word[:-1] + "ies"]
    if word.endswith(("o", "ch")):
        return [word + "s", word + "es"]
    return [word + ("es" if word.endswith(("s", "x", "z", "sh")) else "s")]


def with_ending(word: str, ending: str) -> list[str]:
    """Return the ways to add -ed, -ing, -er or -est."""
    if ending == "ing" and word.endswith(("ie", "ee", "oe", "ye")):
        return [re.sub("ie$", "y", word) + ending]
    if word.endswith("e"):
        return [word[:-1] + ending]
    if ending != "ing" and re.search("[^aeiou]y$", word):
        return [word[:-1] + "i" + ending]
    doubled = word + word[-1] + ending
    if re.fullmatch("(s?qu|[^aeiou])*[aeiou][^aeiouwxy]", word):
        return [doubled]
    return [word + ending, doubled] if re.search("[^aeiou][aeiou][^aeiouwxy]$", word) else [word + ending]


class Inflector:
    def __init__(self, wordnet: WordNet, known: set[str]) -> None:
        self._wordnet = wordnet
        self._ranker = SenseRanker(wordnet)
        self._known = known
        self._irregular: dict[tuple[str, str], set[str]] = defaultdict(set)
        self._irregular_bases: dict[str, set[str]] = defaultdict(set)
        for pos, name in PARTS_OF_SPEECH.items():
            for line in (wordnet.directory / f"{name}.exc").read_text(encoding="latin-1").splitlines():
                form, *bases = line.split()
                for base in bases:
                    if form != base and form in known:
                        self._irregular[base, pos].add(form)
                        self._irregular_bases[form].add(base)

    def uses(self, word: str, pos: str) -> int:
        return sum(sense.uses for sense in self._ranker.ranked(word) if sense.synset.pos == pos)

    def part_of_speech(self, entry: Entry) -> str:
        """Return the part of speech of the clue, or nothing if the clue shows no word that inflects."""
        word = entry.word
        if not word.islower():
            return ""
        if entry.sense != "-":
            return entry.sense[0]
        if word in KNOWN_PARTS:
            return KNOWN_PARTS[word]
        allowed = "nvar" if "___" in entry.clue else next(pos for start, pos in OPENINGS if re.match(start, entry.clue))
        present = [pos for pos in "nvar" if self._wordnet.has(word, pos)]
        fitting = [pos for pos in present if pos in allowed] or present
        return max(fitting, key=lambda pos: self.uses(word, pos), default="" if "___" in entry.clue else "n")

    def forms(self, word: str, pos: str) -> set[str]:
        irregular = self._irregular.get((word, pos), set())
        regular = []
        if pos == "n":
            regular = with_s(word) + [re.sub("man$", "men", word)]
            if self._wordnet.has(word, "v") and any(len(form) <= len(word) + 2 for form in irregular):
                regular = []  # "Mans" and "leafs" are only verbs.
        elif pos == "v":
            regular = with_s(word) + with_ending(word, "ed") + with_ending(word, "ing")
        elif pos and self._known.intersection(with_ending(word, "est")):
            regular = with_ending(word, "er") + with_ending(word, "est")
        return (irregular | self._known.intersection(regular)) - {word}

    def likeliest_base(self, form: str) -> str:
        """Return the most used word that has this form. For "leaves" and its like, the noun comes first."""
        roots = set(self._irregular_bases.get(form, ()))
        roots.update(root for end in ("s", "es", "ed", "ing", "er", "est") for root in without_suffix(form, end))
        readings = [
            (form.endswith("ves") and root.endswith(("f", "fe")), self.uses(root, pos), len(root), root)
            for root in roots & self._known for pos in PARTS_OF_SPEECH
            if self._wordnet.has(root, pos) and form in self.forms(root, pos)
        ]
        return max(readings)[-1] if readings else ""


def main(scowl: Path, wordnet_folder: Path) -> None:
    wordnet, pairs = WordNet(wordnet_folder), pair_spellings(scowl)
    lists = (read_lists(scowl, name, SCOWL_SIZES) for name in ("english", "american", "british"))
    inflector = Inflector(wordnet, {word for words in lists for word in words})

    first: dict[str, Entry] = {}
    for entry in read_entries(wordnet):
        first.setdefault(entry.word.lower(), entry)
    british = {word: pairs[word].british for word in first if word in pairs and pairs[word].direction != "<"}
    taken = first.keys() | british.values() | NOT_FORMS
    table: dict[str, list[str]] = defaultdict(list)
    for word, entry in sorted(first.items()):
        pos = inflector.part_of_speech(entry)
        spellings = {word, british.get(word, word)}
        for form in sorted({form for spelling in spellings for form in inflector.forms(spelling, pos)} - taken):
            if inflector.likeliest_base(form) in spellings | {""}:
                table[word].append(form)
                taken.add(form)
    lines = ["\t".join([word, *table[word]]) + "\n" for word in sorted(table)]
    FORMS_FILE.write_text("".join(lines), encoding="utf-8", newline="\n")
    print(f"{sum(len(forms) for forms in table.values())} forms of {len(table)} words")


if __name__ == "__main__":
    run_with_sources(main, __doc__)
