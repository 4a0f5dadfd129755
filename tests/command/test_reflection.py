"""Reflection as JSON."""

import json
import unittest

from harness import VALID, CommandTest

SCENE = """
struct Light { größe: vec3f, @size(16) power: f32 }
struct Lights { view: mat3x2f, all: array<Light> }
@id(4) override gain = 0.25;
@group(0) @binding(0) var<storage> lights: Lights;
@group(1) @binding(0) var image: texture_2d_array<f32>;
@group(1) @binding(1) var linear: sampler;
@group(1) @binding(2) var unread: texture_storage_3d<r32uint, write>;
@vertex fn place() -> @builtin(position) @invariant vec4f { return vec4f(); }
@fragment fn shade(@location(3) @interpolate(linear, centroid) uv: vec2f) -> @location(0) vec4f {
    _ = unread;
    return textureSample(image, linear, uv, 0) * lights.all[0].power * gain;
}
"""

SIZED = """
override width: u32;
var<workgroup> cells: array<vec4f, width>;
@compute @workgroup_size(width, 2) fn main() { cells[0].x = 1; }
"""


class Reflection(CommandTest):
    def test_entry_points_have_their_inputs_and_outputs(self) -> None:
        place, shade = self.reflection(SCENE)["entry_points"]
        self.assertEqual((place["name"], place["stage"], shade["stage"]), ("place", "vertex", "fragment"))
        self.assertEqual(place["outputs"],
                         [{"name": "", "type": "vec4<f32>", "builtin": "position", "invariant": True}])
        self.assertEqual(shade["inputs"], [{"name": "uv", "type": "vec2<f32>", "location": 3,
                                            "interpolation": "linear", "sampling": "centroid"}])
        self.assertEqual(shade["sampled_pairs"], [{"texture": "image", "sampler": "linear"}])
        self.assertEqual((place["overrides"], shade["overrides"]), ([], ["gain"]))

    def test_resources_have_what_a_bind_group_layout_needs(self) -> None:
        self.assertEqual(self.reflection(SCENE, "-ep", "shade")["entry_points"][0]["resources"], [
            {"name": "lights", "type": "Lights", "group": 0, "binding": 0, "kind": "storage-buffer",
             "count": 1, "access": "read-only", "min_binding_size": 64,
             "layout": {"type": "Lights", "size": 64, "alignment": 16, "struct": "Lights"}},
            {"name": "image", "type": "texture_2d_array<f32>", "group": 1, "binding": 0, "kind": "texture",
             "count": 1, "view_dimension": "2d-array", "sample_type": "float", "multisampled": False},
            {"name": "linear", "type": "sampler", "group": 1, "binding": 1, "kind": "sampler", "count": 1,
             "sampler_type": "filtering"},
            {"name": "unread", "type": "texture_storage_3d<r32uint, write>", "group": 1, "binding": 2,
             "kind": "storage-texture", "count": 1, "access": "write-only", "view_dimension": "3d",
             "format": "r32uint"},
        ])

    def test_structs_have_offsets_sizes_and_strides(self) -> None:
        light, lights = self.reflection(SCENE)["structs"]
        self.assertEqual([(member["name"], member["offset"], member["size"]) for member in light["members"]],
                         [("größe", 0, 12), ("power", 12, 16)])
        self.assertEqual([member["layout"] for member in lights["members"]], [
            {"type": "mat3x2<f32>", "size": 24, "alignment": 8, "stride": 8, "count": 3},
            {"type": "array<Light>", "size": 32, "alignment": 16, "stride": 32, "count": 0,
             "element": {"type": "Light", "size": 32, "alignment": 16, "struct": "Light"}},
        ])

    def test_overrides_have_ids_and_defaults(self) -> None:
        self.assertEqual(self.reflection(SCENE)["overrides"], [
            {"name": "gain", "type": "f32", "id": 4, "has_explicit_id": True, "has_default": True,
             "default_value": 0.25}])

    def test_bindings_follow_the_target_options(self) -> None:
        described = self.reflection(SCENE, "--combine-samplers", "--remap", "1:0=2:7")
        bindings = {binding["name"]: binding for binding in described["bindings"]}
        self.assertEqual(bindings["image"], {
            "name": "image", "source": {"group": 1, "binding": 0}, "group": 2, "binding": 7,
            "type": "combined-image-sampler", "role": "resource", "count": 1, "stages": ["fragment"],
            "declared": True, "sampler_name": "linear", "sampler_source": {"group": 1, "binding": 1}})
        self.assertFalse(bindings["unread"]["declared"])

    def test_needed_features_are_listed(self) -> None:
        described = self.reflection("enable f16;\n" + VALID.replace("u32>", "f16>"))
        self.assertIn("shaderFloat16", described["vulkan_features"])
        self.assertIn("VK_KHR_shader_float16_int8", described["vulkan_extensions"])

    def test_the_subgroup_flags_of_a_pipeline_are_listed(self) -> None:
        def flags(source: str) -> tuple[bool, bool]:
            entry, = self.reflection(source, "--experimental")["entry_points"]
            return entry["requires_full_subgroups"], entry["allows_varying_subgroup_size"]

        summing = "enable subgroups;" + VALID.replace("+= 1", "= subgroupAdd(lane)")
        fixed = "enable subgroup_size_control;" + summing.replace("@compute", "@compute @subgroup_size(8)")
        self.assertEqual([flags(VALID), flags(summing), flags(fixed)],
                         [(False, False), (False, True), (True, False)])

    def test_an_entry_point_beside_subgroup_matrices_gets_a_warning(self) -> None:
        self.write("tiles.wgsl", """enable chromium_experimental_subgroup_matrix;
            @compute @workgroup_size(64) fn tiled() { var tile: subgroup_matrix_left<f32, 8, 8>; }
            @fragment fn shade() {}""")
        arguments = "tiles.wgsl", "--experimental", "--reflect"
        self.assertRegex(self.complaint(*arguments, status=0), "warning: .*'shade'.* write it alone")
        for name in "tiled", "shade":
            self.assertEqual(self.complaint(*arguments, "-ep", name, status=0), "")

    def test_a_module_can_be_described_before_its_overrides_have_values(self) -> None:
        for flags, size, memory in (("", [0, 2, 1], 0), ("--overrides width=5", [5, 2, 1], 80)):
            described = self.reflection(SIZED, *flags.split())
            entry, = described["entry_points"]
            self.assertEqual((entry["workgroup_size"], entry["workgroup_memory"]), (size, memory))
            self.assertEqual("bindings" in described, bool(flags))
        lists = "entry_points overrides structs other_structs resources immediates constants".split()
        self.assertEqual(self.reflection(""), {key: [] for key in lists})
        self.assertNotIn("bindings", self.reflection(VALID, "--parse-only"))

    def test_json_and_module_each_go_where_they_are_told(self) -> None:
        wanted = self.tinge("a.wgsl", "--reflect").stdout
        self.assertEqual(json.loads(wanted)["bindings"][0]["name"], "numbers")
        self.assertEqual(self.tinge("a.wgsl", "--dump-inspector-bindings", "-o", "a.spv").stdout, wanted)
        self.assertEqual(self.read("a.spv"), self.binary("a.wgsl"))
        self.assertEqual(self.tinge("a.wgsl", "--reflect=first", "-o", "b.spv").stdout, b"")
        self.assertEqual(self.tinge("a.wgsl", "--reflect", "-o", "second.json").stdout, b"")
        self.assertEqual((self.read("first"), self.read("second.json")), (wanted, wanted))
        self.assertEqual(self.tinge("bad.wgsl", "--reflect", status=1).stdout, b"")

    def test_what_no_entry_point_uses_is_listed_too(self) -> None:
        described = self.reflection("""
            struct Spare { on: bool, inner: Inner } struct Inner { a: f32 } struct Held { a: u32 }
            @group(1) @binding(0) var<uniform> idle: Held; var<immediate> pushed: vec2f;
            @group(0) @binding(0) var t: texture_2d<f32>; @group(0) @binding(1) var s: sampler;
            const BIG = 9007199254740993; const TENTH = 0.1f; const PAIR = vec2(true, false);
            const LIST = array(1u);
            @fragment fn load() { _ = textureLoad(t, vec2(0), 0); }
            @fragment fn sample() { _ = textureSample(t, s, vec2(0)); }""")
        self.assertEqual([struct["name"] for struct in described["structs"]], ["Held"])
        self.assertEqual([struct["name"] for struct in described["other_structs"]], ["Inner", "Spare"])
        resources = described["resources"]
        self.assertEqual([(one["name"], one["used"], one.get("sample_type")) for one in resources],
                         [("idle", False, None), ("t", True, "float"), ("s", True, None)])
        self.assertEqual(described["immediates"],
                         [{"name": "pushed", "layout": {"type": "vec2<f32>", "size": 8, "alignment": 8}}])
        self.assertEqual(described["constants"], [
            {"name": "BIG", "type": "abstract-int", "value": 2**53 + 1},
            {"name": "TENTH", "type": "f32", "value": 0.1},
            {"name": "PAIR", "type": "vec2<bool>", "value": [True, False]},
            {"name": "LIST", "type": "array<u32, 1>"}])


if __name__ == "__main__":
    unittest.main()
