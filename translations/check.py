#!/usr/bin/env python3
"""Fails if a translation is missing, stale, or has other placeholders than its source."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
Key = tuple[str, str, str]


def messages(catalogue: Path) -> dict[Key, ElementTree.Element]:
    return {
        (context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")): message
        for context in ElementTree.parse(catalogue).iter("context")
        for message in context.iter("message")
    }


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%\d", text))


def faults(catalogue: Path, updated: Path) -> Iterator[str]:
    stored, wanted = messages(catalogue), messages(updated)
    yield from (f"stale: {key}" for key in stored.keys() - wanted.keys())
    for key, message in wanted.items():
        translation = message.find("translation")
        if translation is None or translation.get("type") or key not in stored:
            yield f"missing: {key}"
            continue
        for form in translation.findall("numerusform") or [translation]:
            if not form.text or placeholders(form.text) != placeholders(key[1]):
                yield f"empty, or with other placeholders: {key}"


def main() -> int:
    catalogues = sorted(HERE.glob("pencilgames_*.ts"))
    with tempfile.TemporaryDirectory() as folder:
        for catalogue in catalogues:
            shutil.copy(catalogue, folder)
        subprocess.run([HERE / "update.sh", folder], check=True)
        found = [f"{path.name}: {fault}" for path in catalogues for fault in faults(path, Path(folder, path.name))]
    print("\n".join(found) or f"{len(catalogues)} translations are complete.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
