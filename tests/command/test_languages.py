"""Choosing HLSL, MSL or GLSL, and what the command does with the text."""

import json
import re
import subprocess
import unittest
from collections.abc import Iterator

from harness import IS_WINDOWS, VALID, CommandTest, posix_only

STAGES = """\
@group(0) @binding(0) var<uniform> tint: vec4f;
@vertex fn place() -> @builtin(position) vec4f { return vec4(0); }
@fragment fn shade() -> @location(0) vec4f { return tint; }
"""
# What only each target's text for VALID holds.
MARKS = {
    "d3d12": rb"register\(u1", "d3d11": rb"register\(u0\)", "metal": rb"\[\[buffer\(0\)\]\]",
    "gles3.1": rb"^#version 310 es\n", "gl4.3": rb"^#version 430",
}


class Choosing(CommandTest):
    def text(self, target: str, *flags: str, source: str = "a.wgsl") -> bytes:
        return self.tinge(source, "--target-env", target, *flags).stdout

    def test_a_target_implies_its_language(self) -> None:
        for target, mark in MARKS.items():
            self.assertRegex(self.text(target), mark)
        self.write("b.wgsl", STAGES)
        self.assertRegex(self.text("webgl2", "-ep", "shade", source="b.wgsl"), b"^#version 300 es\n")

    def test_formats_and_endings_imply_a_target(self) -> None:
        for line, target in {
            "-o a.hlsl": "d3d12", "-o a.metal": "metal", "-o a.msl": "metal", "-o a.glsl": "gles3.1",
            "-f hlsl -o a.spv": "d3d12", "-f hlsl-fxc -o a.txt": "d3d12-fxc", "-f msl -o a": "metal",
            "-f hlsl-fxc --target-env d3d11 -o a.fx": "d3d11", "--target-env gl4.3 -o a.comp": "gl4.3",
            "-f glsl --glsl-desktop -o b": "gl4.3", "-f glsl --glsl-desktop=false -o c": "gles3.1",
        }.items():
            with self.subTest(line):
                self.tinge("a.wgsl", *line.split())
                self.assertEqual(self.read(line.split()[-1]), self.text(target))

    def test_options_of_another_language_are_refused(self) -> None:
        for line, reason in {
            "-f msl --target-env d3d11": "--format asks for MSL, but the --target-env is for HLSL",
            "-o a.spv --target-env metal": "ending asks for SPIR-V, but the --target-env is for MSL",
            "-f glsl --target-env vulkan1.2": "asks for GLSL, but the --target-env is for SPIR-V",
            "-f hlsl --glsl-desktop": "asks for HLSL, but --glsl-desktop is for GLSL",
            "--target-env webgl2 --glsl-desktop": "--glsl-desktop means --target-env gl4.3",
            "-f hlsl-fxc --target-env d3d12": "d3d12 is for DXC",
            "--hlsl-shader-model 6.2": "--hlsl-shader-model is only for HLSL, not for SPIR-V",
            "-f glsl --msl-version 2.3": "--msl-version is only for MSL, not for GLSL",
            "-f msl --msl-version 2": "--msl-version takes MAJOR.MINOR, not '2'",
            "-f msl --msl-version=": "--msl-version takes MAJOR.MINOR, not ''",
            "-f hlsl --hlsl-shader-model 6.2.1": "takes MAJOR.MINOR, not '6.2.1'",
            "-f hlsl --spec-constants": "--spec-constants is only for SPIR-V, not for HLSL",
            "-f msl --spirv-version 1.3": "--spirv-version is only for SPIR-V, not for MSL",
            "-f glsl --driver qualcomm": "--driver is only for SPIR-V",
            "-f glsl --combine-samplers": "--combine-samplers is only for SPIR-V",
            "-f hlsl --f16-io-as-f32": "--f16-io-as-f32 is only for SPIR-V",
        }.items():
            with self.subTest(line):
                self.assertRegex(self.complaint("a.wgsl", *line.split(), status=2),
                                 f"^tinge: error: .*{re.escape(reason)}.*\n$")
        self.assertEqual(self.names(), ["a.wgsl", "bad.wgsl"])

    def test_a_version_is_the_newest_that_the_text_may_need(self) -> None:
        half = "enable f16;" + VALID.replace("array<u32>", "array<f16>")
        for spelling in ("6.2", "6_6", "62"):
            described = self.reflection(half, "-f", "hlsl", "--hlsl-shader-model", spelling)
            self.assertEqual(described["language_version"], 62)
        self.assertIn("6.2", self.complaint("-", "-f", "hlsl", "--hlsl-shader-model=6.0", status=1,
                                            input=half.encode()))
        self.assertEqual(self.reflection(VALID, "-f", "msl", "--msl-version", "3.1")["language_version"], 23)
        self.tinge("a.wgsl", "-f", "msl", "--msl-version", "1.2", status=1)

    def test_each_shared_option_reaches_the_text(self) -> None:
        self.write("b.wgsl", """
            override gain = 1.0;
            @group(0) @binding(0) var<storage, read_write> n: u32;
            var<workgroup> cells: array<u32, 10>;
            @compute @workgroup_size(1) fn walk() { while n != 1 { n = cells[n]; } }
            @vertex fn place(@location(0) at: vec4f) -> @builtin(position) vec4f { return at; }
            @fragment fn shade() -> @builtin(frag_depth) f32 { return gain; }""")
        for entry_point, flags in {
            "walk": "--disable-robustness --disable-workgroup-init --disable-loop-bounding --rename-all -g "
                    "--remap=0:0=0:3",
            "place": "--flip-y --no-point-size",
            "shade": "--clamp-frag-depth --overrides=gain=0.5",
        }.items():
            plain = self.text("gl4.3", "-ep", entry_point, source="b.wgsl")
            for flag in flags.split():
                with self.subTest(flag):
                    self.assertNotEqual(self.text("gl4.3", "-ep", entry_point, flag, source="b.wgsl"), plain)

    def test_a_text_needs_one_entry_point(self) -> None:
        self.write("b.wgsl", STAGES)
        self.assertIn("entry point", self.complaint("b.wgsl", "-o", "b.hlsl", status=1))
        self.assertNotIn("b.hlsl", self.names())


