// Each local is used once, after something that must stop its initializer from moving there.
var<private> count: i32;
var<private> pair: vec2i;
var<workgroup> total: atomic<i32>;
@group(0) @binding(0) var image: texture_storage_2d<r32sint, read_write>;
//! texture image 2d r32sint 1 i32 7

fn next() -> i32 { count++; return count; }
fn peek() -> i32 { return count; }
fn bump(place: ptr<function, i32>) -> i32 { *place += 10; return 0; }
fn pass_on(place: ptr<function, i32>) -> i32 { return bump(place); }
fn spoil_pair() -> i32 { pair = vec2(-1); return 0; }
fn swap_texel(given: texture_storage_2d<r32sint, read_write>) -> i32 {
    let old = textureLoad(given, vec2(0)).x;
    textureStore(given, vec2(0), vec4(old + 1));
    textureBarrier();
    return old;
}

//! dispatch reads
@compute @workgroup_size(1) fn reads() {
    let before_store = count;
    count = 5;
    put_i(before_store); //= 0
    let before_call = peek();
    put_i(next() * 10 + before_call); //= 65

    var local = hide_i(1);
    let before_pointer = local;
    put_i(pass_on(&local) + before_pointer); //= 1
    let pointer = &local;
    let through_pointer = *pointer;
    local = 2;
    put_i(through_pointer); //= 11

    var list = array(1, 2);
    var index = hide_i(0);
    let element = &list[index];
    index = 1;
    put_i(*element); //= 1

    pair = vec2(3, 4);
    let copy = pair;
    put_i(copy[spoil_pair()]); //= 3
    pair = vec2(5, 6);
    put_i(vec2i(pair)[spoil_pair()]); //= 5

    let loaded = atomicLoad(&total);
    atomicStore(&total, 9);
    put_i(loaded); //= 0
    let texel = textureLoad(image, vec2(0)).x;
    put_i(swap_texel(image) * 10 + texel); //= 77
}

//! dispatch effects
@compute @workgroup_size(1) fn effects() {
    let first = next();
    let second = next();
    put_i(second * 10 + first); //= 21
    let unseen = next();
    put_i(count * 10 + unseen); //= 33
    let no = hide_b(false);
    var sink = 0;
    let skipped = next();
    if no && skipped > 0 { sink++; }
    let in_branch = next();
    if no { sink += in_branch; }
    let in_else = next();
    if !no {} else if in_else > 0 { sink++; }
    put_i(sink); //= 0
    let unused = next();
    put_i(count); //= 7
    put_i(count * (next() * 2)); //= 112
    count = next() + count;
    put_i(count); //= 18
}

fn leave_early(leaves: bool) -> i32 {
    let made = next();
    if leaves { return 0; }
    return made;
}

//! dispatch loops
@compute @workgroup_size(1) fn loops() {
    put_i(leave_early(true) + count); //= 1
    let limit = count + 2;
    while count < limit { count++; }
    put_i(count); //= 3
    let once = next();
    for (var i = 0; i < 2; i++) { put_i(once); } //= 4 4
    loop {
        let start = count;
        if hide_b(true) { count++; continue; }
        continuing { break if start == 5; }
    }
    put_i(count); //= 6
}
