"""Write words.tsv from SCOWL, WordNet and the lists in data/."""

from collections import Counter
from pathlib import Path

from clue_choice import Clue, ClueChooser
from clue_text import checksum
from datafiles import read_table, read_words
from join_meanings import WORDS_FILE
from levels import grade
from safety import Safety
from senses import SenseRanker
from sources import run_with_sources
from stems import Stems
from vocabulary import base_forms, read_scowl
from wordnet import WordNet


def choose_clues(wordnet: WordNet, ranker: SenseRanker, sizes: dict[str, int]) -> dict[str, Clue]:
    safety, stems = Safety(), Stems(wordnet, sizes)
    chooser = ClueChooser(wordnet, ranker, safety, sizes)
    overrides, written = read_table("sense_overrides.tsv"), read_table("written_clues.tsv")
    dropped = read_words("dropped.txt")
    clues = {}
    for word in base_forms(wordnet, sizes):
        senses = ranker.ranked(word)
        if not senses or word in dropped or not safety.is_fit_word(word, senses):
            continue
        giveaway = stems.giveaway(word, senses)
        if word in overrides:
            senses = [sense for sense in senses if sense.reference == overrides[word]]
        if word in written:
            clue = Clue("-", "w", written[word]) if chooser.is_usable(written[word], giveaway) else None
        else:
            clue = chooser.choose(word, senses, giveaway)
        if clue:
            clues[word] = clue
    unused = sorted((overrides.keys() | written.keys()) - clues.keys())
    if unused:
        raise SystemExit(f"These overrides or written clues give no usable clue: {' '.join(unused)}")
    return clues


def main(scowl: Path, wordnet_folder: Path) -> None:
    wordnet, sizes = WordNet(wordnet_folder), read_scowl(scowl)
    ranker = SenseRanker(wordnet)

    clues = choose_clues(wordnet, ranker, sizes)
    levels = grade(clues, sizes, {word: sum(sense.uses for sense in ranker.ranked(word)) for word in clues})
    rows = [
        f"{word}\t{clue.sense}\t{clue.recipe}\t{checksum(clue.text)}\t{levels[word]}\n"
        for word, clue in clues.items()
    ]
    WORDS_FILE.write_text("".join(rows), encoding="utf-8", newline="\n")
    print(f"{len(rows)} words; by level: {dict(sorted(Counter(levels.values()).items()))}")


if __name__ == "__main__":
    run_with_sources(main, __doc__)
