"""Find the best clue that a word's senses can supply."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from clue_text import adjective_words, broader_words, render, source_adjectives, source_nouns, without_parentheses
from safety import Safety
from senses import ANIMAL, ARTIFACT, FOOD, PLANT, Sense, SenseRanker
from wordnet import Synset, WordNet

MAX_LENGTH = 140
# A well-known word with a far-fetched sense is worse than no word at all.
SENSE_MARGIN = 0.6
MAX_SYNONYMS = 3
TOO_BROAD = {
    "device", "structure", "artifact", "instrumentality", "object", "equipment", "area", "part", "covering", "edge",
    "surface", "line", "unit", "mechanism", "facility", "implement", "piece", "end", "support", "plant", "system",
}

# Places where a definition can stop and still be a whole phrase.
_CUTS = re.compile(
    r",? (?:such as|as in|as by|e\.g\.|i\.e\.|including)\b|:| - |--|, (?:especially|usually|typically|often)\b"
    r"| (?:especially|usually|typically|often) (?:with|of|in|by|for|as|an?|the|one|when|to|on|at|from|used|having)\b")
_LENGTH_CUTS = re.compile(r",? (?:that|which|having|but|so that|used|where|when|in order)\b")
_DETAIL_CUTS = re.compile(r"(?<!ed)(?<!ing),? (?:that|which|with|having|used|where|consisting|containing)\b")
_DANGLING = re.compile(
    r"\b(?:an?|the|and|or|is|are|that|which|especially|usually|typically|often|but|not|e\.g|i\.e|having|very|so)$")
_UNFINISHED = re.compile(
    r"\b(?:in|of|on|by|to|from|for|with|at|into|through|upon|such|be|used|made|(?:that|who) \w+)$")
# Later parts of a definition are often remarks that make no sense without the first.
_REMARK = re.compile(
    r"(?:especially|usually|often|sometimes|typically|also|now|formerly|originally|esp|e\.g|i\.e|and|or|but|as|such"
    r"|it|its|they|this|these|some|most|many|not|used|found|native|widely|common|commonly|is|are|was|has|can|may"
    r"|from|in|of|named|see|compare|opposite|contrast\w*|derived|chiefly|mostly|mainly|generally|so|since|when)\b")
# Markup, and notes on grammar that stand where a meaning should be.
_ODDITY = re.compile(
    r"^[^A-Z]|[`\"_\[\]<>=]|\(\)|\b(?:followed by|used with|abbreviat|plural)|^Used (?:as|of|in) "
    r"|^(?:Especially|Usually|Quantifier)\b|(?i:temporal sense|spatial sense|combining form|intensifier)"
    r"|(?i:\b(?:terms|euphemisms?) (?:for|referring)|s\.th\.|^nonstandard usage)")
# "Cordless" does not mean "relating to a cord".
_SHIFTS_MEANING = re.compile(r"^(?:inter|extra|sub|auto|non|un)|less$")
_NOT_AFTER_BEING = re.compile(r"(?:\w+ing|of|used|in|to|characterized|marked|with|without)\b")


@dataclass(frozen=True)
class Clue:
    sense: str
    recipe: str
    text: str


def _parts(text: str) -> list[tuple[int, int]]:
    """Return the spans between semicolons."""
    return [match.span() for match in re.finditer(r"[^;\s](?:\([^()]*\)|[^;])*", text)]


class ClueChooser:
    def __init__(self, wordnet: WordNet, ranker: SenseRanker, safety: Safety, sizes: dict[str, int]) -> None:
        self._wordnet = wordnet
        self._ranker = ranker
        self._safety = safety
        self._sizes = sizes

    def choose(self, word: str, senses: list[Sense], giveaway: re.Pattern[str]) -> Clue | None:
        best, best_score = None, float("-inf")
        for sense in senses:
            if sense.score < senses[0].score - SENSE_MARGIN or sense.score <= best_score:
                break
            if not self._safety.is_fit_sense(sense):
                continue
            for recipe, penalty in self._recipes(word, sense.synset, giveaway):
                text = render(self._wordnet, word, sense.synset, recipe)
                score = sense.score - penalty - self._vagueness(text)
                # A lesser sense has to come with a proper definition; a bare synonym for it would only puzzle.
                if recipe[0] not in "gp" and sense.score < senses[0].score - SENSE_MARGIN / 3:
                    continue
                if score > best_score and self.is_usable(text, giveaway):
                    best, best_score = Clue(sense.reference, recipe, text), score
        return best

    def is_usable(self, text: str, giveaway: re.Pattern[str]) -> bool:
        return (
            4 <= len(text) <= MAX_LENGTH
            and text.count("(") == text.count(")")
            and not (_ODDITY.search(text) or _DANGLING.search(text) or giveaway.search(text.lower()))
            and self._safety.is_fit_clue(text)
        )

    @staticmethod
    def _vagueness(text: str) -> float:
        return {0: 0.5, 1: 0.25}.get(text.count(" "), 0.0)

    def _recipes(self, word: str, synset: Synset, giveaway: re.Pattern[str]) -> Iterator[tuple[str, float]]:
        """Yield each way to word the sense, with what it loses against the whole definition."""
        yield from self._from_definition("g", synset.definition, synset, 0.0)
        plain = without_parentheses(synset.definition)
        if plain != synset.definition:
            yield from self._from_definition("p", plain, synset, 0.01)
        if synonyms := self._pick(list(synset.lemmas), synset, giveaway):
            yield "s" + synonyms, 0.35 if "." in synonyms else 0.5
        if synset.pos == "r" or (synset.pos == "n" and word.endswith(("ness", "ity", "ncy", "nce"))):
            yield from self._from_adjective(word, synset, giveaway)
        for noun in [] if _SHIFTS_MEANING.search(word) else source_nouns(self._wordnet, word, synset)[:1]:
            for start, end in _parts(without_parentheses(noun.definition))[:1]:
                yield f"r{start}.{end}", 0.4
        if synset.lexfile in (ANIMAL, ARTIFACT, FOOD, PLANT):
            for number, broader in enumerate(broader_words(self._wordnet, synset)):
                if broader.split()[-1] not in TOO_BROAD and all(part in self._sizes for part in broader.split()):
                    yield f"k{number}", 0.8

    @staticmethod
    def _from_definition(kind: str, text: str, synset: Synset, penalty: float) -> Iterator[tuple[str, float]]:
        parts = _parts(text)
        for first, (start, first_end) in enumerate(parts):
            if first and not _stands_alone(text[start:first_end], synset):
                continue
            for last in range(first, len(parts)):
                yield f"{kind}{start}.{parts[last][1]}", penalty + 0.15 * bool(first) + 0.02 * (len(parts) - last - 1)
        if parts:
            end = parts[0][1]
            kinds_of_cut = [(_CUTS, 18, 0.1), (_LENGTH_CUTS, 55, 0.3)]
            if synset.lexfile in (ANIMAL, ARTIFACT, FOOD, PLANT):
                kinds_of_cut.append((_DETAIL_CUTS, 24, 0.45))
            for cuts, shortest, loss in kinds_of_cut:
                for cut in cuts.finditer(text, shortest, end):
                    if not _UNFINISHED.search(text[:cut.start()]):
                        yield f"{kind}0.{cut.start()}", penalty + loss + 0.1 * (1 - cut.start() / end)

    def _from_adjective(self, word: str, synset: Synset, giveaway: re.Pattern[str]) -> Iterator[tuple[str, float]]:
        for adjective in source_adjectives(self._wordnet, word, synset)[:1]:
            if synonyms := self._pick(adjective_words(self._wordnet, word, synset), adjective, giveaway):
                yield ("m" if synset.pos == "r" else "q") + synonyms, 0.4 if "." in synonyms else 0.55
            plain = without_parentheses(adjective.definition)
            for start, end in _parts(plain)[:2]:
                if not _NOT_AFTER_BEING.match(plain, start) or plain.startswith("lacking", start):
                    yield f"d{start}.{end}", 0.45

    def _pick(self, lemmas: list[str], synset: Synset, giveaway: re.Pattern[str]) -> str:
        """Return the numbers of the most familiar synonyms that are well known in this very sense."""
        usable = []
        for number, lemma in enumerate(lemmas):
            if giveaway.search(lemma) or lemma not in self._sizes or len(lemma) < 3:
                continue
            senses = self._ranker.ranked(lemma)
            if not any(s.synset is synset and s.score >= senses[0].score - 1.5 for s in senses):
                continue
            if self._safety.is_fit_word(lemma, senses):
                usable.append((self._sizes[lemma], number))
        return ".".join(str(number) for _, number in sorted(usable)[:MAX_SYNONYMS])


def _stands_alone(part: str, synset: Synset) -> bool:
    if synset.pos == "r" and part.startswith("in "):
        return True
    if _REMARK.match(part):
        return False
    if synset.pos == "n":
        return part.startswith(("a ", "an ", "the ", "someone", "something", "one ", "any")) or (
            synset.lexfile not in (ANIMAL, ARTIFACT, FOOD, PLANT) and not re.match(r"\w+(?:ed|s|ly)\b", part))
    return True
