"""Pupils spell and a teacher edits while links are cut and mended. Nothing may be lost, and no conflict appear."""

import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from computers import Computer, make_switch

PUPILS = ["Ada", "Ben", "Cy", "Dev"]
LATER_WORDS = ["people", "enough", "caught", "library", "answer", "rhythm"]


def until(what: str, holds: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 240
    while not holds():
        assert time.monotonic() < deadline, f"Never saw {what}"
        time.sleep(1)


def teach(computers: list[Computer]) -> tuple[Counter[str], list[str]]:
    """Gives each pupil's acknowledged tries, and the list as the teacher left it."""
    chance = random.Random(1)
    tries: Counter[str] = Counter()
    words = ["because", "freind", "island"]
    assert computers[0].does("list " + " ".join(words))
    until("the list on every computer", lambda: all(any(one.folder.glob("*/lists/*.log")) for one in computers))
    for lesson, word in enumerate(LATER_WORDS):
        cut_off = computers[lesson % 3]
        cut_off.plug(False)
        words = [each.replace("freind", "friend") if lesson == 2 else each for each in words] + [word]
        assert computers[0].does("list " + " ".join(words))
        for _ in range(30):
            pupil = chance.choice(PUPILS)
            tries[pupil] += chance.choice(computers).does(f"spell {pupil} {chance.choice(['right', 'wrong'])}")
            time.sleep(0.15)
        chance.choice(computers).kill_and_restart()
        cut_off.plug(True)
        time.sleep(4)
    return tries, words


def main(programs: Path) -> None:
    make_switch()
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as running:
        computers = []
        for number in (1, 2, 3):
            computers.append(Computer(number, Path(scratch), programs))
            running.callback(computers[-1].stop)
        for computer in computers:
            computer.start_syncthing(computers)
            assert computer.does(f"share {computer.folder}")
            computer.kill_and_restart()
        tries, words = teach(computers)

        def reported_tries(report: str) -> Counter[str]:
            rows = [line.split("\t") for line in report.splitlines()]
            return Counter({pupil: sum(int(row[4]) for row in rows if row[0] == pupil) for pupil in PUPILS})

        print(f"Of {tries.total()} tries, each has", *(reported_tries(one.report()).total() for one in computers))
        until(f"{tries} on every computer", lambda: all(reported_tries(one.report()) == tries for one in computers))
        until("one report everywhere", lambda: len({one.report() for one in computers}) == 1)
        assert {line.split("\t")[2] for line in computers[1].report().splitlines()} == set(words)
        conflicts = list(Path(scratch).rglob("*sync-conflict*"))
        assert tries.total() > 150 and not conflicts, (tries, conflicts)
    print(f"All {tries.total()} tries and {len(words)} words are on all three computers, with no conflict file.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
