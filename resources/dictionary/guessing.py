"""Measure how hard words are to guess."""

from collections import Counter, defaultdict

LETTERS_BY_FREQUENCY = "etaoinshrdlcumwfgypbvkjxqz"


def misses_in_frequency_order(word: str) -> int:
    """Count the wrong guesses of a player who goes through the letters from commonest to rarest."""
    return max(LETTERS_BY_FREQUENCY.index(letter) for letter in word) + 1 - len(set(word))


def misses_of_solver(words: list[str]) -> dict[str, int]:
    """Count the wrong guesses of a player who always tries the letter that most fitting words contain."""
    by_length: dict[int, list[str]] = defaultdict(list)
    for word in words:
        by_length[len(word)].append(word)
    misses: dict[str, int] = {}
    # Words that have looked alike so far get the same next guess, so one walk plays every game.
    pending = [(group, "", 0) for group in by_length.values()]
    while pending:
        group, guessed, wrong = pending.pop()
        if len(group) == 1:
            misses[group[0]] = wrong
            continue
        counts = Counter(letter for word in group for letter in set(word))
        guess = max((letter for letter in LETTERS_BY_FREQUENCY if letter not in guessed), key=counts.__getitem__)
        outcomes: dict[tuple[int, ...], list[str]] = defaultdict(list)
        for word in group:
            outcomes[tuple(place for place, letter in enumerate(word) if letter == guess)].append(word)
        pending += [(rest, guessed + guess, wrong + (not places)) for places, rest in outcomes.items()]
    return misses