class Reflection(CommandTest):
    def test_text_adds_its_keys_and_has_none_of_vulkans(self) -> None:
        source = VALID.replace("local_invocation_index) lane: u32", "num_workgroups) n: vec3u")
        described = self.reflection(source.replace("[lane]", "[n.x]"), "--target-env", "d3d11")
        self.assertEqual(set(described), {"entry_points", "overrides", "structs", "other_structs",
                                          "resources", "immediates", "constants", "bindings",
                                          "language_version", "language_extensions"})
        self.assertEqual(described["language_version"], 50)
        self.assertEqual(described["entry_points"][0]["function"], "main")
        numbers, added = described["bindings"]
        self.assertEqual(numbers, {
            "name": "numbers", "source": {"group": 0, "binding": 1}, "group": 0, "binding": 0,
            "type": "storage-buffer", "role": "resource", "count": 1, "stages": ["compute"], "declared": True,
            "register_class": "u", "text_name": "numbers", "remap_from": {"group": 0, "binding": 1}})
        self.assertEqual([added[key] for key in ("role", "type", "register_class", "binding")],
                         ["num-workgroups", "uniform-buffer", "b", 0])

    def test_metal_is_told_the_sizes_of_buffers(self) -> None:
        numbers, sizes = self.reflection(VALID, "-f", "msl")["bindings"]
        self.assertEqual((numbers["size_index"], sizes["role"], sizes["binding"]), (0, "buffer-sizes", 1))

    def test_spirv_has_no_keys_of_text(self) -> None:
        self.assertNotRegex(self.tinge("a.wgsl", "--reflect").stdout,
                            b'"(function|size_index|remap_from|text_name|language_version)"')


