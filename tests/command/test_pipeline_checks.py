"""--limits and --check-stages. The wanted limits are those of WebGPU's specification."""

import json
import unittest
from collections.abc import Callable

from harness import CommandTest

POSITION = "@builtin(position) at: vec4f"


def kernel(declarations: str = "", body: str = "", size: str = "1") -> str:
    return f"{declarations}\n@compute @workgroup_size({size}) fn main() {{ {body} }}"


def using(declaration: str, count: int = 1, group: int = 0, first: int = 0) -> str:
    """`declaration` has a # for each variable's name."""
    variables = [f"@group({group}) @binding({first + i}) " + declaration.replace("#", f"v{i}") + ";"
                 for i in range(count)]
    address = "&" if "var<" in declaration else ""
    return kernel("\n".join(variables), "".join(f"_ = {address}v{i};" for i in range(count)))


def vertex(outputs: str = "", inputs: str = "", body: str = "") -> str:
    return (f"struct Out {{ {POSITION}, {outputs} }}\n"
            f"@vertex fn vs({inputs}) -> Out {{ {body} return Out(); }}\n")


def fragment(inputs: str = "", body: str = "", location: int = 0) -> str:
    return f"@fragment fn fs({inputs}) -> @location({location}) vec4f {{ {body} return vec4f(); }}\n"


def at_locations(count: int) -> str:
    return "".join(f"@location({i}) v{i}: f32," for i in range(count))


# The limit, its default, the text that the error points at, and a shader that needs so much of it.
LIMITS: list[tuple[str, int, str, Callable[[int], str]]] = [
    ("maxBindGroups", 4, "v0", lambda n: using("var #: sampler", group=n - 1)),
    ("maxBindingsPerBindGroup", 1000, "v0", lambda n: using("var #: sampler", first=n - 1)),
    ("maxSamplersPerShaderStage", 16, "v16", lambda n: using("var #: sampler", n)),
    ("maxSampledTexturesPerShaderStage", 16, "v16", lambda n: using("var #: texture_depth_2d", n)),
    ("maxUniformBuffersPerShaderStage", 12, "v12", lambda n: using("var<uniform> #: f32", n)),
    ("maxStorageBuffersPerShaderStage", 8, "v8", lambda n: using("var<storage> #: f32", n)),
    ("maxStorageTexturesPerShaderStage", 4, "v4",
     lambda n: using("var #: texture_storage_2d<r32float, read>", n)),
    ("maxUniformBufferBindingSize", 65536, "v0",
     lambda n: using(f"var<uniform> #: array<vec4f, {-(-n // 16)}>")),
    ("maxStorageBufferBindingSize", 2**27, "v0",
     lambda n: using(f"var<storage> #: array<u32, {-(-n // 4)}>")),
    ("maxImmediateSize", 64, "v", lambda n: kernel(
        f"struct S {{ @size({-(-n // 4) * 4}) a: u32 }} var<immediate> v: S;", "_ = v;")),
    ("maxComputeWorkgroupStorageSize", 16384, "big", lambda n: kernel(
        f"var<workgroup> one: u32; override n = {-(-n // 4) - 4}; var<workgroup> big: array<u32, n>;",
        "_ = one + big[0];")),
    ("maxComputeWorkgroupSizeZ", 64, "workgroup_size", lambda n: kernel(size=f"1, 1, {n}")),
    ("maxComputeInvocationsPerWorkgroup", 256, "workgroup_size",
     lambda n: kernel(size=f"{-(-n // 8)}, 4, 2")),
    ("maxVertexAttributes", 16, "v", lambda n: vertex(inputs=f"@location({n - 1}) v: f32")),
    ("maxColorAttachments", 8, "location", lambda n: fragment(location=n - 1)),
    ("maxInterStageShaderVariables", 16, "v", lambda n: vertex(f"@location({n - 1}) v: f32")),
    ("maxInterStageShaderVariables", 16, "v", lambda n: fragment(f"@location({n - 1}) v: f32")),
    ("maxInterStageShaderVariables", 16, "v", lambda n: "enable clip_distances;" + vertex(
        f"@location({n - 3}) v: f32, @builtin(clip_distances) clip: array<f32, 5>")),
    ("maxInterStageShaderVariables", 16, "fs", lambda n: fragment(
        f"{at_locations(n - 2)} {POSITION}, @builtin(front_facing) a: bool, @builtin(sample_index) b: u32")),
]


