// The right side of && and || may be NaN or infinite when the left side has already decided.

fn hits(d: f32, r: f32) -> bool { return d >= 0 && sqrt(d) < r; }
fn is_small(x: f32) -> bool { return x <= 0 || log(x) < 0; }
fn is_steep(rise: f32, run: f32) -> bool { return run != 0 && rise / run > 1; }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    for (var i = hide_u(0); i < 4; i++) {
        let a = i / 2 == 1;
        put_b(a && i % 2 == 1);
        put_b(a || i % 2 == 1);
        put_b(!a && (i == 0 || i == 3));
    } //= 0 0 1  0 1 0  0 1 0  1 1 0
    for (var i = hide_u(0); i < 4; i++) {
        let x = array(-4f, 0, 0.25, 16)[i];
        put_3u(vec3u(vec3(hits(x, 2), is_small(x), is_steep(1, x))));
    } //= 0 1 0  1 1 0  1 1 1  0 0 0
}
