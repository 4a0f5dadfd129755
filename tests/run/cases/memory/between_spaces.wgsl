// One WGSL type is several SPIR-V types: with a layout in buffers, and without one elsewhere.

struct Inner { vector: vec3i, items: array<vec4i, 2> }
struct Outer { inner: array<Inner, 2>, matrix: mat2x2f }

@group(0) @binding(0) var<uniform> source: Outer;
@group(0) @binding(1) var<storage, read_write> destination: Outer;
//! buffer source i32 1 2 3 0  4 5 6 7 8 9 10 11  12 13 14 0  15 16 17 18 19 20 21 22  f32 1 2 3 4
//! buffer destination i32 -1*28

var<private> in_private: Outer;
var<workgroup> in_workgroup: Outer;

fn swapped(outer: Outer) -> Outer { return Outer(array(outer.inner[1], outer.inner[0]), outer.matrix); }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    in_private = source;
    in_private.inner[hide_u(0)].items[1].w = 100;
    in_workgroup = in_private;
    var local = swapped(workgroupUniformLoad(&in_workgroup));
    local.matrix[hide_u(1)].x = 30;
    destination = local;
    in_private.inner[0] = destination.inner[hide_u(1)];
    put_4i(in_private.inner[0].items[1]); //= 8 9 10 100
}
//! expect destination i32 12 13 14 -1  15 16 17 18 19 20 21 22  1 2 3 -1  4 5 6 7 8 9 10 100  f32 1 2 30 4