class Folders(CommandTest):
    def test_each_of_several_entry_points_gets_its_files(self) -> None:
        self.write("b.wgsl", STAGES)
        self.tinge("a.wgsl", "b.wgsl", "-f", "msl", "--output-dir", "out", "--reflect")
        self.assertEqual(self.names("out"), ["a.json", "a.metal", "b.place.json", "b.place.metal",
                                             "b.shade.json", "b.shade.metal"])
        self.assertEqual(self.read("out/b.shade.metal"), self.tinge("b.wgsl", "-f=msl", "-ep=shade").stdout)
        self.assertEqual(json.loads(self.read("out/b.place.json"))["entry_points"][0]["name"], "place")
        self.tinge("b.wgsl", "-f", "msl", "--output-dir", "one", "-ep", "shade")
        self.assertEqual(self.names("one"), ["b.metal"])

    def test_an_entry_point_does_not_take_another_inputs_file(self) -> None:
        self.write("b.wgsl", STAGES)
        self.write("b.shade.wgsl", VALID)
        self.assertIn("two results would be written to 'out/b.shade.glsl'",
                      self.complaint("b.shade.wgsl", "b.wgsl", "-f", "glsl", "--output-dir", "out", status=2))
        self.assertEqual(self.read("out/b.shade.glsl"), self.tinge("a.wgsl", "-f", "glsl").stdout)

    def test_each_input_takes_the_remaps_that_match_it(self) -> None:
        self.write("b.wgsl", VALID.replace("@group(0)", "@group(2)"))
        flags = "a.wgsl b.wgsl --target-env d3d11 --output-dir out --remap".split()
        self.tinge(*flags, "0:1=0:5,2:1=0:6")
        self.assertIn(b"register(u5)", self.read("out/a.hlsl"))
        self.assertIn(b"register(u6)", self.read("out/b.hlsl"))
        self.assertIn("no input has anything there", self.complaint(*flags, "1:1=0:5", status=1))
        self.assertIn("slot 999", self.complaint(*flags, "2:1=0:999", status=1))


class Headers(CommandTest):
    def check_header(self, source: str, array: str, *flags: str) -> bytes:
        self.tinge(source, *flags, "-o", "text.h")
        self.assertTrue(self.read("text.h").isascii())
        self.write("show.c", '#include "text.h"\n#include <stdio.h>\n'
                             f"int main(void) {{ fwrite({array}, sizeof {array}, 1, stdout); }}\n")
        text = self.tinge(source, *flags).stdout
        for compiler in ("cc -std=c99", "c++ -std=c++11 -x c++"):
            subprocess.run([*compiler.split(), "-Wall", "-pedantic", "-Werror", "show.c"], cwd=self.folder,
                           check=True)
            self.assertEqual(subprocess.check_output([self.folder / "a.out"]), text + b"\0")
        return text

    def test_a_header_holds_the_text_line_by_line(self) -> None:
        self.check_header("a.wgsl", "a_glsl", "--target-env", "gles3.1")
        self.assertIn(b'\n    "#version 310 es\\n"\n', self.read("text.h"))

    def test_trigraphs_quotes_and_other_alphabets_survive(self) -> None:
        name = "é1!'.wgsl" if IS_WINDOWS else "é1???!'.wgsl"
        self.write(name, VALID)
        self.assertIn(b'"', self.check_header(name, "odd", "--target-env=metal", "-g", "--c-name=odd"))

    def test_no_string_is_too_long_for_msvc(self) -> None:
        for count, least_size in ((300, 4096), (6000, 65536)):
            numbers = ", ".join(str(4000000000 + i) for i in range(count))
            self.write("b.wgsl", f"const table = array<u32, {count}>({numbers});"
                                 + VALID.replace("+= 1", "+= table[numbers[0]] + table[numbers[1]]"))
            self.assertGreater(len(self.check_header("b.wgsl", "b_hlsl", "--target-env=d3d12")), least_size)
            pieces = re.findall(rb'^ +"(.*)";?$', self.read("text.h"), re.M)
            self.assertLess(max(map(len, pieces), default=0), 16380)
            self.assertLess(sum(map(len, pieces)), 65535)


@unittest.skipIf(IS_WINDOWS, "Windows has no such names")
class OddPaths(CommandTest):
    NAMES = ('a"b\\', "a\n#error\r#error", "*/ #error /*", "??/", "$(a) `b` ${c}", "%s%n",
             "é\u2028\U00010c13", "1'")

    def each_path(self) -> Iterator[str]:
        for name in self.NAMES:
            (self.folder / f"{name}.wgsl").parent.mkdir(parents=True, exist_ok=True)
            self.write(name + ".wgsl", VALID)
            yield name + ".wgsl"

    def test_a_line_directive_holds_one_plain_string(self) -> None:
        for path in self.each_path():
            for target in ("d3d11", "metal"):
                text = self.tinge(path, "--target-env", target, "-g").stdout.decode("ascii")
                self.assertRegex(text, r'(?m)^#line 2 "[^"\\?\r\n]+"$')
                self.assertEqual(text.count('"'), 2)

    def test_glsl_names_its_files_in_comments(self) -> None:
        self.write("main.wesl", VALID.replace("+= 1", "+= lib::util::one()"))
        for name in self.NAMES:
            (self.folder / name).mkdir(parents=True)
            self.write(f"{name}/util.wesl", "fn one() -> u32 { return 1; }")
            text = self.tinge("main.wesl", f"--package=lib={name}", "-f", "glsl", "-g", "--validate").stdout
            self.assertRegex(text.decode("ascii"), r'(?m)^#line 1 1 // "[^"\\\r\n]+util.wesl"$')

    def test_generated_code_is_not_disturbed(self) -> None:
        for path in self.each_path():
            self.tinge(path, "-g", "--target-env", "metal", "-o", "text.h")
            self.tinge(path, "-f", "c-types", "-o", "types.h")
            subprocess.run(["cc", "-std=c11", "-pedantic", "-Werror", "-fsyntax-only", "-include", "text.h",
                            "-xc", "types.h"], cwd=self.folder, check=True)
            for flags in ("--format=ts-types", "--reflect"):
                self.assertEqual(self.tinge(path, flags).stdout, self.tinge("a.wgsl", flags).stdout)


