"""Runs the cases in ../link/cases. With --record, writes what they give as what they should."""

import re
import shlex
import sys
import unittest
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from harness import CommandTest

RECORDS = "--record" in sys.argv


@dataclass
class Case:
    written: str  # all before what it should give
    wanted: str

    def status(self) -> int:
        return int(self.written.startswith("=== error"))

    def files(self) -> dict[str, str]:
        parts = re.split(r"^// file: (.*)\n", self.written, flags=re.MULTILINE)
        return dict(zip(parts[1::2], parts[2::2]))

    def arguments(self) -> list[str]:
        options = " ".join(re.findall(r"^%% (.*)", self.written, re.MULTILINE))
        return [next(iter(self.files())), *shlex.split(options)]


def read_cases(path: Path) -> list[Case]:
    parts = (text.rstrip("\n") + "\n" for text in re.split(r"^(?==== )", path.read_text("utf-8"), flags=re.M))
    return [Case(*part.partition("\n---\n")[::2]) for part in parts if part.strip()]


class Cases(CommandTest):
    def link(self, case: Case, respell: Callable[[str], str] = str) -> str:
        """The messages, then the linked text."""
        self.setUp()
        for name, text in case.files().items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            self.write(name, respell(text.rstrip("\n") + "\n"))
        done = self.tinge(*case.arguments(), "--format", "wgsl", status=case.status())
        self.assertEqual(b" warning: " in done.stderr, case.written.startswith("=== warning"), done.stderr)
        self.write("linked.wgsl", done.stdout)
        return str((done.stderr + done.stdout).decode())

    def examine(self, case: Case) -> None:
        given = self.link(case)
        if RECORDS:
            case.wanted = given
        self.assertEqual(given, case.wanted)
        if "@compute" in case.written and not case.status():
            self.assertEqual(self.binary(*case.arguments(), "--rename-all", "--validate"),
                             self.binary("linked.wgsl", "--rename-all"))
        self.assertEqual(self.link(case, lambda text: "\ufeff" + text.replace("\n", "\r\n").rstrip()), given)

    def test_cases(self) -> None:
        for path in sorted(Path(__file__).parents[1].glob("link/cases/*.txt")):
            cases = read_cases(path)
            for case in cases:
                with self.subTest(f"{path.name}: {case.written.splitlines()[0]}"):
                    self.examine(case)
            if RECORDS:
                path.write_text("\n".join(f"{case.written.rstrip()}\n---\n{case.wanted}" for case in cases),
                                "utf-8")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
