#!/usr/bin/env python3
"""Checks that each folder of src/ includes only from itself and the libraries that it is built on."""

import re
import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"


def allowed_by_layer() -> dict[str, set[str]]:
    allowed = {"core": {"core"}}
    for name, libraries in re.findall(r"^add_layer\((\w+) (.*)\)", (SOURCE / "CMakeLists.txt").read_text(), re.M):
        allowed[name] = {name}.union(*(allowed.get(used, set()) for used in re.findall(r"pencil_(\w+)", libraries)))
    return allowed


def main() -> int:
    faults = [
        f"{file.relative_to(SOURCE.parent)} may not include from {folder}/"
        for layer, allowed in allowed_by_layer().items()
        for file in sorted((SOURCE / layer).rglob("*.[hc]*"))
        for folder in re.findall(r'#include "(\w+)/', file.read_text())
        if folder not in allowed
    ]
    print("\n".join(faults) or "The layers are in order.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
