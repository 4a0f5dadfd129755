"""Reads each module of cases/*.txt, and compares the messages and the text. --record writes them anew."""

import os
import subprocess
import sys
import unittest
from collections import defaultdict
from pathlib import Path

from modules import Case, read_cases

TINGE = os.environ["TINGE"]


def result_of(case: Case, module: bytes) -> str:
    done = subprocess.run([TINGE, "-", "--input-format", "spirv", "--format", "wgsl",
                           *case.setting("options").split()], input=module, capture_output=True)
    assert done.returncode == (b"error:" in done.stderr), done
    return (done.stderr + done.stdout).decode().replace("<stdin>: ", "").rstrip("\n")


class Cases(unittest.TestCase):
    maxDiff = None

    def test_each_gives_its_messages_and_text(self) -> None:
        for case in read_cases():
            with self.subTest(case.title):
                self.assertEqual(result_of(case, case.assemble()), case.expected)

    def test_the_other_byte_order_gives_the_same(self) -> None:
        for case in read_cases():
            module = case.assemble()
            swapped = b"".join(module[at:at + 4][::-1] for at in range(0, len(module), 4))
            with self.subTest(case.title):
                self.assertEqual(result_of(case, swapped), case.expected)

    def test_ids_that_lie_far_apart_give_the_same(self) -> None:
        for case in read_cases():
            with self.subTest(case.title):
                self.assertEqual(result_of(case, case.assemble(id_step=1000)), case.expected)

    def test_only_the_invalid_ones_are_invalid(self) -> None:
        for case in read_cases():
            done = subprocess.run(["spirv-val", "--target-env", "vulkan1.1", "--scalar-block-layout", "-"],
                                  input=case.assemble(), capture_output=True)
            with self.subTest(case.title):
                self.assertEqual(done.returncode != 0, case.file.stem == "invalid", done.stderr)


def record() -> None:
    texts: dict[Path, list[str]] = defaultdict(list)
    for case in read_cases():
        texts[case.file].append(f"=== {case.title}\n{case.source}\n---\n{result_of(case, case.assemble())}\n")
    for file, cases in texts.items():
        file.write_text("\n".join(cases), "utf-8")


if __name__ == "__main__":
    record() if sys.argv[1:] == ["--record"] else unittest.main()
