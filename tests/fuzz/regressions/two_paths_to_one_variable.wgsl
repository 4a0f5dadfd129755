// options: must_compile wesl
import package::state::count;

@group(0) @binding(0) var<storage, read_write> total: u32;
@compute @workgroup_size(1) fn main() {
    for (var i = 0; i < 4; i++) { count += total; }
    total = package::state::count;
}
// file: state.wesl
var<private> count: u32;
