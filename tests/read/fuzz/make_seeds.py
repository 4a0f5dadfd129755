"""make_seeds.py TINGE FOLDER: fills FOLDER with small modules made from the project's own shaders."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Iterator

TESTS = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(TESTS / "fuzz"), str(TESTS / "read")]
import collect_seeds  # noqa: E402
import modules  # noqa: E402

LARGEST_SEED = 16384


def output_of(*command: str, given: bytes = b"") -> bytes:
    return subprocess.run(command, input=given, capture_output=True).stdout


def seeds(tinge: str) -> Iterator[bytes]:
    for case in modules.read_cases():
        yield case.assemble()
    for text in collect_seeds.sources():
        yield output_of(tinge, "-", "--format", "spirv", "--spec-constants",
                        given=collect_seeds.with_prelude(text).encode())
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
