"""The words and texts may change only with tinge_output_version(), or users' shader caches go stale.

output_version.txt records the number, and a hash of what each of the project's shaders compiles to. After a
change to the output, raise the number in src/api/api.c and run `make record-output`.

The record holds for every C compiler and processor, so this also finds code that depends on the order in
which arguments or initialisers are evaluated.
"""

import hashlib
import re
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import NamedTuple

from harness import COMMAND, SPIRV_MAGIC

ROOT = Path(__file__).resolve().parents[2]
RECORD = Path(__file__).with_name("output_version.txt")
OPTION_SETS = (
    "",
    "--target-env vulkan1.0 --no-point-size --combine-samplers --driver qualcomm",
    "--spirv-version 1.4 --flip-y --clamp-frag-depth --f16-io-as-f32 -g",
    "--target-env vulkan1.2 --rename-all --disable-robustness --disable-workgroup-init "
    "--disable-loop-bounding --entry-point main",
    "--target-env vulkan1.3 --spec-constants --driver amd-mesa --remap 0:0=9:1",
    "--target-env d3d12",
    "--target-env d3d12-fxc --rename-all --disable-robustness",
    "--target-env d3d11 --clamp-frag-depth --remap 0:0=0:6",
    "--target-env metal",
    "--target-env gles3.1 -g",
    "--target-env gl4.3 --flip-y --disable-loop-bounding",
    "--target-env webgl2",
)
LEAST_SHARE_COMPARED = 0.75

# What libm may round differently from one platform to the next.
USES_LIBM = re.compile(rb"\b(a?(sin|cos|tan)h?|atan2|exp2?|log2?|pow)\s*\(")
FLOAT_IN_TEXT = re.compile(rb"\b\d+(\.\d*(e[-+]?\d+)?|e[-+]?\d+)")
HEADER_WORDS, OP_TYPE_FLOAT, OP_CONSTANT, OP_SPEC_CONSTANT = 5, 22, 43, 50


class Record(NamedTuple):
    version: int
    # By name and a hash of the source and the options, so that a new or edited shader is just not compared.
    hashes: dict[str, str]


def short_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]


def own_shaders() -> dict[str, bytes]:
    prelude = (ROOT / "tests/run/prelude.wgsl").read_bytes()
    folders = {"tests/run/cases": prelude, "tests/api/shaders": b"", "tests/fuzz/seeds": b"", "examples": b""}
    return {f"{file.parent.name}.{file.stem}": file.read_bytes() + ending
            for folder, ending in folders.items() for file in sorted((ROOT / folder).rglob("*.wgsl"))}


def without_float_values(module: bytes) -> bytes:
    if not module.startswith(SPIRV_MAGIC):
        return FLOAT_IN_TEXT.sub(b"0.0", module)
    words = list(struct.unpack(f"<{len(module) // 4}I", module))
    float_types = set()
    at = HEADER_WORDS
    while at < len(words):
        count, opcode = divmod(words[at], 1 << 16)
        if opcode == OP_TYPE_FLOAT:
            float_types.add(words[at + 1])
        elif opcode in (OP_CONSTANT, OP_SPEC_CONSTANT) and words[at + 1] in float_types:
            words[at + 3] = 0
        at += count
    return struct.pack(f"<{len(words)}I", *words)


def compile_all(shaders: dict[str, bytes], options: str) -> dict[str, bytes]:
    """A shader that is refused with these options is left out."""
    with tempfile.TemporaryDirectory() as folder:
        for name, source in shaders.items():
            Path(folder, f"{name}.wgsl").write_bytes(source)
        done = subprocess.run([*COMMAND, *(f"{name}.wgsl" for name in shaders), "--experimental",
                               "--output-dir", ".", *options.split()], cwd=folder, capture_output=True)
        modules: dict[str, bytes] = {}
        for file in sorted(file for file in Path(folder).iterdir() if file.suffix != ".wgsl"):
            # In text, each of several entry points has a file NAME.ENTRY_POINT.ENDING.
            name = file.stem if file.stem in shaders else file.stem.rpartition(".")[0]
            module = file.read_bytes()
            module = without_float_values(module) if USES_LIBM.search(shaders[name]) else module
            modules[name] = modules.get(name, b"") + module
    least_share = 1 / 20 if "webgl2" in options else 1 / 3  # which has no compute shaders
    assert done.returncode in (0, 1) and len(modules) > len(shaders) * least_share, done.stderr[-2000:]
    return modules


def measure() -> Record:
    shaders = own_shaders()
    runs = [compile_all(shaders, options) for options in OPTION_SETS]
    version = re.findall(rb"output version (\d+)", subprocess.check_output([*COMMAND, "--version"]))[0]
    return Record(int(version), {
        f"{name} {short_hash(source + ';'.join(OPTION_SETS).encode())}":
            short_hash(b";".join(modules.get(name, b"") for modules in runs))
        for name, source in shaders.items()})


def read_record() -> Record:
    heading, *lines = RECORD.read_text("utf-8").splitlines()
    return Record(int(heading.removeprefix("output version ")), dict(line.rsplit(" ", 1) for line in lines))


def find_need_to_raise(recorded: Record, now: Record) -> str | None:
    """Why `now` may not take the place of `recorded` under its number."""
    if now.version > recorded.version:
        return None
    compared = sorted(recorded.hashes.keys() & now.hashes.keys())
    changed = [key.split()[0] for key in compared if recorded.hashes[key] != now.hashes[key]]
    if now.version < recorded.version:
        reason = f"the output version has fallen to {now.version}"
    elif changed:
        reason = f"the words have changed for {len(changed)} shaders, such as {', '.join(changed[:3])}"
    elif len(compared) <= LEAST_SHARE_COMPARED * len(recorded.hashes):
        reason = f"only {len(compared)} of the recorded shaders are unedited, too few to vouch for the words"
    else:
        return None
    return f"{reason}: tinge_output_version() must rise above {recorded.version}"


def record_anew() -> None:
    now = measure()
    if need := find_need_to_raise(read_record(), now):
        sys.exit(need)
    lines = [f"output version {now.version}", *(f"{key} {words}" for key, words in now.hashes.items())]
    RECORD.write_text("\n".join(lines) + "\n", "utf-8")


class OutputVersion(unittest.TestCase):
    def test_the_words_are_those_recorded_for_this_number(self) -> None:
        recorded, now = read_record(), measure()
        self.assertIsNone(find_need_to_raise(recorded, now), __doc__)
        self.assertEqual(now.version, recorded.version, f"the number has risen, so record anew\n\n{__doc__}")

    def test_the_number_must_rise_unless_the_words_are_known_to_be_the_same(self) -> None:
        hashes = {f"shader{i} source": "words" for i in range(8)}
        changed = {**hashes, "shader3 source": "other"}
        for now, reason in ((Record(5, hashes), "^None$"),
                            (Record(5, {**hashes, "new source": "other"}), "^None$"),
                            (Record(5, dict([*hashes.items()][1:])), "^None$"),
                            (Record(6, changed), "^None$"),
                            (Record(5, changed), "changed .* shader3: .* above 5"),
                            (Record(5, dict([*hashes.items()][4:])), "only 4"),
                            (Record(4, hashes), "fallen")):
            self.assertRegex(str(find_need_to_raise(Record(5, hashes), now)), reason)


if __name__ == "__main__":
    if sys.argv[1:] == ["--record"]:
        record_anew()
    else:
        unittest.main()
