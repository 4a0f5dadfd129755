#!/usr/bin/env python3
"""Writes the drop-in: tinge.h, and the whole library as one tinge.c that needs no compiler flags."""

import argparse
import re
import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ROOT / "src"
LOCAL_INCLUDE = re.compile(r'^#include "(?!tinge\.h")(.+?)".*\n', re.MULTILINE)

# The pragmas stand in for the flags of cmake/flags.cmake.
PREAMBLE = """\
// Constant evaluation must round each operation once, to its own type.
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off")
#if defined(__i386__)
#pragma GCC target("sse2", "fpmath=sse")
#endif
#endif
"""


def expand(file: Path, seen_headers: set[Path]) -> str:
    """A header with a guard appears once; any other file wherever it is included."""
    if file in seen_headers:
        return ""
    text = file.read_text("utf-8")
    if re.search(r"^#ifndef (\w+_H)\n#define \1\n", text, re.MULTILINE):
        seen_headers.add(file)
    body = LOCAL_INCLUDE.sub(lambda match: expand(SOURCES / match[1], seen_headers), text)
    return f"\n// ======== {file.relative_to(ROOT)} ========\n\n{body}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    heading = "tinge, a compiler from WGSL to SPIR-V, HLSL, MSL and GLSL, joined into one file from its\n"
    heading += "sources.\n\n"
    notice = "".join(f"// {line}".rstrip() + "\n"
                     for line in (heading + (ROOT / "LICENSE").read_text("utf-8")).splitlines())
    (folder / "tinge.c").write_text(f"{notice}\n{PREAMBLE}{expand(SOURCES / 'tinge.c', set())}", "utf-8")
    shutil.copyfile(ROOT / "include/tinge.h", folder / "tinge.h")


if __name__ == "__main__":
    main()
