"""Plays both games to the end in the real program, seeing only what a screen reader sees.

Usage: play.py mouse|keyboard PROGRAM
"""

import re
import sys
import tempfile
from pathlib import Path

from driver import Game, click, name_of, until, xdotool


def play_with_the_mouse(game: Game) -> None:
    game.wait_for("Welcome to Pencil Games!")
    game.activate("Pencil Games")
    xdotool("type", "Robin")
    click(game.wait_for("Open it!"))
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
    game.wait_for("Robin wins! The word was “owl”.")
    game.wait_for("Wrong guesses: 2. .*")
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
