"""Formats texts with the command named by $TINGE."""

import os
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

CASES = Path(__file__).parent / "cases"
ROOT = Path(__file__).parents[2]


class Shader(NamedTuple):
    text: str
    ending: str = ".wgsl"


def read(path: Path) -> Shader:
    return Shader(path.read_bytes().decode(), path.suffix)


def inputs() -> list[Path]:
    return sorted(CASES.glob("*.w?sl"))


def formatted(shaders: list[Shader]) -> list[Shader]:
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{index}{shader.ending}") for index, shader in enumerate(shaders)]
        for path, shader in zip(paths, shaders):
            path.write_bytes(shader.text.encode())
        done = subprocess.run([os.environ["TINGE"], "--in-place", *paths], capture_output=True, timeout=600)
        if done.returncode:
            raise AssertionError(f"status {done.returncode}: {done.stderr.decode()[:2000]}")
        return [read(path) for path in paths]
