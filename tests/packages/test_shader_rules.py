"""tinge_compile_shaders(), with the command that $TINGE names, under Make and under Ninja."""

import os
import re
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TINGE = os.path.abspath(os.environ["TINGE"])

STAGES = """\
@vertex fn place() -> @builtin(position) vec4f { return vec4(0); }
@fragment fn shade() -> @location(0) vec4f { return vec4(1); }
"""
KERNEL = """\
@group(0) @binding(0) var<storage, read_write> total: u32;
@compute @workgroup_size(1) fn main() { total = VALUE; @if(FOG) { total++; } @if(RAIN) { total *= 3; } }
"""
SOURCES = {
    "stages.wgsl": STAGES,
    "plain.wgsl": "@compute @workgroup_size(1) fn main() {}",
    "near.wesl": KERNEL.replace("VALUE", "package::common::one()"),
    "far.wesl": KERNEL.replace("VALUE", "lib::outer::two()"),
    "common.wesl": "fn one() -> u32 { return 1; }",
    "my lib/outer.wesl": "fn two() -> u32 { return super::inner::BASE + 1; }",
    "my lib/inner.wesl": "const BASE = 1u;",
    "main.c": "int main(void) { return 0; }",
}


class ProjectTest(unittest.TestCase):
    generator = "Unix Makefiles"
    maxDiff = None

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name, "a game")
        (self.folder / "my lib").mkdir(parents=True)
        for name, text in SOURCES.items():
            (self.folder / name).write_text(text)
        self.shaders = self.folder / "out/game_shaders"

    def run_tool(self, *command: str, status: int = 0) -> str:
        done = subprocess.run(command, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        output = done.stdout.decode("latin-1")
        self.assertEqual(min(done.returncode, 1), status, output)
        return output

    def configure(self, *calls: str, status: int = 0) -> str:
        (self.folder / "CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.16)\nproject(game C)\n"
            f'include("{ROOT}/cmake/tingeCompileShaders.cmake")\nadd_executable(game main.c)\n'
            + "".join(f"tinge_compile_shaders(game {call})\n" for call in calls))
        return self.run_tool("cmake", "-S", ".", "-B", "out", "-G", self.generator,
                             f"-DTINGE_EXECUTABLE={TINGE}", status=status)

    def build(self) -> list[str]:
        """The names of the shaders that it compiles."""
        log = self.run_tool("cmake", "--build", "out", "-j", "4")
        return sorted(re.findall(r"Compiling shader (\S+)", log))


class Names(ProjectTest):
    def check(self, calls: list[str], alone: dict[str, str]) -> None:
        """The calls give just these files, each as the command does with its line."""
        self.configure(*calls)
        self.build()
        self.assertEqual(self.build(), [])  # as it would not be if an output had another name
        files = {file.name: file.read_text("latin-1")
                 for file in self.shaders.iterdir() if file.suffix != ".d"}
        self.assertEqual(files, {name: re.sub("\r\n?", "\n", self.run_tool(TINGE, *line.split()))
                                 for name, line in alone.items()})

    def test_one_output_for_each_source(self) -> None:
        self.check(["SOURCES stages.wgsl plain.wgsl", "SOURCES stages.wgsl FORMAT spirv OPTIONS -ep shade",
                    "SOURCES plain.wgsl NAME typed OPTIONS --format c-types"],
                   {"stages.h": "stages.wgsl -f c", "plain.h": "plain.wgsl -f c",
                    "stages.spv": "stages.wgsl -f spirv -ep shade",
                    "typed.h": "plain.wgsl -f c-types --c-name typed"})

    def test_one_file_for_two_stages(self) -> None:
        self.check(["SOURCES stages.wgsl ENTRY_POINTS place shade",
                    "SOURCES stages.wgsl NAME vertex OPTIONS -ep place",
                    "SOURCES stages.wgsl NAME one ENTRY_POINT place",
                    "SOURCES stages.wgsl NAME one ENTRY_POINT shade",
                    "SOURCES stages.wgsl ENTRY_POINTS place shade FORMAT c-types"],
                   {"stages.place.h": "stages.wgsl -f c -ep place --c-name stages_place_spv",
                    "stages.shade.h": "stages.wgsl -f c -ep shade --c-name stages_shade_spv",
                    "vertex.h": "stages.wgsl -f c -ep place --c-name vertex_spv",
                    "one.place.h": "stages.wgsl -f c -ep place --c-name one_place",
                    "one.shade.h": "stages.wgsl -f c -ep shade --c-name one_shade",
                    "stages.types.h": "stages.wgsl -f c-types"})

    def test_variants(self) -> None:
        self.check(["SOURCES near.wesl FORMAT spirv VARIANTS clear fog=FOG storm=FOG,RAIN"],
                   {"near.clear.spv": "near.wesl -f spirv", "near.fog.spv": "near.wesl -f spirv -DFOG",
                    "near.storm.spv": "near.wesl -f spirv -DFOG -DRAIN"})

    def test_several_targets(self) -> None:
        sdl3 = {"shade.spv": "spirv", "shade.hlsl": "hlsl", "shade.metal": "msl", "types.h": "c-types"}
        plain = {"glsl": "gl4.3", "d3d11.hlsl": "d3d11", "d3d12.hlsl": "d3d12",
                 **{f"{name}.h": f"{name} -f c --c-name plain_{name.replace('.', '_')}"
                    for name in ("gl4.3", "d3d11", "d3d12")}}
        self.check(
            ["SOURCES stages.wgsl ENTRY_POINTS shade FORMAT spirv hlsl msl c-types OPTIONS --bindings sdl3",
             "SOURCES plain.wgsl FORMAT c glsl hlsl hlsl-fxc TARGET_ENV gl4.3 d3d11 d3d12"],
            {**{f"stages.{tail}": f"stages.wgsl --bindings sdl3 -ep shade -f {sdl3[tail]}" for tail in sdl3},
             **{f"plain.{tail}": f"plain.wgsl --target-env {plain[tail]}" for tail in plain}})

    def test_headers_can_be_included_together(self) -> None:
        (self.folder / "main.c").write_text(
            '#include "near.fog.main.metal.h"\n#include "near.fog.main.vulkan1.2.h"\n'
            '#include "near.fog.types.h"\n'
            "int main(void) { return near_fog_main_vulkan1_2[0] != 0x07230203 || !near_fog_main_metal[0]"
            " || near_fog_main_WORKGROUP_SIZE_X != 1; }")
        self.configure("SOURCES near.wesl VARIANTS fog=FOG ENTRY_POINTS main FORMAT c c-types "
                       "TARGET_ENV vulkan1.2 metal")
        self.build()
        self.run_tool("out/game")

    def test_a_text_of_several_entry_points_fails_the_build(self) -> None:
        self.configure("SOURCES stages.wgsl FORMAT spirv msl")
        self.assertIn("entry point", self.run_tool("cmake", "--build", "out", status=1))

    def test_a_wrong_call_is_explained(self) -> None:
        for calls, reason in (
                (["SOURCES stages.wgsl OPTIONS -ep place", "SOURCES stages.wgsl OPTIONS -ep shade"],
                 "stages.h twice. Tell the two apart with ENTRY_POINTS"),
                (["SOURCES stages.wgsl plain.wgsl NAME a"], "a.h twice"),
                (["SOURCES plain.wgsl FORMAT dxil"], "not 'dxil'"),
                (["SOURCES near.wesl VARIANTS =FOG"], "not '=FOG'"),
                (["SOURCES far.wesl PACKAGES lib"], "not 'lib'"),
                (["plain.wgsl"], "then SOURCES")):
            with self.subTest(reason):
                self.assertIn(reason, " ".join(self.configure(*calls, status=1).split()))


class RebuildingWithMake(ProjectTest):
    def change(self, name: str, text: str) -> list[str]:
        newest = max(file.stat().st_mtime_ns for file in (self.folder / "out").rglob("*"))
        (self.folder / name).write_text(text)
        while (self.folder / name).stat().st_mtime_ns <= newest:
            time.sleep(0.01)
            (self.folder / name).touch()
        compiled = self.build()
        self.assertEqual(self.build(), [])
        return compiled

    def test_a_change_rebuilds_just_the_shaders_that_use_it(self) -> None:
        self.configure('SOURCES plain.wgsl near.wesl PACKAGES "lib=my lib"',
                       'SOURCES far.wesl PACKAGES "lib=my lib" FORMAT spirv msl VARIANTS clear fog=FOG')
        far = ["far.clear", "far.fog"]
        self.assertEqual(self.build(), [*far, "near", "plain"])
        self.assertEqual(self.build(), [])
        self.assertEqual(self.change("common.wesl", "fn one() -> u32 { return 7; }"), ["near"])
        self.assertEqual(self.change("my lib/inner.wesl", "const BASE = 4321u;"), far)
        self.assertIn("4322", (self.shaders / "far.fog.metal").read_text())
        self.assertEqual(self.change("plain.wgsl", STAGES), ["plain"])

        # What a shader imports may change too.
        self.assertEqual(self.change("common.wesl", "fn one() -> u32 { return lib::inner::BASE; }"), ["near"])
        self.assertEqual(self.change("my lib/inner.wesl", "const BASE = 5u;"), [*far, "near"])
        (self.folder / "common.wesl").unlink()
        self.assertEqual(self.change("near.wesl", SOURCES["plain.wgsl"]), ["near"])
        self.assertEqual(self.change("my lib/inner.wesl", "const BASE = 6u;"), far)


@unittest.skipUnless(shutil.which("ninja"), "there is no ninja")
class RebuildingWithNinja(RebuildingWithMake):
    generator = "Ninja"


if __name__ == "__main__":
    unittest.main()
