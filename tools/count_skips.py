#!/usr/bin/env python3
"""Counts and shows what tests left undone, from their output: lines of the form `skipped: REASON: TEST`, and
the totals of Python's unittest."""

import argparse
import re
import sys
from collections import defaultdict
from pathlib import Path

NAMES_SHOWN = 4


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path)
    parser.add_argument("--allow", type=Path, help="fail on a reason that is not a line of this file")
    options = parser.parse_args()
    skips: dict[str, set[str]] = defaultdict(set)
    program = ""
    for line in options.log.read_text(errors="replace").splitlines():
        if found := re.fullmatch(r"\d+/\d+ Test: (.*)", line):
            program = found[1]
        elif found := re.fullmatch("skipped: (.*?): (.*)", line):
            skips[found[1]].add(found[2])
        elif found := re.fullmatch(r"OK \(.*skipped=(\d+).*\)", line):
            skips["skipped by unittest"].add(f"{found[1]} of {program}")

    print(f"Skipped in whole or in part: {len(set[str]().union(*skips.values()))}")
    for reason, tests in sorted(skips.items()):
        names = sorted(tests)[:NAMES_SHOWN] + ["..."] * (len(tests) > NAMES_SHOWN)
        print(f"{len(tests):4} {reason}", *names, sep="\n       ")
    if options.allow and (others := skips.keys() - options.allow.read_text().splitlines()):
        print(f"{options.allow} does not allow:", *sorted(others), sep="\n    ", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
