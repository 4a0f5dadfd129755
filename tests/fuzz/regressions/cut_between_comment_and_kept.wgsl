// options: must_compile entry=0

override size = 1; // stays
var<private> first: u32;
var<private> second: u32; @compute @workgroup_size(size) fn main() {}
