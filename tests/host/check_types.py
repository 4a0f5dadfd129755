#!/usr/bin/env python3
"""Checks the host types of many shaders at once, and tinge's verdict on their limits: see README.md."""

import argparse
import json
import shlex
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from leaves import c_assertions, struct_leaves

HERE = Path(__file__).resolve().parent
WARNINGS = ("-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wundef", "-Werror")
TSC = (str(HERE / "node_modules/.bin/tsc"), "--strict", "--noUnusedLocals", "--noUnusedParameters",
       "--noUncheckedIndexedAccess", "--exactOptionalPropertyTypes", "--isolatedModules")


def run(folder: Path, *command: str) -> bool:
    done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    verdict = "failed" if done.returncode else "passed"
    print(f"{Path(command[0]).name}: {verdict}\n{done.stdout[-6000:]}".strip())
    return done.returncode == 0


def generate(tinge: list[str], folder: Path, names: list[str]) -> None:
    def run_tinge(*flags: str, check: bool = True) -> str:
        command = [*tinge, *(f"{name}.wgsl" for name in names), "--diagnostics-format", "json", *flags]
        done = subprocess.run(command, cwd=folder, stderr=subprocess.PIPE, text=True)
        if check and done.returncode:
            sys.exit(done.stderr)
        return done.stderr

    for flags in (("-f", "c-types"), ("-f", "ts-types"), ("--reflect", "--parse-only")):
        run_tinge(*flags, "--output-dir", ".")
    # A buffer that is too large fails only when it is bound.
    messages = json.loads(run_tinge("--parse-only", "--limits", "webgpu", check=False))
    refused = {message["file"] for message in messages
               if message["severity"] == "error" and "BufferBindingSize" not in message["text"]}
    assertions: list[str] = []
    headers, imports, cases = [], [], []
    for name in names:
        reflection = json.loads((folder / f"{name}.json").read_text("utf-8"))
        headers.append(f'#include "{name}.types.h"')
        assertions += c_assertions((folder / f"{name}.types.h").read_text(), reflection)
        entries = ", ".join(f'{name}.entryPoints["{one["name"]}"]' for one in reflection["entry_points"])
        if entries:
            imports += [f'import * as {name} from "./{name}";',
                        f"{name}.mergeLayouts({entries}) satisfies GPUBindGroupLayoutDescriptor[];"]
        cases.append({"name": name, "reflection": reflection, "leaves": struct_leaves(reflection),
                      "fits": f"{name}.wgsl" not in refused})
    for file, lines in {"all.h": headers, "all.c": headers + assertions, "cases.json": [json.dumps(cases)],
                        "all.ts": ['/// <reference types="@webgpu/types" />', *imports]}.items():
        (folder / file).write_text("\n".join(lines) + "\n", "utf-8")


def check_c(folder: Path) -> bool:
    return all([run(folder, "gcc", "-std=c11", *WARNINGS, "all.c"),
                run(folder, "clang", "-std=c11", *WARNINGS, "all.c"),
                run(folder, "g++", "-std=c++11", "-xc++", *WARNINGS, "all.h")])


def check_typescript(folder: Path, names: list[str], creates_pipelines: bool) -> bool:
    """With no other options, tsc checks against the oldest library, and writes CommonJS."""
    (folder / "node_modules").symlink_to(HERE / "node_modules")
    files = ["all.ts"] * creates_pipelines + [f"{name}.ts" for name in names]
    return (run(folder, *TSC, "--skipLibCheck", *files)
            and run(folder, "node", str(HERE / "use_types.mjs"), *["--pipelines"] * creates_pipelines))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tinge", help="the command, with any flags")
    parser.add_argument("shaders", nargs="+", type=Path)
    parser.add_argument("--no-pipelines", action="store_true", help="for shaders that are not for WebGPU")
    arguments = parser.parse_args()
    tinge = shlex.split(arguments.tinge)
    tinge[0] = str(Path(tinge[0]).resolve())
    if not (HERE / "node_modules").exists():
        subprocess.run(["npm", "ci", "--silent", "--no-audit", "--no-fund"], cwd=HERE, check=True)
    with tempfile.TemporaryDirectory() as temporary, ThreadPoolExecutor() as pool:
        folder = Path(temporary)
        names = [f"s{index}_" + "".join(c if c.isascii() and c.isalnum() else "_" for c in shader.stem)
                 for index, shader in enumerate(arguments.shaders)]
        for name, shader in zip(names, arguments.shaders):
            shutil.copy(shader, folder / f"{name}.wgsl")
        generate(tinge, folder, names)
        c_passes = pool.submit(check_c, folder)
        return 0 if check_typescript(folder, names, not arguments.no_pipelines) & c_passes.result() else 1


if __name__ == "__main__":
    sys.exit(main())
