"""The cases in cases/*.txt: see README.md."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

FOLDER = Path(__file__).resolve().parent

ENTRY_POINTS = {
    "compute": 'OpEntryPoint GLCompute %main "main" {}\nOpExecutionMode %main LocalSize 1 1 1',
    "vertex": 'OpEntryPoint Vertex %main "main" {}',
    "fragment": 'OpEntryPoint Fragment %main "main" {}\nOpExecutionMode %main OriginUpperLeft',
}
# An id such as %vec3, %uint_7, %float_0_5 or %Uniform_vec3 is declared where it is first used.
IMPLICIT = {
    r"void": "OpTypeVoid", r"bool": "OpTypeBool", r"int": "OpTypeInt 32 1", r"uint": "OpTypeInt 32 0",
    r"float": "OpTypeFloat 32", r"half": "OpTypeFloat 16", r"action": "OpTypeFunction %void",
    r"vec(\d)": r"OpTypeVector %float \1", r"ivec(\d)": r"OpTypeVector %int \1",
    r"uvec(\d)": r"OpTypeVector %uint \1", r"bvec(\d)": r"OpTypeVector %bool \1",
    r"mat(\d)x(\d)": r"OpTypeMatrix %vec\2 \1", r"true": "OpConstantTrue %bool",
    r"false": "OpConstantFalse %bool", r"(u?int|float)_(\d+)": r"OpConstant %\1 \2",
    r"float_(\d+)_(\d+)": r"OpConstant %float \1.\2", r"([A-Z][A-Za-z]+)_(\w+)": r"OpTypePointer \1 %\2",
}
SECTIONS = ("OpCapability", "OpExtension", "OpExtInstImport", "OpMemoryModel", "OpEntryPoint",
            "OpExecutionMode", "OpString", "Op(Member)?Name", "Op(Member)?Decorate")


def section_of(line: str) -> int:
    fitting = (i for i, start in enumerate(SECTIONS) if re.match(rf"(%\w+ = )?{start}", line))
    return next(fitting, len(SECTIONS))


def implicit_declarations(line: str, known: set[str]) -> Iterator[str]:
    for name in re.findall(r"%(\w+)", line):
        for pattern, text in IMPLICIT.items():
            if name not in known and (found := re.fullmatch(pattern, name)):
                known.add(name)
                yield from implicit_declarations(found.expand(text), known)
                yield f"%{name} = {found.expand(text)}"


def stage_variable(found: re.Match[str]) -> str:
    side, name, place, held = found.groups()
    storage = f"{side.title()}put"
    return (f"{name} = OpVariable %{storage}_{held} {storage}\n"
            f"OpDecorate {name} {'Location' if place.isdigit() else 'BuiltIn'} {place}\n"
            f'OpName {name} "{name[1:]}"')


@dataclass
class Case:
    file: Path
    title: str
    source: str
    expected: str

    def setting(self, key: str) -> str:
        return " ".join(re.findall(rf"^; {key}: *(.*)", self.source, re.M))

    def assembly(self) -> str:
        text = re.sub(r"^;.*", "", self.source, flags=re.M).replace(" | ", "\n")
        text = re.sub(r"^bind (%\w+) (\d+)$", r"OpDecorate \1 DescriptorSet 0\nOpDecorate \1 Binding \2",
                      text, flags=re.M)
        text = re.sub(r"^(in|out) (%\w+) (\w+) %(\w+)$", stage_variable, text, flags=re.M)
        text = re.sub(r"^main:$", "%main = OpFunction %void None %action\n%start = OpLabel", text, flags=re.M)
        text += "\nOpFunctionEnd" if text.rstrip().endswith(("OpReturn", "OpUnreachable", "OpKill")) else ""
        text = re.sub(r"^(\w+):$", r"%\1 = OpLabel", text, flags=re.M)
        interface = " ".join(re.findall(r"(%\w+) = OpVariable \S+ (?:Input|Output)", text))
        head = ["OpCapability Shader", '%glsl = OpExtInstImport "GLSL.std.450"',
                "OpMemoryModel Logical GLSL450"]
        if "OpEntryPoint" not in text:
            head += ENTRY_POINTS[self.setting("stage") or "compute"].format(interface).splitlines()
        head += [f'OpName %{name} "{name}"' for name in self.setting("names").split()]
        lines = sorted(head + [line.strip() for line in text.splitlines() if line.strip()], key=section_of)
        known = set(re.findall(r"%(\w+) =", text))
        module: list[str] = []
        functions: list[str] = []
        for line in lines:
            if section_of(line) == len(SECTIONS):
                module += implicit_declarations(line, known)
            (functions if functions or "OpFunction " in line else module).append(line)
        return "\n".join(module + functions) + "\n"

    def assemble(self, id_step: int = 1) -> bytes:
        version = self.setting("version") or "1.3"
        ids: dict[str, int] = {}
        text = re.sub(r"(?<!\S)%\w+", lambda found: f"%{ids.setdefault(found[0], 1 + len(ids) * id_step)}",
                      self.assembly())
        command = ["spirv-as", "--target-env", f"spv{version}", "--preserve-numeric-ids", "-", "-o", "-"]
        done = subprocess.run(command, input=text.encode(), capture_output=True)
        if done.returncode:
            raise ValueError(f"{self.title}: {done.stderr.decode()}")
        return done.stdout


def read_cases() -> Iterator[Case]:
    for file in sorted(FOLDER.glob("cases/*.txt")):
        for text in re.split(r"^=== ", file.read_text("utf-8"), flags=re.M)[1:]:
            title, _, rest = text.partition("\n")
            source, _, expected = rest.partition("\n---\n")
            yield Case(file, title, source, expected.rstrip("\n"))
