"""Holds a shader to the layout that SDL_gpu.h documents for SDL_CreateGPUShader and its compute twin."""

import re
import struct
from collections.abc import Iterator
from typing import Any

Place = tuple[str, int, int]  # a register class or Metal's table; a set or space; a number
Tables = dict[tuple[str, int], tuple[str, ...]]

UNIFORM, SAMPLER = "uniform-buffer", "sampler"
READ_TEXTURE, READ_BUFFER = "readonly-storage-texture", "readonly-storage-buffer"
WRITE_TEXTURE, WRITE_BUFFER = "readwrite-storage-texture", "readwrite-storage-buffer"
READ = (SAMPLER, READ_TEXTURE, READ_BUFFER)

# By stage: each register class and space, with what follows what in it. Vulkan's sets are those spaces.
SPACES: dict[str, Tables] = {
    "vertex": {("t", 0): READ, ("b", 1): (UNIFORM,)},
    "fragment": {("t", 2): READ, ("b", 3): (UNIFORM,)},
    "compute": {("t", 0): READ, ("u", 1): (WRITE_TEXTURE, WRITE_BUFFER), ("b", 2): (UNIFORM,)},
}
METAL: Tables = {("buffer", 0): (UNIFORM, READ_BUFFER, WRITE_BUFFER),
                 ("texture", 0): (SAMPLER, READ_TEXTURE, WRITE_TEXTURE)}


def count_of(entry: Any, slot_class: str) -> int:
    name = slot_class if entry["stage"] == "compute" else slot_class.removeprefix("readonly-")
    return int(entry["sdl3"].get(f"num_{name.replace('-', '_')}s", 0))


def slots_of(reflection: Any) -> dict[str, tuple[str, int]]:
    """The class and slot of each binding, by its name and its sampler's."""
    return {"+".join(filter(None, (binding["name"], binding.get("sampler_name")))):
            (binding["slot_class"], binding["slot"]) for binding in reflection["bindings"]}


def documented_places(language: str, reflection: Any) -> Iterator[Place]:
    """Of all that is declared. No class has a gap, and reflection agrees."""
    (entry,) = reflection["entry_points"]
    unplaced = len(reflection["bindings"])
    for (table, space), classes in (METAL if language == "msl" else SPACES[entry["stage"]]).items():
        first = 0
        for slot_class in classes:
            bindings = [binding for binding in reflection["bindings"] if binding["slot_class"] == slot_class]
            assert sorted(binding["slot"] for binding in bindings) == [*range(count_of(entry, slot_class))]
            for binding in bindings:
                number = first + binding["slot"]
                assert (binding["group"], binding["binding"]) == (space, number), binding
                if binding["declared"]:
                    yield "" if language == "spirv" else table, space, number
                if binding["declared"] and "sampler_name" in binding and language != "spirv":
                    yield "sampler" if language == "msl" else "s", space, number
            first += len(bindings)
            unplaced -= len(bindings)
    assert not unplaced


def declared_places(language: str, code: bytes) -> list[Place]:
    if language == "hlsl":
        return [(table, int(space or 0), int(number)) for table, number, space in
                re.findall(r": ?register\((\w)(\d+)(?:, ?space(\d+))?\)", code.decode())]
    if language == "msl":
        return [(table, 0, int(number)) for table, number in
                re.findall(r"\[\[(buffer|texture|sampler)\((\d+)\)]]", code.decode())]
    decorate, binding, descriptor_set = 4 << 16 | 71, 33, 34
    words = struct.unpack(f"={len(code) // 4}I", code)
    decorations = {}
    at = 5
    while at < len(words):
        if words[at] == decorate:
            decorations[words[at + 1:at + 3]] = words[at + 3]
        at += words[at] >> 16
    return [("", decorations[variable, descriptor_set], number)
            for (variable, decoration), number in decorations.items() if decoration == binding]


def check_layout(language: str, code: bytes, reflection: Any) -> None:
    declared = sorted(declared_places(language, code))
    documented = sorted(documented_places(language, reflection))
    assert declared == documented, f"{language} declares {declared}, not {documented}"
