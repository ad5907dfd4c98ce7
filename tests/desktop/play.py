"""Plays both games to the end in the real program, seeing only what a screen reader sees.

Usage: play.py mouse|keyboard PROGRAM
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pyatspi
from gi.repository import GLib

Control = Any
PATIENCE_SECONDS = 60


def until(what: str, look: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := look():
            return found
        time.sleep(0.05)
    raise AssertionError(f"Never saw {what}")


def xdotool(*arguments: object) -> None:
    subprocess.run(["xdotool", *map(str, arguments)], check=True, timeout=PATIENCE_SECONDS)


def name_of(control: Control) -> str:
    control.clearCache()
    return str(control.name)


def controls_in(parent: Control) -> Iterator[Control]:
    """Without the cells of the two grids, which are slow to walk."""
    parent.clearCache()
    for child in parent:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            if name_of(child) not in ("Your fleet", "Enemy waters"):
                yield from controls_in(child)


class Game:
    def __init__(self, command: list[str]) -> None:
        self.process = subprocess.Popen(command, env={**os.environ, "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"})
        self.heard: list[str] = []
        self.focused = ""
        pyatspi.Registry.registerEventListener(self.hear, "object:state-changed:showing")
        pyatspi.Registry.registerEventListener(self.hear, "object:announcement")
        pyatspi.Registry.registerEventListener(self.follow_focus, "object:state-changed:focused")

    def hear(self, event: Any) -> None:
        if event.type == "object:announcement":
            self.heard.append(str(event.any_data))
        elif event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
            self.heard.append(name_of(event.source))

    def follow_focus(self, event: Any) -> None:
        if event.detail1:
            self.focused = name_of(event.source)

    def named(self, pattern: str) -> Control | None:
        for program in pyatspi.Registry.getDesktop(0):
            if program is not None and program.get_process_id() == self.process.pid:
                return next((one for one in controls_in(program) if re.fullmatch(pattern, name_of(one))), None)
        return None

    def wait_for(self, pattern: str) -> Control:
        return until(pattern, lambda: [found] if (found := self.named(pattern)) is not None else None)[0]

    def wait_to_hear(self, pattern: str) -> str:
        return str(until(pattern, lambda: next((text for text in self.heard if re.search(pattern, text)), None)))

    def press(self, *keys: str) -> None:
        self.heard.clear()
        xdotool("key", *keys)

    def activate(self, title: str) -> None:
        """There is no window manager to do it."""
        xdotool("search", "--sync", "--onlyvisible", "--name", f"^{title}$", "windowfocus", "--sync")

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()


def click(control: Control) -> None:
    x, y, width, height = control.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
    xdotool("mousemove", x + width // 2, y + height // 2, "click", 1)


def play_with_the_mouse(game: Game) -> None:
    game.wait_for("Welcome to Pencil Games!")
    game.activate("Welcome")
    xdotool("type", "Robin")
    click(game.wait_for("Play"))
    for cell in list(game.wait_for("Enemy waters")):
        assert re.fullmatch(r"[A-J]\d+, unknown", name_of(cell))
        click(cell)
        # A click need not wait for its turn, so the enemy's reply may end the game before it.
        until(
            "the shot's result",
            lambda: re.fullmatch(r"\w+, (miss|hit|sunk \w+)", name_of(cell)) or game.named(".* wins!.*") is not None,
        )
        if game.named(".* wins!.*") is not None:
            break
    game.wait_for("Result: .* wins!.*")
    game.wait_for("Play again")

    click(game.wait_for("Hangman"))
    for letter in "COZW":
        click(game.wait_for(letter))
    game.wait_for("Word: O, W, blank")
    game.wait_for("Z, not in the word")
    click(game.wait_for("L"))
    game.wait_for("Robin wins! The word was “owl”. 2 wrong guesses.*")
    click(game.wait_for("Play again"))
    game.wait_for("Word: blank, blank, blank")


def play_with_the_keyboard(game: Game) -> None:
    game.wait_for("Enemy waters")
    game.activate("Pencil Games")
    for index in range(100):
        cell = f"{'ABCDEFGHIJ'[index % 10]}{index // 10 + 1}"
        if index > 0:
            game.press(*(["Right"] if index % 10 else ["Home", "Down"]))
            until(f"the focus on {cell}", lambda: game.focused == f"{cell}, unknown")
        game.press("space")
        if "wins!" in game.wait_to_hear(rf"(?=.*You (missed|hit|sank).* {cell}\.).*The Mate (missed|hit|sank)|wins!"):
            break
    until("the focus on Play again", lambda: game.focused == "Play again")

    game.press("ctrl+2")
    game.wait_for("Word: blank, blank, blank")
    for key, news in [("z", "no Z"), ("z", "already"), ("o", "one O"), ("w", "one W"), ("l", "Robin wins!")]:
        game.press(key)
        game.wait_to_hear(news)
    game.press("Return")
    game.wait_to_hear("Pick a letter")


def main(way: str, program: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        words = Path(folder, "words.txt")
        words.write_text("owl\n")
        command = [program, "--data-dir", folder, "--words", str(words), "--game", "battleship", "--seed", "1"]
        game = Game(command + ([] if way == "mouse" else ["--player", "Robin"]))
        try:
            (play_with_the_mouse if way == "mouse" else play_with_the_keyboard)(game)
        finally:
            game.stop()
    print(f"Both games were played to the end with the {way}.")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2])
