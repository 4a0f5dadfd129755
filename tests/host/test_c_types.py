"""Compiles the C types of the shaders here with $CC, and as C++ with $CXX if there is one, and runs them."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from leaves import c_assertions

HERE = Path(__file__).resolve().parent
TINGE = os.path.abspath(os.environ["TINGE"])
C = [os.environ.get("CC", "cc"), "-std=c11"]
COMPILERS = [C] + [[cxx, "-xc++", "-std=c++11"] for cxx in [os.environ.get("CXX", "")] if cxx]
STANDARD_HEADERS = ("assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal "
                    "stdalign stdarg stdbool stddef stdint stdio stdlib string time uchar wchar wctype")


class CTypes(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def output(self, *command: str | Path, status: int = 0, text: str = "") -> str:
        done = subprocess.run(command, cwd=self.folder, input=text, capture_output=True, encoding="utf-8")
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout + done.stderr

    def header(self, shader: str | Path, *flags: str) -> str:
        return self.output(TINGE, shader, "--wgpu", "-f", "c-types", *flags)

    def holds(self, header: str, *conditions: str) -> None:
        checks = "".join(f"assert({condition});\n" for condition in conditions)
        program = f"{header}\n#include <string.h>\nint main(void) {{\n{checks}}}\n"
        for compiler in COMPILERS:
            self.output(compiler[0], "-xc", *compiler[1:], "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-",
                        "-o", "program", text=program)
            self.output("./program")

    def test_each_scalar_lies_where_reflection_has_it(self) -> None:
        for shader in (HERE / "layouts.wgsl", HERE / "names.wgsl"):
            reflection = json.loads(self.output(TINGE, shader, "--wgpu", "--reflect", "--parse-only"))
            header = self.header(shader)
            assertions = list(c_assertions(header, reflection))
            self.assertGreater(len(assertions), 100)
            self.output(*C, "-xc", "-fsyntax-only", "-", text=header + "\n".join(assertions))

    def test_layouts_are_the_specifications(self) -> None:
        self.holds(self.header(HERE / "layouts.wgsl"),
                   "offsetof(layouts_Light, range) == 12 && offsetof(layouts_Light, kind) == 32",
                   "sizeof(layouts_Light) == 64", "offsetof(layouts_Matrices, m3x3[2][1]) == 16 + 36",
                   "offsetof(layouts_Scene, normals[1][1]) == 160 + 48", "sizeof(layouts_Crowded) == 6",
                   "layouts_Scene_points_OFFSET == sizeof(layouts_scene_Type)",
                   "layouts_Scene_points_STRIDE == 16 && layouts_rows_STRIDE == 32",
                   "sizeof(layouts_direction_Type) == 12 && sizeof(layouts_turn_Type) == 48",
                   "layouts_direction_GROUP == 2 && layouts_direction_BINDING == 7")

    def test_constants_keep_their_values_and_types(self) -> None:
        self.holds(self.header(HERE / "layouts.wgsl") + "static const float axis[] = layouts_AXIS;",
                   "layouts_COUNT == 3 && layouts_MASK + 1 == 0 && 1 - layouts_LEAST == 2147483649",
                   "layouts_LEAST_OF_ALL == INT64_MIN && layouts_GREATEST == UINT64_MAX",
                   "layouts_TENTH == 0.1f && sizeof layouts_TENTH == 4 && layouts_THIRD == 1.0 / 3",
                   "layouts_HUNDRED / 8 == 12.5 && layouts_HALF_TENTH == 1638.0 / 16384",
                   "layouts_TINY < 0 && layouts_ENABLED && axis[1] == -1 && axis[2] == 0.5",
                   "layouts_width_ID == 7 && layouts_depth_ID == 0")

    def test_workgroup_sizes_follow_the_overrides(self) -> None:
        header = self.header(HERE / "layouts.wgsl")
        self.assertEqual(re.findall(r"WORKGROUP_SIZE_(.*)", header), ["X 8", "Y 3"])
        header = self.header(HERE / "layouts.wgsl", "--overrides", "7=16,depth=2")
        self.assertEqual(re.findall(r"WORKGROUP_SIZE_(.*)", header), ["X 16", "Y 3", "Z 2"])

    def test_any_name_gives_valid_code_and_plain_ones_stay(self) -> None:
        header = self.header(HERE / "names.wgsl")
        self.assertTrue(header.isascii())
        self.holds(header, "offsetof(names_Data_2, int_) == 4 && offsetof(names_Data_2, int__2) == 0",
                   "offsetof(names_Data_2, gr_u00f6_u00dfe) == 56", "names_PI_2 == 3.25",
                   "names_main_a_b_LOCATION == 3 && names_main_a_b_LOCATION_2 == 2",
                   'strcmp(names__u8a08_u7b97_NAME, "\\xe8\\xa8\\x88\\xe7\\xae\\x97") == 0')

    def test_no_macro_or_keyword_spoils_a_member(self) -> None:
        includes = "".join(f"#include <{name}.h>\n" for name in STANDARD_HEADERS.split())
        words = set("and bitand bool char char16_t co_await compl const_cast double dynamic_cast float "
                    "int long not or private short signed static_assert thread_local unsigned void wchar_t "
                    "xor".split())
        for compiler in COMPILERS:
            macros = self.output(compiler[0], "-xc", *compiler[1:], "-D_GNU_SOURCE", "-dM", "-E", "-",
                                 text=includes)
            words |= set(re.findall(r"#define (?!__|_\b)(\w+)", macros))
        self.assertGreater(len(words), 500)
        refused = {word for word in words if word.islower() or word == "NULL" if subprocess.run(
            [TINGE, "-", "--parse-only"], input=f"struct S {{ {word}: u32 }}".encode(),
            stderr=subprocess.DEVNULL).returncode}
        members = "".join(f"{word}: u32,\n" for word in sorted(words - refused))
        (self.folder / "a.wgsl").write_text(f"struct S {{ {members} }}")
        self.holds(f"#undef _GNU_SOURCE\n#define _GNU_SOURCE 1\n{includes}{self.header('a.wgsl')}",
                   f"sizeof(a_S) == {4 * len(words - refused)}")

    def test_headers_that_import_one_struct_go_together(self) -> None:
        (self.folder / "lights.wesl").write_text("struct Light { color: vec3f, range: f32 }")
        for binding, name in enumerate("ab"):
            (self.folder / f"{name}.wesl").write_text(
                f"import package::lights::Light; @group(0) @binding({binding}) var<uniform> {name}: Light;")
        self.holds(self.header("a.wesl") * 2 + self.header("b.wesl"), "sizeof(a_Light) == sizeof(b_Light)")
        shared = self.header("a.wesl", "--c-name", "game") + self.header("b.wesl", "--c-name", "game")
        self.holds(shared, "(game_a_Type *)0 == (game_b_Type *)0", "game_b_BINDING == 1")
        (self.folder / "c.wgsl").write_text("struct Light { range: f32, color: vec3f }")
        self.assertIn("redefinition", self.output(*C, "-xc", "-fsyntax-only", "-", status=1,
                                                  text=shared + self.header("c.wgsl", "--c-name", "game")))

    def test_slots_are_those_of_each_entry_points_output(self) -> None:
        shader = self.folder / "bindings.wgsl"
        # SDL3 lets no texture of integers have a sampler.
        shader.write_text((HERE / shader.name).read_text().replace("numbers, nearest", "heights, blend")
                          .replace("@location(1) vec4u", "@location(1) vec4f"))
        self.assertNotIn("SLOT", self.header(shader))
        for flags in ("--bindings sdl3", "--target-env metal", "--remap 2:3=1:9"):
            numbers = dict(re.findall(r"#define bindings_(\w+) (\d+)", self.header(shader, *flags.split())))
            for entry in ("place", "gather", "count"):
                described = json.loads(self.output(TINGE, shader, "--reflect", "-ep", entry, *flags.split()))
                self.assertTrue(described["bindings"])
                for binding in described["bindings"]:
                    self.assertEqual(numbers[f"{entry}_{binding['name']}_SLOT"],
                                     str(binding.get("slot", binding["binding"])))
                for key, count in described["entry_points"][0].get("sdl3", {}).items():
                    self.assertEqual(numbers[f"{entry}_{key.upper()}"], str(count))
            self.assertLessEqual({"shade_video_plane_SLOT", "shade_video_parameters_SLOT"}, set(numbers))

    def test_a_failure_writes_no_file(self) -> None:
        shader = HERE / "layouts.wgsl"
        for status, flags, words in ((1, "", "u64"),
                                     (1, "--wgpu --overrides height=1", "no override 'height'"),
                                     (1, "--wgpu --target-env vulkan1.1", "'depth' has no initializer"),
                                     (2, "--wgpu --validate", "host types are no module")):
            self.assertIn(words, self.output(TINGE, shader, "-o", "a.ts", *flags.split(), status=status))
            self.assertEqual(os.listdir(self.folder), [])


if __name__ == "__main__":
    unittest.main()
