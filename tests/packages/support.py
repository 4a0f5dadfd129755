"""Packages are tested outside the checkout, from the build folder that $TINGE_BUILD names."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = Path(os.environ.get("TINGE_BUILD", ROOT / "build")).resolve()


def artifact(pattern: str) -> Path:
    found, = (BUILD / "dist").glob(pattern)
    return found


class PackageTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        shutil.copytree(HERE / "consumer", self.folder, dirs_exist_ok=True)
        self.source = (self.folder / "kernel.wgsl").read_bytes()
        self.module = self.compile_kernel(BUILD / "tinge", "--validate", "-f", "spirv")

    def run_tool(self, *command: str | Path, given: bytes = b"", **variables: str) -> bytes:
        done = subprocess.run(command, cwd=self.folder, input=given, capture_output=True,
                              env={**os.environ, **variables})
        self.assertEqual(done.returncode, 0, (done.stdout[-3000:] + done.stderr).decode(errors="replace"))
        return done.stdout

    def install_package(self) -> None:
        self.run_tool("npm", "install", "--offline", "--prefix", ".", artifact("tinge-wgsl-*.tgz"))

    def compile_kernel(self, tinge: Path, *flags: str) -> bytes:
        return self.run_tool(tinge, "kernel.wgsl", "--overrides", "width=8", *flags)
