"""A folder of built programs, and what they print."""

import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

TOOL = "pencilgames-tool"
WINDOW = "pencilgames"
PATIENCE_SECONDS = 120


class Output(NamedTuple):
    """Without standard error, whose notes are for people and may be reworded."""

    status: int
    lines: list[str]


@dataclass(frozen=True)
class Build:
    folder: Path

    def command(self, program: str, *arguments: object) -> list[str]:
        return [str(self.folder / program), *map(str, arguments)]

    def run(self, program: str, *arguments: object, given: str = "") -> Output:
        command = self.command(program, *arguments)
        try:
            done = subprocess.run(command, input=given.encode(), capture_output=True, timeout=PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            return Output(-1, ["It did not end."])
        text = done.stdout.decode(errors="backslashreplace")
        return Output(done.returncode, text.removesuffix("\n").split("\n") if text else [])

    def tool(self, *arguments: object, given: str = "") -> Output:
        return self.run(TOOL, *arguments, given=given)
