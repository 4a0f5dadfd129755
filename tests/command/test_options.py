"""Each flag reaches the compiler."""

import re
import unittest

from harness import VALID, CommandTest

OVERRIDES = """
override scale: f32;
@id(17) override count = 2u;
override enabled = false;
@group(0) @binding(0) var<storage, read_write> result: vec3f;
@compute @workgroup_size(count) fn main() { result = vec3(scale, f32(count), select(5f, 7, enabled)); }
@compute @workgroup_size(1) fn other() {}
"""

DRAWING = """
enable f16;
@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var linear: sampler;
@vertex fn place(@location(0) at: vec4h) -> @builtin(position) vec4f { return vec4f(at); }
@fragment fn shade(@location(0) uv: vec2f) -> @builtin(frag_depth) f32 {
    return textureSample(image, linear, uv).x;
}
"""

GUARDED = """
var<workgroup> cells: array<u32, 10>;
@group(0) @binding(0) var<storage, read_write> n: u32;
@compute @workgroup_size(1) fn main() { while n != 1 { n = cells[n]; } }
"""


class Options(CommandTest):
    def test_overrides_go_by_name_or_id_and_may_be_repeated(self) -> None:
        text = self.assembly(OVERRIDES, "--overrides", "scale=-1.5e+1, 17 = 9", "--overrides=enabled=true")
        self.assertIn("%float_n15 %float_9 %float_7", text)
        self.assertIn("LocalSize 9 1 1", text)

    def test_a_wrong_pipeline_is_a_refusal(self) -> None:
        for flags, named in {"": "scale", "--overrides scale=1,scael=1": "scael", "-ep mian": "mian",
                             "--overrides scale=1e39": "scale", "--overrides scale=nan": "scale"}.items():
            with self.subTest(flags):
                self.assertRegex(self.complaint("-", *flags.split(), input=OVERRIDES.encode(), status=1),
                                 f"error: .*{named}")

    def test_an_entry_point_needs_only_its_own_overrides(self) -> None:
        text = self.assembly(OVERRIDES, "-ep", "other")
        self.assertEqual(re.findall(r'OpEntryPoint .*"(\w+)"', text), ["other"])

    def test_flags_add_what_they_promise(self) -> None:
        for source, flags, pattern in (
            (VALID, "--target-env vulkan1.2", "Version: 1.5"),
            (VALID, "--target-env vulkan1.3", "Version: 1.6"),
            (VALID, "--target-env vulkan1.3 --spirv-version 1.4", "Version: 1.4"),
            (VALID, "-g", r"numbers\[lane\] \+= 1"),
            (VALID, "--remap 0:1=3:9", r"(?s)(?=.*DescriptorSet 3).*Binding 9"),
            (OVERRIDES.replace("scale: f32", "scale = 1.0"), "--spec-constants -ep main", "SpecId 17"),
            (DRAWING, "--flip-y", "OpFNegate"),
            (DRAWING, "--clamp-frag-depth", "PushConstant"),
            (DRAWING, "--combine-samplers", r"(?s)(%\w+) = OpTypeSampledImage.*UniformConstant \1\n"),
        ):
            with self.subTest(flags):
                self.assertNotRegex(self.assembly(source), pattern)
                self.assertRegex(self.assembly(source, *flags.split()), pattern)

    def test_flags_remove_what_they_promise(self) -> None:
        for source, flag, pattern in (
            (VALID, "--rename-all", "numbers"),
            (DRAWING, "--f16-io-as-f32", "StorageInputOutput16"),
            (GUARDED, "--disable-robustness", "UMin"),
            (GUARDED, "--disable-workgroup-init", "OpControlBarrier"),
            (GUARDED, "--disable-loop-bounding", "OpI(Add|Sub)"),
        ):
            with self.subTest(flag):
                others = {"--disable-workgroup-init", "--disable-loop-bounding"} - {flag}
                self.assertRegex(self.assembly(source, *others), pattern)
                self.assertNotRegex(self.assembly(source, *others, flag), pattern)

    def test_language_features_can_be_narrowed(self) -> None:
        self.write("dot.wgsl", "requires packed_4x8_integer_dot_product;")
        self.tinge("dot.wgsl", "--parse-only")
        self.tinge("dot.wgsl", "--parse-only", "--language-features", "packed_4x8_integer_dot_product")
        self.tinge("dot.wgsl", "--parse-only", "--language-features=", status=1)

    def test_coming_extensions_need_their_flag(self) -> None:
        self.write("coming.wgsl", "enable chromium_disable_uniformity_analysis;")
        self.assertIn("experimental", self.complaint("coming.wgsl", "--parse-only", status=1))
        self.tinge("coming.wgsl", "--parse-only", "--experimental")


if __name__ == "__main__":
    unittest.main()
