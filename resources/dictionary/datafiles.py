"""Read the model-labelled lists in data/."""

from pathlib import Path

DATA_DIR = Path(__file__).resolve().parent / "data"


def read_lines(name: str) -> list[str]:
    lines = (DATA_DIR / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]


def read_words(name: str) -> set[str]:
    return {word for line in read_lines(name) for word in line.split()}


def read_table(name: str) -> dict[str, str]:
    """Read `word<TAB>value` lines."""
    table: dict[str, str] = {}
    for line in read_lines(name):
        word, value = line.split("\t")
        if word in table:
            raise ValueError(f"{name} lists '{word}' twice")
        table[word] = value
    return table
