"""One run for several targets, entry points and inputs."""

import json
import re
import signal
import subprocess
import unittest

from harness import COMMAND, REFUSED, VALID, CommandTest, posix_only

STAGES = """\
@group(0) @binding(0) var<uniform> tint: vec4f;
@vertex fn place() -> @builtin(position) vec4f { return vec4(0); }
@fragment fn shade() -> @location(0) vec4f { return tint; }
"""
WARNED = """\
diagnostic(warning, derivative_uniformity);
@fragment fn main(@location(0) x: f32) { if x > 0 { _ = dpdx(x); } }
"""


class BatchTest(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("b.wgsl", STAGES)

    def files(self, folder: str) -> dict[str, bytes]:
        return {name: self.read(f"{folder}/{name}") for name in self.names(folder)}


class Targets(BatchTest):
    def check(self, line: str, alone: dict[str, str]) -> None:
        """The run gives just these files, each as the run for it alone does."""
        self.tinge(*line.split(), "--output-dir", "out")
        self.assertEqual(self.files("out"),
                         {name: self.tinge(*own.split()).stdout for name, own in alone.items()})

    def test_each_format_has_its_default_target_or_the_named_one(self) -> None:
        self.check("b.wgsl -f spirv,msl,wgsl,glsl --target-env gl4.3", {
            "b.spv": "b.wgsl -f spirv", "b.wgsl": "b.wgsl -f wgsl",
            "b.place.metal": "b.wgsl -f msl -ep place", "b.shade.metal": "b.wgsl -f msl -ep shade",
            "b.place.glsl": "b.wgsl --glsl-desktop -ep place",
            "b.shade.glsl": "b.wgsl --glsl-desktop -ep shade"})

    def test_targets_with_one_ending_are_named(self) -> None:
        self.check("a.wgsl --target-env d3d12,metal,d3d11,metal --reflect", {
            "a.d3d12.hlsl": "a.wgsl -f hlsl", "a.d3d11.hlsl": "a.wgsl --target-env d3d11",
            "a.metal": "a.wgsl -f msl",
            **{f"a.{name}.json": f"a.wgsl --reflect --target-env {name}"
               for name in ("d3d12", "d3d11", "metal")}})

    def test_two_formats_of_one_target_share_its_reflection(self) -> None:
        self.check("a.wgsl -f spirv,c --reflect",
                   {"a.spv": "a.wgsl -f spirv", "a.h": "a.wgsl -f c", "a.json": "a.wgsl --reflect"})

    def test_for_sdl3_each_entry_point_is_an_output_and_the_types_are_one(self) -> None:
        self.check("b.wgsl --bindings sdl3 -f spirv,hlsl,msl,c-types", {
            "b.types.h": "b.wgsl --bindings sdl3 -f c-types",
            **{f"b.{entry}.{ending}": f"b.wgsl --bindings sdl3 -ep {entry} -f {language}"
               for entry in ("place", "shade")
               for language, ending in (("spirv", "spv"), ("hlsl", "hlsl"), ("msl", "metal"))}})

    def test_any_language_can_be_split(self) -> None:
        self.check("a.wgsl b.wgsl -f spirv,wgsl --split-entry-points", {
            f"{stem}.{entry}.{ending}": f"{stem}.wgsl -ep {entry} -f {language}"
            for stem, entry in (("a", "main"), ("b", "place"), ("b", "shade"))
            for language, ending in (("spirv", "spv"), ("wgsl", "wgsl"))})

    def test_splitting_can_be_forbidden(self) -> None:
        self.assertIn("entry point", self.complaint(
            "b.wgsl", "-f=spirv,msl", "--split-entry-points=never", "--output-dir=out", status=1))
        self.assertEqual(self.names("out"), ["b.spv"])

    def test_entry_points_can_be_chosen_and_the_files_named(self) -> None:
        self.write("c.wgsl", STAGES + "@compute @workgroup_size(64, 64) fn large() {}")
        self.check("c.wgsl -ep shade,place --name fog.2 --limits webgpu",
                   {f"fog.2.{entry}.spv": f"c.wgsl -ep {entry} -f spirv" for entry in ("place", "shade")})
        self.tinge("c.wgsl", "-ep", "shade,large", "--limits=webgpu", "--parse-only", status=1)

    def test_each_header_has_an_array_of_its_own(self) -> None:
        self.tinge(*"b.wgsl -f c -ep place,shade --target-env vulkan1.0,metal --output-dir out".split())
        self.assertEqual({name: re.findall(r"static const \w+ (\w+)", text.decode())
                          for name, text in self.files("out").items()},
                         {"b.place.metal.h": ["b_place_metal"], "b.place.vulkan1.0.h": ["b_place_vulkan1_0"],
                          "b.shade.metal.h": ["b_shade_metal"], "b.shade.vulkan1.0.h": ["b_shade_vulkan1_0"]})

    def test_an_option_goes_to_the_targets_that_have_it(self) -> None:
        self.check("a.wgsl -f spirv,msl,wgsl --spirv-version 1.4 --msl-version 3.0 --minify", {
            "a.spv": "a.wgsl -f spirv --spirv-version 1.4", "a.metal": "a.wgsl -f msl",
            "a.wgsl": "a.wgsl --minify"})

    def test_the_last_option_counts(self) -> None:
        self.check("a.wgsl -f msl,hlsl -f spirv", {"a.spv": "a.wgsl -f spirv"})

    def test_a_target_that_refuses_stops_only_itself(self) -> None:
        self.tinge("a.wgsl", "--target-env", "webgl2,metal", "--output-dir", "out", status=1)
        self.assertEqual(self.names("out"), ["a.metal"])

    def test_what_all_targets_would_say_is_said_once(self) -> None:
        unset = "override n: u32;" + VALID.replace("+= 1", "+= n")
        for source, status in (WARNED, 0), (REFUSED, 1), (unset, 1):
            self.write("c.wgsl", source)
            self.assertEqual(self.complaint("c.wgsl", "-f=spirv,hlsl,wgsl", "--output-dir=o", status=status),
                             self.complaint("c.wgsl", "-o", "c.spv", status=status))

    def test_a_part_takes_no_inputs_place(self) -> None:
        (self.folder / "out").mkdir()
        self.write("out/b.shade.wgsl", VALID)
        self.assertIn("'out/b.shade.wgsl' is also an input", self.complaint(
            *"b.wgsl out/b.shade.wgsl -f wgsl --split-entry-points --output-dir out".split(), status=2))
        self.assertEqual(self.read("out/b.shade.wgsl").decode(), VALID)

    def test_a_wrong_command_line_is_explained(self) -> None:
        for line, reason in {
            "-f spirv,msl": "need --output-dir",
            "-ep a,b -o a.spv": "need --output-dir",
            "-f spirv,dxil": "not 'dxil'",
            "--target-env ,": "--target-env takes",
            "--dump-ir --target-env metal,d3d12": "--dump-ir takes one target",
            "--output-dir out -f spirv,msl --target-env d3d11": "the --target-env is for HLSL",
            "--output-dir out -f c-types --target-env metal,d3d11": "nothing is written for d3d11",
            "--output-dir out -f c --target-env metal,d3d11 --c-name a": "--c-name takes one target",
            "--output-dir out -f hlsl,msl --spec-constants": "only for SPIR-V",
            "--output-dir out -ep main,main": "one name twice",
            "--output-dir out --name ../a": "without a folder",
            "--output-dir out --name c b.wgsl": "--name takes one input",
            "--output-dir out -ep a,b --split-entry-points=never": "need a file each",
            "-j0": "-j takes a number",
        }.items():
            with self.subTest(line):
                self.assertIn(reason, self.complaint("a.wgsl", *line.split(), status=2))
        self.assertNotIn("out", self.names())


class Cores(BatchTest):
    def many_inputs(self) -> list[str]:
        """The first is slow, so that the others end before it."""
        self.write("shared.wesl", "fn one() -> u32 { return 1; }")
        slow = "".join(f"fn f{i}() {{ _ = {i}; }}" for i in range(3000)) + REFUSED
        kinds = [VALID.replace("+= 1", "+= package::shared::one()"), WARNED, STAGES, REFUSED]
        names = [f"s{i}.wesl" for i in range(41)]
        for name, source in zip(names, [slow, *kinds * 10]):
            self.write(name, source)
        return names

    def test_any_number_of_threads_gives_the_same(self) -> None:
        names = self.many_inputs()
        runs = [(self.complaint(*names, "absent", "-f=spirv,msl", "--reflect", "--diagnostics-format=json",
                                "--output-dir", jobs[1:], jobs, status=2), self.files(jobs[1:]))
                for jobs in ("-j1", "-j7", "-j100")]
        self.assertEqual(runs, [runs[0]] * 3)
        self.assertEqual([message["file"] for message in json.loads(runs[0][0])], [*names[::2], "absent"])
        self.assertEqual(len(runs[0][1]), 10 * (4 + 4 + 6))

    def test_names_and_rules_come_in_order(self) -> None:
        names = self.many_inputs()
        messy = [name for name in names if self.read(name).decode() != REFUSED]
        self.assertEqual(self.tinge("--check-format", "-j", "7", *names, status=1).stdout.decode().split(),
                         messy)
        self.tinge(*names[1::4], "--jobs=7", "--output-dir=out", "--depfile=all.d")
        self.assertEqual(self.read("all.d").decode(), "".join(
            f"out/{name[:-5]}.spv: {name} \\\n  shared.wesl\nshared.wesl:\n" for name in names[1::4]))

    def test_validators_run_side_by_side(self) -> None:
        names = self.many_inputs()[1:17:4]
        self.tinge(*names, "-j4", "-f=spirv,glsl", "--validate", "--output-dir=out")
        self.assertEqual(len(self.names("out")), 8)

    @posix_only("SIGTERM")
    def test_an_interrupt_leaves_no_temporary_file(self) -> None:
        names = [f"{i}.wgsl" for i in range(300)]
        for name in names:
            self.write(name, VALID)
        for attempt in "abcde":
            with subprocess.Popen([*COMMAND, "bad.wgsl", *names, "-", "-j4", "--output-dir", attempt],
                                  cwd=self.folder, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as command:
                assert command.stderr
                command.stderr.readline()
                command.terminate()
                self.assertEqual(command.wait(60), -signal.SIGTERM)
            self.assertEqual([name for name in self.names(attempt) if not name.endswith(".spv")], [])


if __name__ == "__main__":
    unittest.main()
