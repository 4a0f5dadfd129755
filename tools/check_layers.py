#!/usr/bin/env python3
"""Checks the layers of the source: which folder may include which, by the table in docs/architecture.md; that
the core names nothing of SPIR-V or Vulkan; and that no header grows too large."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

CORE = ("src/ir", "src/build", "src/legalize", "src/lower", "src/inspect")
MOST_FUNCTIONS = 32

FOREIGN_WORD = re.compile(
    r"spir.?v|spv|vulkan|descriptor|push.?constants?(?![a-z])|spec.?constant|speciali[sz]ation|(?<![a-z])vk",
    re.IGNORECASE)
TABLE_ROW = re.compile(r"^\| ((?:`[\w/]+/`,? ?)+) \|.*\| (.*) \|$", re.MULTILINE)
INCLUDE = re.compile(r'\s*#\s*include\s*"(.+?)"')
# Only a declaration or definition starts in the first column and has parameters.
FUNCTION = re.compile(r"^(?:INTERNAL|static)\s[^;={(]*\(", re.MULTILINE)


def read_table(page: Path) -> dict[str, set[str]]:
    """For each folder, the names of the others that it may include."""
    return {folder: set(allowed.replace("`", "").split(", "))
            for folders, allowed in TABLE_ROW.findall(page.read_text("utf-8"))
            for folder in re.findall(r"`([\w/]+)/`", folders)}


def may_include(file: Path, header: str, allowed: set[str]) -> bool:
    if ".." in header:
        return False
    if "/" not in header:
        return header in allowed or "all" in allowed or (file.parent / header).exists()
    return header.split("/")[0] in allowed | {file.parent.name} or "all" in allowed


def faults_of(file: Path, folder: str, allowed: set[str]) -> Iterator[tuple[int, str]]:
    text = file.read_text("utf-8")
    for number, line in enumerate(text.splitlines(), 1):
        if (found := INCLUDE.match(line)) and not may_include(file, found[1], allowed):
            yield number, f"{folder}/ may not include {found[1]}"
        if folder in CORE and (found := FOREIGN_WORD.search(line)):
            yield number, f"{folder}/ serves every target, so it may not name '{found[0]}'"
    count = len(FUNCTION.findall(text))
    if folder.startswith("src/") and file.suffix == ".h" and count > MOST_FUNCTIONS:
        yield 1, f"{count} functions are more than the {MOST_FUNCTIONS} that a header may declare"


def find_faults(root: Path) -> Iterator[str]:
    table = read_table(root / "docs/architecture.md")
    for file in sorted([*root.glob("src/*/**/*.[ch]"), *root.glob("cli/*.[ch]"), *root.glob("include/*.h")]):
        name = file.relative_to(root)
        folder = name.parent.as_posix()
        if folder not in table:
            yield f"{name}:1: docs/architecture.md has no row for {folder}/"
            continue
        for line, fault in faults_of(file, folder, table[folder]):
            yield f"{name}:{line}: {fault}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, nargs="?", default=Path(__file__).resolve().parent.parent)
    faults = list(find_faults(parser.parse_args().root))
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
