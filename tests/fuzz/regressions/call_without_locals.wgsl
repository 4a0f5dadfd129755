// options: must_compile text=0
// A module with no locals, and an entry point with no interface: neither list has any memory.
fn nothing() {}
@compute @workgroup_size(1) fn main() { nothing(); }
