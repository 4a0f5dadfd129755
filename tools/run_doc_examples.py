#!/usr/bin/env python3
"""Runs the examples in Markdown pages, each page in a folder of its own that holds examples/.

```wgsl     a first line `// NAME.wgsl` saves the block as that file
```wesl     likewise, for `// FOLDER/NAME.wesl`
```console  each `$ command` is run, and must print what follows it; `...` stands for any text
```c        a block with `int main` is built and run, and must succeed
```js       is run as a module under Node, with the npm package installed
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
TRANSCRIPT = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def matches(wanted: str, printed: str) -> bool:
    pattern = r".*?".join(re.escape(part.strip()) for part in wanted.split("..."))
    return re.fullmatch(pattern, printed.strip(), re.DOTALL) is not None


def commands_of(language: str, text: str, folder: Path) -> Iterator[tuple[str, str | None]]:
    """Each command with what it must print, or with None if it only has to succeed."""
    if language in ("wgsl", "wesl") and (name := re.match(r"// ([\w/]+\.w[ge]sl)\n", text)):
        (folder / name[1]).parent.mkdir(exist_ok=True)
        (folder / name[1]).write_text(text, "utf-8")
    elif language == "console":
        yield from TRANSCRIPT.findall(text)
    elif language == "c" and "int main" in text:
        (folder / "example.c").write_text(text, "utf-8")
        yield 'cc -Wall -Wextra -Werror example.c "$BUILD/libtinge.a" -lm && ./a.out', None
    elif language == "js":
        (folder / "example.mjs").write_text(text, "utf-8")
        yield 'npm install --offline --silent --prefix . "$BUILD/npm" && node example.mjs', None


def run_page(page: Path, build: Path, folder: Path) -> Iterator[bool]:
    shutil.copytree(ROOT / "examples", folder / "examples")
    (folder / "build").symlink_to(build)
    variables = {**os.environ, "BUILD": str(build), "CPATH": str(ROOT / "include"),
                 "PATH": f"{build}{os.pathsep}{os.environ['PATH']}"}
    for language, text in BLOCK.findall(page.read_text("utf-8")):
        for command, wanted in commands_of(language, text, folder):
            done = subprocess.run(["bash", "-c", command], cwd=folder, env=variables, text=True,
                                  stdout=subprocess.PIPE, stderr=subprocess.STDOUT, stdin=subprocess.DEVNULL)
            passed = matches(wanted, done.stdout) if wanted else done.returncode == 0
            if not passed:
                print(f"{page}: $ {command}\n--- wanted\n{wanted or 'success'}\n--- got\n{done.stdout}")
            yield passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("build", type=Path, help="the folder that `make` and `make npm` filled")
    parser.add_argument("pages", type=Path, nargs="+")
    options = parser.parse_args()
    results: list[bool] = []
    for page in options.pages:
        with tempfile.TemporaryDirectory() as folder:
            results += run_page(page, options.build.resolve(), Path(folder))
    print(f"{sum(results)} of {len(results)} examples are right")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
