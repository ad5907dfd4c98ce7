"""Word lists as people write them, each with the entries that a right reading gives."""

import csv
import io
import random
from collections.abc import Callable
from typing import NamedTuple

Entry = tuple[str, str]

HEADERS = {
    "de": ("Wort", "Hinweis"), "el": ("Λέξη", "Ορισμός"), "en": ("Word", "Clue"), "es": ("Palabra", "Pista"),
    "fr": ("Mot", "Indice"), "he": ("מילה", "הגדרה"), "it": ("Parola", "Indizio"), "ru": ("Слово", "Подсказка"),
}
ARTICLES = {
    "de": ("der", "die", "das"), "en": ("the",), "es": ("el", "la"), "fr": ("le", "la"), "it": ("il", "la"),
}
LENGTHS = (1, 2, 3, 3, 4, 5, 6, 8, 10, 12, 20, 40, 300)
LINE_ENDINGS = {"lf": "\n", "crlf": "\r\n", "cr": "\r"}
ENCODINGS = {
    "utf-8": ("", "utf-8"),
    "utf-8-bom": ("\ufeff", "utf-8"),
    "utf-16le-bom": ("\ufeff", "utf-16-le"),
    "utf-16be-bom": ("\ufeff", "utf-16-be"),
    "windows-1252": ("", "cp1252"),
}


class Layout(NamedTuple):
    write: Callable[[list[Entry]], str]
    has_clues: bool = False
    has_header: bool = False


class Sample(NamedTuple):
    name: str
    content: bytes
    entries: list[Entry]


def lines(form: str) -> Callable[[list[Entry]], str]:
    return lambda rows: "\n".join(form.format(n=n, word=word, clue=clue) for n, (word, clue) in enumerate(rows, 1))


def table(delimiter: str) -> Callable[[list[Entry]], str]:
    def write(rows: list[Entry]) -> str:
        text = io.StringIO()
        csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(rows)
        return text.getvalue().removesuffix("\n")

    return write


LAYOUTS = {
    "lines.txt": Layout(lines("{word}")),
    "commas.txt": Layout(lambda rows: ", ".join(word for word, _ in rows)),
    "numbered.txt": Layout(lines("{n}. {word}")),
    "bullets.txt": Layout(lines("• {word}")),
    "dash.txt": Layout(lines("{word} - {clue}"), has_clues=True),
    "colon.txt": Layout(lines("{word}: {clue}"), has_clues=True),
    "numbered-dash.txt": Layout(lines("{n}) {word} – {clue}"), has_clues=True),
    "table.csv": Layout(table(","), has_clues=True),
    "table.tsv": Layout(table("\t"), has_clues=True),
    "header.csv": Layout(table(","), has_clues=True, has_header=True),
    "header-semicolons.csv": Layout(table(";"), has_clues=True, has_header=True),
    "header.tsv": Layout(table("\t"), has_clues=True, has_header=True),
}


def choose_entries(dice: random.Random, language: str, clues: dict[str, str]) -> list[Entry]:
    """Often those with accents, which are the ones that a wrong encoding spoils."""
    accented = [word for word in clues if not word.isascii()]
    pool = accented if accented and dice.random() < 0.2 else list(clues)
    words = dice.sample(pool, min(len(pool), dice.choice(LENGTHS)))
    if accented and set(accented).isdisjoint(words) and dice.random() < 0.5:
        words[dice.randrange(len(words))] = dice.choice(accented)
    if language in ARTICLES and dice.random() < 0.2:
        return [(f"{dice.choice(ARTICLES[language])} {word}", clues[word]) for word in words]
    return [(word, clues[word]) for word in words]


def generate(seed: int, vocabulary: dict[str, dict[str, str]]) -> Sample:
    """The vocabulary has, for each language, each word's clue."""
    dice = random.Random(seed)
    language = dice.choice(sorted(vocabulary))
    layout_name, layout = dice.choice(list(LAYOUTS.items()))
    entries = choose_entries(dice, language, vocabulary[language])
    ending = dice.choice(["lf", "lf", "crlf", "crlf", "cr"])
    text = layout.write([HEADERS[language], *entries] if layout.has_header else entries) + dice.choice(["", "\n"])
    text = text.replace("\n", LINE_ENDINGS[ending])
    encodings = ["utf-8", "utf-8", *ENCODINGS, "windows-1252"]
    encoding = dice.choice([name for name in encodings if can_encode(text, ENCODINGS[name][1])])
    mark, codec = ENCODINGS[encoding]
    return Sample(
        f"{seed}-{language}-{encoding}-{ending}-{layout_name}",
        (mark + text).encode(codec),
        [(word, clue if layout.has_clues else "") for word, clue in entries],
    )


def can_encode(text: str, codec: str) -> bool:
    return text.encode(codec, "replace").decode(codec) == text
