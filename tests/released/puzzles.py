"""A seed gives the puzzle that it gave in the release, as today's puzzle is the same on every computer."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

from builds import Build
from verdicts import Verdict, judge_command

SEEDS = [*range(10), 2**32, 2**64 - 1]


def compare(released: Build, new: Build, scratch: Path) -> Iterator[Verdict]:
    for size, grade, seed in product((6, 8, 10), ("easy", "medium", "hard"), SEEDS):
        yield judge_command(released, new, "puzzle", size, grade, seed)
