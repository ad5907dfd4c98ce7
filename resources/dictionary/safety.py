"""Keep words and clues fit for a child."""

import re

from datafiles import read_words
from senses import Sense
from vocabulary import without_suffix

OFFENSIVE_USAGES = {"obscenity", "ethnic slur", "disparagement"}
# A sense scoring this close to the best is one that people think of on seeing the word.
PROMINENCE_MARGIN = 1.0


class WordList:
    """Words, where `*` at the end stands for any ending. Inflected forms match too."""

    def __init__(self, name: str) -> None:
        entries = read_words(name)
        self._words = {entry for entry in entries if not entry.endswith("*")}
        self._beginnings = tuple(entry[:-1] for entry in entries if entry.endswith("*"))

    def has(self, word: str) -> bool:
        return word in self._words or word.startswith(self._beginnings)

    def occurs_in(self, text: str, harmless: frozenset[str]) -> bool:
        for token in set(re.findall("[a-z]+", text.lower())) - harmless:
            roots = [root for suffix in ("ed", "ing") for root in without_suffix(token, suffix)]
            if self.has(token) or not self._words.isdisjoint([*roots, token.removesuffix("s")]):
                return True
        return False


class Safety:
    def __init__(self) -> None:
        self._blocked = WordList("blocked.txt")
        self._topics = WordList("blocked_topics.txt")
        self._allowed = frozenset(read_words("allowed.txt"))

    def is_fit_text(self, text: str) -> bool:
        return not self._topics.occurs_in(text, self._allowed)

    def is_fit_sense(self, sense: Sense) -> bool:
        return not sense.usages & OFFENSIVE_USAGES and self.is_fit_text(sense.synset.definition)

    def is_fit_clue(self, clue: str) -> bool:
        return self.is_fit_text(clue) and not self._blocked.occurs_in(clue, self._allowed)

    def is_fit_word(self, word: str, senses: list[Sense]) -> bool:
        if word in self._allowed:
            return True
        if self._blocked.has(word) or self._topics.has(word):
            return False
        for sense in senses:
            if sense.usages & {"obscenity", "ethnic slur"}:
                return False
            if sense.score >= senses[0].score - PROMINENCE_MARGIN and not self.is_fit_sense(sense):
                return False
        return True
