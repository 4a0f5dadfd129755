// x % y is x - y * trunc(x / y) in every phase. The quotient of 1 and 0.1 rounds to 10, which leaves
// nothing, where the exact remainder is nearly 0.1.

enable f16;

override one = 1f;
override tenth = 0.1f;
override of_overrides = one % tenth;

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_f(1.0 % 0.1); //= ~0
    put_f(1f % 0.1f); //= ~0
    put_f(of_overrides); //= ~0
    let known = 1f;
    put_f(known % 0.1); //= ~0
    put_f(hide_f(1) % hide_f(0.1)); //= ~0
    put_2f(vec2(1f, 2) % 0.1); //= ~0 ~0
    put_2f(vec2(hide_f(1), 2) % hide_f(0.1)); //= ~0 ~0

    // The sign is that of x.
    const x = vec4(5.5, -5.5, 5.5, -5.5);
    const y = vec4(2.0, 2, -2, -2);
    put_4f(x % y); //= 1.5 -1.5 1.5 -1.5
    put_4f((x * one) % y); //= 1.5 -1.5 1.5 -1.5
    put_4f((x * known) % y); //= 1.5 -1.5 1.5 -1.5
    put_4f((x * hide_f(1)) % y); //= 1.5 -1.5 1.5 -1.5
}

//! dispatch halves
@compute @workgroup_size(1) fn halves() {
    // In f16, 1 / 0.3333 is 3.0007 and 5 / 1.667 is 2.9994; both round to 3.
    put_2f(vec2f(vec2(1h, 5h) % vec2(0.3333h, 1.667h))); //= ~0 ~0
}
