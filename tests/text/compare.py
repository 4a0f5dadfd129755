"""Compares what the command writes for each NAME.wgsl with every NAME.TARGET.EXT beside it: see README.md."""

import argparse
import difflib
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).parent
ENTRY_POINT = re.compile(r"@(?:vertex|fragment|compute)\b[^{]*?\bfn\s+(\w+)")


def written(command: list[str], expected: Path) -> str:
    """The text, or the refusal, of each entry point in turn."""
    name, _, rest = expected.name.partition(".")
    target, _, language = rest.rpartition(".")
    source = (FOLDER / f"{name}.wgsl").read_text(encoding="utf-8")
    flags = shlex.split(" ".join(re.findall(r"(?m)^// flags: (.*)", source)))
    entry_points = ENTRY_POINT.findall(source)
    if not entry_points:
        sys.exit(f"{name}.wgsl has no entry point")
    parts = []
    for entry_point in entry_points:
        done = subprocess.run([*command, f"{name}.wgsl", "--format", language, "--target-env", target, *flags,
                               "--entry-point", entry_point, "-o", "-"],
                              cwd=FOLDER, capture_output=True, encoding="utf-8", timeout=120, check=False)
        if done.returncode not in (0, 1):
            sys.exit(f"{expected.name}: the command ended with {done.returncode}\n{done.stderr}")
        heading = f"// ---- {entry_point}{' is refused' if done.returncode else ''} ----\n"
        needs_heading = done.returncode or len(entry_points) > 1
        parts.append((heading if needs_heading else "") + done.stderr + done.stdout)
    return "\n".join(parts)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tinge")
    parser.add_argument("--record", action="store_true", help="rewrite the expected texts")
    arguments = parser.parse_args()
    command = [*shlex.split(os.environ.get("TINGE_EMULATOR", "")), os.path.abspath(arguments.tinge)]
    files = sorted(path for language in ("glsl", "hlsl", "msl") for path in FOLDER.glob(f"*.*.{language}"))
    compared = {path.name.partition(".")[0] for path in files}
    if unused := {path.stem for path in FOLDER.glob("*.wgsl")} - compared:
        sys.exit(f"nothing is expected of {min(unused)}.wgsl")
    differing = 0
    for expected in files:
        wanted, got = expected.read_text(encoding="utf-8"), written(command, expected)
        if wanted == got:
            continue
        sys.stdout.writelines(difflib.unified_diff(wanted.splitlines(True), got.splitlines(True),
                                                   expected.name, "written"))
        if arguments.record:
            expected.write_text(got, encoding="utf-8")
        else:
            differing += 1
    print(f"{len(files) - differing} of {len(files)} texts are as expected")
    return 1 if differing or not files else 0


if __name__ == "__main__":
    sys.exit(main())
