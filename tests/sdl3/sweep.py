#!/usr/bin/env python3
"""Writes each entry point of the shaders with --bindings sdl3, as SPIR-V, HLSL and MSL. Each must follow
SDL's layout, with the same slots in all three, or be refused at a place. spirv-val checks the SPIR-V;
and if $TINGE_TOOLS names the outside tools, DXC and the model of Metal check the rest."""

import argparse
import importlib
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from layout import check_layout, slots_of

LANGUAGES = ("spirv", "hlsl", "msl")


class Sweep:
    def __init__(self, tinge: str, folder: Path) -> None:
        self.tinge, self.folder = tinge, folder
        self.tally: Counter[str] = Counter()
        self.compilers: dict[str, Any] = {}
        if tools := os.environ.get("TINGE_TOOLS"):
            sys.path.append(tools)
            hlsl, msl, self.program = map(importlib.import_module, ("hlsl", "msl", "program"))
            hlsl.install()
            msl.install()
            self.compilers = {"hlsl": hlsl.Hlsl("d3d12"), "msl": msl.Msl()}

    def write(self, shader: str, entry: str, language: str, flags: list[str]) -> Any:
        """Returns the reflection, or None for a refusal."""
        output = self.folder / "output"
        flags = [*flags, "--validate"] if language == "spirv" else flags
        done = subprocess.run([self.tinge, shader, "--bindings", "sdl3", "-ep", entry, "-f", language,
                               "-o", output, "--reflect=-", *flags], capture_output=True, text=True)
        if done.returncode:
            refusal = re.search(r":\d+:\d+ error: (.*)", done.stderr)
            assert done.returncode == 1 and refusal and "internal" not in refusal[1], done.stderr
            self.tally[f"{language} refused: " + re.sub(r"^'\w+'|(?<=bind )'.*?'(?=:)", "_", refusal[1])] += 1
            return None
        reflection, code = json.loads(done.stdout), output.read_bytes()
        check_layout(language, code, reflection)
        if compiler := self.compilers.get(language):
            complaint = compiler.validate(self.program.Program.from_reflection(code.decode(), reflection))
            assert not complaint, f"{language}: {complaint}"
        self.tally[f"{language} passed"] += 1
        return reflection

    def check(self, shader: str) -> None:
        module = json.loads(subprocess.check_output([self.tinge, shader, "--parse-only", "--reflect"],
                                                    stderr=subprocess.DEVNULL))
        values = ",".join(f"{override['name']}=1" for override in module["overrides"]
                          if not override["has_default"])
        flags = ["--overrides", values] if values else []
        for entry in module["entry_points"]:
            try:
                written = [self.write(shader, entry["name"], language, flags) for language in LANGUAGES]
                views = [(each["entry_points"][0]["sdl3"], slots_of(each)) for each in written if each]
                assert all(view == views[0] for view in views), "the languages disagree"
            except AssertionError as failure:
                print(f"{shader}: {entry['name']}: {failure}", flush=True)
                self.tally["failed"] += 1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tinge")
    parser.add_argument("shaders", nargs="+")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        sweep = Sweep(options.tinge, Path(folder))
        for shader in options.shaders:
            sweep.check(shader)
    for outcome, count in sorted(sweep.tally.items()):
        print(f"{count:5} {outcome}")
    return 1 if sweep.tally["failed"] or not sweep.tally["spirv passed"] else 0


if __name__ == "__main__":
    sys.exit(main())
