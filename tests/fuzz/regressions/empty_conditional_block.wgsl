// options: wesl must_compile
@compute @workgroup_size(1) fn main(@builtin(local_invocation_index) i: u32) {
    loop {
        continuing { break if i < 1; @if(!A) { ; } }
        @if(!A) { @if(!B) {} @else { return; } }
    }
}
