#!/usr/bin/env python3
"""Compiles shaders with every target option. Each module must pass spirv-val, and its reflection
must agree with its decorations: the same bindings, and every scalar of a buffer at the reflected offset."""

import argparse
import json
import struct
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

OPTION_SETS = (
    "",
    "--target-env vulkan1.0 --no-point-size --driver qualcomm",
    "--spirv-version 1.4 --flip-y --clamp-frag-depth --f16-io-as-f32 -g {remaps}",
    "--target-env vulkan1.2 --combine-samplers --rename-all --disable-robustness --disable-workgroup-init "
    "--disable-loop-bounding",
    "--target-env vulkan1.3 --spec-constants --driver amd-mesa",
)
# What SPIR-V cannot express with an option is refused, in these words.
ALLOWED_REFUSALS = {"--spec-constants": "specialisation constant", "vulkan1.0": "Vulkan 1.0"}

# From the SPIR-V specification.
OP_TYPE_INT, OP_TYPE_FLOAT, OP_TYPE_VECTOR, OP_TYPE_MATRIX = 21, 22, 23, 24
OP_TYPE_ARRAY, OP_TYPE_RUNTIME_ARRAY, OP_TYPE_STRUCT, OP_TYPE_POINTER = 28, 29, 30, 32
OP_CONSTANT, OP_VARIABLE, OP_DECORATE, OP_MEMBER_DECORATE = 43, 59, 71, 72
ARRAY_STRIDE, MATRIX_STRIDE, BINDING, DESCRIPTOR_SET, OFFSET = 6, 7, 33, 34, 35
HEADER_WORDS = 5


class Module:
    def __init__(self, binary: bytes) -> None:
        self.types: dict[int, tuple[int, ...]] = {}  # the opcode, then the operands after the result
        self.constants: dict[int, int] = {}
        self.decorations: dict[tuple[int, ...], int] = {}  # by target, member if any, and decoration
        variables = {}
        words = struct.unpack(f"={len(binary) // 4}I", binary)
        at = HEADER_WORDS
        while at < len(words):
            count, opcode = divmod(words[at], 1 << 16)
            operands = words[at + 1:at + count]
            at += count
            if OP_TYPE_INT <= opcode <= OP_TYPE_POINTER:
                self.types[operands[0]] = (opcode, *operands[1:])
            elif opcode == OP_CONSTANT:
                self.constants[operands[1]] = operands[2]
            elif opcode == OP_VARIABLE:
                variables[operands[1]] = self.types[operands[0]][2]
            elif (opcode, len(operands)) in ((OP_DECORATE, 3), (OP_MEMBER_DECORATE, 4)):
                self.decorations[operands[:-1]] = operands[-1]
        self.resources = [((self.decorations[name, DESCRIPTOR_SET], self.decorations[name, BINDING]), pointee)
                          for name, pointee in variables.items() if (name, BINDING) in self.decorations]

    def has_scalar_at(self, type_id: int, offset: int, matrix_stride: int = 0) -> bool:
        opcode, *operands = self.types[type_id]
        if opcode in (OP_TYPE_INT, OP_TYPE_FLOAT):
            return offset == 0
        if opcode == OP_TYPE_STRUCT:
            starts = [self.decorations[type_id, index, OFFSET] for index in range(len(operands))]
            return any(self.has_scalar_at(member, offset - starts[index],
                                          self.decorations.get((type_id, index, MATRIX_STRIDE), 0))
                       for index, member in enumerate(operands) if starts[index] <= offset)
        if opcode == OP_TYPE_VECTOR:
            stride, count = self.types[operands[0]][1] // 8, operands[1]
        elif opcode == OP_TYPE_MATRIX:
            stride, count = matrix_stride, operands[1]
        else:
            stride = self.decorations[type_id, ARRAY_STRIDE]
            count = self.constants[operands[1]] if opcode == OP_TYPE_ARRAY else sys.maxsize
        return offset // stride < count and self.has_scalar_at(operands[0], offset % stride, matrix_stride)


