"""make_seeds.py TINGE FOLDER: fills FOLDER with small modules made from the project's own shaders."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator

from modules import read_cases

TESTS = Path(__file__).resolve().parent.parent
LARGEST_SEED = 16384


def output_of(*command: str, given: bytes = b"") -> bytes:
    return subprocess.run(command, input=given, capture_output=True).stdout


def seeds(tinge: str) -> Iterator[bytes]:
    for case in read_cases():
        yield case.assemble()
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-B", TESTS / "fuzz/collect_seeds.py", folder], check=True)
        for shader in sorted(Path(folder).iterdir()):
            yield output_of(tinge, str(shader), "--format", "spirv", "--spec-constants")
    for shader in sorted((TESTS / "trips/glsl").glob("*.*")) if shutil.which("glslangValidator") else ():
        yield output_of("glslangValidator", "--quiet", "--target-env", "vulkan1.1", "-o", "/dev/stdout",
                        str(shader))


def main() -> None:
    for module in filter(None, seeds(sys.argv[1])):
        for form in (module, output_of("spirv-opt", "-O", "-", "-o", "-", given=module)):
            if 0 < len(form) <= LARGEST_SEED:
                Path(sys.argv[2], hashlib.sha1(form).hexdigest()).write_bytes(form)


if __name__ == "__main__":
    main()
