"""Turn a recipe from words.tsv into the text of a clue.

A recipe is a letter and some numbers, so that none of WordNet's text has to be stored:

    g0.24   characters 0 to 24 of the definition
    p0.24   the same, counted after removing everything in parentheses
    s1.3    synonyms 1 and 3
    k1      "a kind of" broader word 1
    m0.2    "in a way that is ...", from synonyms 0 and 2 of the adjective it comes from
    q0.2    "the quality of being ...", likewise
    d0.24   characters 0 to 24 of the definition of the adjective it comes from, worded as m or q
    r0.24   "relating to ...", then those characters of the definition of the noun it comes from
    w       the clue written for this word in data/written_clues.tsv
"""

import re
import zlib

from wordnet import Synset, WordNet

_PARENTHESES = re.compile(r"\s*\([^()]*\)")
_OLD_QUOTES = re.compile(r"`([^`']*)'")


def without_parentheses(text: str) -> str:
    return _PARENTHESES.sub("", _PARENTHESES.sub("", text)).strip()


def source_adjectives(wordnet: WordNet, word: str, synset: Synset) -> list[Synset]:
    """Return the adjective meanings that an adverb or a noun is made from."""
    return [other for other, _ in wordnet.related(synset, ("\\", "+"), word) if other.pos == "a"]


def source_nouns(wordnet: WordNet, word: str, synset: Synset) -> list[Synset]:
    """Return the noun meanings that an adjective relates to."""
    return [other for other, _ in wordnet.related(synset, ("\\",), word) if other.pos == "n"]


def broader_words(wordnet: WordNet, synset: Synset) -> list[str]:
    return [other.lemmas[0] for other, _ in wordnet.related(synset, ("@",))]


def adjective_words(wordnet: WordNet, word: str, synset: Synset) -> list[str]:
    return [lemma for other in source_adjectives(wordnet, word, synset)[:1] for lemma in other.lemmas]


def render(wordnet: WordNet, word: str, synset: Synset, recipe: str) -> str:
    kind, numbers = recipe[0], [int(number) for number in recipe[1:].split(".")]
    if kind == "g":
        text = synset.definition[numbers[0]:numbers[1]]
    elif kind == "p":
        text = without_parentheses(synset.definition)[numbers[0]:numbers[1]]
    elif kind == "s":
        text = "another word for " + _either(list(synset.lemmas), numbers)
    elif kind == "k":
        text = "a kind of " + _either(broader_words(wordnet, synset), numbers)
    elif kind == "m":
        text = "in a way that is " + _either(adjective_words(wordnet, word, synset), numbers)
    elif kind == "q":
        text = "the quality of being " + _either(adjective_words(wordnet, word, synset), numbers)
    elif kind == "d":
        definition = without_parentheses(source_adjectives(wordnet, word, synset)[0].definition)
        lead = "in a way that is " if synset.pos == "r" else "the quality of being "
        text = lead + definition[numbers[0]:numbers[1]]
    elif kind == "r":
        definition = without_parentheses(source_nouns(wordnet, word, synset)[0].definition)
        text = "relating to " + definition[numbers[0]:numbers[1]]
    else:
        raise ValueError(f"unknown recipe '{recipe}'")
    return _tidy(text)


def checksum(clue: str) -> str:
    """Let the build notice a WordNet whose text differs from the one the clue was checked against."""
    return f"{zlib.crc32(clue.encode()) & 0xFFFF:04x}"


def _either(words: list[str], numbers: list[int]) -> str:
    chosen = [words[number] for number in numbers]
    return " or ".join(filter(None, (", ".join(chosen[:-1]), chosen[-1])))


def _tidy(text: str) -> str:
    text = " ".join(_OLD_QUOTES.sub("\u2018\\1\u2019", text).replace("--", " \u2013 ").split())
    text = text.replace(" ;", ";").replace(" ,", ",").replace("( ", "(").replace(" )", ")").strip(" ;:,.")
    text = re.sub(r"([;,])(?=[A-Za-z])", r"\1 ", text)
    return text[:1].upper() + text[1:]
