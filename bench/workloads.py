"""Kinds of work that real shaders have little of. Each generator is linear in `scale`."""

from collections.abc import Callable, Iterable

OUTPUT = "@group(0) @binding(0) var<storage, read_write> data: array<u32>;"
TABLE_LENGTH = 10_000
CALLS_IN_GROUP = 50


def entry_point(name: str, statements: Iterable[str]) -> str:
    body = "".join(f"    {statement}\n" for statement in statements)
    return f"@compute @workgroup_size(64)\nfn {name}(@builtin(local_invocation_index) lane: u32) {{\n{body}}}"


def module(*declarations: str) -> str:
    return "\n".join((OUTPUT, *declarations)) + "\n"


def constant_evaluation(scale: int) -> str:
    count = 500 * scale
    constants = (f"const m{i} = mat3x3f(v{i - 1}, v{i - 1}.yzx, cross(v{i - 1}, vec3f({i % 7}.5, 1, 2)));\n"
                 f"const v{i} = normalize(abs(m{i} * v{i - 1}) + sqrt(vec3f({i % 97}, 2, 3)) * 0.25);"
                 for i in range(1, count + 1))
    return module("const v0 = vec3f(1, 2, 3);", *constants,
                  entry_point("main", [f"data[lane] = u32(v{count}.x * 1000);"]))


def pointer_uniformity(scale: int) -> str:
    count, pointers = 40 * scale, range(16)
    parameters = ", ".join(f"p{p}: ptr<function, u32>" for p in pointers)
    mixing = "".join(f"    if *p{p} > {p}u {{ *p{(p + 1) % 16} += *p{(p + 5) % 16}; }}\n" for p in pointers)
    functions = (f"fn mix{i}({parameters}) {{\n{mixing}    if *p0 > {i}u {{ workgroupBarrier(); }}\n}}"
                 for i in range(count))
    arguments = ", ".join(f"&v{p}" for p in pointers)
    return module(*functions, entry_point("main", [*(f"var v{p} = {p}u;" for p in pointers),
                                                   *(f"mix{i}({arguments});" for i in range(count)),
                                                   "data[lane] = v0;"]))


def entry_points(scale: int) -> str:
    shared = (f"fn hash{i}(x: u32) -> u32 {{ return (x ^ (x >> {i + 3}u)) * {2 * i + 747796405}u; }}"
              for i in range(10))
    entries = (entry_point(f"main{i}", [f"var sum = {i}u;",
                                        f"for (var k = 0u; k < 8u; k++) {{ sum += hash{i % 10}(data[k]); }}",
                                        f"data[lane] = hash{(i + 3) % 10}(sum);"])
               for i in range(50 * scale))
    return module(*shared, *entries)


def constant_table(scale: int) -> str:
    """More tables rather than a longer one, since SPIR-V limits the length of a constant."""
    def table(index: int) -> str:
        numbers = (f"{(index * TABLE_LENGTH + i) * 2654435761 % 2**32}u" for i in range(TABLE_LENGTH))
        return f"const table{index} = array<u32, {TABLE_LENGTH}>({', '.join(numbers)});"

    return module(*map(table, range(scale)),
                  entry_point("main", (f"data[lane] += table{i}[data[0]];" for i in range(scale))))


def functions(scale: int) -> str:
    count = 5000 * scale
    groups = range(0, count, CALLS_IN_GROUP)
    leaves = (f"fn f{i}(x: u32) -> u32 {{ return x * 3u + {i}u; }}" for i in range(count))

    def group(first: int) -> str:
        calls = " ^ ".join(f"f{first + i}(x)" for i in range(CALLS_IN_GROUP))
        return f"fn group{first}(x: u32) -> u32 {{ return {calls}; }}"

    return module(*leaves, *map(group, groups),
                  entry_point("main", (f"data[lane] += group{first}(lane);" for first in groups)))


WORKLOADS: dict[str, Callable[[int], str]] = {
    "constant_evaluation": constant_evaluation,
    "pointer_uniformity": pointer_uniformity,
    "entry_points": entry_points,
    "constant_table": constant_table,
    "functions": functions,
}