class PipelineTest(CommandTest):
    def messages(self, *arguments: str, status: int = 1) -> list[tuple[str, str, str]]:
        """The file, the text that it points at, and the words of each message and note."""
        log = self.complaint(*arguments, "--parse-only", "--diagnostics-format=json", status=status)
        return [(one["file"], self.read(one["file"])[one["offset"]:][:one["length"]].decode(), one["text"])
                for message in json.loads(log) for one in (message, *message["notes"])]


class Limits(PipelineTest):
    def test_each_limit_is_exact_and_can_be_raised(self) -> None:
        for name, default, place, shader in LIMITS:
            with self.subTest(name):
                self.write("a.wgsl", shader(default))
                self.assertEqual(self.messages("a.wgsl", "--limits", "webgpu", status=0), [])
                self.write("a.wgsl", shader(default + 1))
                [(_, pointed, text)] = self.messages("a.wgsl", "--limits", "webgpu")
                self.assertEqual(pointed, place)
                self.assertRegex(text, f"{name} must be at least \\d+, but is {default}$")
                needed = int(text.split()[-4].strip(","))
                self.messages("a.wgsl", "--limits", f"webgpu,{name}={needed - 1}")
                self.messages("a.wgsl", "--limits", f"webgpu,{name}={needed}", status=0)

    def test_width_and_height_have_limits_of_their_own(self) -> None:
        for axis, size in (("X", "257"), ("Y", "1, 257")):
            self.write("a.wgsl", kernel(size=size))
            [(_, _, text)] = self.messages("a.wgsl", "--limits", "maxComputeInvocationsPerWorkgroup=1024")
            self.assertIn(f"maxComputeWorkgroupSize{axis} must be at least 257, but is 256", text)

    def test_an_external_texture_takes_four_slots(self) -> None:
        self.write("a.wgsl", using("var #: texture_external", 5))
        self.assertEqual([text for _, _, text in self.messages("a.wgsl", "--limits", "webgpu")], [
            "'main' runs out of textures at 'v4', so maxSampledTexturesPerShaderStage must be at least 20, "
            "but is 16", "an external texture counts as 4"])

    def test_overrides_count_and_may_be_unknown(self) -> None:
        self.write("a.wgsl", kernel("override side: u32;", size="side, side"))
        self.messages("a.wgsl", "--limits", "webgpu", "--overrides", "side=16", status=0)
        [(_, _, text)] = self.messages("a.wgsl", "--limits", "webgpu", "--overrides", "side=64")
        self.assertIn("'main' has a workgroup of 64 by 64 by 1", text)
        [(_, _, text)] = self.messages("a.wgsl", "--limits", "webgpu", status=0)
        self.assertIn("depends on an override that has no value", text)

    def test_only_what_the_chosen_entry_points_use_counts_and_only_once(self) -> None:
        self.write("a.wgsl", "@group(9) @binding(0) var idle: sampler; @group(4) @binding(0) var s: sampler;"
                   + vertex(body="_ = s;") + fragment(body="_ = s;") + kernel())
        self.assertEqual([place for _, place, _ in self.messages("a.wgsl", "--limits", "webgpu")], ["s"])
        self.messages("a.wgsl", "--limits", "webgpu", "-ep", "main", status=0)

    def test_no_format_is_written_past_a_limit(self) -> None:
        self.write("a.wgsl", kernel(size="32, 32"))
        for name in ("o.spv", "o.hlsl", "o.wgsl", "o.ts"):
            self.tinge("a.wgsl", "--limits", "webgpu", "-o", name, status=1)
            self.assertNotIn(name, self.names())
            self.tinge("a.wgsl", "--limits", "maxComputeInvocationsPerWorkgroup=1024", "-o", name)
            self.assertIn(name, self.names())

    def test_the_list_is_checked(self) -> None:
        for limits, words in (("webgpu,maxBindGroup=8", "did you mean 'maxBindGroups'?"),
                              ("vulkan", "'vulkan' is neither 'webgpu' nor one of its limits"),
                              ("maxBindGroups=-1", "needs a whole number"),
                              ("maxBindGroups", "whole number")):
            self.assertIn(words, self.complaint("a.wgsl", "--parse-only", "--limits", limits, status=1))
        self.write("a.wgsl", using("var<storage> #: f32", 10))
        self.tinge("a.wgsl", "--parse-only", "--limits", "maxBufferSize=1,maxStorageBuffersInVertexStage=10")


