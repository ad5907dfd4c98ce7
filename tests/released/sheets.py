"""A seed gives the word search and the crossword that it gave in the release, if the release makes them."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

from builds import Build
from verdicts import Verdict, judge_command

LISTS = [f"{language}/animals" for language in ("de", "en", "es", "fr", "it")]


def compare(released: Build, new: Build, scratch: Path) -> Iterator[Verdict]:
    if any(line.split()[:1] == ["sheet"] for line in released.tool("--help").lines):
        for kind, list_id, seed in product(("wordsearch", "crossword"), LISTS, range(5)):
            yield judge_command(released, new, "sheet", kind, list_id, seed)
