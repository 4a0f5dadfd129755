"""Modules that are spoilt, or aimed at a limit. --measure prints the cost of those, at up to 4 MiB."""

import os
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Callable, Iterable, NamedTuple

from modules import Case, read_cases

MOST_BYTES = 256 << 20
OUTPUT = "%o = OpVariable %Workgroup_int Workgroup\n"
LOADS = OUTPUT + "main:\n%v = OpLoad %int %o | %c = OpIEqual %bool %v %int_0\n"


class Row(NamedTuple):
    peak: int
    seconds: float
    verdict: str


def probe(modules: Iterable[bytes], *options: str) -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        paths = []
        for number, module in enumerate(modules):
            paths.append(Path(folder, f"{number}.spv"))
            paths[-1].write_bytes(module)
        text = subprocess.check_output([os.environ["PROBE"], *options, *paths], text=True)
    return [Row(int(peak), float(seconds), verdict)
            for peak, seconds, verdict in (line.split("\t") for line in text.splitlines())]


def assemble(source: str) -> bytes:
    return Case(Path(), "", source, "").assemble()


def each(count: int, text: str) -> str:
    """{0} is a number from 0, and {1} the next."""
    return "".join(text.format(i, i + 1) + "\n" for i in range(count))


def nested(count: int, opening: str, closing: str) -> str:
    closings = "".join(closing.format(i, i + 1) + "\n" for i in reversed(range(count)))
    return (f"{LOADS}OpBranch %h0\n{each(count, opening)}h{count}:\nOpStore %o %int_1 | OpBranch %e{count}\n"
            f"{closings}e0:\nOpReturn")


def nested_ifs(count: int) -> str:
    return nested(count, "h{0}:\nOpSelectionMerge %e{1} None | OpBranchConditional %c %h{1} %e{1}",
                  "e{1}:\nOpBranch %e{0}")


def else_ifs(count: int) -> str:
    return nested(count, "h{0}:\nOpSelectionMerge %e{1} None | OpBranchConditional %c %t{0} %h{1}\n"
                  "t{0}:\nOpStore %o %v | OpBranch %e{1}", "e{1}:\nOpBranch %e{0}")


def nested_switches(count: int) -> str:
    return nested(count, "h{0}:\nOpSelectionMerge %e{1} None | OpSwitch %v %e{1} 1 %h{1}",
                  "e{1}:\nOpBranch %e{0}")


def nested_loops(count: int) -> str:
    return nested(count, "h{0}:\nOpLoopMerge %m{0} %e{1} None | OpBranchConditional %c %h{1} %m{0}",
                  "e{1}:\nOpBranch %h{0}\nm{0}:\nOpBranch %e{0}")


def long_sum(count: int) -> str:
    return (LOADS + "%s0 = OpIAdd %int %v %v\n" + each(count, "%s{1} = OpIAdd %int %s{0} %v")
            + f"OpStore %o %s{count} | OpReturn")


def many_branches(count: int) -> str:
    step = ("OpSelectionMerge %e{0} None | OpBranchConditional %c %t{0} %e{0}\n"
            "t{0}:\nOpStore %o %v | OpBranch %e{0}\ne{0}:")
    return LOADS + each(count, step) + "OpReturn"


def falling_cases(count: int) -> str:
    count = min(count, 16000)
    targets = each(count, "{0} %c{0}").replace("\n", " ")
    return (f"{LOADS}OpSelectionMerge %end None | OpSwitch %v %end {targets}\n"
            + each(count, "c{0}:\nOpStore %o %v | OpBranch %c{1}")
            + f"c{count}:\nOpBranch %end\nend:\nOpReturn")


def call_chain(count: int) -> str:
    function = ("%f{0} = OpFunction %void None %action\nl{0}:\n%r{0} = OpFunctionCall %void %f{1}\n"
                "OpReturn | OpFunctionEnd")
    return (OUTPUT + each(count, function) + f"%f{count} = OpFunction %void None %action\nlast:\n"
            "OpStore %o %int_1 | OpReturn | OpFunctionEnd\nmain:\n%r = OpFunctionCall %void %f0 | OpReturn")


def varying_derivatives(count: int) -> str:
    """The checker shows one function at a time."""
    function = ("%f{0} = OpFunction %void None %action\nl{0}:\n%d{0} = OpDPdx %float %float_1\n"
                "OpStore %o %d{0} | OpReturn | OpFunctionEnd")
    return ("; stage: fragment\nin %x 0 %float\nout %o 0 %float\n" + each(count, function)
            + "main:\n%v = OpLoad %float %x | %c = OpFOrdLessThan %bool %v %float_1\n"
            "OpSelectionMerge %end None | OpBranchConditional %c %then %end\nthen:\n"
            + each(count, "%r{0} = OpFunctionCall %void %f{0}") + "OpBranch %end\nend:\nOpReturn")