def scalar_offsets(layout: Any, structs: dict[str, Any], start: int = 0) -> Iterator[int]:
    """Of an array, only the second element and the last: they tell its stride and its length."""
    name = layout["type"]
    if "struct" in layout:
        for member in structs[layout["struct"]]["members"]:
            yield from scalar_offsets(member["layout"], structs, start + member["offset"])
    elif "element" in layout:
        last = (layout["count"] or 3) - 1
        for index in {min(1, last), last}:
            yield from scalar_offsets(layout["element"], structs, start + index * layout["stride"])
    else:
        rows = int(name[name.index("<") - 1]) if name.startswith(("vec", "mat")) else 1
        for column in range(layout.get("count", 1)):
            for row in range(rows):
                yield start + column * layout.get("stride", 0) + row * (2 if "f16" in name else 4)


def disagreements(reflection: Any, module: Module) -> Iterator[str]:
    declared = [binding for binding in reflection["bindings"] if binding["declared"]]
    points = {(binding["group"], binding["binding"]) for binding in declared}
    if differing := points ^ {point for point, _ in module.resources}:
        yield f"reflection and the module differ on the bindings {sorted(differing)}"
    structs = {structure["name"]: structure for structure in reflection["structs"]}
    layouts = {resource["name"]: resource["layout"] for entry in reflection["entry_points"]
               for resource in entry["resources"] if "layout" in resource}
    for binding in declared:
        if binding["name"] not in layouts:
            continue
        offsets = [*scalar_offsets(layouts[binding["name"]], structs)]
        # Entry points may have different variables at one binding.
        if not any(all(module.has_scalar_at(pointee, offset) for offset in offsets)
                   for point, pointee in module.resources if point == (binding["group"], binding["binding"])):
            yield f"the module does not lay out '{binding['name']}' as reflected"


def check_shader(tinge: Path, shader: Path) -> list[str | None]:
    """For each set of options: what is wrong, "" if nothing is, or None for an allowed refusal."""
    described = subprocess.run([tinge, shader, "--reflect", "--parse-only"], capture_output=True, text=True)
    if described.returncode:
        return [f"{shader}: {described.stderr[:300]}"]
    reflection = json.loads(described.stdout)
    values = [f"--overrides={override['id'] if override['has_explicit_id'] else override['name']}=1"
              for override in reflection["overrides"] if not override["has_default"]]
    points = sorted({(resource["group"], resource["binding"]) for entry in reflection["entry_points"]
                     for resource in entry["resources"] if "binding" in resource})
    remaps = " ".join(f"--remap={group}:{binding}=9:{1 - index}"
                      for index, (group, binding) in enumerate(points[:2]))
    results: list[str | None] = []
    with tempfile.TemporaryDirectory() as folder:
        binary = Path(folder, "module.spv")
        for options in OPTION_SETS:
            done = subprocess.run([tinge, shader, *options.format(remaps=remaps).split(), *values,
                                   "--validate", "--reflect", "-o", binary], capture_output=True, text=True)
            if done.returncode == 1 and any(option in options and words in done.stderr
                                            for option, words in ALLOWED_REFUSALS.items()):
                results.append(None)
                continue
            if done.returncode:
                fault = f"status {done.returncode}: {done.stderr[-500:]}"
            else:
                fault = "; ".join(disagreements(json.loads(done.stdout), Module(binary.read_bytes())))
            results.append(fault and f"{shader} {options}\n    {fault}")
    return results


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tinge", type=Path)
    parser.add_argument("shaders", type=Path, nargs="+")
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        results = [result for results in pool.map(partial(check_shader, options.tinge), options.shaders)
                   for result in results]
    faults = [result for result in results if result]
    print(*faults, f"{results.count('')} modules passed, {len(faults)} failed, "
                   f"{results.count(None)} were refused for an option", sep="\n")
    return 1 if faults or "" not in results else 0


if __name__ == "__main__":
    sys.exit(main())
