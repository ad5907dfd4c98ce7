"""Write every English word that a list may rightly have, in lower case and sorted, with a digit for how rare it is."""

import sys
from pathlib import Path

RARITY = {10: 1, 20: 2, 35: 3, 40: 4, 50: 4, 55: 5, 60: 6, 70: 7}
NAME = 9
USUAL_SPELLINGS = ("english", "american", "british")


def main(scowl: Path, target: Path) -> None:
    rarities: dict[bytes, int] = {}
    for file in scowl.iterdir():
        spelling, _, kind = file.stem.partition("-")
        rarity = RARITY.get(int(file.suffix[1:]))
        if rarity is None:
            continue
        is_name = kind not in ("words", "contractions") and (kind != "upper" or rarity > RARITY[35])
        is_ordinary = not is_name and spelling in USUAL_SPELLINGS
        for word in file.read_text(encoding="utf-8").lower().encode().split():
            if kind == "contractions" or not word.endswith(b"'s"):
                rarities[word] = min(rarities.get(word, NAME), rarity if is_ordinary else NAME)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(b"".join(b"%s\t%d\n" % entry for entry in sorted(rarities.items())))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
