// Each index looks as if a range analysis could prove it in bounds, yet reaches one past an end.

var<private> items = array(1, 2, 3, 4, 5, 6, 7);

fn read_all_and_one() {
    for (var i = 0; i <= 7; i++) { put_i(items[i]); }
}

fn read_after_skipping() {
    for (var i = 0u; i < 7; i++) {
        i += hide_u(3);
        put_i(items[i]);
    }
}

fn skip(counter: ptr<function, i32>) { *counter += 7; }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    put_i(items[hide_u(7) & 7]); //= 0:7
    put_i(items[hide_u(7) % 8]); //= 0:7
    put_i(items[hide_i(-1) % 7]); //= 0:7
    put_i(items[min(hide_i(-1), 6)]); //= 0:7
    put_i(items[hide_u(0xffffffff) >> 29]); //= 0:7
    put_i(items[hide_i(-1) >> 30]); //= 0:7
    put_i(items[(hide_u(0) & 3) - 1]); //= 0:7
    put_i(items[abs(hide_i(-2147483648)) % 7]); //= 0:7
    put_i(items[(hide_u(7) & 15) / (hide_u(0) & 3)]); //= 0:7
    put_i(items[clamp(hide_i(9), 0, 7)]); //= 0:7
    read_all_and_one(); //= 1 2 3 4 5 6 7 0:7
    read_after_skipping(); //= 4 0:7
    for (var i = 0; i < 7; i++) {
        skip(&i);
        put_i(items[i]);
    } //= 0:7
    for (var i = 2u; i < 7; i--) {
        put_i(items[i - 1]);
    } //= 2 1 0:7
}
