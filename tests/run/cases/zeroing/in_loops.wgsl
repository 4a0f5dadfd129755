// A variable is zeroed each time that its declaration is reached.

fn add(total: ptr<function, i32>, amount: i32) { *total += amount; }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    for (var i = 0; i < hide_i(3); i++) {
        var scalar: i32;
        var passed: i32;
        var items: array<i32, 3>;
        var preset = array(5, 5);
        scalar += i + 1;
        add(&passed, i + 1);
        items[i] = 1;
        preset[hide_u(0)]++;
        put_4i(vec4(scalar, passed, items[0] + items[1] + items[2], preset[0]));
    } //= 1 1 1 6  2 2 1 6  3 3 1 6

    var rounds = 0;
    loop {
        continuing {
            var seen: vec2i;
            seen[hide_u(0)]++;
            put_i(seen.x);
            rounds++;
            break if rounds == hide_i(2);
        }
    } //= 1 1
}
