"""Grade words 1 (easy), 2 (medium) or 3 (hard)."""

import math
import re

from clue_choice import Clue
from datafiles import read_words
from guessing import misses_in_frequency_order, misses_of_solver

SIZE_RARITY = {10: 0.0, 20: 1.0, 35: 2.5, 40: 3.0, 50: 4.0}
MAX_EASY_GUESS_COST = 8.0
MAX_MEDIUM_DIFFICULTY = 3.7
MIN_EASY_USES = {10: 4, 20: 6}
# Endings of abstract words, which are common in print but not in a child's vocabulary.
_BOOKISH = re.compile(r"...(?:tion|sion|ity|ism|ize|ment|[ae]nc[ey]|ive|ly|ial|ical|ate|ual|ness)$")


def grade(clues: dict[str, Clue], sizes: dict[str, int], uses: dict[str, int]) -> dict[str, int]:
    familiar, unfamiliar = read_words("familiar.txt"), read_words("not_easy.txt")
    solver_misses = misses_of_solver(list(clues))

    def is_everyday(word: str) -> bool:
        if word in familiar:
            return True
        return uses[word] >= MIN_EASY_USES.get(sizes[word], math.inf) and not _BOOKISH.search(word)

    def is_clear(clue: Clue) -> bool:
        rare = [token for token in re.findall("[a-z]{3,}", clue.text.lower()) if sizes.get(token, 99) > 35]
        return clue.recipe == "w" or (len(rare) <= 1 and len(clue.text) <= 120 and clue.recipe[0] in "gp")

    def level(word: str) -> int:
        guess_cost = 0.5 * solver_misses[word] + 0.25 * misses_in_frequency_order(word)
        if is_everyday(word) and word not in unfamiliar and is_clear(clues[word]):
            return 1 if guess_cost <= MAX_EASY_GUESS_COST else 2
        rarity = 0.0 if word in familiar else SIZE_RARITY[sizes[word]] - 0.5 * math.log1p(uses[word])
        return 2 if rarity + 0.4 * guess_cost <= MAX_MEDIUM_DIFFICULTY else 3

    return {word: level(word) for word in clues}
