// Workgroup memory, pointer parameters, a warning, and sizes that an override decides.

diagnostic(off, no_such_rule);

override width = 64u;

struct Range { first: u32, end: u32 }

var<immediate> range: Range;
var<workgroup> partial: array<u32, width>;
var<workgroup> finished: atomic<u32>;
@group(0) @binding(0) var<storage, read_write> numbers: array<u32>;

fn add_to(sum: ptr<workgroup, u32>, amount: u32) {
    *sum += amount;
}

@compute @workgroup_size(width, 2) fn reduce(@builtin(local_invocation_index) index: u32) {
    for (var i = range.first + index; i < range.end; i += width) {
        add_to(&partial[index], numbers[i]);
    }
    for (var stride = width / 2; stride > 0; stride /= 2) {
        workgroupBarrier();
        if index < stride {
            add_to(&partial[index], partial[index + stride]);
        }
    }
    numbers[0] = partial[0] + atomicAdd(&finished, 1);
}
