"""Makes moves in the real window, and reads the accessible names that tell how a game stands."""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from builds import WINDOW, Build, Output
from driver import GRIDS, Game, click, name_of, until, xdotool

# Other controls may come and go, and the clock runs.
OF_THE_GAME = re.compile(
    r"Word: .*|\w(, (not )?in the word)?|\d+ li(fe|ves) left|Result: .*|Play again"
    r"|\d+ of \d+|Spell the word|Cover|Check|Next word"
)


@contextmanager
def opened(build: Build, *options: object) -> Iterator[Game]:
    game = Game(build.command(WINDOW, "--player", "Robin", *options))
    try:
        game.wait_for("Pencil Games")
        game.activate("Pencil Games")
        yield game
    finally:
        game.stop()


def watch(build: Build, look: Callable[[Game], list[str]], *options: object) -> Output:
    """A window that ends, or never shows what is awaited, gives that as its answer."""
    try:
        with opened(build, *options) as game:
            return Output(0, look(game))
    except AssertionError as fault:
        return Output(1, [str(fault)])


def names_now(game: Game) -> list[str]:
    names = []
    for control in game.controls():
        name = name_of(control)
        if name in GRIDS:
            names += [f"{name}: {name_of(cell)}" for cell in control]
        elif OF_THE_GAME.fullmatch(name):
            names.append(name)
    return sorted(names)


def names(game: Game) -> list[str]:
    """Once they have stopped changing."""

    def steady() -> list[str]:
        before = names_now(game)
        time.sleep(0.3)
        return before if before == names_now(game) else []

    return list(until("a game at rest", steady))


def fire(game: Game) -> None:
    """One turn at the first unknown cells, and the enemy's reply."""
    salvo = game.named("Salvo.*") is not None
    cells = [cell for cell in game.wait_for("Enemy waters") if name_of(cell).endswith("unknown")]
    own = list(game.wait_for("Your fleet"))
    before = [name_of(cell) for cell in own]
    for cell in cells[:5 if salvo else 1]:
        click(cell)
    if salvo:
        click(game.wait_for("Fire"))
    until("the enemy's reply", lambda: [name_of(cell) for cell in own] != before)
    game.wait_for(".*Your turn.*")


def guess(game: Game, letters: str) -> None:
    for letter in letters:
        click(game.wait_for(letter))
        game.wait_for(f"{letter}, (not )?in the word")


def press(game: Game, button: str) -> None:
    """Spell it's buttons take each other's place, so quick clicks would be ignored as a double-click."""
    game.wait_for(button).queryAction().doAction(0)


def spell(game: Game, rightly: bool) -> None:
    """The word that is shown, going on to the next."""
    word = name_of(game.wait_for("Word: .*")).removeprefix("Word: ").replace(", ", "").lower()
    press(game, "Cover")
    game.wait_for("Check")
    for written in [word] if rightly else [word[:-1], word]:
        xdotool("type", written)
        game.press("Return")
    press(game, "Next word")
    game.wait_for("Cover")
