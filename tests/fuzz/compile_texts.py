#!/usr/bin/env python3
"""Puts what tinge writes for a fuzzer's inputs through each target's compiler, from $TINGE_TOOLS."""

import argparse
import importlib
import os
import random
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

TARGETS = ("d3d12", "d3d12-fxc", "d3d11", "metal", "gles3.1", "gl4.3", "webgl2")  # as in tinge_text_target
STAGES = {"1": "vertex", "2": "fragment", "4": "compute"}
BATCH = 100
BEYOND_GLSLANG = re.compile(r"_clip_cull_distance\b|#version 300 es\n(#.*\n)*#extension GL_OES_sample_var")


def accepted(writer: str, target: str, inputs: list[Path]) -> Iterator[list[str]]:
    for start in range(0, len(inputs), BATCH):
        output = subprocess.check_output([writer, str(TARGETS.index(target)), *inputs[start:start + BATCH]])
        fields = output.decode().split("\0")
        yield from (fields[at:at + 3] for at in range(0, len(fields) - 1, 3))


class Compiler:
    def __init__(self, target: str) -> None:
        judge = importlib.import_module("text_judge")
        self.language, self.is_dxc = judge.LANGUAGES[target], target == "d3d12"
        self.language.install()
        self.tool = self.language._Host() if self.is_dxc else judge.start_target(target)

    def complaint(self, needs: str, text: str) -> str | None:
        stage, function, version, *flags = needs.split()
        if not self.is_dxc:
            complaint = self.tool.validate(self.language.Program(text, STAGES[stage], function, (), ()))
            return str(complaint) if complaint else None
        # The tool would guess the shader model and the flags, which tinge reports.
        profile = f"{self.language.STAGES[STAGES[stage]]}_{'_'.join(version)}"
        try:
            self.tool.compile(True, ["-T", profile, "-E", function, *self.language.DXC_FLAGS, *flags], text)
        except self.language.Refused as refusal:
            return str(refusal)
        return None


def passes(writer: str, target: str, inputs: list[Path], seconds: float) -> bool:
    compiler = Compiler(target)
    end = time.monotonic() + seconds
    known_lines: set[str] = set()
    seen = compiled = faults = 0
    for path, needs, text in accepted(writer, target, inputs):
        seen += 1
        # Most inputs are near copies of others. The numbers in tinge's own names say nothing.
        lines = set(re.sub(r"(?<=[A-Za-z_])_\d+\b|(?m:^#line.*)", "", text).splitlines())
        if lines <= known_lines or BEYOND_GLSLANG.search(text):
            continue
        known_lines |= lines
        compiled += 1
        if complaint := compiler.complaint(needs, text):
            faults += 1
            print(f"{path} for {target}: {complaint}", flush=True)
        if time.monotonic() > end:
            break
    print(f"{target}: {seen} texts, {compiled} with a new line, of which {faults} fail", flush=True)
    return compiled > 0 and not faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("writer", help="the program fuzz_texts")
    parser.add_argument("inputs", nargs="+", type=Path, help="files, or folders of them")
    parser.add_argument("--target", action="append", choices=TARGETS, help="by default, all")
    parser.add_argument("--seconds", type=float, default=float("inf"), help="for each target")
    parser.add_argument("--seed", type=int, default=0, help="of the inputs' order")
    arguments = parser.parse_args()
    if "TINGE_TOOLS" not in os.environ:
        sys.exit("the compilers run only with the outside tools: name their folder in $TINGE_TOOLS")
    sys.path.append(os.environ["TINGE_TOOLS"])
    sys.setrecursionlimit(10000)  # the model of Metal follows nested types by recursion
    inputs = sorted(file for at in arguments.inputs for file in (at.iterdir() if at.is_dir() else [at]))
    random.Random(arguments.seed).shuffle(inputs)
    verdicts = [passes(arguments.writer, target, inputs, arguments.seconds)
                for target in arguments.target or TARGETS]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
