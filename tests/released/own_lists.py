"""A generated list is read as the release reads it, or else exactly right."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from builds import Build, Output
from list_generator import generate
from verdicts import Verdict, judge

COUNT = 3000
LANGUAGES = ("de", "en", "es", "fr", "it")


def vocabulary_of(released: Build) -> dict[str, dict[str, str]]:
    """From the release, so that editing a built-in list leaves the cases as they are."""
    rows = [line.split("\t") for line in Path(__file__).with_name("other-scripts.tsv").read_text().splitlines()[1:]]
    for list_id, language, *_ in (line.split("\t") for line in released.tool("lists").lines):
        if language in LANGUAGES and list_id != "en/dictionary":
            rows += [[language, *line.split("\t")] for line in released.tool("words", list_id).lines]
    # Words that differ only in their capitals would be read as one.
    distinct = {(language, word.casefold()): (word, clue) for language, word, clue in rows if clue}
    vocabulary: dict[str, dict[str, str]] = {}
    for (language, _), (word, clue) in distinct.items():
        vocabulary.setdefault(language, {})[word] = clue
    return vocabulary


def compare(released: Build, new: Build, scratch: Path) -> Iterator[Verdict]:
    vocabulary = vocabulary_of(released)

    def read(seed: int) -> Verdict:
        sample = generate(seed, vocabulary)
        file = scratch / sample.name
        file.write_bytes(sample.content)
        right = Output(0, [f"{word}\t{clue}" for word, clue in sample.entries])
        return judge(sample.name, released.tool("words", file), new.tool("words", file), right)

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as threads:
        yield from threads.map(read, range(COUNT))
