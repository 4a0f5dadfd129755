"""Where each scalar of a struct lies, by reflection's JSON, and C that asserts the same of a header."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

Steps = tuple[str | int, ...]
SHAPE = re.compile(r"(?:vec(\d)|mat\dx(\d))?(?:atomic)?<?(?:vec(2)<)?([fiu])(16|32|64)>*")
C_TYPES = {"f16": "uint16_t", "f32": "float", "f64": "double", "i32": "int32_t", "i64": "int64_t",
           "u32": "uint32_t", "u64": "uint64_t"}
MOST_LEAVES = 200


class Leaf(NamedTuple):
    steps: Steps  # members' names and indices, as WGSL would have them
    offset: int
    scalar: str
    columns: int


def ends(count: int) -> list[int]:
    return sorted({0, count - 1})


def leaves_of(layout: Any, structs: dict[str, Any], steps: Steps = (), offset: int = 0) -> Iterator[Leaf]:
    """The first and last of each array, matrix and vector. A runtime-sized array has two elements."""
    if "struct" in layout:
        for member in structs[layout["struct"]]["members"]:
            yield from leaves_of(member["layout"], structs, (*steps, member["name"]),
                                 offset + member["offset"])
    elif "element" in layout:
        for index in ends(layout["count"] or 2):
            yield from leaves_of(layout["element"], structs, (*steps, index),
                                 offset + index * layout["stride"])
    elif shape := SHAPE.fullmatch(layout["type"]):
        scalar, rows = shape[4] + shape[5], int(shape[1] or shape[2] or shape[3] or 1)
        for column in ends(layout.get("count", 1)):
            for row in ends(rows):
                indices = (column, row) if "stride" in layout else (row,) if rows > 1 else ()
                place = offset + column * layout.get("stride", 0) + row * int(shape[5]) // 8
                yield Leaf((*steps, *indices), place, scalar, layout.get("count", 1))


def struct_leaves(reflection: Any) -> dict[str, list[Leaf]]:
    """For each struct that a buffer or immediate data holds."""
    structs = {struct["name"]: struct for struct in reflection["structs"]}
    return {name: [leaf for leaf, _ in zip(leaves_of({"struct": name}, structs), range(MOST_LEAVES))]
            for name in structs}


def c_path(steps: Steps, struct: str, structs: dict[str, Any], c_names: dict[str, dict[str, str]]) -> str:
    """A runtime-sized array is no member in C, and is called `tail` here."""
    layout: Any = {"struct": struct}
    path = ""
    for step in steps:
        if isinstance(step, int):
            path, layout = f"{path}[{step}]", layout.get("element", {})
        else:
            path += "." + c_names[layout["struct"]].get(step, "tail")
            members = structs[layout["struct"]]["members"]
            layout = next(member["layout"] for member in members if member["name"] == step)
    return path[1:]


def c_assertions(header: str, reflection: Any) -> Iterator[str]:
    """In C11. Names are read from the header: it has these structs first, and their members in order."""
    blocks = re.findall(r"^#ifndef (.*?)^#endif", header, re.M | re.S)
    structs = {struct["name"]: struct for struct in reflection["structs"]}
    assert len(blocks) >= len(structs)
    c_names = {name: dict(zip((member["name"] for member in struct["members"]),
                              re.findall(r"offsetof\(\w+, (\w+)\)", block)))
               for (name, struct), block in zip(structs.items(), blocks)}
    for (name, leaves), block in zip(struct_leaves(reflection).items(), blocks):
        types = re.findall(r"sizeof\((\w+)\)", block)
        if len(c_names[name]) < len(structs[name]["members"]):
            yield f"typedef struct {{ {types[-1]} tail[2]; }} {types[-1]}_pair;"
        for steps, offset, scalar, _ in leaves:
            holder, start = types[0], "0"
            if steps[0] not in c_names[name]:
                holder, start = f"{types[-1]}_pair", re.findall(r"#define (\w+) \d+", block)[-1]
            path = c_path(steps, name, structs, c_names)
            yield (f"static_assert({start} + offsetof({holder}, {path}) == {offset} && "
                   f'_Generic((({holder} *)0)->{path}, {C_TYPES[scalar]}: 1), "");')
