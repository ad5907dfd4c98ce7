#!/usr/bin/python3
"""Write HEX.png for each picture that the word lists beside this script use, from Noto Color Emoji."""

import argparse
import re
import sys
from pathlib import Path

from fontTools.ttLib import TTFont, TTLibError

LANGUAGES = ("en", "de", "es", "fr", "it")


def read_codes() -> set[str]:
    """Read the code points from the `word<TAB>HEX` lines of every language."""
    codes: set[str] = set()
    for language in LANGUAGES:
        path = Path(__file__).resolve().parent / f"{language}.tsv"
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
            match = re.fullmatch(r"[^\t]+\t([0-9a-f]{4,5})", line)
            if match is None:
                raise ValueError(f"{path}:{number}: expected a word, a tab and one code point in lower-case hex")
            codes.add(match[1])
    return codes


def read_pictures(font_path: Path, codes: set[str]) -> dict[str, bytes]:
    """Give each code point's PNG exactly as the font stores it."""
    with TTFont(font_path) as font:
        if "CBDT" not in font:
            raise ValueError(f"{font_path} has no CBDT table: use the bitmap build of Noto Color Emoji")
        names = font.getBestCmap()
        bitmaps = font["CBDT"].strikeData[-1]  # Strikes run from small to large.
        missing = sorted(code for code in codes if names.get(int(code, 16)) not in bitmaps)
        if missing:
            raise ValueError(f"{font_path} has no picture for {', '.join(missing)}: Unicode 15 emoji are needed")
        return {code: bitmaps[names[int(code, 16)]].imageData for code in codes}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("font", type=Path, help="NotoColorEmoji.ttf")
    parser.add_argument("output_folder", type=Path, help="made if it does not exist")
    args = parser.parse_args()
    try:
        pictures = read_pictures(args.font, read_codes())
        args.output_folder.mkdir(parents=True, exist_ok=True)
        for code, png in pictures.items():
            (args.output_folder / f"{code}.png").write_bytes(png)
    except TTLibError as error:
        sys.exit(f"extract.py: {args.font}: {error}")
    except (OSError, ValueError) as error:
        sys.exit(f"extract.py: {error}")


if __name__ == "__main__":
    main()
