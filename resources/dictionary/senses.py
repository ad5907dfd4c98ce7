"""Rank a word's senses by how likely each is to be the one a player thinks of."""

import math
from dataclasses import dataclass

from wordnet import PARTS_OF_SPEECH, Synset, WordNet

ANIMAL, ARTIFACT, BODY, FOOD, OBJECT, PERSON, PLANT = 5, 6, 8, 13, 17, 18, 20
# Things make clearer clues than ideas, and the tagged corpus has too few of them.
LEXFILE_BONUS = {ANIMAL: 0.9, FOOD: 0.8, BODY: 0.5, ARTIFACT: 0.4, OBJECT: 0.4, PLANT: 0.2}
POS_BONUS = {"n": 0.4, "a": 0.4, "v": 0.0, "r": -0.2}
USAGE_PENALTY = {"slang": 2.0, "colloquialism": 0.8, "archaism": 2.0, "plural": 1.5, "dialect": 1.5, "trope": 1.0}
NOT_WORDS = {"trade name", "abbreviation", "combining form", "comparative", "superlative", "street name"}
ADJECTIVE_ENDINGS = ("ic", "al", "ous", "ive", "ble", "ful", "less", "ish", "ent", "lar")
SENSE_KEY_TYPES = {"n": 1, "v": 2, "a": 3, "r": 4}


@dataclass(frozen=True)
class Sense:
    reference: str  # Part of speech and sense number, such as "n2". File offsets differ between WordNet packages.
    synset: Synset
    uses: int
    usages: frozenset[str]
    score: float


class SenseRanker:
    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet = wordnet
        self._uses: dict[str, int] = {}
        for line in (wordnet.directory / "cntlist.rev").read_text(encoding="latin-1").splitlines():
            key, _, count = line.split()
            self._uses[key.replace("(a)", "").replace("(p)", "")] = int(count)

    def ranked(self, word: str) -> list[Sense]:
        """Return the senses, best first, without those where the word is a name or an abbreviation."""
        senses = []
        for pos in PARTS_OF_SPEECH:
            synsets = [self._wordnet.synset(pos, offset) for offset in self._wordnet.offsets(word, pos)]
            common = [(number, synset) for number, synset in enumerate(synsets, 1) if word in synset.lemmas]
            has_creature = any(synset.lexfile == ANIMAL for _, synset in common)
            pos_uses = sum(self._count(word, synset) for _, synset in common)
            for rank, (number, synset) in enumerate(common):
                usages = frozenset(other.lemmas[0] for other, _ in self._wordnet.related(synset, (";u",), word))
                if usages & NOT_WORDS or self._wordnet.related(synset, ("@i",)):
                    continue
                uses = self._count(word, synset)
                score = 1.2 * math.log1p(uses) + 0.3 * math.log1p(pos_uses) - 0.5 * math.log1p(rank)
                score += self._prior(word, synset) - sum(USAGE_PENALTY.get(usage, 0) for usage in sorted(usages))
                if has_creature and synset.lexfile in (PERSON, FOOD):
                    score -= 1.0  # A tiger is an animal before it is a person, and a lamb before it is meat.
                senses.append(Sense(f"{pos}{number}", synset, uses, usages, round(score, 6)))
        return sorted(senses, key=lambda sense: -sense.score)

    def _prior(self, word: str, synset: Synset) -> float:
        score = POS_BONUS[synset.pos]
        if synset.pos == "a" and word.endswith(ADJECTIVE_ENDINGS):
            score += 0.7
        # A word far down a list of synonyms is usually a nickname for the thing: lettuce for money.
        position = synset.lemmas.index(word)
        score -= 0.45 * math.log1p(position)
        score += LEXFILE_BONUS.get(synset.lexfile, 0.0) * (0.3 if position else 1.0)
        if self._wordnet.related(synset, (";c", ";r")):
            score -= 0.6
        # Central meanings have many links, and other words are derived from them.
        score += 0.15 * math.log1p(len(synset.pointer_fields) / 4)
        if self._wordnet.related(synset, ("+",), word):
            score += 0.25
        return score

    def _count(self, word: str, synset: Synset) -> int:
        # The sense numbers in cntlist.rev are out of date, so look up by sense key.
        kind, head = SENSE_KEY_TYPES[synset.pos], ":"
        if synset.is_satellite:
            first = self._wordnet.related(synset, ("&",))[0][0]
            kind, head = 5, f"{first.lemmas[0].lower().replace(' ', '_')}:{first.lex_ids[0]:02}"
        lex_id = synset.lex_ids[synset.lemmas.index(word)]
        return self._uses.get(f"{word}%{kind}:{synset.lexfile:02}:{lex_id:02}:{head}", 0)
