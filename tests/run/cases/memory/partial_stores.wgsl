// A load sees the newest store that covers it, whether that was to the whole, a part, or a part's part.

struct Nested { items: array<u32, 2>, vector: vec3u }

var<private> shared_state: Nested;

fn change_shared() { shared_state.vector.y = 40; }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    var local = Nested(array(1, hide_u(2)), vec3(3));
    local.items[hide_u(0)] = 7;
    local.items = array(hide_u(5), 6);
    put_u(local.items[1]); //= 6

    local.vector.x = 8;
    local.vector[hide_u(0)] = 9;
    put_3u(local.vector); //= 9 3 3

    if hide_b(true) { local.vector.z = 10; }
    for (var i = 0u; i < hide_u(2); i++) {
        put_u(local.vector.z); //= 10 11
        local.vector.z++;
    }

    shared_state = local;
    shared_state.vector.y = 20;
    change_shared();
    put_3u(shared_state.vector); //= 9 40 12
}
