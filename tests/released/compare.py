"""Compares a new build with the release, and fails on any difference that is not a correction.

Usage: compare.py RELEASED_BIN_FOLDER NEW_BIN_FOLDER [PART...]
It needs tests/desktop in PYTHONPATH, and the desktop that tests/desktop/run makes.
"""

import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

import built_in_lists
import data_folders
import engine
import options
import own_lists
import puzzles
import sheets
from builds import Build
from verdicts import Kind, Verdict

PARTS: dict[str, Callable[[Build, Build, Path], Iterable[Verdict]]] = {
    "own-lists": own_lists.compare,
    "built-in-lists": built_in_lists.compare,
    "puzzles": puzzles.compare,
    "sheets": sheets.compare,
    "engine": engine.compare,
    "data-folders": data_folders.compare,
    "options": options.compare,
}
EXAMPLES = {Kind.CORRECTED: 2, Kind.DIFFERENT: 10}


def summarise(part: str, verdicts: list[Verdict]) -> None:
    details = {kind: [verdict.detail for verdict in verdicts if verdict.kind == kind] for kind in Kind}
    counts = ", ".join(f"{len(details[kind])} {kind.value}" for kind in Kind)
    print(f"{part}: {counts if verdicts else 'not in the release'}")
    for kind, count in EXAMPLES.items():
        for detail in details[kind][:count]:
            print(f"    {kind.value}: {detail}")
    sys.stdout.flush()


def main(arguments: list[str]) -> None:
    if len(arguments) < 2 or not set(arguments[2:]) <= set(PARTS):
        sys.exit(f"{__doc__}The parts are {', '.join(PARTS)}.")
    released, new = (Build(Path(folder).resolve()) for folder in arguments[:2])
    scratch = Path(tempfile.mkdtemp(prefix="pencilgames-released-"))
    differences = 0
    for part in dict.fromkeys(arguments[2:] or PARTS):
        (scratch / part).mkdir()
        verdicts = list(PARTS[part](released, new, scratch / part))
        summarise(part, verdicts)
        differences += sum(verdict.kind == Kind.DIFFERENT for verdict in verdicts)
    if differences:
        sys.exit(f"This build differs from the release. The cases' files are in {scratch}.")
    shutil.rmtree(scratch)
    print("This build does what the release does.")


if __name__ == "__main__":
    main(sys.argv[1:])
