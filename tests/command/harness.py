"""Runs the command named by $TINGE in an empty folder. $TINGE_EMULATOR may name a program that runs it."""

import json
import os
import pty
import shlex
import shutil
import subprocess
import tempfile
import tty
import unittest
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

COMMAND = [*shlex.split(os.environ.get("TINGE_EMULATOR", "")), os.path.abspath(os.environ["TINGE"])]
IS_PLAIN_BUILD = not os.environ.get("TINGE_SANITIZE") and len(COMMAND) == 1
IS_WINDOWS = COMMAND[-1].endswith(".exe")  # see windows/run
IS_NODE = COMMAND[-1].endswith(".js")
NULL_DEVICE = "NUL" if IS_WINDOWS else "/dev/null"
SPIRV_MAGIC = (0x07230203).to_bytes(4, "little")

VALID = """\
@group(0) @binding(1) var<storage, read_write> numbers: array<u32>;
@compute @workgroup_size(8) fn main(@builtin(local_invocation_index) lane: u32) { numbers[lane] += 1; }
"""
REFUSED = "const a = missing;\n"

Run = subprocess.CompletedProcess[bytes]
Test = TypeVar("Test", bound=Callable[..., None])


def posix_only(what: str) -> Callable[[Test], Test]:
    return unittest.skipIf(IS_WINDOWS, f"Windows or Wine has no {what}")


def for_wine(variables: Mapping[str, str]) -> dict[str, str]:
    """Adds Wine's own, and gives Windows a bridge to each tool that is on PATH."""
    bridges = [str(folder) for folder in Path(os.environ["WINEPREFIX"], "bridges").iterdir()
               if shutil.which(folder.name, path=variables.get("PATH", ""))]
    own = {name: value for name, value in os.environ.items() if name.startswith(("WINE", "LC_"))}
    # Only Windows takes this spelling. TMPDIR would move Wine's own files too.
    given = {name.replace("TMPDIR", "tmpdir"): value for name, value in variables.items()}
    return {**own, **given, "WINEPATH": ";".join(bridges)}


class CommandTest(unittest.TestCase):
    maxDiff = None

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.write("a.wgsl", VALID)
        self.write("bad.wgsl", REFUSED)

    def write(self, name: str, contents: str | bytes) -> None:
        (self.folder / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)

    def read(self, name: str) -> bytes:
        return (self.folder / name).read_bytes()

    def names(self, folder: str = ".") -> list[str]:
        return sorted(os.listdir(self.folder / folder))

    def tinge(self, *arguments: str | bytes, status: int = 0, **options: Any) -> Run:
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        if IS_WINDOWS:
            options["env"] = for_wine(options.get("env", os.environ))
        done: Run = subprocess.run([*COMMAND, *arguments], cwd=self.folder, timeout=120, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertNotRegex(done.stderr or b"", b"Sanitizer|runtime error:")
        return done

    def complaint(self, *arguments: str | bytes, status: int, **options: Any) -> str:
        return self.tinge(*arguments, status=status, **options).stderr.decode()

    def on_terminal(self, stream: str, *arguments: str, status: int = 0, **options: Any) -> tuple[Run, bytes]:
        """What reaches a terminal on `stream`, which must be less than its buffer holds."""
        screen, device = pty.openpty()
        tty.setraw(device)
        options[stream] = device
        done = self.tinge(*arguments, status=status, **options)
        os.close(device)
        shown = b""
        with suppress(OSError):
            while chunk := os.read(screen, 4096):
                shown += chunk
        os.close(screen)
        return done, shown

    def binary(self, *arguments: str | bytes, **options: Any) -> bytes:
        module = self.tinge(*arguments, "-f", "spirv", **options).stdout
        self.assertEqual(module[:4], SPIRV_MAGIC)
        return module

    def assembly(self, source: str, *flags: str) -> str:
        return self.tinge("-", "--validate", *flags, input=source.encode()).stdout.decode()

    def reflection(self, source: str, *flags: str) -> Any:
        return json.loads(self.tinge("-", "--reflect", *flags, input=source.encode()).stdout)