class Stages(PipelineTest):
    def between(self, first: str, second: str, status: int = 1) -> list[tuple[str, str, str]]:
        self.write("v.wgsl", first)
        self.write("f.wgsl", "\n\n" + second)
        return self.messages("v.wgsl", "f.wgsl", "--check-stages", status=status)

    def test_defaults_names_order_and_spare_outputs_do_not_matter(self) -> None:
        self.assertEqual(self.between(
            vertex("@location(0) spare: f32, @location(1) a: vec2f, @location(2) @interpolate(flat) b: u32"),
            fragment(f"@location(2) @interpolate(flat, first) y: u32, {POSITION}, "
                     "@location(1) @interpolate(perspective, center) x: vec2<f32>"), status=0), [])

    def test_each_mismatch_is_shown_at_both_places(self) -> None:
        written = vertex("@location(1) uv: vec2f, @location(2) @interpolate(flat) id: u32")
        for read, place, words, other in (
                ("@location(0) tint: f32", "tint", "never written: the vertex shader has no output at", "vs"),
                ("@location(0) uv: vec2f", "uv", "never written", "uv"),
                ("@location(1) a: vec3f", "a", "but the vertex output at location 1 has 'vec2<f32>'", "uv"),
                ("@location(2) @interpolate(flat) a: i32", "a", "has 'i32'", "id"),
                ("@location(1) @interpolate(linear) a: vec2f", "a", "@interpolate(linear, center)", "uv"),
                ("@location(2) @interpolate(flat, either) a: u32", "a", "(flat, first)", "id")):
            with self.subTest(read):
                error, note = self.between(written, fragment(read))
                self.assertEqual((error[:2], note[:2]), (("f.wgsl", place), ("v.wgsl", other)))
                self.assertIn(words, error[2])
                self.write("a.wgsl", written + fragment(read))
                self.assertEqual([one[1:] for one in self.messages("a.wgsl", "--check-stages")],
                                 [error[1:], note[1:]])

    def test_one_layout_must_serve_both(self) -> None:
        for first, second, status in (("<uniform> a: f32", "<uniform> b: mat4x4f", 0),
                                      ("<uniform> a: f32", "<storage> b: f32", 1),
                                      ("<storage> a: f32", "<storage, read_write> b: f32", 1),
                                      (" a: texture_2d<f32>", " b: texture_2d<u32>", 1),
                                      (" a: texture_2d<f32>", " b: texture_cube<f32>", 1),
                                      (" a: sampler", " b: sampler_comparison", 1)):
            messages = self.between(f"@group(1) @binding(2) var{first};" + vertex(body="_ = a;"),
                                    f"@group(1) @binding(2) var{second};" + fragment(body="_ = b;"), status)
            self.assertEqual([one[:2] for one in messages], [("f.wgsl", "b"), ("v.wgsl", "a")] * status)

    def test_a_place_may_be_in_an_imported_file(self) -> None:
        self.write("shared.wesl", f"struct Out {{ {POSITION}, @location(0) uv: vec2f }}")
        self.write("v.wesl", "import package::shared::Out; @vertex fn vs() -> Out { return Out(); }")
        self.write("f.wgsl", fragment("@location(0) a: f32"))
        self.assertEqual([one[:2] for one in self.messages("v.wesl", "f.wgsl", "--check-stages")],
                         [("f.wgsl", "a"), ("shared.wesl", "uv")])

    def test_entry_points_are_chosen_as_in_webgpu(self) -> None:
        self.write("v.wgsl", vertex() + "@vertex fn other() -> Out { return Out(); }" + kernel())
        self.write("f.wgsl", fragment())
        self.messages("v.wgsl", "f.wgsl", "--check-stages=other,", status=0)
        for names, file, words in ((",", "v.wgsl", "more than one vertex entry point"),
                                   ("main,fs", "v.wgsl", "'main' is a compute entry point, not a vertex one"),
                                   ("othre,", "v.wgsl", "did you mean 'other'?"),
                                   ("vs,vs", "f.wgsl", "there is no entry point 'vs'")):
            first = self.messages("v.wgsl", "f.wgsl", f"--check-stages={names}")[0]
            self.assertEqual(first[0], file)
            self.assertIn(words, first[2])
        self.assertIn("no fragment entry point", self.messages("v.wgsl", "--check-stages=vs,")[0][2])
        self.assertEqual(len(self.messages("bad.wgsl", "f.wgsl", "--check-stages")), 1)
        self.assertIn("VERTEX,FRAGMENT", self.complaint("v.wgsl", "--check-stages=vs", status=2))
        self.tinge("v.wgsl", "f.wgsl", "a.wgsl", "--check-stages", "--parse-only", status=2)


if __name__ == "__main__":
    unittest.main()