class Validating(CommandTest):
    def pretend(self, tool: str, ending: str = "exit 0") -> dict[str, str]:
        """A tool that notes its arguments and its file. Returns the environment that finds it."""
        self.write(tool, f'#!/bin/sh\necho "$@" >{self.folder}/arguments\nfor last; do :; done\n'
                         f'/bin/cat "$last" >{self.folder}/given\necho dislikes >result\necho dislikes\n'
                         f"{ending}\n")
        (self.folder / tool).chmod(0o755)
        (self.folder / "scratch").mkdir(exist_ok=True)
        return {"PATH": str(self.folder), "TMPDIR": str(self.folder / "scratch")}

    def test_each_target_has_its_compiler(self) -> None:
        self.write("b.wgsl", STAGES)
        for target, entry_point, tool, arguments in (
                ("d3d12", "shade", "dxc", "-T ps_6_0 -E shade -HV 2021 .*shader.hlsl"),
                ("d3d12-fxc", "place", "fxc", "/T vs_5_1 /E place .*shader.hlsl"),
                ("d3d11", "shade", "fxc", "/T ps_5_0 /E shade .*shader.hlsl"),
                ("metal", "shade", "xcrun", "metal -std=macos-metal2.3 -c .*shader.metal"),
                ("webgl2", "place", "glslangValidator", "^shader.vert")):
            with self.subTest(target):
                self.tinge("b.wgsl", "--target-env", target, "-ep", entry_point, "--validate", "-o", "text",
                           env=self.pretend(tool))
                self.assertRegex(self.read("arguments").decode(), f"{arguments}\n$")
                self.assertEqual((self.read("given"), self.names("scratch")), (self.read("text"), []))

    def test_dxc_gets_the_flags_that_the_text_needs(self) -> None:
        self.write("b.wgsl", "enable f16;" + VALID.replace("array<u32>", "array<f16>"))
        self.tinge("b.wgsl", "-f", "hlsl", "--validate", env=self.pretend("dxc"))
        self.assertRegex(self.read("arguments"), b"cs_6_2 .* -enable-16bit-types")

    def test_a_text_that_is_rejected_or_unjudged_is_not_written(self) -> None:
        environment = self.pretend("dxc", "exit 1")
        self.assertRegex(self.complaint("a.wgsl", "--validate", "-o", "a.hlsl", status=1, env=environment),
                         "^a.wgsl: error: dxc rejects.*\nnote: dislikes\n$")
        self.assertRegex(self.complaint("a.wgsl", "--validate", "-o", "a.glsl", status=2, env=environment),
                         "cannot run glslangValidator.*\n.*glslang-tools")
        self.assertIn("temporary folder", self.complaint("a.wgsl", "--validate", "-o", "a.hlsl", status=2,
                                                         env={**environment, "TMPDIR": "absent"}))
        self.assertFalse({"a.hlsl", "a.glsl", *self.names("scratch")} & {*self.names(), "shader.hlsl"})

    @posix_only("signals")
    def test_a_tool_that_dies_has_rejected_nothing(self) -> None:
        for tool, output in (("dxc", "a.hlsl"), ("spirv-val", "a.spv")):
            complaint = self.complaint("a.wgsl", "--validate", "-o", output, status=2,
                                       env=self.pretend(tool, "kill -KILL $$"))
            self.assertRegex(complaint, f"^a.wgsl: error: {tool} died of signal 9,.*\nnote: dislikes\n$")
            self.assertNotIn(output, self.names())


if __name__ == "__main__":
    unittest.main()
