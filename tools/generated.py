"""The command line of the scripts that write generated files, which CI checks."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path


def write_or_check(description: str, texts: Iterable[tuple[Path, str]]) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--check", action="store_true", help="only fail if a file is out of date")
    only_checks = parser.parse_args().check
    for path, text in texts:
        if path.exists() and path.read_text("utf-8") == text:
            continue
        if only_checks:
            sys.exit(f"{path} is out of date: run tools/{parser.prog}")
        path.write_text(text, "utf-8")
