#!/usr/bin/env python3
"""Writes the table of terminal cell widths in src/api/cell_widths.h, from Debian's unicode-data."""

import re
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

from generate_unicode import rows
from generated import write_or_check

DATABASE = Path("/usr/share/unicode")
TARGET = Path(__file__).resolve().parent.parent / "src/api/cell_widths.h"
TABLE = re.compile(r"(?<=cell_width_changes\[\] = \{\n)[^}]*")
SOFT_HYPHEN = 0xAD


def read_property(file_name: str) -> Iterator[tuple[int, str]]:
    return ((point, value) for points, value in rows(DATABASE / file_name) for point in points)


def read_widths() -> dict[int, int]:
    """Unassigned code points are left out: they take their neighbour's width, which shortens the table."""
    widths = {code_point: 0 if category in ("Mn", "Me", "Cf") else 1
              for code_point, category in read_property("extracted/DerivedGeneralCategory.txt")
              if category != "Cn"}
    for code_point, width in read_property("EastAsianWidth.txt"):
        if width in ("W", "F") and widths.get(code_point):
            widths[code_point] = 2
    # A Hangul vowel or final consonant shares the cells of the syllable's first letter.
    for code_point, part in read_property("HangulSyllableType.txt"):
        if part in ("V", "T"):
            widths[code_point] = 0
    widths[SOFT_HYPHEN] = 1
    return widths


def render_table(widths: dict[int, int]) -> str:
    entries, current = [], 1
    for code_point, width in sorted(widths.items()):
        if width != current:
            entries.append(f"{code_point * 4 + width:#x},")
            current = width
    return textwrap.fill(" ".join(entries), 110, initial_indent="    ", subsequent_indent="    ") + "\n"


def regenerated() -> str:
    text, tables = TABLE.subn(render_table(read_widths()), TARGET.read_text("utf-8"))
    return text if tables == 1 else sys.exit(f"{TARGET} has no table of cell widths")


if __name__ == "__main__":
    write_or_check(__doc__, [(TARGET, regenerated())])
