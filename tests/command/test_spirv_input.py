"""SPIR-V as the command's input."""

import json
import unittest

from harness import SPIRV_MAGIC, CommandTest

SKY = """\
@group(0) @binding(3) var albedo: texture_2d<f32>;
@group(0) @binding(4) var smoothly: sampler;
@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    return textureSample(albedo, smoothly, uv);
}
"""


class SpirvInput(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.module = self.tinge("-", "-f", "spirv", "--combine-samplers", input=SKY.encode()).stdout
        self.write("sky.frag.spv", self.module)

    def test_the_ending_or_the_option_names_the_language(self) -> None:
        self.tinge("sky.frag.spv", "-o", "sky.wgsl")
        self.write("sky.bin", self.module)
        self.assertEqual(self.tinge("sky.bin", "--input-format", "spirv", "--format", "wgsl").stdout,
                         self.read("sky.wgsl"))
        self.tinge("sky.wgsl", "--check-format")
        self.tinge("sky.frag.spv", "--input-format", "wgsl", "--parse-only", status=1)
        self.assertIn("a.wgsl: error: this is not SPIR-V",
                      self.complaint("a.wgsl", "--input-format", "spirv", "-o", "a.spv", status=1))
        self.assertNotIn("a.spv", self.names())

    def test_every_format_is_what_the_wgsl_gives(self) -> None:
        self.tinge("sky.frag.spv", "-o", "sky.wgsl")
        for options in (["spirv"], ["hlsl"], ["msl"], ["glsl"], ["wgsl", "--minify"]):
            direct, through = (self.tinge(name, "--format", *options).stdout
                               for name in ("sky.frag.spv", "sky.wgsl"))
            self.assertEqual(direct, through)
            self.assertEqual(direct.startswith(SPIRV_MAGIC), options == ["spirv"])

    def test_reflection_says_where_each_half_went(self) -> None:
        for options in "", "-o sky.wgsl", "-o sky.metal", "--parse-only":
            self.tinge("sky.frag.spv", "--reflect=sky.json", *options.split())
            source = {"group": 0, "binding": 3}
            self.assertEqual(json.loads(self.read("sky.json"))["spirv_bindings"],
                             [{"name": "albedo", "source": source, "group": 0, "binding": 3},
                              {"name": "albedo_sampler", "source": source, "group": 0, "binding": 103}])

    def test_misuse_changes_nothing(self) -> None:
        self.assertIn("cannot be formatted", self.complaint("sky.frag.spv", "--in-place", status=2))
        self.assertIn("is also an input", self.complaint("sky.frag.spv", "--output-dir", ".", status=2))
        for offset in ("0", "-1", "x", "2147483648"):
            self.assertIn("a number from 1",
                          self.complaint("sky.frag.spv", "--sampler-offset", offset, status=2))
        self.assertIn("so high a binding",
                      self.complaint("sky.frag.spv", "--sampler-offset", "2147483647", status=1))
        self.assertEqual(self.read("sky.frag.spv"), self.module)


if __name__ == "__main__":
    unittest.main()
