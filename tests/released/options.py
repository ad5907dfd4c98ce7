"""The released options are still in the help, and still accepted."""

import re
from collections.abc import Iterator
from pathlib import Path

import window
from builds import TOOL, WINDOW, Build, Output
from verdicts import Verdict, judge, judge_command

TABLE = "Word;Clue\nbig;large\nwet;damp\ncrêpe;pancake\n"
SEPARATORS = "tab comma semicolon pipe colon dash slash space spaces line label none ;"
FOR_WORDS = [
    "--swap", "--word-column 2", "--word-column 1,2", "--word-column 2 --clue-column 1", "--clue-column none",
    "--encoding utf-8", "--encoding windows-1250", "--sheet 1", "--keep-line 1", "--drop-line 2,3", "--language fr",
    *(f"--separator {name}" for name in SEPARATORS.split()),
]
FOR_THE_WINDOW = [
    "--game hangman --mode solo --language en", "--mode practice --language de", "--mode spell --language es",
    "--mode trickster --language fr", "--game battleship --mode computer --language it",
    "--mode voyage --seed 18446744073709551615", "--mode puzzle --seed 0",
]


def options_in_help(build: Build, program: str) -> set[str]:
    return set(re.findall(r"(?<!\S)--?[a-z][a-z-]*", "\n".join(build.run(program, "--help").lines)))


def compare(released: Build, new: Build, scratch: Path) -> Iterator[Verdict]:
    for program in (TOOL, WINDOW):
        was = options_in_help(released, program)
        kept = was & options_in_help(new, program)
        yield judge(f"{program} --help", Output(0, sorted(was)), Output(0, sorted(kept)))
        for option in ("-h", "--help-all", "-v", "--version"):
            before, after = (Output(build.run(program, option).status, []) for build in (released, new))
            yield judge(f"{program} {option}", before, after)

    table = scratch / "table.csv"
    table.write_text(TABLE)
    for options in FOR_WORDS:
        before, after = (build.tool("words", *options.split(), table) for build in (released, new))
        # Under a separator that the table does not have, the release took its header for words.
        without_header = [line for line in before.lines if line not in ("Word;Clue\t", "Word\t", "Clue\t")]
        yield judge(f"words {options}", before, after, Output(0, without_header) if "--separator" in options else None)
    yield judge_command(released, new, "engine", "--words", table, "--language", "fr", given="guess 1 cre_e -\n")

    for number, arguments in enumerate([*map(str.split, FOR_THE_WINDOW), ["--words", str(table)]]):
        started = window.watch(new, lambda game: [], "--data-dir", scratch / str(number), *arguments)
        yield judge(" ".join([WINDOW, *arguments]), Output(0, []), started)
