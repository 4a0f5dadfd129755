"""--bindings sdl3, through the command that $TINGE names."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from layout import READ_BUFFER, READ_TEXTURE, SAMPLER, UNIFORM, WRITE_BUFFER, WRITE_TEXTURE
from layout import check_layout, slots_of

EVERY_CLASS = Path(__file__).with_name("every_class.wgsl").read_text("utf-8")
LANGUAGES = ("spirv", "hlsl", "msl")
STAGES = {"vertex": "@vertex fn main() -> @builtin(position) vec4f { USES return vec4f(); }",
          "fragment": "@fragment fn main() { USES }",
          "compute": "@compute @workgroup_size(1) fn main() { USES }"}


def using(*declarations: str, stage: str = "compute") -> str:
    """A line for each declaration, whose `v` becomes v0, v1 and so on, and one that uses them."""
    lines = [f"@group(0) @binding({i}) {text.replace(' v:', f' v{i}:')};"
             for i, text in enumerate(declarations)]
    uses = "".join(f"_ = {'&' * text.startswith('var<')}v{i};" for i, text in enumerate(declarations))
    return "\n".join([*lines, STAGES[stage].replace("USES", uses)])


class BindingsTest(unittest.TestCase):
    maxDiff = None

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def tinge(self, source: str, *flags: str, status: int = 0) -> subprocess.CompletedProcess[str]:
        (self.folder / "a.wgsl").write_text(source, "utf-8")
        done = subprocess.run([os.path.abspath(os.environ["TINGE"]), "a.wgsl", "--bindings", "sdl3", *flags],
                              cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertNotRegex(done.stderr, "Sanitizer|runtime error:")
        return done

    def write(self, source: str, language: str, *flags: str) -> tuple[bytes, Any]:
        flags += ("--validate",) * (language == "spirv")
        reflection = json.loads(self.tinge(source, "-f", language, "-o", "out", "--reflect=-", *flags).stdout)
        code = (self.folder / "out").read_bytes()
        check_layout(language, code, reflection)
        return code, reflection

    def expect_slots(self, source: str, slots: dict[str, tuple[str, int]], *flags: str) -> None:
        for language in LANGUAGES:
            self.assertEqual(slots_of(self.write(source, language, *flags)[1]), slots, language)

    def expect_refusal(self, source: str, line: int, words: str, *flags: str) -> None:
        for language in LANGUAGES:
            complaint = self.tinge(source, "-f", language, *flags, status=1).stderr
            self.assertRegex(complaint, f"^a.wgsl:{line}:\\d+ error: SDL3 cannot bind {words}")

    def test_every_class_in_every_stage(self) -> None:
        slots = {"unread+clamping": (SAMPLER, 0), "twice+clamping": (SAMPLER, 1),
                 "twice+repeating": (SAMPLER, 2), "once+repeating": (SAMPLER, 3),
                 "depths+comparing": (SAMPLER, 4), "loaded": (SAMPLER, 5),
                 "stored": (READ_TEXTURE, 0), "integers": (READ_TEXTURE, 1),
                 "fixed": (READ_BUFFER, 0), "open": (READ_BUFFER, 1),
                 "pushed": (UNIFORM, 0), "constants": (UNIFORM, 1), "buffer_sizes": (UNIFORM, 2)}
        computed = {"changed": (WRITE_TEXTURE, 0), "written": (WRITE_TEXTURE, 1), "sizes": (WRITE_BUFFER, 0),
                    "results": (WRITE_BUFFER, 1), "num_workgroups": (UNIFORM, 3)}
        for flags in (), ("--rename-all", "--disable-robustness"):
            self.expect_slots(EVERY_CLASS, slots, "-ep", "vertex", *flags)
            self.expect_slots(EVERY_CLASS, slots, "-ep", "fragment", *flags)
            self.expect_slots(EVERY_CLASS, slots | computed, "-ep", "compute", *flags)

    def test_each_pair_samples_with_the_sampler_in_its_own_slot(self) -> None:
        for language, use, place in (("hlsl", r"(\w+)\.Sample\w+\((\w+),", r" {} : register\(\w(\d+)"),
                                     ("msl", r"(\w+)\.sample\w*\((\w+),", r" {} \[\[\w+\((\d+)")):
            text = self.write(EVERY_CLASS, language, "-ep", "fragment")[0].decode()
            slots = [[re.findall(place.format(name), text) for name in pair]
                     for pair in re.findall(use, text)]
            self.assertEqual(sorted(slots), [[[slot], [slot]] for slot in "1234"])

    def test_added_buffers_are_declared_only_where_they_are_read(self) -> None:
        for language, wanted in ("spirv", []), ("hlsl", ["num-workgroups"]), ("msl", ["buffer-sizes"]):
            bindings = self.write(EVERY_CLASS, language, "-ep", "compute")[1]["bindings"]
            self.assertEqual([each["role"] for each in bindings[-2:] if each["declared"]], wanted)
            self.assertEqual({each["name"]: each["size_index"] for each in bindings if "size_index" in each},
                             {"open": 1, "results": 3})
        text = self.write(EVERY_CLASS, "msl", "-ep", "compute")[0]
        self.assertIn(b"(tinge_sizes[1] - 4u) / 4u", text)
        self.assertIn(b"sizes[1] = tinge_sizes[3] / 4u", text)

    def test_only_the_language_that_reads_an_added_buffer_needs_room(self) -> None:
        source = using(*["var<uniform> v: u32"] * 4, "var<storage, read_write> v: array<u32>",
                       "var<storage, read_write> v: u32")
        for needy, words, body in (("msl", "Metal .* the lengths of arrays", "v4[v0] = 1;"),
                                   ("hlsl", "Direct3D 12 .* 'num_workgroups'", "v5 = n.x;")):
            shader = source.replace("main() {", "main(@builtin(num_workgroups) n: vec3u) {" + body)
            complaint = self.tinge(shader, "-f", needy, status=1).stderr
            self.assertRegex(complaint, f"^a.wgsl:7:\\d+ error: {words}")
            for language in {*LANGUAGES} - {needy}:
                self.assertEqual(len(self.write(shader, language)[1]["bindings"]), 6)

    def test_read_only_storage_textures_are_sampled_images(self) -> None:
        for shape, at in ("2d", "vec2(0)"), ("2d_array", "vec2(0), 1"), ("3d", "vec3(0)"):
            source = f"""@group(0) @binding(0) var t: texture_storage_{shape}<rg32float, read>;
                @fragment fn main() -> @location(0) vec4f {{ return textureLoad(t, {at}); }}"""
            assembly = self.tinge(source, "--validate").stdout
            self.assertRegex(assembly, "(?s)OpTypeImage %float [23]D 0 [01] 0 1 Unknown.*OpImageFetch")
            self.assertNotRegex(assembly, "NonWritable|ExtendedFormats")

    def test_classes_follow_the_declared_type(self) -> None:
        self.expect_slots(using("var v: texture_multisampled_2d<f32>", "var v: texture_depth_cube",
                                "var v: texture_3d<i32>", "var v: sampler", stage="vertex"),
                          {"v0": (READ_TEXTURE, 0), "v1": (SAMPLER, 0), "v2": (READ_TEXTURE, 1)})
        self.expect_slots(using(), {})

    def test_an_external_texture(self) -> None:
        source = using("var v: texture_external", "var v: sampler", "var<uniform> v: f32", stage="fragment")
        source = source.replace("() {", "() -> @location(0) vec4f {").removesuffix("}")
        source += "return v2 * textureSampleBaseClampToEdge(v0, v1, vec2(0)); }"
        for language in LANGUAGES:
            bindings = self.write(source, language)[1]["bindings"]
            self.assertEqual(sorted((each["slot_class"], each["slot"], each["role"]) for each in bindings),
                             [(SAMPLER, 0, "resource"), (SAMPLER, 1, "external-plane"),
                              (UNIFORM, 0, "external-parameters"), (UNIFORM, 1, "resource")])

    def test_a_depth_range_is_a_uniform_buffer(self) -> None:
        source = "@fragment fn main(@location(0) z: f32) -> @builtin(frag_depth) f32 { return z; }"
        self.expect_slots(source, {"depth_range": (UNIFORM, 0)}, "--clamp-frag-depth")
        self.expect_slots("var<immediate> far: f32;" + source.replace("n z", "n z * far"),
                          {"far": (UNIFORM, 0)}, "--clamp-frag-depth")

    def test_each_limit(self) -> None:
        for most, declaration in ((4, "var<uniform> v: f32"), (16, "var v: texture_2d<f32>"),
                                  (8, "var v: texture_2d<u32>"), (8, "var<storage> v: f32"),
                                  (8, "var v: texture_storage_2d<r32uint, write>"),
                                  (8, "var<storage, read_write> v: f32")):
            self.assertEqual(len(self.write(using(*[declaration] * most), "spirv")[1]["bindings"]), most)
            self.expect_refusal(using(*[declaration] * (most + 1)), most + 1,
                                f"'v{most}': a shader has only {most} ")
        inputs = [f"@location({i}) a{i}: f32,\n" for i in range(17)]
        vertex = STAGES["vertex"].replace("USES", "")
        self.write(vertex.replace("main(", "main(" + "".join(inputs[:16])), "spirv")
        self.expect_refusal(vertex.replace("main(", "main(" + "".join(inputs)), 17, "'a16': .* 16 vertex")

    def test_what_sdl_lacks(self) -> None:
        for declaration, words in (("var v: texture_1d<f32>", "1D"),
                                   ("var v: texture_storage_1d<r32uint, write>", "1D"),
                                   ("var v: texture_depth_multisampled_2d", "multisampled depth"),
                                   ("var v: texture_storage_2d_array<r32uint, write>", "one layer"),
                                   ("var v: texture_storage_2d<bgra8unorm, write>", "bgra8unorm"),
                                   ("var v: texel_buffer<r32uint, read>", "texel buffers"),
                                   ("var v: binding_array<texture_2d<f32>, 2>", "binding arrays")):
            source = using(declaration).replace("= v0;", "= v0[0];" if "arrays" in words else "= v0;")
            self.expect_refusal(source, 1, f"'v0': .*{words}", "--experimental")
        for declaration in "var<storage, read_write> v: u32", "var v: texture_storage_2d<r32uint, write>":
            self.expect_refusal(using(declaration, stage="fragment"), 1, "'v0': only compute shaders")
        gather = using("var v: texture_2d<u32>", "var v: sampler")
        gather = gather.replace("= v0", "= textureGather(0, v0, v1, vec2(0))")
        self.expect_refusal(gather, 1, "'v0' with 'v1': a texture of integers")
        self.expect_refusal("enable chromium_experimental_framebuffer_fetch;\n"
                            "@fragment fn main(@color(0) c: vec4f) {}", 2,
                            "'c': it has no '@color'", "--experimental")
        for declaration, words in (("var v: acceleration_structure", "acceleration structures"),
                                   ("var v: texture_storage_2d<r64uint, read>", "64-bit")):
            done = self.tinge(using(declaration), "--wgpu", "--target-env", "vulkan1.2", status=1)
            self.assertIn(words, done.stderr)

    def test_a_large_uniform_buffer_gets_a_warning(self) -> None:
        self.assertEqual(self.tinge(using("var<uniform> v: array<vec4f, 256>")).stderr, "")
        warning = self.tinge(using("var<uniform> v: array<vec4f, 257>")).stderr
        self.assertIn("warning: 'v0' has 4112 bytes", warning)

    def test_the_default_target_is_sdls(self) -> None:
        for flags, version in (((), "1.0"), (("--target-env", "vulkan1.1"), "1.3"),
                               (("--spirv-version", "1.4"), "1.4"), (("--target-env", "vulkan1.3"), "1.6")):
            assembly = self.tinge(EVERY_CLASS, "-ep", "compute", "--validate", *flags).stdout
            self.assertIn(f"Version: {version}", assembly)

    def test_an_output_holds_one_entry_point(self) -> None:
        self.assertIn("SDL3 takes one entry point", self.tinge(EVERY_CLASS, status=1).stderr)
        self.tinge(EVERY_CLASS, "--output-dir", "out", "--reflect")
        self.assertEqual(sorted(os.listdir(self.folder / "out")),
                         [f"a.{stage}.{ending}" for stage in sorted(STAGES) for ending in ("json", "spv")])

    def test_options_that_do_not_fit(self) -> None:
        source = using("var<uniform> v: f32")
        for language in LANGUAGES:
            done = self.tinge(source, "-f", language, "--remap", "0:0=1:1", status=1)
            self.assertIn("leave out the remaps", done.stderr)
        for target in "d3d11", "gles3.1", "gl4.3", "webgl2":
            self.assertIn("SDL3 runs on", self.tinge(source, "--target-env", target, status=1).stderr)
        self.assertIn("--bindings is only for", self.tinge(source, "-f", "wgsl", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