def doubling_constants(count: int) -> str:
    return (OUTPUT + "%k0 = OpSpecConstant %int 1 | OpDecorate %k0 SpecId 0\n"
            + each(count, "%k{1} = OpSpecConstantOp %int IMul %k{0} %k{0}")
            + f"main:\nOpStore %o %k{count} | OpReturn")


def doubling_copies(count: int) -> str:
    return ("; version: 1.4\n%a0 = OpTypeStruct %int | %b0 = OpTypeStruct %int\n"
            + each(count, "%a{1} = OpTypeStruct %a{0} %a{0} | %b{1} = OpTypeStruct %b{0} %b{0}")
            + f"main:\n%x = OpVariable %Function_a{count} Function | %v = OpLoad %a{count} %x\n"
            f"%w = OpCopyLogical %b{count} %v | OpReturn")


def nested_structs(count: int) -> str:
    return ("%s0 = OpTypeStruct %float | OpMemberDecorate %s0 0 Offset 4\n"
            + each(count, "%s{1} = OpTypeStruct %s{0} | OpMemberDecorate %s{1} 0 Offset 0")
            + f"OpDecorate %s{count} Block | %b = OpVariable %StorageBuffer_s{count} StorageBuffer\n"
            f"bind %b 0\nmain:\n%v = OpLoad %s{count} %b | OpStore %b %v | OpReturn")


def chained_pointers(count: int) -> str:
    return (OUTPUT + "main:\n%p0 = OpCopyObject %Workgroup_int %o\n"
            + each(count, "%p{1} = OpCopyObject %Workgroup_int %p{0}")
            + f"OpStore %p{count} %int_1 | OpReturn")


def many_inputs(count: int) -> str:
    return f"; stage: vertex\n%all = OpTypeArray %float %uint_{count}\nin %x 0 %all\nmain:\nOpReturn"


Generator = Callable[[int], str]
# Each with a size, and what its verdict holds.
BOUNDARIES: list[tuple[Generator, int, str]] = [
    (nested_ifs, 254, "ok"), (nested_ifs, 1000, "nested blocks"), (nested_ifs, 1001, "nested branches"),
    (else_ifs, 999, "ok"), (nested_switches, 1000, "nested blocks"), (nested_loops, 999, "nested blocks"),
    (doubling_constants, 8, "ok"), (doubling_constants, 60, "too complex"),
    (doubling_constants, 70, "nested spec"),
    (doubling_copies, 8, "ok"), (doubling_copies, 28, "too complex"),
    (doubling_copies, 29, "bytes in an array"),
    (nested_structs, 253, "ok"), (nested_structs, 254, "nested arrays and structs"),
    (chained_pointers, 254, "ok"), (chained_pointers, 255, "access chains"),
    (many_inputs, 255, "ok"), (many_inputs, 256, "inputs or outputs"),
]
# Each with the size that makes about 4 MiB.
GROWING: list[tuple[Generator, int]] = [(long_sum, 200_000), (many_branches, 60_000), (falling_cases, 16_000),
                                        (call_chain, 75_000), (varying_derivatives, 50_000)]


class Limits(unittest.TestCase):
    def test_each_case_survives_cuts_and_failing_allocations(self) -> None:
        cases = list(read_cases())
        rows = probe((case.assemble() for case in cases), "--spoil")
        self.assertEqual([row.verdict == "ok" for row in rows],
                         ["error:" not in case.expected or bool(case.setting("options")) for case in cases])

    def test_a_wrong_header_is_named(self) -> None:
        module = assemble("main:\nOpReturn")

        def with_word(index: int, word: int) -> bytes:
            return module[:index * 4] + struct.pack("<I", word) + module[index * 4 + 4:]

        wanted = {b"": "not SPIR-V", b"@compute fn main() {}": "not SPIR-V", module[:-1]: "cut short",
                  module[:20]: "no entry point", module[:-4]: "ends within a function",
                  with_word(1, 0x10700): "SPIR-V 1.7", with_word(3, 2): "past the module's bound",
                  with_word(3, 4194303): "ok", with_word(3, 4194304): "too many ids",
                  with_word(5, 17): "its length is 0", with_word(5, 0xffff0011): "ends within it"}
        for row, verdict in zip(probe(wanted), wanted.values(), strict=True):
            self.assertIn(verdict, row.verdict)

    def test_each_limit_holds(self) -> None:
        smaller = [(generate, size // 50, "ok") for generate, size in GROWING]
        for generate, size, verdict in BOUNDARIES + smaller:
            with self.subTest(generate.__name__, size=size):
                row, = probe([assemble(generate(size))])
                self.assertIn(verdict, row.verdict)
                self.assertLess(row.peak, MOST_BYTES)


def measure() -> None:
    for generate, size in [*GROWING, *((generate, size) for generate, size, _ in BOUNDARIES)]:
        module = assemble(generate(size))
        row, = probe([module])
        print(f"{generate.__name__:20} {len(module):8} bytes {row.seconds:6.2f} s {row.peak >> 20:4} MiB  "
              f"{row.verdict[:50]}")


if __name__ == "__main__":
    measure() if sys.argv[1:] == ["--measure"] else unittest.main()
