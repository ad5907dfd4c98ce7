"""Each build opens its own copy of a released data folder, reports on it, resumes its games and plays on."""

import shutil
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import window
from builds import Build
from driver import Game
from verdicts import Verdict, judge

FIXTURE = Path(__file__).parent.parent / "fixtures" / "format-1"
WORDS = "knight\tHe wears armour\nisland\tLand in the sea\nrabbit\tIt has long ears\nbridge\tIt crosses a river\n"


class SavedGame(NamedTuple):
    name: str
    options: tuple[str, ...]
    sign_of_progress: str
    play_on: Callable[[Game], None]


BATTLESHIP = SavedGame("Battleship", ("--game", "battleship"), ", miss", window.fire)
HANGMAN = SavedGame("Hangman", ("--game", "hangman"), "in the word", partial(window.guess, letters="IR"))
SPELL_IT = SavedGame("Spell it", ("--mode", "spell"), "3 of ", partial(window.spell, rightly=False))


def write_folder(released: Build, folder: Path, words: Path) -> None:
    words.write_text(WORDS)
    with window.opened(released, "--data-dir", folder, "--seed", 1, "--game", "battleship") as game:
        for _ in range(4):
            window.fire(game)
    with window.opened(released, "--data-dir", folder, "--seed", 1, "--mode", "spell", "--words", words) as game:
        window.spell(game, rightly=True)
        window.spell(game, rightly=False)
    with window.opened(released, "--data-dir", folder, "--seed", 1, "--mode", "solo", "--words", words) as game:
        window.guess(game, "ZAE")


def resume(saved: SavedGame, game: Game) -> list[str]:
    resumed = window.names(game)
    assert any(saved.sign_of_progress in name for name in resumed), "The saved game was not resumed"
    saved.play_on(game)
    return resumed + [f"after a turn, {name}" for name in window.names(game)]


def compare_on(released: Build, new: Build, folder: Path, games: list[SavedGame], scratch: Path) -> Iterator[Verdict]:
    copies = [
        (build, shutil.copytree(folder, scratch / f"{folder.name}-{name}"))
        for name, build in (("released", released), ("new", new))
    ]

    def report(case: str) -> Verdict:
        before, after = (build.tool("report", "--data-dir", copy) for build, copy in copies)
        assert before.lines, f"The release has no {case}"
        return judge(case, before, after)

    yield report(f"report on {folder.name}")
    for saved in games:
        # With another seed, a game that was dealt afresh cannot pass for the saved one.
        before, after = (
            window.watch(build, partial(resume, saved), "--data-dir", copy, "--seed", 2, *saved.options)
            for build, copy in copies
        )
        assert before.status == 0, before.lines
        yield judge(f"{saved.name} in {folder.name}", before, after)
    yield report(f"report on {folder.name} after playing")


def compare(released: Build, new: Build, scratch: Path) -> Iterator[Verdict]:
    yield from compare_on(released, new, FIXTURE, [BATTLESHIP, HANGMAN], scratch)
    write_folder(released, scratch / "played", scratch / "words.txt")
    yield from compare_on(released, new, scratch / "played", [BATTLESHIP, HANGMAN, SPELL_IT], scratch)
