"""Decide whether a clue gives its word away."""

import re
from os.path import commonprefix

from datafiles import read_lines
from senses import Sense
from vocabulary import without_suffix
from wordnet import WordNet

SUFFIXES = """
    ly ally y ness less ful er or ar ier eer ist ism ize ify ish ive ative itive ion ation ition ication ment able ible
    ility ity ty al ial ical ic atic ous ious ance ence ancy ency ant ent ary ery ory ry age ure ate ed ing en ee ess
    ette let ling like hood ship dom some ward wise ian an th s
""".split()
PREFIXES = """
    un in im il ir dis mis non re pre de en em be over under out up sub super inter anti counter fore semi co a
""".split()
COMMON_BEGINNINGS = tuple("""
    com con inte over under tran pre pro dis de re un ex sub super anti char some with part form pers plan mark stat
""".split())
FUNCTION_WORDS = {"the", "and", "for", "per", "her", "his", "are", "ate", "ion", "age", "ant", "ally", "able", "you"}


def _telling_beginning(word: str) -> str:
    """Return enough letters to mark a relative, which takes more when unrelated words start the same way."""
    if word.startswith(("inter", "trans", "under", "super", "contr")):
        return word[:6]
    return word[:5 if word.startswith(COMMON_BEGINNINGS) else 4]


class Stems:
    def __init__(self, wordnet: WordNet, sizes: dict[str, int]) -> None:
        self._wordnet = wordnet
        self._sizes = sizes
        self._irregular: dict[str, set[str]] = {}
        for name in ("noun", "verb"):
            for line in (wordnet.directory / f"{name}.exc").read_text(encoding="latin-1").splitlines():
                form, base, *_ = line.split()
                self._irregular.setdefault(base, set()).add(form)
        self._irregular["man"] = {"men"}
        self._irregular["woman"] = {"women"}
        self._families = {word: line.split() for line in read_lines("stem_families.txt") for word in line.split()}

    def giveaway(self, word: str, senses: list[Sense]) -> re.Pattern[str]:
        """Return a pattern that matches, in a lower-case clue, the word and anything that shares its stem."""
        roots = self._roots(word)
        for sense in senses:
            for _, relative in self._wordnet.related(sense.synset, ("+", "\\", "<"), word):
                # Catches the irregular pairs, such as length and long.
                if relative.isalpha() and commonprefix([relative.lower(), word]):
                    roots.add(relative.lower())
        roots |= {relative for root in roots for relative in self._families.get(root, ())}
        halves = {root for half in self._halves(word) for root in self._roots(half)}
        halves |= {relative for half in halves for relative in self._families.get(half, ())}
        anywhere = roots | {root[:-1] for root in roots if len(root) > 4 and root[-1] in "ey"}
        anywhere |= {half for half in halves if len(half) > 3}
        patterns = sorted(anywhere)
        for root in sorted(roots | halves):
            if root[-1] == "e":
                patterns.append(rf"\b{root[:-1]}(?:ing|y\b|al|able|ion|ish)")
            if root[-1] == "y":
                patterns.append(rf"\b{root[:-1]}i(?:e[sdr]|ly|ness)")
            patterns += [rf"\b{form}\b" for form in sorted(self._irregular.get(root, ()))]
        patterns += [rf"\b{half}|{half}s?\b" for half in sorted(halves - anywhere)]
        # A shared beginning is usually a shared stem, even where no English root exists: horror and horrible.
        for root in sorted(self._roots(word)):
            if len(root) > 3:
                patterns.append(rf"\b{_telling_beginning(root)}")
        # A stem can also sit behind a prefix that is not an English word: hydroelectricity, polysyllabic.
        patterns += [rf"\b{word[start:start + 5]}" for start in range(1, len(word) - 4)]
        return re.compile("|".join(patterns))

    def _is_root(self, text: str) -> bool:
        return len(text) >= 3 and text in self._sizes and text not in FUNCTION_WORDS

    def _roots(self, word: str) -> set[str]:
        roots = {word}
        shorter = [root for suffix in SUFFIXES for root in without_suffix(word, suffix)]
        shorter += [word[len(prefix):] for prefix in PREFIXES if word.startswith(prefix)]
        for root in shorter:
            if len(root) < len(word) and self._is_root(root):
                roots |= self._roots(root)
        if word.endswith("bly"):
            roots |= self._roots(word[:-1] + "e")
        return roots

    def _halves(self, word: str) -> set[str]:
        """Return the two words of a compound: "snow" is half the answer to "snowman"."""
        splits = [(word[:cut], word[cut:]) for cut in range(3, len(word) - 2)]
        pairs = [(left, right) for left, right in splits if left in self._sizes and self._is_root(right)]
        return {half for pair in pairs for half in pair} - {"the", "and", "for"}
