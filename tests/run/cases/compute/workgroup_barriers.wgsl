// After a barrier, a load must see what another invocation stored, not what this one did.

var<workgroup> cells: array<u32, 32>;
var<workgroup> flag: u32;
@group(0) @binding(0) var<storage, read_write> seen: array<u32, 4>;
//! buffer seen 0*4

fn wait() { workgroupBarrier(); }

//! dispatch main
@compute @workgroup_size(32) fn main(@builtin(local_invocation_index) index: u32) {
    cells[index] = index;
    for (var width = 16u; width > 0; width /= 2) {
        workgroupBarrier();
        if index < width { cells[index] += cells[index + width]; }
    }
    let sum = workgroupUniformLoad(&cells[0]);

    if index == 0 { flag = 1; }
    wait();
    let first = flag;
    wait();
    if index == 31 { flag = 2; }
    wait();
    let second = flag;

    // workgroupUniformLoad has a barrier after its load too.
    let third = workgroupUniformLoad(&flag);
    if index == 0 { flag = 3; }
    if index == 20 { seen = array(sum, first, second, third); }
}
//! expect seen 496 1 2 2
