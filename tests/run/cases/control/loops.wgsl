fn first_multiple(step: i32, floor: i32) -> i32 {
    for (var i = 0; ; i += step) {
        if i >= floor { return i; }
    }
}

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_i(first_multiple(hide_i(7), 30)); //= 35

    // In a switch, `break` leaves the switch and `continue` goes on with the loop.
    for (var i = 0; i < hide_i(5); i++) {
        switch i {
            case 0, 3: { continue; }
            case 1: {
                if hide_b(true) { break; }
                put_i(-1);
            }
            case 2, default: { put_i(10 * i); }
        }
        put_i(i);
    } //= 1 20 2 40 4

    var count = hide_i(0);
    loop {
        let doubled = 2 * count;
        if count == 1 { continue; }
        put_i(count);
        continuing {
            count++;
            break if doubled >= 6;
        }
    } //= 0 2 3

    var a = hide_i(1);
    var b = 2;
    while count > 1 {
        let old = a;
        a = b;
        b = old;
        count--;
    }
    put_2i(vec2(a, b)); //= 2 1
}
