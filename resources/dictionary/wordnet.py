"""Read the WordNet 3.0 database files."""

from dataclasses import dataclass
from pathlib import Path

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
REQUIRED_FILES = [f"{kind}.{name}" for kind in ("index", "data") for name in PARTS_OF_SPEECH.values()]


@dataclass(frozen=True, eq=False)
class Synset:
    """One meaning, with the words that express it."""

    pos: str
    is_satellite: bool
    lexfile: int
    lemmas: tuple[str, ...]
    lex_ids: tuple[int, ...]
    pointer_fields: tuple[str, ...]
    definition: str


def _definition(gloss: str) -> str:
    """Return the gloss without its example sentences, which start at the first double quote."""
    text, quote, _ = gloss.partition('"')
    text = text.strip()
    if quote and not text.endswith((";", ":", ",")):
        # The quote opened in mid-sentence, so what stands before it is only a fragment.
        text = text.rpartition(";")[0] or (text if text.count("(") == text.count(")") else text.rpartition("(")[0])
    return text.rstrip(";:, ")


class WordNet:
    """Parses entries on demand, because the build needs only a fifth of them."""

    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self._data: dict[str, bytes] = {}
        self._index: dict[str, dict[str, str]] = {}
        self._synsets: dict[tuple[str, str], Synset] = {}
        for pos, name in PARTS_OF_SPEECH.items():
            # Offsets assume Unix line ends.
            self._data[pos] = (directory / f"data.{name}").read_bytes().replace(b"\r\n", b"\n")
            lines = (directory / f"index.{name}").read_text(encoding="latin-1").splitlines()
            self._index[pos] = {line.partition(" ")[0]: line for line in lines if not line.startswith(" ")}

    def has(self, word: str, parts_of_speech: str = "nvar") -> bool:
        return any(word in self._index[pos] for pos in parts_of_speech)

    def offsets(self, word: str, pos: str) -> list[str]:
        """Return where the word's senses are, in WordNet's sense order."""
        fields = self._index[pos].get(word, "").split()
        return fields[-int(fields[2]):] if fields else []

    def synset(self, pos: str, offset: str) -> Synset:
        if (pos, offset) not in self._synsets:
            self._synsets[pos, offset] = self._parse(pos, int(offset))
        return self._synsets[pos, offset]

    def related(self, synset: Synset, symbols: tuple[str, ...], word: str = "") -> list[tuple[Synset, str]]:
        """Follow pointers. Each result is a synset and, for a word-to-word pointer, the word pointed at.

        Given `word`, pointers that belong to the synset's other words are left out.
        """
        found = []
        fields = synset.pointer_fields
        for start in range(0, len(fields), 4):
            if fields[start] not in symbols:
                continue
            offset, pos, ends = fields[start + 1:start + 4]
            source, target = int(ends[:2], 16), int(ends[2:], 16)
            if word and source and synset.lemmas[source - 1] != word:
                continue
            other = self.synset("a" if pos == "s" else pos, offset)
            found.append((other, other.lemmas[target - 1] if target else ""))
        return found

    def _parse(self, pos: str, offset: int) -> Synset:
        data = self._data[pos]
        head, _, gloss = data[offset:data.index(b"\n", offset)].decode("latin-1").partition("|")
        fields = head.split()
        end = 4 + 2 * int(fields[3], 16)
        return Synset(
            pos=pos,
            is_satellite=fields[2] == "s",
            lexfile=int(fields[1]),
            lemmas=tuple(lemma.partition("(")[0].replace("_", " ") for lemma in fields[4:end:2]),
            lex_ids=tuple(int(lex_id, 16) for lex_id in fields[5:end:2]),
            pointer_fields=tuple(fields[end + 1:end + 1 + 4 * int(fields[end])]),
            definition=_definition(gloss),
        )
