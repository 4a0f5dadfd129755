"""Programs that are right only in their syntax, with long and deep statements of every shape."""

from random import Random
from typing import Callable

NAMES = ["a", "uv", "größe", "color", "world_position", "accumulated_radiance", "n" * 45]
NUMBERS = ["0", "1u", "0.5", ".25", "12.", "1e-3", "0x1f", "1024i", "0.7071067811865476f"]
CALLEES = ["f", "max", "textureSampleLevel", "vec3<f32>", "array", "array<vec2<f32>, 6>", "mat2x2f", "Mat2x3"]


class Writer:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.locals = 0

    def pick(self, *choices: str) -> str:
        return self.random.choice(choices)

    def several(self, write: Callable[[], str], counts: list[int], *separators: str) -> str:
        parts = [write() for _ in range(self.random.choice(counts))]
        return "".join(self.pick(*separators) * bool(index) + part for index, part in enumerate(parts))

    def elements(self, write: Callable[[], str], counts: list[int]) -> str:
        text = self.several(write, counts, *[", "] * self.random.randint(1, 6), self.pick(", ", ",\n"))
        return text + self.pick("", "", ",") * bool(text)

    def number(self) -> str:
        return self.pick("", "", "-") + self.pick(*NUMBERS)

    def operand(self, depth: int) -> str:
        shape = self.random.randrange(9 if depth else 3)
        if shape < 2:
            return self.pick("", "", "", "-", "- -", "--", "!", "*", "& &") + self.pick(*NAMES)
        if shape == 2:
            return self.number()
        if shape == 3:
            return f"({self.expression(depth - 1)}){self.pick('', '.xyz')}"
        if shape == 4:
            indices = self.several(lambda: f"[{self.expression(depth - 1)}]", [1, 2], ".m", "")
            return self.pick(*NAMES) + indices
        if shape == 5:
            cell = self.random.choice([self.number, lambda: f"vec2({self.number()}, {self.number()})"])
            return f"{self.pick(*CALLEES)}({self.elements(cell, [2, 4, 6, 9, 40])})"
        return f"{self.pick(*CALLEES)}({self.elements(lambda: self.expression(depth - 1), [0, 1, 1, 2, 4])})"

    def arithmetic(self, depth: int) -> str:
        return self.several(lambda: self.operand(depth), [1, 1, 1, 2, 5], " + ", " - ", " * ", " / ", " -- ")

    def expression(self, depth: int) -> str:
        shape = self.random.randrange(8)
        if shape == 0:
            return self.several(lambda: self.operand(depth), [2, 3], self.pick(" | ", " & "))
        if shape == 1:
            return self.several(lambda: self.several(lambda: self.arithmetic(depth // 2), [1, 2], " != "),
                                [1, 3], self.pick(" && ", " || "))
        return self.arithmetic(depth)

    def value(self) -> str:
        return self.expression(self.random.randrange(4))

    def typed_name(self) -> str:
        self.locals += 1
        return f"{self.pick(*NAMES)}{self.locals}: {self.pick('f32', 'array<vec4<f32>, 8,>', *NAMES)}"

    def member(self) -> str:
        return self.pick("", "@location(0) ", f"@align(16) @size({self.expression(1)}) ") + self.typed_name()

    def block(self, depth: int) -> str:
        return "{ " + self.several(lambda: self.statement(depth), [0, 1, 1, 3], " ", "\n", "\n\n") + " }"

    def statement(self, depth: int) -> str:
        shapes: list[Callable[[], str]] = [
            lambda: f"let {self.typed_name()} = {self.value()};",
            lambda: f"{self.pick('a', '(*p)', '*a')}[{self.value()}] {self.pick('=', '+=')} {self.value()};",
            lambda: f"return {self.value()};",
            lambda: self.pick("a++;", "a--;", ";", "_ = a;", "f();", "discard;"),
            lambda: f"if {self.value()} {self.block(depth - 1)} else {self.block(depth - 1)}",
            lambda: f"@diagnostic(off, a.b) while ({self.value()}) {self.block(depth - 1)}",
            lambda: f"for (var {self.typed_name()}; {self.pick('', self.value())}; a--) {{}}",
            lambda: f"switch a {{ case {self.elements(self.number, [1, 30])}: {self.block(depth - 1)} }}",
        ]
        return self.random.choice(shapes if depth else shapes[:4])()

    def program(self) -> str:
        return (f"struct S {{ {self.elements(self.member, [1, 3])} }}{self.pick('', ';')}\n"
                f"@group(0) @binding(1) var<storage, read_write> {self.typed_name()};\n"
                f"const {self.typed_name()} = {self.value()};\n"
                f"@fragment fn f({self.elements(self.member, [0, 1, 4])}) -> @location(0) f32"
                f"{self.block(2)}")
