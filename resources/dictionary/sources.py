"""Where SCOWL and WordNet are, from the command line."""

import argparse
from collections.abc import Callable
from pathlib import Path


def run_with_sources(make: Callable[[Path, Path], None], description: str) -> None:
    """Call `make` with the folders of SCOWL and WordNet."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    arguments = parser.parse_args()
    try:
        make(arguments.scowl, arguments.wordnet)
    except FileNotFoundError as error:
        raise SystemExit(f"{error.filename} is missing. Install scowl and wordnet-base, or see --help.") from error
