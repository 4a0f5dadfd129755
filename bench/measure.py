"""Runs tinge-bench, nagabench and their like, which all print a row a file."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Row:
    ok: bool
    nanoseconds: int
    amount: int  # SPIR-V words, or bytes of text or of memory


Rows = dict[Path, Row]


def run_rows(program: Command, runs: int, files: Sequence[Path]) -> Rows:
    done = subprocess.run([*program, str(runs), *files], capture_output=True, text=True, errors="replace")
    rows = [line.rsplit("\t", 3) for line in done.stdout.splitlines()]
    if done.returncode or len(rows) != len(files):
        sys.exit(f"{program[0]} ended with status {done.returncode}\n{done.stderr[-2000:]}")
    return {file: Row(verdict == "ok", int(nanoseconds), int(amount))
            for file, (_, verdict, nanoseconds, amount) in zip(files, rows)}


def best_rows(programs: Sequence[Command], files: Sequence[Path], runs: int, rounds: int) -> list[Rows]:
    """The programs take turns, so that a busy moment on the machine does not fall on one alone."""
    turns = [[run_rows(program, runs, files) for program in programs] for _ in range(rounds)]
    return [{file: min((turn[index][file] for turn in turns), key=lambda row: row.nanoseconds)
             for file in files}
            for index in range(len(programs))]


def count_instructions(program: Command, files: Sequence[Path], keep: Path | None) -> list[int]:
    """The instructions of one compile of each file, under callgrind. `keep` gets their joint profile."""
    callgrind = ["valgrind", "--tool=callgrind", "--toggle-collect=measured_compile"]
    if keep:
        run_rows([*callgrind, f"--callgrind-out-file={keep}", *program], 1, files)
    with tempfile.TemporaryDirectory() as folder:
        dumps = ["--dump-after=measured_compile", f"--callgrind-out-file={folder}/count"]
        if failed := [file.name for file, row in run_rows([*callgrind, *dumps, *program], 1, files).items()
                      if not row.ok]:
            sys.exit(f"refused, so the count would mean nothing: {', '.join(failed)}")
        texts = (Path(f"{folder}/count.{index + 1}").read_text() for index in range(len(files)))
        return [int(re.findall(r"^totals: (\d+)", text, re.MULTILINE)[0]) for text in texts]


def time_process(command: Command) -> int:
    arguments = [str(argument) for argument in command]
    environment: dict[str, str] = {}
    start = time.perf_counter_ns()
    _, status = os.waitpid(os.posix_spawn(arguments[0], arguments, environment), 0)
    taken = time.perf_counter_ns() - start
    if status:
        sys.exit(f"{' '.join(arguments[:4])} failed")
    return taken
