#!/usr/bin/env python3
"""Runs clang-tidy on a finished build, skipping what has passed before with the same content."""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIDY = "clang-tidy-19"
PASSED = Path(os.environ.get("PENCILGAMES_CACHE", Path.home() / ".cache/pencilgames")) / "tidy"


def fingerprint(unit: dict[str, str]) -> str:
    """Covers the checks, the flags and every file that is included, wherever the checkout lies."""
    command = shlex.split(re.sub(r" -o \S+ -c ", " -M ", unit["command"]))
    rule = subprocess.run(command, cwd=unit["directory"], capture_output=True, text=True, check=True).stdout
    included = shlex.split(rule.replace("\\\n", " "))[1:]
    digest = hashlib.sha256(unit["command"].replace(str(ROOT), "").encode())
    for name in [str(ROOT / ".clang-tidy"), *included]:
        digest.update(Path(unit["directory"], name).read_bytes().replace(bytes(ROOT), b""))
    return digest.hexdigest()


def passes(unit: dict[str, str], build: str) -> bool:
    stamp = PASSED / fingerprint(unit)
    if stamp.exists():
        return True
    command = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", "-p", build, unit["file"]]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode == 0:
        stamp.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def is_ours(unit: dict[str, str]) -> bool:
    """Leaves out what holds only Qt's generated code."""
    source = Path(unit["file"])
    names = re.findall(r'#include "(.+)"', source.read_text()) if "Unity" in source.parts else [str(source)]
    return any(name.startswith((f"{ROOT}/src/", f"{ROOT}/tests/")) for name in names)


def main(build: str) -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    units = [unit for unit in json.loads(Path(build, "compile_commands.json").read_text()) if is_ours(unit)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: passes(unit, build), units))
    print(f"clang-tidy: {sum(results)} of {len(results)} batches pass.")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
