// One name for things of different kinds, and the short names that a writer's own functions use.

struct Holder { Later: i32 }
struct Later { value: i32 }
struct a { value: i32 }
struct b { value: i32 }
struct v { value: i32 }
struct n { value: i32 }
struct e { value: i32 }

var<private> tinge: i32;
var<private> _1: i32 = 5;
var<private> deep: i32;

fn inner() -> i32 { return Later(hide_i(4)).value; }

fn deepest() -> i32 {
    var held = Later(hide_i(3));
    held.value += inner();
    deep += held.value;
    return deep + tinge + _1;
}

fn middle() -> i32 { return deepest(); }

//! dispatch main
@compute @workgroup_size(1) fn main() {
    var Later = hide_i(1);
    var deep = Holder(hide_i(2));
    var deepest = hide_i(10);
    Later = Later * deep.Later;
    put_i(Later + deepest + middle()); //= 24

    var w = a(hide_i(7));
    var x = b(hide_i(2));
    var y = v(hide_i(12));
    var z = n(hide_i(3));
    var u = e(hide_i(8));
    put_i(w.value / x.value); //= 3
    put_i(firstLeadingBit(y.value) + countOneBits(z.value)); //= 5
    put_i(frexp(f32(u.value)).exp); //= 4
}
