"""Plays against the released engine, and sends the same lines to the new one."""

import random
import subprocess
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from pathlib import Path

from builds import TOOL, Build, Output
from verdicts import Verdict, judge

Ask = Callable[[str], str]

LEVELS = ("cadet", "mate", "captain", "admiral")
RULES = (
    "10 touching {seed} 5 4 3 3 2",
    "10 apart {seed} 4 3 3 2 2 2 1 1 1 1",
    "7 touching {seed} 3 2 2",
    "3 touching {seed} 1 1 1",
    "15 apart {seed} 6 5 4 3 2",
)
HANGMAN_LISTS = ("en/dictionary", "en/animals", "de/food", "es/home", "fr/school", "it/nature")
BAD_LINES = (
    "", "dance", "shoot", "new", "new pirate 10 apart 1 2", "new mate 10 near 1 2", "new mate 10 apart many 2",
    "new mate 99 apart 1 2", "new mate 3 apart 1 3 3 3", "new mate 5 apart 1 3 2", "miss", "place A1", "shoot", "shoot",
    "sunk", "sunk A1-B2", "sunk Z9-Z9", "sunk A1-A5", "miss", "hit", "remember", "remember A1-A3 B1-B2", "guess",
    "guess 0 c_t -", "guess 3 cat -", "guess 3 c_t c", "guess 3 c_t 7", "shoot", "hit", "shoot", "place",
)


def cells_of(ship: str) -> set[str]:
    first, last = ship.split("-")
    columns, rows = range(ord(first[0]), ord(last[0]) + 1), range(int(first[1:]), int(last[1:]) + 1)
    return {f"{chr(column)}{row}" for column, row in product(columns, rows)}


def play_battleship(level: str, rules: str, ask: Ask) -> None:
    """Several games, most against one fleet, so that the Admiral has a habit to learn."""
    for seed, fleet_seed in enumerate((100, 101, 101, 101, 101, 101)):
        ask(f"new mate {rules.format(seed=fleet_seed)}")
        fleet = ask("place")
        afloat = {ship: cells_of(ship) for ship in fleet.split()}
        ask(f"new {level} {rules.format(seed=seed)}")
        ask("place")
        while afloat:
            cell = ask("shoot")
            struck = next((ship for ship in afloat if cell in afloat[ship]), None)
            if struck is None:
                result = "miss"
            elif len(afloat[struck]) > 1:
                afloat[struck].remove(cell)
                result = "hit"
            else:
                del afloat[struck]
                result = f"sunk {struck}"
            answer = ask(result)
            assert answer == "ok", answer
        ask("shoot")
        ask(f"remember {fleet}")


def play_hangman(words: list[str], ask: Ask) -> None:
    for word in words:
        pattern, wrong = "_" * len(word), ""
        while "_" in pattern and len(wrong) < 6:
            letter = ask(f"guess {6 - len(wrong)} {pattern} {wrong or '-'}")
            assert len(letter) == 1, letter
            pattern = "".join(real if real == letter else shown for real, shown in zip(word, pattern))
            wrong += "" if letter in word else letter


def send_bad_lines(ask: Ask) -> None:
    for line in BAD_LINES:
        ask(line)


def replay(released: Build, new: Build, file: Path, play: Callable[[Ask], None], *options: str) -> Verdict:
    """The lines sent are left in the file."""
    sent, answers = [], []
    command = released.command(TOOL, "engine", *options)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as engine:

        def ask(line: str) -> str:
            assert engine.stdin and engine.stdout
            print(line, file=engine.stdin, flush=True)
            sent.append(f"{line}\n")
            answers.append(engine.stdout.readline().removesuffix("\n"))
            return answers[-1]

        play(ask)
    file.write_text("".join(sent))
    return judge(file.name, Output(engine.returncode, answers), new.tool("engine", *options, given="".join(sent)))


def compare(released: Build, new: Build, scratch: Path) -> Iterator[Verdict]:
    for level, rules in product(LEVELS, RULES):
        name = "-".join([level, *rules.split()[:2]])
        yield replay(released, new, scratch / name, partial(play_battleship, level, rules))
    for list_id in HANGMAN_LISTS:
        words = [line.split("\t")[0].lower() for line in released.tool("words", list_id).lines]
        secrets = random.Random(list_id).sample([word for word in words if word.isascii() and word.isalpha()], 15)
        options = [] if list_id == "en/dictionary" else ["--words", list_id]
        yield replay(released, new, scratch / list_id.replace("/", "-"), partial(play_hangman, secrets), *options)
    yield replay(released, new, scratch / "bad-lines", send_bad_lines)
