// Division by zero gives the dividend, as does the most negative number over -1; their remainders are 0.

const lowest = i32(-2147483648);

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_i(hide_i(7) / hide_i(0)); //= 7
    put_i(hide_i(7) % hide_i(0)); //= 0
    put_u(hide_u(7) / hide_u(0)); //= 7
    put_u(hide_u(7) % hide_u(0)); //= 0
    put_i(hide_i(lowest) / hide_i(-1)); //= -2147483648
    put_i(hide_i(lowest) % hide_i(-1)); //= 0
    put_i(hide_i(lowest) / -1); //= -2147483648
    put_i(lowest / hide_i(-1)); //= -2147483648
    put_i(hide_i(lowest) % -1); //= 0
    put_i(hide_i(lowest) % 3); //= -2
    put_i(hide_i(5) % lowest); //= 5
    put_u(hide_u(0x80000000) / hide_u(0xffffffff)); //= 0

    let dividends = vec4(hide_i(7), -7, 7, -7);
    let divisors = vec4(hide_i(2), 2, -2, -2);
    put_4i(dividends / divisors); //= 3 -3 -3 3
    put_4i(dividends % divisors); //= 1 -1 1 -1
    put_4i(dividends % 4); //= 3 -3 3 -3
    put_4i(dividends / hide_i(0)); //= 7 -7 7 -7
    put_4i(vec4(lowest, lowest, 9, 9) / vec4(hide_i(-1), 2, -1, 0)); //= -2147483648 -1073741824 -9 9
    put_3u(12 % vec3(hide_u(0), 5, 1)); //= 0 2 0

    // A `let` makes these run-time expressions, although their values are plain to see.
    let zero = 0;
    let minus_one = -1;
    put_i(9 / zero); //= 9
    put_i(9 % zero); //= 0
    put_i(lowest / minus_one); //= -2147483648

    var total = hide_i(-9);
    total /= hide_i(0);
    total %= hide_i(4);
    put_i(total); //= -1
    put_2f(vec2(hide_f(-5.5), 5.5) % vec2(2, -2)); //= ~-1.5 ~1.5
}
