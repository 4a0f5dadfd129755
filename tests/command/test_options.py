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

COMPARING = """
@group(0) @binding(0) var shadows: texture_depth_2d;
@group(0) @binding(1) var nearer: sampler_comparison;
@fragment fn main(@location(0) at: vec3f) -> @location(0) f32 {
    return textureSampleCompareLevel(shadows, nearer, at.xy, at.z);
}
"""

SIGNED = "@fragment fn main(@location(0) x: f32) -> @location(0) f32 { return -abs(x); }"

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
            (VALID, "--target-env vulkan1.0", "Version: 1.0"),
            (VALID, "--target-env vulkan1.0 --spirv-version 1.0", "Version: 1.0"),
            (COMPARING, "--driver qualcomm", "OpImageDrefGather"),
            (SIGNED, "--driver amd-mesa", "OpBitwise"),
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
            (DRAWING, "--no-point-size", "PointSize"),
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


class Remaps(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("b.wgsl", VALID.replace("@binding(1)", "@binding(2)") +
                   "@group(4) @binding(4) var unused: sampler; @fragment fn other() {}")

    def test_one_that_is_repeated_or_matches_nothing_is_refused(self) -> None:
        for flags in ("--remap 0:2=1:1", "--remap 0:1=1:1,0:1=2:2", "--remap 0:1=1:1 --remap 0:1=1:1"):
            with self.subTest(flags):
                self.assertRegex(self.complaint("a.wgsl", "-o", "a.spv", *flags.split(), status=1),
                                 "^a.wgsl: error: .*remap")
        self.assertNotIn("a.spv", self.names())

    def test_one_list_serves_each_entry_point(self) -> None:
        self.assertEqual(self.binary("b.wgsl", "-ep", "other", "--remap", "0:2=1:1,4:4=5:5"),
                         self.binary("b.wgsl", "-ep", "other"))

    def test_one_list_serves_several_inputs(self) -> None:
        for folder, flag in {"plain": "--validate", "reflected": "--reflect"}.items():
            done = self.tinge("a.wgsl", "b.wgsl", flag, "--output-dir", folder,
                              "--remap", "0:1=0:2,0:2=7:7,4:4=5:5")
            self.assertEqual(done.stderr, b"")
            self.assertEqual(self.read(f"{folder}/a.spv"), self.binary("a.wgsl", "--remap", "0:1=0:2"))
            self.assertEqual(self.read(f"{folder}/b.spv"), self.binary("b.wgsl", "--remap", "0:2=7:7"))

    def test_with_several_inputs_each_must_match_in_one(self) -> None:
        def complaint(other: str, remaps: str) -> str:
            return self.complaint("a.wgsl", other, "--output-dir", "out", "--remap", remaps, status=1)

        self.assertEqual(complaint("b.wgsl", "0:1=1:1,0:3=2:2"),
                         "tinge: error: --remap moves group 0, binding 3, but no input has anything there\n")
        self.assertRegex(complaint("b.wgsl", "0:2=1:1,0:2=2:2"), "^b.wgsl: error: .*remap")
        self.assertNotIn("remap", complaint("bad.wgsl", "0:3=2:2"))


if __name__ == "__main__":
    unittest.main()
