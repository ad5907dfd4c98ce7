"""Write each week of the scheme as a word list of its own."""

import sys
from pathlib import Path


def main(target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    for source in Path(__file__).parent.glob("year-*.tsv"):
        year = source.stem.removeprefix("year-")
        for week, text in enumerate(source.read_text(encoding="utf-8").split("#week:")[1:], start=1):
            heading, *rows = text.splitlines()
            pattern, rule = heading.split("\t")
            lines = [f"#title:Year {year}, week {week}: {pattern}", f"#rule:{rule}"]
            lines += [row.replace("\t", "\t\t\t") for row in rows]
            (target / f"spelling-year-{year}-week-{week:02}.tsv").write_bytes("\n".join([*lines, ""]).encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
