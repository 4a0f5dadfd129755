// As in workgroup.wgsl, each workgroup looks at its memory, then soils it for the next.

enable f16;

struct Item { weight: f32, half: f16 }

var<workgroup> halves: vec3h;
var<workgroup> items: array<Item, 21>;

@group(0) @binding(0) var<storage, read_write> soiled: array<u32, 3>;
//! buffer soiled 9*3

//! dispatch main groups=3
@compute @workgroup_size(18)
fn main(@builtin(local_invocation_index) index: u32, @builtin(workgroup_id) group: vec3u) {
    if index != 17 { return; }
    var found = u32(halves.z);
    halves = vec3(1);
    for (var i = 0; i < 21; i++) {
        found += u32(items[i].weight) + u32(items[i].half);
        items[i] = Item(1, 1);
    }
    soiled[group.x] = found;
}
//! expect soiled 0*3
